"""S3 on SeaweedFS, and SFTP on OpenSSH."""

import getpass
import gzip
import json
import os
import subprocess
from pathlib import Path

import duckdb
import pytest
import zstandard

from tests.outputs.support import (
    HARMLESS_HOST,
    commit,
    commit_hostile,
    configure,
    counts,
    deliver,
    deliver_and_forget,
    exported,
    ids,
    logins,
)
from tests.support.sources import program
from tests.support.waiting import free_port, is_listening


def test_s3_at_a_trickle_makes_one_object_and_a_retry_no_second(site, bucket, later):
    configure(site, out={"type": "s3", "prefix": "logs"} | bucket.settings)
    for number in range(20):
        commit(site, logins(1, number))
        assert site.runtime.exports.deliver("out")["delivered"] == 0
    later(300)
    assert site.runtime.exports.is_due("out")
    deliver_and_forget(site)
    assert counts(deliver(site)) == (20, 0, 0)
    (key,) = bucket.keys()
    assert key.startswith("logs/sshd/2026-06-09/") and key.endswith(".ndjson.gz")
    assert list(map(json.loads, gzip.decompress(bucket.get(key)).splitlines())) == site.events()


def test_s3_keys_are_harmless(site, bucket):
    configure(site, out={"type": "s3", "partition": "host={host}", "compression": "zstd"} | bucket.settings)
    commit_hostile(site)
    deliver(site)
    (key,) = bucket.keys()
    assert key.split("/")[:-1] == [f"host={HARMLESS_HOST}"]
    assert [json.loads(zstandard.decompress(bucket.get(key)))] == site.events()


def test_parquet_files_share_their_columns(site, bucket):
    configure(site, out={"type": "s3", "format": "parquet", "mask": ["src_port"]} | bucket.settings)
    commit_hostile(site)
    commit(site, logins(2))
    assert counts(deliver(site)) == (3, 0, 0)
    for number, key in enumerate(bucket.keys()):
        site.write(f"{number}.parquet", bucket.get(key))
    columns = "src_ip, epoch(observed_at), http_status, src_port, fields"
    rows = duckdb.sql(f"SELECT {columns} FROM '{site.folder}/*.parquet'").fetchall()
    assert sorted((*row[:4], json.loads(row[4]).keys()) for row in rows) == sorted(
        (each["src_ip"], 1781006400, each.get("http_status"), None, each["fields"].keys()) for each in site.events()
    )


def test_s3_with_a_wrong_key_is_an_outage(site, bucket):
    configure(site, out={"type": "s3"} | bucket.settings | {"secret_access_key": "wrong"})
    commit(site, logins(1))
    report = deliver(site)
    assert counts(report) == (0, 0, 1) and "SignatureDoesNotMatch" in report["error"]


@pytest.fixture
def sftp(site):
    sshd, port = program("sshd"), free_port()
    if os.geteuid() == 0:  # sshd then needs this empty folder, which its service would have made
        Path("/run/sshd").mkdir(0o755, exist_ok=True)
    for name in ("host", "client", "other"):
        subprocess.run([program("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", site.folder / name], check=True)
    options = f"""
        ListenAddress 127.0.0.1:{port}
        HostKey {site.folder}/host
        AuthorizedKeysFile {site.folder}/client.pub
        PidFile none
        StrictModes no
        PasswordAuthentication no
        KbdInteractiveAuthentication no
        DisableForwarding yes
        ForceCommand internal-sftp
        Subsystem sftp internal-sftp
    """
    process = site.spawn([sshd, "-D", "-e", "-f", site.write("sshd_config", options)])
    site.wait_for(process, lambda: is_listening(port), "sshd")
    server = {"type": "sftp", "host": "127.0.0.1", "port": port, "path": str(site.folder / "up" / "logs")}
    return server | {"username": getpass.getuser(), "key_file": "client", "compression": "none"}


def test_sftp_checks_the_host_key_and_a_retry_makes_no_second_file(site, sftp):
    right, wrong = ((site.folder / f"{name}.pub").read_text() for name in ("host", "other"))
    site.write("known", f"[127.0.0.1]:{sftp['port']} {right}")
    site.write("unknown", "")
    refused = {
        "another host key": {"host_key": wrong},
        "not found in known_hosts": {"known_hosts": "unknown"},
        "refused the login": {"host_key": right, "key_file": "other"},
    }
    configure(site, out=sftp | {"host_key": right})
    commit(site, logins(3))
    for said, settings in refused.items():
        configure(site, out=sftp | settings)
        report = deliver(site)
        assert counts(report) == (0, 0, 3) and said in report["error"]
    assert not (site.folder / "up").exists()
    configure(site, out=sftp | {"host_key": right})
    deliver_and_forget(site)
    configure(site, out=sftp | {"known_hosts": "known"})
    assert counts(deliver(site)) == (3, 0, 0)
    assert ids(exported(site, "up/logs/sshd/2026-06-09", "*")) == ids(site.events())

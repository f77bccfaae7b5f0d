"""Every command with --since takes a span back from now."""

import re

import pytest

from logweir.core import clock
from tests.support.waiting import free_port

COMMANDS = ["evidence export -o case", "reprocess", "destinations backfill out", "intel hunt"]


def store_two_logins(site):
    """One is an hour old, and one three hours."""
    times = (clock.iso(clock.now() - hours * 3600 * clock.SECOND) for hours in (1, 3))
    lines = (f"{at} web1 sshd[7]: Failed password for ines from 192.0.2.7 port 4000 ssh2\n" for at in times)
    site.run("ingest", "--no-export", site.write("auth.log", "".join(lines)))


def test_a_span_chooses_recent_events(site):
    site.write("blocked.txt", "192.0.2.7\n")
    site.configure('[destinations.out]\ntype = "file"\npath = "out"\n[feeds.bad]\ntype = "list"\npath = "blocked.txt"')
    store_two_logins(site)
    site.run("evidence", "export", "-o", "case", "--since", "2h")
    assert len(list(site.folder.glob("case/raw/*"))) == 1
    assert re.search(r'"since": ?"\d{4}-', (site.folder / "case/manifest.json").read_text())
    assert [site.json("reprocess", "--since", span)["unchanged"] for span in ("2h", "30m")] == [2, 0]
    assert site.json("destinations", "backfill", "out", "--since", "4h", "--until", "2h")["delivered"] == 1
    assert len(site.ndjson("intel", "hunt", "--since", "2h")) == 1


def test_a_failed_backfill_names_the_time_that_its_span_meant(site):
    site.configure(f'[destinations.out]\ntype = "webhook"\nurl = "http://127.0.0.1:{free_port()}/"\nretry_for = 0')
    store_two_logins(site)
    earliest = clock.now() - 7200 * clock.SECOND
    failed = site.run("destinations", "backfill", "out", "--since", "2h", "--patience", 0, check=False)
    named = clock.from_iso(re.search(r"with --since (\S+) to go on", failed.stderr.decode())[1])
    assert earliest <= named <= clock.now() - 7200 * clock.SECOND


@pytest.mark.parametrize("command", COMMANDS)
def test_bounds_the_wrong_way_round_are_refused(site, command):
    assert b"later than" in site.run(*command.split(), "--since", "1h", "--until", "2h", check=False).stderr

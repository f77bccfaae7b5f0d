"""Users' own connectors and unknown frames, through the command line."""

import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from normalizers.catalogue import Catalogue
from normalizers.samples import Sample

DOORS = """\
title: Doors
about: >-
  Doors that
  open.
formats:
  - pattern: 'door %{INT:door} opened by %{REST:user}'
    detect: true
  - nginx_log_format: |
      log_format doors 'door $status '
                       'asked by $remote_user';
"""
SSHD = "<38>Jun  9 14:20:01 gw sshd[7]: Accepted password for ines from 192.0.2.7 port 4711 ssh2"


@pytest.fixture
def parsers(site):
    (site.folder / "parsers").mkdir()
    site.configure('parser_dirs = ["parsers"]')
    return site.folder / "parsers"


def test_new_says_what_to_add_to_the_config(site):
    done = site.run("connectors", "new", "doors", check=False)
    assert done.returncode == 1
    assert b'parser_dirs = ["parsers"]' in done.stderr


def test_new_writes_a_working_example_and_overwrites_nothing(site, parsers):
    site.run("connectors", "new", "Doors")
    assert site.run("connectors", "test").stdout == b"doors: ok, 2 samples\n"
    written = (parsers / "doors.yaml").read_bytes()
    assert site.run("connectors", "show", "doors").stdout == written
    for name, complaint in [("doors", b"exists"), ("sshd", b"already"), ("../up", b"cannot name")]:
        assert complaint in site.run("connectors", "new", name, check=False).stderr
    assert (parsers / "doors.yaml").read_bytes() == written
    assert len(list(parsers.iterdir())) == 2


def test_broken_definitions_name_their_file_and_field_and_stop_no_other(site, parsers):
    (parsers / "doors.yaml").write_text(DOORS)
    (parsers / "._doors.yaml").write_bytes(b"\0\5\x16\7")
    (parsers / "short.yml").write_text(DOORS)
    (parsers / "tabs.yaml").write_text(DOORS.replace("\n  - ", "\n\t- "))
    (parsers / "bad_field.yaml").write_text(DOORS + "map: {usr: door}\n")
    (parsers / "bad_pattern.yaml").write_text(DOORS.replace("%{REST:user}", "(").replace("    detect: true\n", ""))
    (parsers / "wrong.yaml").write_text(DOORS)
    (parsers / "wrong.samples.yaml").write_text("- {raw: door 4 opened by ines, expect: {user: bo}, detected: false}")
    done = site.run("connectors", "test", check=False)
    assert done.returncode == 1
    assert done.stderr == b"logweir: 5 of 6 connectors failed\n"
    for line in [
        r"bad_field.yaml: map.usr.*not a canonical field",
        r"bad_pattern.yaml: formats.0.pattern: not a valid pattern",
        r"doors: loads",
        r"short.yml: .*rename it",
        r"tabs.yaml: line 6: .*not tabs",
        r"wrong: sample 1: user is 'ines', not 'bo'",
    ]:
        assert re.search(line, done.stdout.decode())
    events = site.ndjson("normalize", "-", stdin=f"door 4 opened by ines\ndoor 403 asked by bo\n{SSHD}".encode())
    assert [event["source_connector"] for event in events] == ["doors", "doors", "sshd"]


@pytest.mark.parametrize(
    "saved",
    [DOORS.replace("\n", "\r\n"), "\ufeff" + DOORS, DOORS.replace("title: ", "title:\t").replace("true", "true\t")],
    ids=["crlf", "bom", "tabs"],
)
def test_definitions_as_editors_save_them(tmp_path, saved):
    (tmp_path / "doors.yaml").write_bytes(saved.encode())
    parse, scope = Catalogue([tmp_path]).get("doors").parse, Sample(raw="").scope()
    assert [parse(text, scope).user for text in ("door 4 opened by ines", "door 403 asked by bo")] == ["ines", "bo"]


def test_the_documented_plugin_once_installed(site):
    page = (Path(__file__).parents[2] / "docs" / "definitions.md").read_text()
    points = re.search(r'"logweir.normalizers"\]\n(.*?)```', page, re.DOTALL)[1].replace('"', "")
    files = {
        "acme_logs/__init__.py": re.search(r"```python\n(.*?)```", page, re.DOTALL)[1],
        "acme_logs/doors.yaml": DOORS,
        "acme_logs/doors.samples.yaml": "- {raw: door 4 opened by ines, expect: {user: ines}}",
        "acme_logs-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: acme-logs\nVersion: 1\n",
        "acme_logs-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "acme_logs-1.dist-info/entry_points.txt": f"[logweir.normalizers]\n{points}lost = acme_logs.gone:x\n",
        "acme_logs-1.dist-info/RECORD": "",
    }
    wheel, target = site.folder / "acme_logs-1-py3-none-any.whl", site.folder / "installed"
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    installer = ["uv", "--no-cache", "pip"] if shutil.which("uv") else [sys.executable, "-m", "pip"]
    subprocess.run([*installer, "install", "--no-index", "--target", target, wheel], check=True, capture_output=True)
    site.environment["PYTHONPATH"] = str(target)

    (passage,) = site.ndjson("normalize", "--connector", "turnstile", "-", stdin=b"north passed by ines")
    assert (passage["user"], passage["fields"]) == ("ines", {"gate": "north"})
    assert site.ndjson("normalize", "-", stdin=b"door 4 opened by bo")[0]["source_connector"] == "doors"
    doors, lost, turnstile = site.run("connectors", "test", check=False).stdout.decode().splitlines()
    assert (doors, turnstile) == ("doors: ok, 1 samples", "turnstile: loads, but has no samples")
    assert lost.startswith("lost: entry point acme_logs.gone:x: ModuleNotFoundError")


def test_unknown_lists_templates_and_failing_parsers_as_plain_text(site, parsers):
    (parsers / "doors.yaml").write_text(DOORS + "programs: [doorctl]\n")
    one = site.write("one.log", "pump 1 stalled\nvalve \x1b[2J stuck open\npump 2 stalled\n")
    two = site.write("two.log", "pump 3 stalled\n<38>Jun  9 14:20:01 gw doorctl: new firmware\n")
    site.run("ingest", one, two)
    pumps, plain, valve = site.ndjson("unknown", "--json")
    assert (plain["template"], plain["letter"]) == ("doorctl: new firmware", None)
    assert (pumps["count"], pumps["template"], pumps["example"]) == (3, "pump <number> stalled", "pump 1 stalled")
    assert (pumps["senders"], valve["count"]) == ({str(one): 2, str(two): 1}, 1)
    assert site.ndjson("unknown", "--failed", "--json") == [
        {"parser": "doors", "count": 1, "example": "new firmware", "senders": {str(two): 1}}
    ]
    shown = site.run("unknown").stdout
    assert b"\x1b" not in shown and rb"valve \x1b[2J" in shown and b"1  doors" in shown

import json
import os
import re
import shutil
import socket
import subprocess
import tomllib
from pathlib import Path

import jsonschema
import pytest

from logweir.config import loading
from logweir.config.reference import markdown
from logweir.config.schema import json_schema
from logweir.ops.doctor import examine
from tests.support.site import LOGWEIR
from tests.support.waiting import free_port, wait_until

DOCS = Path(__file__).parents[2] / "docs"


def findings(site, level):
    return [f"{each.message} -> {each.remedy}" for each in examine(site.config_file) if each.level == level]


def has(lines, pattern):
    return any(re.search(pattern, line) for line in lines)


def test_init_writes_a_private_config_whose_examples_are_valid(site):
    assert b"add --force" in site.run("init", check=False).stderr
    assert "flower" in site.config_file.read_text()
    site.run("init", "--config", "etc/new.toml")
    path = site.folder / "etc/new.toml"
    assert path.stat().st_mode & 0o777 == 0o600
    assert list(loading.load(path).sources) == ["syslog"]
    uncommented = re.sub(r"^# (?=\[|\w+ = )", "", path.read_text(), flags=re.MULTILINE)
    assert len(loading.parse(uncommented, site.folder, "").destinations) == 2
    jsonschema.validate(tomllib.loads(uncommented), json_schema())


def test_the_schema_refuses_what_the_config_does(site):
    validator = jsonschema.Draft202012Validator(json.loads(site.run("config", "schema").stdout))
    validator.check_schema(validator.schema)
    for text in (
        "wrokers = 1",
        "workers = 0",
        '[sources.a]\ntype = "nothing"',
        '[sources.a]\ntype = "file"',
        '[sources.a]\ntype = "syslog"\npaths = ["x"]',
        '[sources."a b"]\ntype = "syslog"',
        "[monitoring]\nmax_skew = 1",
    ):
        assert not validator.is_valid(tomllib.loads(text)), text


def test_the_pages_examples_are_valid(site, monkeypatch):
    monkeypatch.setenv("HEC_TOKEN", "sesame")
    for page in ("configuration.md", "monitoring.md"):
        for text in re.findall(r"```toml\n(.*?)```", (DOCS / page).read_text(), re.DOTALL):
            loading.parse(text, site.folder, page)
            jsonschema.validate(tomllib.loads(text), json_schema())


def test_the_reference_is_current():
    assert (DOCS / "reference.md").read_text() == markdown(), "run `logweir config reference > docs/reference.md`"


def test_doctor_passes_a_sound_config_and_changes_nothing(site):
    site.configure(f'[sources.net]\ntype = "syslog"\nlisten = "127.0.0.1:{free_port()}"')
    assert {"config", "redis", "disk", "permissions", "ports", "clock"} <= {
        each["check"] for each in site.ndjson("doctor", "--json")
    }
    assert list(site.folder.iterdir()) == [site.config_file]
    site.config_file.write_text("wrokers = 2")
    done = site.run("doctor", check=False)
    assert done.returncode == 1 and b"did you mean workers?" in done.stdout


def test_doctor_finds_ports_and_permissions(site, monkeypatch):
    taken, twice = free_port(), free_port()
    site.configure(f"""
        [sources.a]\ntype = "syslog"\nlisten = "127.0.0.1:{taken}"
        [sources.b]\ntype = "hec"\nlisten = "127.0.0.1:{twice}"\ntoken = "sesame"
        [sources.c]\ntype = "relp"\nlisten = "127.0.0.1:{twice}"\ntls = {{cert_file = "missing.pem"}}
        [sources.d]\ntype = "file"\npaths = ["logs/*.log", "none/*.log"]
        [destinations.out]\ntype = "file"\npath = "a-file/out"
    """)
    site.write("a-file", "")
    closed, access = site.write("logs/closed.log", ""), os.access
    monkeypatch.setattr(os, "access", lambda path, mode: Path(path) != closed and access(path, mode))  # root reads all
    site.config_file.chmod(0o644)
    (site.folder / "data").mkdir()
    (site.folder / "data").chmod(0o755)
    with socket.socket(type=socket.SOCK_DGRAM) as holder:
        holder.bind(("127.0.0.1", taken))
        failures = findings(site, "fail")
    expected = ("a.listen, UDP.*in use.*change", "c.listen.*in use", "missing.pem", "closed.log.*group", "not a folder")
    assert all(has(failures, each) for each in expected) and len(failures) == len(expected), failures
    warnings = findings(site, "warn")
    assert all(has(warnings, each) for each in ("holds a secret", "chmod o-rwx", "nothing matches")), warnings
    assert not has(failures + warnings, "sesame")


def test_doctor_names_each_redis_setting(site, monkeypatch):
    path = site.folder / "own.sock"
    site.configure(f'broker_url = "unix://{path}"')
    assert has(findings(site, "fail"), "cannot be used.*start it")
    settings = ["--port", 0, "--unixsocket", path, "--save", "", "--maxmemory", "30mb"]
    site.spawn(["redis-server", *settings, "--maxmemory-policy", "allkeys-lru"])
    wait_until(site.runtime.broker.is_up)
    assert all(has(findings(site, "fail"), each) for each in ("maxmemory-policy noeviction", "appendonly yes"))
    monkeypatch.setattr("logweir.ops.doctor.machine.time", type("Late", (), {"time": lambda: 1e9}))
    assert all(has(findings(site, "warn"), each) for each in ("appendfsync always", "maxmemory 384mb", "differ by"))
    site.runtime.broker.redis.config_set("maxmemory-policy", "noeviction")
    site.runtime.broker.redis.config_set("appendonly", "yes")
    assert findings(site, "fail") == []


@pytest.mark.parametrize(
    ("shell", "script"),
    [
        (
            "bash",
            'eval "$(logweir completion bash)"; COMP_WORDS=(logweir config re); COMP_CWORD=2; '
            '_logweir_completion logweir; echo "${COMPREPLY[@]}"',
        ),
        ("fish", 'logweir completion fish | source; complete -C "logweir config re"'),
    ],
)
def test_the_shell_completes(site, shell, script):
    if shutil.which(shell) is None:
        pytest.skip(f"needs {shell}")
    environment = site.environment | {"PATH": f"{Path(LOGWEIR).parent}:{os.environ['PATH']}", "HOME": str(site.folder)}
    assert subprocess.check_output([shell, "-c", script], env=environment).split()[0] == b"reference"

import json
import re
import shutil
import signal
import socket
import subprocess
from pathlib import Path
from typing import get_args

import httpx
import pytest
import yaml

from logweir.core import clock
from logweir.core.errors import ConfigError
from logweir.ops.monitoring.metrics import exposition
from logweir.ops.monitoring.problems import Kind
from tests.monitoring.support import HOUR, MINUTE, hear, line, receive, report, samples, spool, with_source
from tests.support.lines import access, text_of
from tests.support.site import LOGWEIR
from tests.support.waiting import free_port, is_listening, wait_until

ROOT = Path(__file__).parents[2]
ALERTS, DASHBOARD = ROOT / "deploy/alerts.yml", ROOT / "deploy/grafana-dashboard.json"


def scrape(site):
    return exposition(site.runtime.config, report(site))


def get(port, path, **options):
    return httpx.get(f"http://127.0.0.1:{port}{path}", trust_env=False, timeout=60, **options)


def tool(name, *arguments, stdin=None):
    if shutil.which(name) is None:
        pytest.skip(f"needs {name}")
    done = subprocess.run([name, *arguments], input=stdin, capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done


def test_up_serves_metrics_and_flower_from_ready_on(site):
    port, site.port = free_port(), free_port()
    source = f'[sources.net]\ntype = "syslog"\nlisten = "127.0.0.1:{site.port}"\nconnector = "nginx"'
    site.configure(f'workers = 1\n{source}\n[metrics]\nlisten = "127.0.0.1:{port}"', flower=True)
    up = site.up()
    assert [get(port, path).status_code for path in ("/healthz", "/readyz", "/other")] == [200, 200, 404]
    assert site.run("status", "--check").stdout.endswith(b"Nothing needs attention.\n")
    for _ in range(2):
        site.send(site.port, text_of([access(1), access(2), b"junk"]))
    site.settle(6)

    def scraped():
        found = samples(get(port, "/metrics").content)
        return found["ingest_latency_seconds_count", "nginx"] == 6 and found

    found, counters = wait_until(scraped), ("received", "accepted", "duplicates", "rejected")
    assert [found[f"ingest_{name}_total", "nginx"] for name in counters] == [6, 2, 2, 2]
    assert found["ingest_source_frames_total", "net"] == 6
    assert found["ingest_queue_workers", "dlq"] == 1

    queues = re.findall(r'<tr id="([^"]+)">', get(site.flower_port, "/broker").text)
    assert queues.index("dlq") < queues.index("ingest.apache") > queues.index("ingest.nginx")
    assert 'data-column="result"' in get(site.flower_port, "/tasks").text
    assert b"fail" not in site.run("doctor").stdout

    site.send(site.port, text_of([access(3)]))  # too late for the worker's once-a-second note
    up.send_signal(signal.SIGTERM)
    assert up.wait(90) == 0
    assert samples(site.run("metrics").stdout)["ingest_duplicates_total", "nginx"] == 2
    site.broker()
    assert samples(scrape(site))["ingest_latency_seconds_count", "nginx"] == 7


def test_the_server_alone_asks_for_its_token_and_says_why_it_is_not_ready(site):
    with pytest.raises(ConfigError, match="need a token"):
        site.configure('[metrics]\nlisten = "0.0.0.0:9464"')
    port = free_port()
    site.configure(f'[metrics]\nlisten = "127.0.0.1:{port}"\ntoken = "sesame"')
    with socket.create_server(("127.0.0.1", port)):
        assert b"change metrics.listen" in site.run("metrics", "--serve", check=False).stderr
    site.wait_for(site.start("metrics", "--serve"), lambda: is_listening(port), "the server")
    assert get(port, "/metrics").status_code == 401
    assert get(port, "/metrics", headers={"Authorization": "Bearer other"}).status_code == 401
    assert (
        samples(get(port, "/metrics", headers={"Authorization": "Bearer sesame"}).content)[("ingest_broker_up",)] == 0
    )
    ready = get(port, "/readyz")
    assert (ready.status_code, ready.text) == (503, "not ready: broker\n")
    site.broker()
    assert get(port, "/readyz").text == "not ready: no_beat, no_worker\n"


def test_no_counter_falls(site):
    with_source(site)
    broker = site.broker()
    spool(site, [access(1), access(2)], "auto")
    spool(site, [access(3)], "nginx")
    history = [samples(scrape(site))]
    site.drain()
    spool(site, [access(4)], "nginx")
    history.append(samples(scrape(site)))
    site.kill(broker)
    history.append(samples(scrape(site)))
    assert [each.get(("ingest_received_total", "nginx")) for each in history] == [1, 4, None]
    for key in (key for key in history[0] if key[0].endswith(("_total", "_count", "_bucket"))):
        values = [each[key] for each in history if key in each]
        assert values == sorted(values), key


def test_latency_counts_frames_from_their_receipt(site):
    with_source(site)
    site.broker()
    receive(site, map(access, range(3)), "nginx", received_at=clock.now() - 400 * clock.SECOND)
    found = samples(scrape(site))
    assert [found["ingest_latency_seconds_bucket", "nginx", le] for le in ("300.0", "1800.0", "+Inf")] == [0, 3, 3]
    assert 1200 <= found["ingest_latency_seconds_sum", "nginx"] < 1800


def test_host_labels_are_escaped_and_bounded(site):
    with_source(site, "[metrics]\nmax_hosts = 3")
    site.broker()
    for minutes in range(25, -1, -5):
        hear(site, minutes * MINUTE, a=0, b=0, c=0, d=0)
        at = clock.now() - minutes * MINUTE * clock.SECOND
        receive(site, [line("-", at + HOUR * clock.SECOND)], received_at=at, host='z"} 1\nforged{x="\\' + "y" * 500)
    found = samples(scrape(site))
    hosts = sorted(key[1] for key in found if key[0] == "ingest_host_quiet")
    assert hosts[:2] == ["a", "b"] and len(hosts) == 3
    assert hosts[2].startswith('z"} 1\\nforged{x="\\y') and len(hosts[2]) < 110
    assert all(key[0].startswith("ingest_") for key in found)


@pytest.fixture
def everything(site):
    """A scrape in which every metric has a sample."""
    site.write("bad.txt", "203.0.113.9\n")
    parts = """
        [destinations.out]\ntype = "file"\npath = "out"
        [rules.noise]\nexclude = 'host == "b"'
        [feeds.bad]\ntype = "list"\npath = "bad.txt"
        [suppression.repeats]\npreset = "protograph"
    """
    with_source(site, parts)
    site.broker()
    site.runtime.exports.register()
    for minutes in range(25, -1, -5):
        hear(site, minutes * MINUTE, a=0, b=0)
    receive(site, [b"junk"], "nginx")
    site.follow()
    return scrape(site)


def test_every_metric_that_is_named_is_exported_and_every_one_is_documented(everything):
    exported = {key[0] for key in samples(everything)}
    for path in (ALERTS, DASHBOARD):
        named = set(re.findall(r"\bingest_\w+", path.read_text()))
        assert len(named) > 5 and named <= exported, path
    families = set(re.findall(r"^# TYPE (\w+)", everything.decode(), re.MULTILINE))
    assert set(re.findall(r"`(ingest_\w+)`", (ROOT / "docs/monitoring.md").read_text())) == families
    tool("promtool", "check", "metrics", stdin=everything)


def test_every_kind_of_problem_has_an_alert():
    named = {kind for kinds in re.findall(r'kind=~?"([^"]+)"', ALERTS.read_text()) for kind in kinds.split("|")}
    assert named | {"source", "destination", "quiet_source", "quiet_host", "skew"} == set(get_args(Kind))


def test_prometheus_accepts_the_alerts_and_the_dashboards_queries(site):
    tool("promtool", "check", "rules", ALERTS)
    queries = [target["expr"] for panel in json.loads(DASHBOARD.read_text())["panels"] for target in panel["targets"]]
    rules = [{"record": f"q{n}", "expr": each.replace("$__rate_interval", "1m")} for n, each in enumerate(queries)]
    tool("promtool", "check", "rules", site.write("q.yml", yaml.dump({"groups": [{"name": "q", "rules": rules}]})))


def test_systemd_accepts_the_unit(site):
    unit = (ROOT / "deploy/logweir.service").read_text().replace("/opt/logweir/bin/logweir", LOGWEIR)
    assert b"logweir" not in tool("systemd-analyze", "verify", site.write("logweir.service", unit)).stderr

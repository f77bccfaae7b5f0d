"""What somebody who watches only Flower sees."""

import html
import re
import socket

from logweir.broker import names
from logweir.ops import pools
from tests.monitoring.support import HOUR, hear, spool, with_source
from tests.support.flower import Flower
from tests.support.lines import access, text_of
from tests.support.waiting import free_port, wait_until
from tests.support.web import Response, web  # noqa: F401

MARKUP = "<img src=x onerror=alert(1)>"
TOTALS = ("spooled_frames", "owed_events", "dead_letters")


def totals_on(page):
    return [re.search(rf'id="{name}">([^<]*)<', page)[1] for name in TOTALS]


def test_failing_destinations_and_sources_show_with_their_causes_until_they_mend(site, web):  # noqa: F811
    server, port, is_up = web(), free_port(), []
    server.route("POST", "/in", lambda _: Response(200 if is_up else 503))
    server.route("GET", "/logs", lambda _: [] if is_up else Response(401))
    config = f"""
        workers = 1
        sources.net = {{type = "syslog", listen = "127.0.0.1:{port}", connector = "nginx"}}
        sources.vendor = {{type = "rest", connector = "okta", url = "{server.url}/logs?key=hunter2", interval = 2}}
        destinations.siem = {{type = "webhook", url = "{server.url}/in?key=hunter2"}}
    """
    site.configure(config, flower=True)
    site.up()
    flower = Flower(site)
    site.send(port, text_of([*map(access, range(1200)), b"hunter2", b"hunter2 again"]))

    def failing():
        status = flower.api("status")
        causes = {each["subject"]: each["message"] for each in status["problems"]}
        return [status[name] for name in TOTALS] == [0, 1200, 2] and {"siem", "vendor"} <= set(causes) and causes

    causes = wait_until(failing, "the failures in Flower")
    assert "503" in causes["siem"] and "401" in causes["vendor"]
    for page in map(flower.page, ("/", "/workers", "/tasks", "/broker", "/status")):
        assert totals_on(page) == ["0", "1,200", "2"] and "hunter2" not in page
        assert causes["siem"] in html.unescape(page) and causes["vendor"] in html.unescape(page)
    queues = flower.queues()
    assert set(list(queues)[:3]) == {"export.siem", "poll.vendor", "dlq"}
    assert (queues["export.siem"]["backlog"], queues["dlq"]["backlog"]) == (1200, 2)
    assert "503" in queues["export.siem"]["error"] and "1,200 events" in flower.page("/broker")
    for name, code in ((names.POLL, "401"), (names.EXPORT, "503")):
        failed = wait_until(lambda name=name: flower.tasks(name, "FAILURE"), f"a failed {name}")[0]
        assert code in failed["exception"] and code in flower.page(f"/task/{failed['uuid']}")
    assert "hunter2" not in flower.page("/api/tasks") + flower.page("/api/status")

    is_up.append(True)
    wait_until(lambda: not (status := flower.api("status"))["problems"] and not status["owed_events"], "recovery")
    assert totals_on(flower.page("/")) == ["0", "0", "2"]


def test_the_spool_and_a_readers_source_show_with_no_worker_and_causes_stay_text(site):
    with_source(site, "max_connections = 1")
    site.broker()
    flower = Flower.start(site)
    hear(site, 0, **{"secret-host": 5 * HOUR})
    spool(site, map(access, range(7)), "nginx")
    site.runtime.broker.membership.set_health("connector:nginx", f"{MARKUP}\x1b")
    assert totals_on(flower.page("/")) == ["7", "0", "0"]
    assert flower.queues()["ingest.nginx"]["backlog"] == 7
    for page in map(flower.page, ("/", "/tasks", "/broker", "/status")):
        assert MARKUP not in page and f"{html.escape(MARKUP)}\\x1b" in page
        assert "source net: no reader serves it" in page and "no worker serves dlq" in page
        assert "hosts with a wrong clock or zone: 1" in page and "secret-host" not in page
    assert "secret-host" not in flower.page("/api/status")

    site.role("reader")
    with socket.create_connection(address := ("127.0.0.1", site.port)), socket.create_connection(address):
        wait_until(lambda: "new connections wait" in flower.page("/"), "the reader's cause")


def test_what_flower_cannot_know_is_not_shown_as_zero(site):
    with_source(site)
    broker = site.broker()
    site.runtime.broker.redis.set(pools._PRIMARY, "another folder")
    flower = Flower.start(site)
    assert totals_on(page := flower.page("/")) == ["0", "unknown", "unknown"] and "the host that serves dlq" in page
    site.kill(broker)
    wait_until(lambda: "the stack is not running" in flower.page("/broker"), "the broker's absence")
    assert flower.api("status")["spooled_frames"] is None


def test_the_api_can_be_read_by_whoever_can_read_the_pages_and_changes_nothing(site):
    with_source(site)
    site.broker()
    flower = Flower.start(site)
    assert "access-control-allow-origin" not in flower.request("/api/status").raise_for_status().headers
    assert flower.request("/api/task/send-task/logweir.compact", "POST").status_code == 401

    with_source(site)
    site.config_file.write_text(site.config_file.read_text() + 'basic_auth = "admin:sesame"\n')
    flower = Flower.start(site)
    for path in ("/", "/broker", "/status", "/workers?json=1", "/api/status", "/api/queues/length"):
        assert flower.request(path).status_code == 401
        assert flower.request(path, auth=("admin", "sesame")).status_code == 200

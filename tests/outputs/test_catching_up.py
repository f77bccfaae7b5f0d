"""Run with `-s` to see the figures."""

import time

import psutil
import pytest

from tests.outputs.support import configure, counts
from tests.support.lines import access, text_of
from tests.support.waiting import wait_until
from tests.support.web import Response

EVENTS = 1_000_000
MIB = 1 << 20


@pytest.mark.heavy
@pytest.mark.timeout(1500)
def test_a_destination_that_was_down_for_a_million_events_catches_up_with_redis_flat(site, web):
    server, up, taken, ids = web(), [], [], set()

    def take(request):
        server.requests.clear()
        if not up:
            return Response(503)
        lines = request.body.splitlines()
        taken.append((time.monotonic(), len(lines)))
        ids.update(line[:60] for line in lines)
        return {}

    def memory():
        return site.runtime.broker.redis.info("memory")["used_memory"] / MIB

    def report():
        return site.runtime.exports.report()["out"]

    def caught_up():
        during.append(memory())
        resident.extend(each.memory_info().rss / MIB for each in services)
        return not report()["backlog"]

    server.route("POST", "/", take)
    configure(site, "workers = 1", out={"type": "webhook", "url": server.url})
    stack, during, resident = site.up(), [], []
    services = [
        each for each in psutil.Process(stack.pid).children(recursive=True) if "services" in str(each.cmdline())
    ]
    idle = memory()
    site.run("ingest", "--connector", "nginx", site.write("a.log", text_of(map(access, range(EVENTS)))))
    down, started = memory(), time.perf_counter()
    assert counts(report()) == (0, 0, EVENTS)
    report_seconds = time.perf_counter() - started
    up.append(True)
    wait_until(caught_up, "catching up", 1000)
    print(
        f"Redis: {idle:.2f} MiB idle, {down:.2f} with the backlog, {max(during):.2f} at most while catching up; "
        f"{taken[-1][0] - taken[0][0]:.1f} s; worker at most {max(resident):.0f} MiB; report {report_seconds:.4f} s"
    )
    assert counts(report()) == (EVENTS, 0, 0)
    assert sum(count for _, count in taken) == len(ids) == EVENTS
    assert max(down, *during) < idle + 5
    assert max(resident) < 500

"""Commits and delivers in the test's own process, which is much quicker than a stack."""

import json
from contextlib import closing

import pytest

from logweir.config.source import SourceConfig
from logweir.core import clock
from logweir.frames.batch import Batch
from logweir.frames.origin import Origin
from logweir.ingest.commit import commit_batch
from logweir.ops.runtime import Runtime
from logweir.storage import trusted_time
from logweir.storage.letters import OPEN, Selection
from tests.support.lines import access, login
from tests.support.web import Response

HOSTILE_HOST = '../A.b *>\n"x'
HARMLESS_HOST = "a_b_____x"


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {toml(inner)}" for key, inner in value.items()) + "}"
    return json.dumps(value)


def configure(site, top="", **destinations):
    tables = (
        f"[destinations.{name}]\n" + "".join(f"{key} = {toml(value)}\n" for key, value in settings.items())
        for name, settings in destinations.items()
    )
    site.configure("\n".join([top, *tables]))
    site.runtime.exports.register()


def commit(site, lines, connector="auto", **said):
    delivery = Origin(site.runtime.config, "test", SourceConfig(type="python")).delivery(**said)
    return commit_batch(site.runtime.normalizing, site.runtime.stores, Batch(connector, [delivery.run(list(lines))]))


def logins(count, start=0, user="ines"):
    return [login(number, user) for number in range(start, start + count)]


def commit_hostile(site):
    """One event whose host would be a path, a wildcard or a second line."""
    commit(site, [access(1)], "nginx", host=HOSTILE_HOST)


def deliver(site, name="out"):
    """All that is owed, now. Returns the destination's report."""
    with closing(site.runtime.exports) as exports:
        exports.deliver(name, hurry=True)
        return exports.report()[name]


def counts(report):
    return report["delivered"], report["dead_lettered"], report["backlog"]


def restart(site):
    site.runtime = Runtime.load(site.config_file)


def deliver_and_forget(site, name="out"):
    """As a crash does that comes after the destination has the events, and before that is noted."""
    state = site.runtime.exports.state
    save = state.save

    def save_until_sent(destination, cursors=(), health=None, counts=None):
        if counts:
            raise KeyboardInterrupt
        save(destination, cursors, health, counts)

    state.save = save_until_sent
    with pytest.raises(KeyboardInterrupt):
        deliver(site, name)
    restart(site)


def letters(site):
    return list(site.runtime.dead_letters.letters(Selection(statuses=OPEN, reason="delivery_failed")))


def exported(site, folder="out", pattern="*.ndjson*"):
    paths = sorted((site.folder / folder).glob(pattern))
    return [json.loads(line) for path in paths for line in path.read_bytes().splitlines()]


def ids(events):
    return sorted(event["event_id"] for event in events)


class Hook:
    """A webhook's receiver. `judge` may return a `Response` for a request, to be given in place of taking it."""

    def __init__(self, web, **options):
        self.server, self.events, self.judge = web(**options), [], lambda request: None
        self.server.route("POST", "/in", self._take)
        self.settings = {"type": "webhook", "url": f"{self.server.url}/in"}

    def answer(self, status, body="", *, to=b""):
        self.judge = lambda request: status and to in request.body and Response(status, body)

    def _take(self, request):
        if refusal := self.judge(request):
            return refusal
        self.events += map(json.loads, request.body.splitlines())
        return {}


@pytest.fixture
def later(site, monkeypatch):
    """Moves this process's clock, and the machine's uptime, on by some seconds."""

    def move(seconds):
        trusted_time.trusted_now(site.runtime.config.data_dir)  # as beat does every ten minutes
        now, (boot, uptime) = clock.now, trusted_time.since_boot()
        monkeypatch.setattr(trusted_time, "since_boot", lambda: (boot, uptime + int(seconds * clock.SECOND)))
        monkeypatch.setattr(clock, "now", lambda: now() + int(seconds * clock.SECOND))

    return move

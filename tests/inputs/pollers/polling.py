"""Drives one polled source, named `api`, in the test's own process against a real Redis."""

import json
import time
from datetime import UTC, datetime
from itertools import product

from logweir.inputs.polling import engine, health
from logweir.inputs.polling.progress import ProgressStore
from logweir.inputs.trial import try_source
from logweir.storage.cursors import SourceCursors

HOUR, DAY = 3600, 86_400


def ago(seconds):
    return int(time.time() - seconds)


def iso(seconds, ending="Z"):
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%S}{ending}"


def seconds_of(text):
    moment = datetime.fromisoformat(text)
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {toml(inner)}" for key, inner in value.items()) + "}"
    return json.dumps(value)


def table(settings):
    return "[sources.api]\n" + "".join(
        f"{key} = {toml(value)}\n" for key, value in settings.items() if value is not None
    )


def poll_once(site):
    return engine.poll(site.runtime.config, site.runtime.broker, "api")


def try_out(site, limit, note=print):
    return list(try_source(site.runtime.config, site.runtime.broker, "api", limit, 0, note))


class Poller:
    def __init__(self, site, broker_url):
        self.site = site
        self._top = f'broker_url = "{broker_url}"'
        self.settings = {}

    def configure(self, **settings):
        """Adds to the settings given before; None removes a key."""
        self.settings |= settings
        self.site.configure(f"{self._top}\n{table(self.settings)}")

    @property
    def store(self):
        return ProgressStore(self.site.runtime.broker.redis, "api")

    @property
    def progress(self):
        return self.store.load()

    @property
    def cursor(self):
        """Of a stream that is in mid-round, if there is one."""
        return min(self.progress.cursors.values(), key=lambda cursor: cursor.position is None)

    def forget(self):
        self.site.runtime.broker.redis.delete("lw:poll:api", "lw:poll:api:seen")
        SourceCursors(self.site.runtime.config.data_dir, "poll:api").save({"committed": None})

    def age(self, seconds, *fields):
        """As if these times of the cursor were that much longer ago."""
        progress = self.progress
        for cursor, field in product(progress.cursors.values(), fields):
            setattr(cursor, field, getattr(cursor, field) - seconds)
        self.store.save(progress)

    def step(self):
        """One task, as if its time had come. Returns the frames that it spooled."""
        self.age(DAY, "not_before")
        if all(cursor.position is None for cursor in self.progress.cursors.values()):
            self.age(DAY, "began_at")
        return poll_once(self.site)

    def round(self):
        """Steps until the round is done, which it must be without a failure. Returns the frames spooled."""
        frames = self.step()
        while self.cursor.position is not None:
            assert not self.progress.error, self.progress.error
            frames += self.step()
        return frames

    def health(self):
        return health.report(self.site.runtime.config, self.site.runtime.broker)["api"]

    def events(self):
        """What the lake holds once the spool is empty, oldest first. Nothing may have been rejected."""
        self.site.drain()
        totals = self.site.totals()
        assert not totals["rejected"] and not totals["in_flight"], totals
        return sorted(self.site.events(), key=lambda event: event["observed_at"])

    def users(self):
        return sorted(event["user"] for event in self.events())

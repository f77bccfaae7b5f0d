"""Sites on each kind of store, and ways to fill and damage them."""

import json
import shutil
import tempfile
from contextlib import contextmanager

import pytest

from logweir.config.source import SourceConfig
from logweir.core import clock
from logweir.frames.batch import Batch
from logweir.frames.origin import Origin
from logweir.ingest.commit import commit_batch
from logweir.storage.evidence.housekeeping import tidy
from logweir.storage.evidence.verify import verify
from tests.support.lines import access
from tests.support.waiting import free_port, is_listening


class Crash(BaseException):
    """Stands for the death of the process: nothing catches it."""


def start_redis(site, *options, port=None):
    """Returns its port."""
    if shutil.which("redis-server") is None:
        pytest.skip("needs redis-server")
    port = port or free_port()
    durable = ["--appendonly", "yes", "--dir", tempfile.mkdtemp(dir=site.folder)]
    process = site.spawn(["redis-server", "--bind", "127.0.0.1", "--save", "", "--port", port, *durable, *options])
    site.wait_for(process, lambda: is_listening(port), "Redis")
    return port


def shared_tables(bucket, ledger_url=None):
    url = f'url = "{ledger_url}"\n' if ledger_url else ""
    return f'[ledger]\ntype = "redis"\n{url}[lake]\ntype = "s3"\n{bucket.toml(prefix="logs/lake")}'


class Stored:
    """A site's nginx connector."""

    def __init__(self, site, tables=""):
        self.site, self.tables = site, tables
        self.configure()

    def configure(self, text=""):
        """Also stands for a restart."""
        self.site.configure(f"{text}\n{self.tables}")
        self.runtime = self.site.runtime
        self.stores = self.runtime.stores
        self.packs = self.stores.lake.packs

    @property
    def ledger(self):
        return self.stores.ledger("nginx")

    def batch(self, *frames, connector="nginx"):
        """A number stands for an access line that is distinct, and that many seconds past noon."""
        lines = [access(frame, frame) if isinstance(frame, int) else frame for frame in frames]
        delivery = Origin(self.runtime.config, "test", SourceConfig(type="test")).delivery()
        return Batch(connector, [delivery.run(lines)])

    def commit(self, *frames, connector="nginx"):
        return commit_batch(self.runtime.normalizing, self.runtime.stores, self.batch(*frames, connector=connector))

    def die_before_commit(self, batch):
        with crashing(self.ledger, "commit"):
            commit_batch(self.runtime.normalizing, self.runtime.stores, batch)

    def tidy(self, **options):
        self.site.follow()
        done, errors = tidy(self.stores, self.runtime.config.retention, **options)
        assert not errors, errors
        return done

    def problems(self, heads=()):
        return verify(self.stores, heads).problems

    def pack_files(self):
        return sorted(name for name in self.packs.names() if ".ndjson.zst" in name)

    def seal_files(self):
        return sorted(self.packs.names("nginx/seals"))

    def items(self):
        """The number in each stored event's URL."""
        return [int(event["url"].rpartition("/")[2]) for event in self.site.events("nginx")]

    def lose_ledger(self):
        if self.runtime.config.ledger.type == "redis":
            self.stores.ledger_redis.flushall()
        else:
            shutil.rmtree(self.stores.ledger_folder)
        self.configure()


@contextmanager
def crashing(target, method, *, after=False, skip=0):
    """The block must die at this call, before or after it takes effect."""
    real, calls = getattr(target, method), []

    def dying(*arguments, **options):
        calls.append(arguments)
        result = real(*arguments, **options) if after or len(calls) <= skip else None
        if len(calls) > skip:
            raise Crash
        return result

    with pytest.MonkeyPatch.context() as patch, pytest.raises(Crash):
        patch.setattr(target, method, dying)
        yield


@contextmanager
def days_ago(days):
    real = clock.now
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(clock, "now", lambda: real() - int(days * clock.DAY))
        yield


def ndjson(data):
    return [json.loads(line) for line in data.splitlines()]


@pytest.fixture
def local(site):
    return Stored(site)


@pytest.fixture(params=["sqlite", "redis"])
def stored(request, site):
    """Each ledger, over a folder lake."""
    if request.param == "sqlite":
        return Stored(site)
    return Stored(site, f'[ledger]\ntype = "redis"\nurl = "redis://127.0.0.1:{start_redis(site)}"')

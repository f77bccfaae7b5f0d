from collections import Counter
from hashlib import sha256

import httpx

from logweir.config.source import SourceConfig
from logweir.frames.batch import Batch
from logweir.frames.origin import Origin
from logweir.ingest.submission import try_to_spool
from logweir.storage.letters import Selection
from tests.support.lines import text_of


def batch_of(runtime, connector, frames):
    return Batch(connector, [Origin(runtime.config, "test", SourceConfig(type="test")).delivery().run(list(frames))])


def spool(site, connector, frames):
    return try_to_spool(site.runtime.config, site.runtime.broker, batch_of(site.runtime, connector, frames))


def make_due(site):
    """As if every lease, back-off and rest had run out."""
    redis = site.runtime.broker.redis
    for name in redis.zrange("lw:spool:due", 0, -1):
        redis.zadd("lw:spool:due", {name: 0}, xx=True)
    for connector in redis.hkeys("lw:spool:resting"):
        redis.hset("lw:spool:resting", connector, 0)


def post(port, lines):
    return httpx.post(f"http://127.0.0.1:{port}/", content=text_of(lines), timeout=60, trust_env=False).status_code


def letters(runtime):
    store = runtime.dead_letters
    return [(letter.reason, raw) for letter, raw in store.with_bytes(store.letters(Selection()))]


def assert_exactly_once(site, lines):
    assert Counter(event["raw_sha256"] for event in site.events()) == Counter(sha256(x).hexdigest() for x in lines)

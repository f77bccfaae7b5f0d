"""A Redis stream, one entry an event. Exactly once: a connector's events and the note of them are one script.

<stream>:logweir:<connector>:<purpose>  the key of the latest request
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field

from logweir.core.errors import RemoteError
from logweir.core.settings import RedisUrl
from logweir.outputs.contract import DestinationConfig, Request, Send
from logweir.outputs.destinations._redis import as_broker, explained

if TYPE_CHECKING:
    from redis import Redis

_ADD = """
if redis.call('GET', KEYS[2]) == ARGV[1] then return 1 end
if redis.call('XLEN', KEYS[1]) >= tonumber(ARGV[2]) and ARGV[3] == 'wait' then return 0 end
for i = 4, #ARGV, 2 do redis.call('XADD', KEYS[1], '*', 'event_id', ARGV[i], 'event', ARGV[i + 1]) end
redis.call('SET', KEYS[2], ARGV[1])
if ARGV[3] == 'trim' then redis.call('XTRIM', KEYS[1], 'MAXLEN', ARGV[2]) end
return 1
"""


class Config(DestinationConfig):
    url: RedisUrl
    """The server: `redis://`, `rediss://` or `unix://`."""
    stream: str = Field("logweir:events", min_length=1)
    """The stream's key."""
    max_length: int = Field(100_000, ge=1)
    """How many entries the stream may hold."""
    when_full: Literal["wait", "trim"] = "wait"
    """`wait` removes only what every consumer group has acknowledged. `trim` removes the oldest, read or not."""
    batch_events: int = Field(1000, ge=1)
    """The most in one call."""

    @contextmanager
    def connect(self) -> Iterator[Send]:
        from logweir.config import redis

        def add_all(request: Request) -> bool:
            calls = client.pipeline(transaction=False)
            for part in request.by_stream():
                pairs = zip((head.event_id for head in part.heads), part.bodies, strict=True)
                arguments: list[Any] = [part.key, self.max_length, self.when_full]
                arguments += (item for pair in pairs for item in pair)
                calls.eval(_ADD, 2, self.stream, f"{self.stream}:logweir:{part.stream}:{part.purpose}", *arguments)
            for answer in (answers := calls.execute(raise_on_error=False)):
                if isinstance(answer, Exception):  # as the pipeline raises it, it would quote the events
                    raise answer
            return all(answers)

        def send(request: Request) -> None:
            with explained():
                if not (add_all(request) or (self._trim_acknowledged(client) and add_all(request))):
                    raise RemoteError(f"the stream holds max_length ({self.max_length:,}) unread entries", 1)

        with redis.connect(as_broker(self.url)) as client:
            yield send

    def _trim_acknowledged(self, client: "Redis") -> int:
        """With no consumer group, nothing is known to have been read."""
        firsts_needed = []
        for group in client.xinfo_groups(self.stream):
            pending = client.xpending(self.stream, group["name"])["min"]
            moment, sequence = map(int, (pending or group["last-delivered-id"]).split(b"-"))
            firsts_needed.append((moment, sequence if pending else sequence + 1))
        if not firsts_needed:
            return 0
        return client.xtrim(self.stream, minid="{}-{}".format(*min(firsts_needed)), approximate=False)

"""The config channel, where config versions are posted and answered.

lw:config                          hash: "proposed" and "current" -> a version; each also as "<stage>:id"
lw:config:answers:<stage>:<id>     hash: a process -> "" or why it cannot
lw:config:lock                     held while a version is being applied
lw:config:news                     channel that wakes the processes
"""

import socket
from typing import TYPE_CHECKING, Any, Literal

import msgspec

from logweir.ops.reloading.version import ConfigVersion

if TYPE_CHECKING:
    from redis import Redis

Stage = Literal["proposed", "current"]
LOCK_KEY = "lw:config:lock"
_KEY = "lw:config"
_NEWS = "lw:config:news"
_ANSWER_SECONDS = 600


def process_name(role: str, pid: int, host: str | None = None) -> str:
    return f"{role} {pid} on {host or socket.gethostname()}"


class ConfigChannel:
    def __init__(self, client: "Redis") -> None:
        self._client = client

    def post(self, stage: Stage, version: ConfigVersion) -> None:
        self._client.hset(_KEY, mapping={stage: msgspec.msgpack.encode(version), f"{stage}:id": version.id})
        self._client.publish(_NEWS, stage)

    def withdraw_proposal(self) -> None:
        self._client.hdel(_KEY, "proposed", "proposed:id")

    def ids(self) -> tuple[str | None, str | None]:
        """Of the proposed version and the current one."""
        ids: Any = self._client.hmget(_KEY, ["proposed:id", "current:id"])
        return ids[0] and ids[0].decode(), ids[1] and ids[1].decode()

    def version(self, stage: Stage) -> ConfigVersion | None:
        packed: Any = self._client.hget(_KEY, stage)
        return msgspec.msgpack.decode(packed, type=ConfigVersion) if packed else None

    def answer(self, stage: Stage, version_id: str, process: str, problem: str) -> None:
        key = f"{_KEY}:answers:{stage}:{version_id}"
        self._client.hset(key, process, problem)
        self._client.expire(key, _ANSWER_SECONDS)

    def answers(self, stage: Stage, version_id: str) -> dict[str, str]:
        answers: Any = self._client.hgetall(f"{_KEY}:answers:{stage}:{version_id}")
        return {process.decode(): problem.decode() for process, problem in answers.items()}

    def subscription(self) -> Any:
        news = self._client.pubsub(ignore_subscribe_messages=True)
        news.subscribe(_NEWS)
        return news

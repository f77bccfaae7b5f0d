"""Whether a role answers on this host."""

import socket

from redis import RedisError

from logweir.ops.runtime import Runtime


def is_alive(runtime: Runtime, role: str, pid: int | None = None) -> bool:
    """`pid` asks for one process of the role. Flower is known only by its port."""
    try:
        if role == "flower":
            host, port = runtime.config.flower.listen
            socket.create_connection(({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port), 1).close()
            return True
        members = runtime.broker.membership.members(role)
        return any(member.host == socket.gethostname() and pid in (None, member.pid) for member in members)
    except (OSError, RedisError):
        return False

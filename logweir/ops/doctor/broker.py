"""Checks on Redis."""

import re
import subprocess
from collections.abc import Iterator
from typing import Any

from redis import AuthenticationError, Redis, RedisError, ResponseError

from logweir.broker import private_broker
from logweir.ops.doctor.finding import Finding
from logweir.ops.runtime import Runtime

_OLDEST = (6, 2)


def check(runtime: Runtime) -> Iterator[Finding]:
    config = runtime.config
    if config.broker_url is None:
        program = private_broker.server_program()
        printed = subprocess.run([program, "--version"], capture_output=True, text=True, check=False).stdout
        yield _version(program, "".join(re.findall(r"v=([\d.]+)", printed)))
    else:
        yield from _server(runtime.broker.redis, "broker_url", config.spool.max_size, config.broker_is_durable)
    if config.ledger.url:
        yield from _server(runtime.stores.ledger_redis, "ledger.url", 0, config.ledger.is_durable)


def _version(what: str, version: str) -> Finding:
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < _OLDEST:
        return Finding("fail", "redis", f"{what} is version {version or 'unknown'}", "install Redis 6.2 or later")
    return Finding("ok", "redis", f"{what} is version {version}")


def _server(client: Redis, key: str, spool_size: int, is_durable: bool) -> Iterator[Finding]:
    what = f"the Redis in {key}"
    try:
        info: Any = client.info()
    except RedisError as error:
        remedy = (
            "correct the password" if isinstance(error, AuthenticationError) else "start it, or correct the address"
        )
        yield Finding("fail", "redis", f"{what} cannot be used: {error}", f"{remedy} in {key}")
        return
    yield _version(what, str(info["redis_version"]))
    if info.get("role") != "master" or info.get("cluster_enabled"):
        yield Finding("fail", "redis", f"{what} is a replica or a Redis Cluster", f"point {key} at a single primary")
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        yield Finding("fail", "redis", f"{what} would evict data ({policy})", _set("maxmemory-policy noeviction"))
    if not (is_durable or info.get("aof_enabled")):
        yield Finding("fail", "redis", f"{what} loses acknowledged frames when it restarts", _set("appendonly yes"))
    try:
        if not is_durable and (syncing := client.config_get("appendfsync")["appendfsync"]) != "always":
            risk = f"{what} can lose acknowledged frames in a power cut (appendfsync {syncing})"
            yield Finding("warn", "redis", risk, _set("appendfsync always"))
    except (ResponseError, KeyError):
        yield Finding("warn", "redis", f"{what} does not show its settings", "make sure that appendfsync is always")
    if 0 < info.get("maxmemory", 0) < 3 * spool_size:
        cramped = f"{what} has room for a spool of only {info['maxmemory'] / 3 / (1 << 20):,.0f} MiB"
        yield Finding("warn", "redis", cramped, _set(f"maxmemory {3 * spool_size >> 20}mb"))


def _set(setting: str) -> str:
    return f"put `{setting}` in redis.conf"

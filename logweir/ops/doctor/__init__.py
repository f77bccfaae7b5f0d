"""`logweir doctor`: whether this machine and its Redis are fit for the config. It changes nothing."""

from collections.abc import Iterator
from pathlib import Path

from redis import RedisError

from logweir.config import loading
from logweir.core.errors import ConfigError, LogweirError
from logweir.ops.doctor import broker, files, machine
from logweir.ops.doctor.finding import Finding
from logweir.ops.runtime import Runtime


def examine(file: Path | None) -> Iterator[Finding]:
    try:
        runtime = Runtime.load(file)
        loading.check_own_connectors(runtime.catalogue)
    except ConfigError as error:
        yield from (Finding("fail", "config", line) for line in str(error).splitlines())
        return
    yield Finding("ok", "config", str(file or "there is no file, so the defaults apply"))
    if not runtime.config.sources:
        yield Finding("warn", "config", "no source is configured", "add a [sources.NAME] table, or run `logweir init`")
    checks = {
        "redis": broker.check(runtime),
        "disk": files.disks(runtime),
        "permissions": files.permissions(runtime.config, file),
        "ports": machine.ports(runtime),
        "limits": machine.limits(runtime.config),
        "clock": machine.time_keeping(runtime),
    }
    for name, findings in checks.items():
        try:
            yield from findings
        except (LogweirError, OSError, RedisError) as error:
            yield Finding("fail", name, str(error))

"""Checks on ports, the kernel's limits and the clock."""

import ctypes
import errno
import resource
import socket
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from logweir.config.model import Config
from logweir.core import clock
from logweir.core.settings import Address
from logweir.core.wording import duration
from logweir.inputs.reader.contract import NetworkSource, StreamSource
from logweir.ops.doctor.finding import Finding
from logweir.ops.runtime import Runtime
from logweir.ops.stack.liveness import is_alive

_UDP_BUFFER = 4 << 20
_UDP_BUFFER_LIMIT = Path("/proc/sys/net/core/rmem_max")
_SPARE_FILES = 256
_TIME_ERROR = 5
_MOST_DRIFT_SECONDS = 2
_SYNC = "turn on time synchronization, as with `sudo timedatectl set-ntp true`"


def ports(runtime: Runtime) -> Iterator[Finding]:
    """Each port is held until all are tried, so two keys that name the same one are found out."""
    config, here, running = runtime.config, socket.gethostname(), runtime.broker.is_up()
    members = [member for member in runtime.broker.membership.members() if member.host == here] if running else []
    served = {name for member in members for name in member.details.get("sources", ())}
    wanted = [
        (f"sources.{name}.listen", source.listen, protocol, name in served)
        for name, source in config.sources.items()
        if isinstance(source, NetworkSource)
        for protocol in source.protocols
    ]
    if config.flower.enabled:
        wanted.append(("flower.listen", config.flower.listen, "tcp", bool(members) and is_alive(runtime, "flower")))
    if config.metrics.listen:
        wanted.append(("metrics.listen", config.metrics.listen, "tcp", bool(members)))
    held: list[socket.socket] = []
    try:
        for key, address, protocol, may_be_ours in wanted:
            what = f"{key}, {protocol.upper()} {address},"
            try:
                _hold(held, address, protocol)
            except OSError as error:
                if error.errno == errno.EADDRINUSE and may_be_ours:
                    yield Finding("ok", "ports", f"{what} is in use, as it should be while logweir runs")
                else:
                    yield Finding(
                        "fail", "ports", f"{what} cannot be used: {error.strerror}", _remedy(error, key, address)
                    )
            else:
                yield Finding("ok", "ports", f"{what} is free")
    finally:
        for each in held:
            each.close()


def _hold(held: list[socket.socket], address: Address, protocol: str) -> None:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    if protocol == "tcp":
        held.append(socket.create_server(address, family=family))
    else:
        held.append(socket.socket(family, socket.SOCK_DGRAM))
        held[-1].bind(address)


def _remedy(error: OSError, key: str, address: Address) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"change {key}, or stop what holds it; `ss -lntup 'sport = {address.port}'` names that"
    if error.errno == errno.EACCES:
        return "use a port above 1023, or grant CAP_NET_BIND_SERVICE as the systemd unit does"
    return f"change {key} to one of this machine's addresses"


def limits(config: Config) -> Iterator[Finding]:
    streams = [source for source in config.sources.values() if isinstance(source, StreamSource)]
    needed = max((source.max_connections for source in streams), default=0) + _SPARE_FILES
    if 0 <= (most := resource.getrlimit(resource.RLIMIT_NOFILE)[1]) < needed:
        remedy = f"raise the limit to {needed}, as with LimitNOFILE in the systemd unit"
        yield Finding("warn", "limits", f"only {most} files may be open, fewer than max_connections needs", remedy)
    takes_udp = any("udp" in getattr(source, "protocols", ()) for source in streams)
    if takes_udp and _UDP_BUFFER_LIMIT.exists() and (size := int(_UDP_BUFFER_LIMIT.read_text())) < _UDP_BUFFER:
        remedy = f"run `sudo sysctl -w net.core.rmem_max={_UDP_BUFFER}`, and add it to /etc/sysctl.d"
        yield Finding("warn", "limits", f"UDP buffers are held to {size >> 10} KiB, so a burst may be dropped", remedy)


def time_keeping(runtime: Runtime) -> Iterator[Finding]:
    yield Finding("ok", "clock", f"it is {clock.iso(clock.now())[:19]}Z; times with no zone are {runtime.config.zone}")
    # An all-zero request only reads the kernel's state.
    if sys.platform == "linux" and ctypes.CDLL(None).adjtimex(ctypes.create_string_buffer(512)) == _TIME_ERROR:
        yield Finding("warn", "clock", "the clock is not synchronized", _SYNC)
    if runtime.broker.is_up():
        before, (seconds, micros), after = time.time(), runtime.broker.redis.time(), time.time()
        if (drift := max(before - (theirs := seconds + micros / 1e6), theirs - after)) > _MOST_DRIFT_SECONDS:
            yield Finding("warn", "clock", f"Redis's clock and this one differ by {duration(drift)}", _SYNC)
    ledgers = map(runtime.stores.ledger, runtime.stores.connectors())
    latest = (ledger.segment(ledger.last_number() or 1) for ledger in ledgers)
    ahead = (max((each.committed_at for each in latest if each), default=0) - clock.now()) / clock.SECOND
    if ahead > _MOST_DRIFT_SECONDS:
        yield Finding("warn", "clock", f"the clock is {duration(ahead)} behind the latest commit", _SYNC)

"""The time by which things are deleted. It follows the wall clock, but believes a leap forward only once it has lasted.

The machine's uptime, which no one can set, says how much time has really passed.
"""

import logging
from contextlib import suppress
from pathlib import Path

import msgspec

from logweir.core import clock
from logweir.core.durable import write_durably
from logweir.core.file_locks import locked
from logweir.core.wording import duration

HARMLESS_LEAP = 3600 * clock.SECOND
BELIEVED_AFTER = 12 * 3600 * clock.SECOND
log = logging.getLogger(__name__)


class _Reading(msgspec.Struct):
    trusted: int
    boot: str
    uptime: int
    doubted_for: int = 0
    format: int = 1


def trusted_now(data_dir: Path, *, believe_clock: bool = False) -> int:
    """Never later than the wall clock. Time for which the machine was off looks like a leap too."""
    path, now, (boot, uptime) = data_dir / "clock.json", clock.now(), since_boot()
    with locked(data_dir, "clock", wait=True):
        try:
            last = msgspec.json.decode(path.read_bytes(), type=_Reading)
        except (FileNotFoundError, msgspec.DecodeError):
            written = (each.stat().st_mtime_ns // 1000 for each in data_dir.glob("ledger/*.sqlite"))
            last = _Reading(max(written, default=now), boot, uptime)
        passed = max(uptime - last.uptime, 0) if last.boot == boot else uptime
        # The leap may have come at the very end of what has passed, so only time after it was first seen counts.
        reading = _Reading(last.trusted + passed, boot, uptime, last.doubted_for + passed if last.doubted_for else 1)
        if believe_clock or now - reading.trusted <= HARMLESS_LEAP or reading.doubted_for >= BELIEVED_AFTER:
            reading.trusted, reading.doubted_for = now, 0
        elif now - reading.trusted > clock.DAY:
            leap = duration((now - reading.trusted) / clock.SECOND)
            log.warning("the clock has leapt %s ahead; nothing is deleted by that until it has lasted 12 hours", leap)
        with suppress(OSError):  # on a full disk, expiry must still run
            write_durably(path, [msgspec.json.encode(reading)])
    return reading.trusted


def since_boot() -> tuple[str, int]:
    """Which boot this is, and how long ago it was."""
    uptime = float(Path("/proc/uptime").read_text().split()[0])
    return Path("/proc/sys/kernel/random/boot_id").read_text().strip(), int(uptime * clock.SECOND)

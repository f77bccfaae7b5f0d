"""How each polled source is doing, in the shape of a reader source's health."""

from typing import Any

from logweir.broker import names
from logweir.broker.client import Broker
from logweir.config.model import Config
from logweir.core import clock
from logweir.inputs.polling.contract import PolledSource
from logweir.inputs.polling.progress import Progress, ProgressStore


def report(config: Config, broker: Broker) -> dict[str, dict[str, Any]]:
    """Empty while the broker is down, since the progress is there."""
    polled = {name: source for name, source in config.sources.items() if isinstance(source, PolledSource)}
    if not polled or not broker.is_up():
        return {}
    served = broker.membership.served_queues()
    unscheduled = None if broker.membership.members("beat") else "beat is not running, so no poll is scheduled"
    health = {}
    for name, source in polled.items():
        progress, queue = ProgressStore(broker.redis, name).load(), names.poll_queue(name)
        failure = progress.error or progress.problem or _postponed(progress)
        obstacle = progress.waiting_for or (unscheduled if queue in served else f"no worker serves {queue}")
        started = progress.frames or any(cursor.covered_to for cursor in progress.cursors.values())
        health[name] = {
            "type": source.type,
            "state": "failing" if failure else "waiting" if obstacle else "ok" if started else "starting",
            "error": failure or obstacle,
            "frames": progress.frames,
            "dropped": 0,
            "connections": 0,
            "last_seen": progress.last_seen and clock.iso(progress.last_seen),
        }
    return health


def _postponed(progress: Progress) -> str | None:
    first = next(iter(progress.postponed.values()), None)
    return first and f"{len(progress.postponed)} not read yet, and tried again at each poll: {first}"

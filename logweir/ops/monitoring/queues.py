"""Each Celery queue's length and workers."""

from collections import Counter
from collections.abc import Sequence

import redis

from logweir.broker.queues import SendError
from logweir.ops.runtime import Runtime


def measure_queues(runtime: Runtime, queues: Sequence[str]) -> dict[str, dict[str, int]]:
    workers = Counter(
        queue for worker in runtime.broker.membership.members("worker") for queue in worker.details["queues"]
    )
    try:
        return {queue: {"length": runtime.broker.queues.length(queue), "workers": workers[queue]} for queue in queues}
    except SendError as error:  # as the rest of a report fails when Redis goes
        raise redis.ConnectionError(str(error)) from error

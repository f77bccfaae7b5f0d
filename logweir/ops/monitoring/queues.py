"""Each Celery queue's length and workers."""

from collections import Counter
from collections.abc import Sequence

from logweir.ops.runtime import Runtime


def measure_queues(runtime: Runtime, queues: Sequence[str]) -> dict[str, dict[str, int]]:
    workers = Counter(
        queue for worker in runtime.broker.membership.members("worker") for queue in worker.details["queues"]
    )
    pipeline = runtime.broker.redis.pipeline(transaction=False)
    for queue in queues:
        pipeline.llen(queue)
    lengths = zip(queues, pipeline.execute(), strict=True)
    return {queue: {"length": length, "workers": workers[queue]} for queue, length in lengths}

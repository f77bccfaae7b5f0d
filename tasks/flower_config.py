"""Flower's `--conf` file: its options, and what logweir changes in its pages.

Any name here that is also an option, such as `logging`, sets that option.
"""

import asyncio
from collections.abc import Iterable
from logging import ERROR, getLogger
from typing import Any

from flower.views import BaseHandler

from logweir.broker import names
from logweir.core import logs
from logweir.ops import pools
from logweir.ops.monitoring.queues import measure_queues
from tasks.application import following, runtime

address, port = runtime().config.flower.listen
read_only = True
max_tasks = 2000
purge_offline_workers = 600
tasks_columns = "name,args,result,state,received,runtime,worker,uuid"

# Set here rather than on the command line, where other users could read it.
if (_credentials := runtime().config.flower.basic_auth) is not None:
    basic_auth = [_credentials.get_secret_value()]


class _Broker:
    """Flower's own hides queues that no worker consumes, counts no consumers, and cannot use every `broker_url`."""

    async def queues(self, _names: Iterable[str]) -> list[dict[str, Any]]:
        return await asyncio.to_thread(self._every_queue)

    @staticmethod
    def _every_queue() -> list[dict[str, Any]]:
        """Those with messages come first, then those in use, then the rest of the catalogue."""
        following.catch_up()
        current = runtime()
        connectors = {*current.stores.connectors(), *(source.connector for source in current.config.sources.values())}
        in_use = {*pools.service_queues(current), *map(names.ingest_queue, connectors)}
        queues = measure_queues(current, pools.all_queues(current))
        return [
            {"name": name, "messages": each["length"], "messages_ready": each["length"], "consumers": each["workers"]}
            for name, each in sorted(queues.items(), key=lambda pair: (not pair[1]["length"], pair[0] not in in_use))
        ]


BaseHandler.get_broker = lambda _handler: _Broker()
logs.set_up("flower")
# It warns of each question that no worker answers, and Flower often starts before they do.
getLogger("flower.inspector").setLevel(ERROR)

"""One connection that carries syslog frames or bare lines."""

import asyncio
from itertools import count

from logweir.config.source import Multiline
from logweir.frames.batch import BulkRun
from logweir.frames.lines import LineFramer
from logweir.frames.multiline import Joiner
from logweir.inputs.reader.inlet import Inlet
from logweir.inputs.reader.streams import Connection

_SMALL_READ = 32 << 10


async def read_lines(inlet: Inlet, multiline: Multiline | None, connection: Connection) -> None:
    delivery = inlet.origin.from_peer(connection.peer_host)
    framer = Joiner(LineFramer(delivery.limit), multiline, delivery.limit)
    for reads in count():
        try:
            async with asyncio.timeout(multiline.timeout if multiline and framer.is_holding else None):
                data = await connection.read()
        except TimeoutError:
            await inlet.send(delivery.runs(framer.flush()))
            continue
        await inlet.send(runs := delivery.runs(framer.feed(data) if data else framer.finish()))
        if not data:
            return
        # Waking for each line of a trickle costs more than parsing it. A connection with one line ends unpaused.
        if reads and runs and len(data) < _SMALL_READ and type(runs[-1]) is not BulkRun:
            await connection.gather(inlet.lane().until_tick())

"""One connection that carries syslog frames or bare lines."""

import asyncio
from itertools import count

from logweir.config.source import Multiline
from logweir.frames.batch import Run
from logweir.frames.lines import LineFramer
from logweir.frames.multiline import Joiner
from logweir.inputs.reader.connection import SMALL_READ, Connection
from logweir.inputs.reader.inlet import Inlet


async def read_lines(inlet: Inlet, multiline: Multiline | None, connection: Connection) -> None:
    delivery, carry = inlet.origin.from_peer(connection.peer_host), inlet.repeats.carrier(connection.peer_host)
    lines = LineFramer(delivery.limit)
    framer = Joiner(lines, multiline, delivery.limit)

    def add(records: list[bytes]) -> type[Run] | None:
        """Only the lane then holds the frames, so they are not kept while this connection waits."""
        carry(runs := delivery.runs(records))
        inlet.add(runs)
        return type(runs[-1]) if runs else None

    for reads in count():
        try:
            async with asyncio.timeout(multiline.timeout if multiline and framer.is_holding else None):
                data = await (connection.read(lines.held + framer.held) if reads else connection.read_opening())
        except TimeoutError:
            add(framer.flush())
            await inlet.lane().room()
            continue
        kind, size = add(framer.feed(data) if data else framer.finish()), len(data)
        del data
        await inlet.lane().room()
        if not size:
            return
        # Waking for each line of a trickle costs more than parsing it. A connection with one line ends unpaused.
        if reads and kind is Run and size < SMALL_READ:
            await connection.gather(inlet.lane().until_tick())

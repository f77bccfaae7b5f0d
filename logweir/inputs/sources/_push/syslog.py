"""One connection that carries syslog frames or bare lines."""

import asyncio

from logweir.config.source import Multiline
from logweir.frames.lines import LineFramer
from logweir.frames.multiline import Joiner
from logweir.inputs.reader.inlet import Inlet
from logweir.inputs.reader.streams import Connection


async def read_lines(inlet: Inlet, multiline: Multiline | None, connection: Connection) -> None:
    delivery = inlet.origin.from_peer(connection.peer_host)
    framer = Joiner(LineFramer(delivery.limit), multiline, delivery.limit)
    while True:
        try:
            async with asyncio.timeout(multiline.timeout if multiline and framer.is_holding else None):
                data = await connection.read()
        except TimeoutError:
            await inlet.send(delivery.runs(framer.flush()))
            continue
        await inlet.send(delivery.runs(framer.feed(data) if data else framer.finish()))
        if not data:
            return

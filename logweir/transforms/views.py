"""Events with only the fields that the stages read, which decode several times faster than whole ones."""

from collections.abc import Iterable
from typing import Any

import msgspec

from logweir.core.rules import Event


class Views:
    def __init__(self, fields: Iterable[str]) -> None:
        self._type: Any = msgspec.defstruct("View", [(name, Any, None) for name in sorted(set(fields))], gc=False)
        self._decoder = msgspec.json.Decoder(self._type)

    def of_lines(self, lines: bytes) -> list[Any]:
        return self._decoder.decode_lines(lines)

    def of_events(self, events: list[Event]) -> list[Any]:
        return [msgspec.convert(event, self._type) for event in events]

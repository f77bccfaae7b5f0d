"""Runs a format's table on events, compiling it once for each set of fields that it meets."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, TypedDict

import msgspec

from logweir.core.rules import Event
from logweir.outputs.formats._compiler import SET_ASIDE, Table, compile_table
from logweir.outputs.formats._unclassified import classify
from logweir.outputs.formats._values import fits
from logweir.outputs.lines import Lines, Text
from normalizers.event import KINDS

_MOST_SHAPES = 4096
# Events are formatted a piece at a time, which stays in the processor's cache.
_PIECE_BYTES = 48 << 10
# The vendor's record passes through as its text.
_Stored = TypedDict("_Stored", dict.fromkeys(KINDS, Any) | {"fields": msgspec.Raw}, total=False)  # type: ignore[misc]
_decode: Callable[[bytes], list[Any]] = msgspec.json.Decoder(_Stored).decode_lines
_encode_lines = msgspec.json.Encoder().encode_lines
encode_json = msgspec.json.Encoder().encode


class Format:
    def __init__(
        self,
        table_of: Callable[[str | None], Table],
        write: Callable[[Any], bytes] = encode_json,
        longest_text: int = 1 << 62,
    ) -> None:
        """`table_of` is given the event's class."""
        self.table_of, self._write, self._longest_text = table_of, write, longest_text
        self._compiled = lru_cache(_MOST_SHAPES)(self._compile)

    def of_lines(self, lines: Lines) -> Lines:
        """For lines as they were stored, whose values have all passed their checks."""
        pieces = (self._documents(piece) for text in lines.texts() for piece in _pieces(bytes(text)))
        if self._write is encode_json:
            return Lines.of_parts([], list[Text](map(_encode_lines, pieces)), len(lines))
        return Lines(self._write(document) for piece in pieces for document in piece)

    def of_line(self, line: bytes) -> bytes:
        return self._write(self._documents(line)[0])

    def of_event(self, event: Event) -> bytes:
        return self._write(self._document(self._checked(event)))

    def _documents(self, piece: bytes) -> list[Any]:
        """A piece that could hold an overlong value is one line."""
        events = _decode(piece)
        return list(map(self._document, map(self._checked, events) if len(piece) > self._longest_text else events))

    def _checked(self, event: Event) -> Event:
        """Masking may have turned any value into text. One that is no longer of its kind is set aside."""
        checked = {
            name if self._takes(name, value) else SET_ASIDE + name: value
            for name, value in event.items()
            if value is not None
        }
        if "fields" in checked:
            checked["fields"] = msgspec.Raw(encode_json(checked["fields"]))
        return checked

    def _takes(self, name: str, value: Any) -> bool:
        if type(value) is str and len(value) > self._longest_text:
            return False
        if type(value) is list and any(len(str(item)) > self._longest_text for item in value):
            return False
        return name == "fields" or fits(name, value)

    def _document(self, event: Event) -> Any:
        event_class, activity = event.get("event_class"), event.get("activity")
        if not (event_class and activity):
            event_class, activity = classify(event)
        return self._compiled(event_class, activity, event.get("source_connector"), *event)(event)

    def _compile(
        self, event_class: str | None, activity: str | None, connector: str | None, *present: str
    ) -> Callable[[Event], Any]:
        known = {"event_class": event_class, "activity": activity, "source_connector": connector}
        return compile_table(self.table_of(event_class), present, known)


def _pieces(ndjson: bytes) -> Iterator[bytes]:
    start = 0
    while start < len(ndjson):
        end = ndjson.rfind(b"\n", start, start + _PIECE_BYTES) + 1 or ndjson.find(b"\n", start) + 1 or len(ndjson)
        yield ndjson[start:end]
        start = end

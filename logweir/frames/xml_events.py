"""Frames XML that is a run of `<Event>` elements, indented or on one line, with or without a root."""

import re

from logweir.frames.lines import Unfinished

_PROLOG = rb"(?>(?:\s*+<[?!][^<>]*+>)*)\s*+"
_ROOT = rb"<(?!Event[\s>])[A-Za-z]\w*+(?:\s[^<>]*+)?>"
XML_START = re.compile(rb"%s(?:<Events[\s/>]|(?:%s\s*+)?<Event[\s>])" % (_PROLOG, _ROOT)).match
MAY_BECOME_XML = re.compile(rb"%s(?:%s\s*+)?(?:<(?:[?!A-Za-z][^<>]*+)?)?" % (_PROLOG, _ROOT)).fullmatch

_LONGEST_TAG = 512
_TAG = re.compile(rb"<(?:/?[A-Za-z]\w*+(?:\s[^<>]*+)?/?|\?xml[^<>]*+|!--[^<>]*+)>").match
_UNFINISHED_TAG = re.compile(rb"<[^<>\n]*+").fullmatch
_GAP = re.compile(rb"(?:\s++|\xef\xbb\xbf)").match
_EVENT = re.compile(rb"<Event[\s>]").match
_EVENT_END = re.compile(rb"<(?:(/Event>)|Event[\s>])").search
_LINE_END = re.compile(rb"(\n)").search
_LONGEST_END = len(b"</Event>")


class XmlFramer:
    """One frame for each event, in its exact bytes. Other text, and an event that breaks off, is passed on as lines."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._unread = b""
        self._record: Unfinished | None = None
        self._in_event = self._began = False
        self._wrapping: tuple[bytes, ...] = (b"<?xml", b"<!--", b"<Events", b"</Events")

    def feed(self, data: bytes) -> list[bytes]:
        data, start = self._unread + data, 0
        records: list[bytes] = []
        while start < len(data):
            reached = self._between(data, start) if self._record is None else self._within(data, start, records)
            if reached is None:
                break
            start = reached
        self._unread = data[start:]
        return records

    def finish(self) -> list[bytes]:
        record, self._record = self._record or Unfinished(self._limit), None
        record.add(self._unread)
        self._unread = b""
        return record.lines()

    def _between(self, data: bytes, start: int) -> int | None:
        if gap := _GAP(data, start):
            return gap.end()
        self._in_event = bool(_EVENT(data, start))
        if not self._in_event:
            if len(data) - start < _LONGEST_TAG and _UNFINISHED_TAG(data, start):
                return None
            if tag := _TAG(data, start, start + _LONGEST_TAG):
                if not self._began and not tag[0].startswith(self._wrapping):  # a root of another name
                    self._wrapping += (tag[0], b"</" + tag[0][1:-1].split()[0] + b">")
                if tag[0].startswith(self._wrapping):
                    return tag.end()
        self._began, self._record = True, Unfinished(self._limit)
        self._record.add(data[start : start + 1])
        return start + 1

    def _within(self, data: bytes, start: int, records: list[bytes]) -> int | None:
        assert self._record is not None
        found = (_EVENT_END if self._in_event else _LINE_END)(data, start)
        if found is None:
            end = max(start, len(data) - _LONGEST_END)
            self._record.add(data[start:end])
            return end if end > start else None
        end = found.end() if found[1] else found.start()
        self._record.add(data[start:end])
        records += [self._record.record()] if found[1] else self._record.lines()
        self._record = None
        return end

"""One delivery (a file, a connection, a request, a UDP sender): turns its records into numbered runs of frames."""

import re
from collections.abc import Callable, Sequence
from typing import Any
from zlib import crc32

from msgspec.structs import replace

from logweir.core import clock
from logweir.frames.batch import BulkRun, Context, Rejection, Run
from logweir.frames.lines import Cut, HeaderRow
from logweir.frames.repeats import RepeatWindow
from normalizers import Reason

# Only these are headers. Any other line that begins with # is somebody's log text, and is a frame.
_HEADER = re.compile(
    rb"#(?:(separator|set_separator|empty_field|unset_field|path|open|close|fields|types)[ \t]"
    rb"|((?i:software|version|date|fields|remark|start-date|end-date|log-type)):)"
).match
_LONGEST_HEADER = 16_384
_RUN_FRAMES = 8192
# A sender is flooding while it is more than a burst ahead of this rate.
_USUAL_FRAMES_A_SECOND, _BURST_FRAMES = 2000, 2000


class Delivery:
    def __init__(self, context: Context, limit: int, *, numbered: bool = True, is_file: bool = False) -> None:
        self.context = context
        self.limit = limit
        self.is_file = is_file
        self.stamps: Callable[[], dict[str, Any]] = dict
        """The `Context` fields that a new config may change."""
        self._window = RepeatWindow() if numbered else None
        self._position = (0, 0) if is_file else None
        self._headers: dict[bytes, str] = {}
        self._caught_up_at = 0

    def runs(self, records: list[bytes], **said: Any) -> list[Run]:
        """The frames among these records, stamped with the time and with the `Context` fields in `said`."""
        if not records:
            return []
        said.setdefault("received_at", clock.now())
        # Blank lines and headers sort before "$", so one pass in C clears nearly every chunk.
        if min(records) >= b"$":
            return self._split(records, said)
        runs: list[Run] = []
        frames: list[bytes] = []
        for record in records:
            if type(record) is HeaderRow:
                runs += self._split(frames, said)
                frames, self._headers = [], {}
                self.context = replace(
                    self.context, header=record[1:].decode(self.context.encoding or "utf-8", "replace")
                )
            elif (header := _HEADER(record)) and len(record) <= _LONGEST_HEADER:
                runs += self._split(frames, said)
                frames = []
                self._headers[(header[1] or header[2]).lower()] = record.decode(errors="replace")
                self.context = replace(self.context, header="\n".join(self._headers.values()))
            elif record.strip(b" \t\r\n\v\f\0") or type(record) is Cut:
                frames.append(record)
        return runs + self._split(frames, said)

    def run(self, frames: list[bytes], keys: Sequence[bytes] | None = None, **said: Any) -> Run:
        """These frames as they are. `keys` stand in for them when repeats are numbered."""
        said.setdefault("received_at", clock.now())
        kind = BulkRun if self._is_flooding(len(frames), said["received_at"]) else Run
        run = kind(replace(self.context, **self.stamps() | said), frames)
        if max(map(len, frames)) > self.limit:
            self._refuse_overlong(run)
        if self._window is not None:
            run.repeats = self._window.number(keys or run.frames)
        if self._position is not None:
            run.start = number, crc = self._position
            self._position = (number + len(frames), crc32(b"".join(run.frames), crc))
        return run

    def refused(self, record: bytes, reason: Reason, detail: str, **said: Any) -> Run:
        """A record that is already known to be a dead letter."""
        run = self.run([record], **said)
        run.refusals.setdefault(0, Rejection(reason, detail))
        return run

    def _is_flooding(self, frames: int, now: int) -> bool:
        each = clock.SECOND // _USUAL_FRAMES_A_SECOND
        self._caught_up_at = min(max(self._caught_up_at, now) + frames * each, now + 10 * _BURST_FRAMES * each)
        return self._caught_up_at > now + _BURST_FRAMES * each

    def _split(self, frames: list[bytes], said: dict[str, Any]) -> list[Run]:
        return [self.run(frames[start : start + _RUN_FRAMES], **said) for start in range(0, len(frames), _RUN_FRAMES)]

    def _refuse_overlong(self, run: Run) -> None:
        for index, frame in enumerate(run.frames):
            if len(frame) > self.limit:
                size = frame.size if isinstance(frame, Cut) else len(frame)
                detail = f"{size} bytes, over max_frame_size; the first {self.limit} are kept, {size - self.limit} cut"
                run.refusals[index] = Rejection(Reason.TOO_LARGE, detail)
                run.frames[index] = frame[: self.limit]

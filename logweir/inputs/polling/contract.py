"""What a polled source implements, and the keys that they all have."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import AfterValidator, Field, field_validator

from logweir.config.source import SourceConfig
from logweir.core.errors import RemoteError
from logweir.core.settings import Duration, Section

if TYPE_CHECKING:
    from logweir.frames.batch import Run
    from logweir.frames.origin import Origin

HOUR, DAY = 3600, 86_400
ONE_WINDOW = 1 << 40
"""As `longest_window`, for a query that has no end."""
Moment = Annotated[datetime, AfterValidator(lambda moment: moment if moment.tzinfo else moment.replace(tzinfo=UTC))]
Interval = Annotated[Duration, Field(ge=1)]
Pace = Callable[[], None]
"""Called before each request to the vendor's API; it waits or raises to keep within `rate_limit`."""


class UnreadableFileError(RemoteError):
    """One file cannot be fetched now, though others may be. It is tried again at each poll."""


@dataclass(frozen=True)
class Window:
    """One stream from `start` up to but not including `end`, both in UTC and on whole seconds."""

    start: datetime
    end: datetime
    stream: str = ""
    resume: Any = None
    """The last stored page's `resume`, if this window was interrupted."""
    sample: int | None = None
    """Set when this many records are enough."""
    may: Callable[[str, int], bool] = lambda _action, _seconds: False
    """Whether to make a named change at the vendor: true at most once in so many seconds, and never for a sample."""


@dataclass(frozen=True)
class Page:
    records: Sequence[bytes] = ()
    """Each record's exact bytes. The same bytes are always the same event, whatever page they come on."""
    resume: Any = None
    """Plain JSON data from which `pages` can go on after this page; None starts the window again."""
    file: str | None = None
    """A blob or object for `read_file`, which is not called again for one that was stored lately."""
    recurs: bool = True
    """Whether a later poll may list `file` again."""
    problem: str | None = None
    """Something for `status` to show that need not stop the poll."""


class RateLimit(Section):
    requests: int = Field(ge=1, le=100_000)
    """The most requests in any span of `per`, across restarts and workers."""
    per: Interval
    """The span, such as `"1h"`."""


class PolledSource(SourceConfig):
    interval: Interval = 300
    """How often to poll."""
    cron: str | None = None
    """Five fields, in UTC, instead of `interval`."""
    overlap: Duration = 900
    """How far back each poll reads again, for records that the vendor publishes late."""
    recheck: Duration = DAY
    """A longer overlap, which one poll uses each time that this long has passed. 0 is never."""
    backfill_from: Moment | None = None
    """Where the first poll starts; by default one overlap ago. Moving it earlier reads that history too."""
    rate_limit: RateLimit | None = None
    """Such as `{requests = 100, per = "1h"}`. Polling waits rather than go over it."""

    longest_window: ClassVar[int] = DAY
    """Windows end on multiples of these seconds, so none crosses midnight in UTC."""
    history: ClassVar[int | None] = None
    """Seconds that the vendor keeps, if asking for more is an error."""
    resume_expires: ClassVar[bool] = True

    @field_validator("cron")
    @classmethod
    def _is_cron(cls, text: str | None) -> str | None:
        if text is not None:
            from celery.schedules import ParseException, crontab

            try:
                crontab.from_string(text).remaining_estimate(datetime.now(UTC))
            except (ParseException, ValueError, RuntimeError):  # the last is for a date that never comes
                raise ValueError('write five cron fields, such as "*/15 * * * *"') from None
        return text

    def streams(self) -> Sequence[str]:
        """The logs that are listed separately. Each has its own cursor, so one that fails holds up no other."""
        return ("",)

    def window_seconds(self) -> int:
        return self.longest_window

    def connect(self, pace: Pace) -> AbstractContextManager[Any]:
        """The client for `pages` and `read_file`. One serves many windows, since vendors limit logins."""
        raise NotImplementedError

    def pages(self, client: Any, window: Window) -> Iterator[Page]:
        """Every record of the window, in any order. Raises `RemoteError` if the vendor cannot be read now."""
        raise NotImplementedError

    def read_file(self, client: Any, origin: "Origin", name: str) -> Iterator["Run"]:
        raise NotImplementedError

    def record_runs(self, origin: "Origin", records: Sequence[bytes]) -> list["Run"]:
        """Repeats are not numbered, and a record with no time is known by its bytes, since pages come again."""
        return origin.delivery(numbered=False, place="poll").runs(list(records))

"""Timestamps, however they are spelled, to UTC ISO 8601."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from typing import Any

import msgspec

_MONTHS = {
    name: number
    for number, name in enumerate(
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"], 1
    )
}
# Only abbreviations with one meaning. CST, IST, BST and their kind take the source's time zone.
_ZONE_HOURS = {
    "Z": 0, "UT": 0, "UTC": 0, "GMT": 0, "WET": 0, "WEST": 1, "CET": 1, "MET": 1, "CEST": 2, "MEST": 2, "EET": 2,
    "SAST": 2, "EEST": 3, "MSK": 3, "HKT": 8, "SGT": 8, "AWST": 8, "JST": 9, "KST": 9, "AEST": 10, "AEDT": 11,
    "NZST": 12, "NZDT": 13, "BRT": -3, "EDT": -4, "EST": -5, "CDT": -5, "MDT": -6, "MST": -7, "PDT": -7, "PST": -8,
    "AKDT": -8, "AKST": -9, "HST": -10,
}  # fmt: skip
_CLOCK = r"(?P<H>\d\d?)[:.-](?P<M>\d\d?)(?:[:.-](?P<S>\d\d?)(?:[.,:](?P<f>\d+))?)?(?: ?(?P<half>[AaPp][Mm]))?"
_ZONE = (
    r"(?: ?(?P<abbr>[A-Z]{1,5}))?(?: ?(?P<offset>[+-]\d\d?(?::?\d\d)?))?(?: \(?(?:[A-Z]{1,5}|[+-]\d+)\)?|\[[\w/]+\])?"
)
_WEEKDAY = r"(?:[A-Za-z]{3,9},? +)?"
_MONTH = r"(?P<m>[A-Za-z]{3})[a-z]{0,6}\.?"
_SPELLINGS = (
    rf"(?P<y>\d{{4}})[-/.](?P<m>\d\d?)[-/.](?P<d>\d\d?)[Tt _:,@-]+{_CLOCK}{_ZONE}",
    rf"{_WEEKDAY}(?P<d>\d\d?)[-/ ]{_MONTH}[-/ ](?P<y>\d{{4}}|\d\d(?=[, ]|(?::\d\d){{3}}))[:, T]+{_CLOCK}{_ZONE}",
    rf"{_WEEKDAY}{_MONTH}[-/ ]+(?P<d>\d\d?)(?:,?[-/ ](?P<y>\d{{4}}))?[:, ]+(?:at )?{_CLOCK}{_ZONE}"
    rf"(?: (?P<y2>\d{{4}})(?: (?P<abbr2>[A-Z]{{1,5}}))?)?",
    rf"(?P<y>\d{{4}})[-/ ]{_MONTH}[-/ ]+(?P<d>\d\d?)[: ]+{_CLOCK}{_ZONE}",
    rf"(?P<date>(?P<a>\d\d?)[-/.](?P<b>\d\d?)[-/.](?P<y>\d{{4}}|\d\d))[:, T-]+{_CLOCK}{_ZONE}",
    rf"(?P<y>(?:19|20)\d\d)(?P<m>\d\d)(?P<d>\d\d)[T _-]?(?P<H>\d\d):?(?P<M>\d\d):?(?P<S>\d\d)(?:\.(?P<f>\d+))?{_ZONE}",
    rf"{_WEEKDAY}(?P<d>\d\d?)[-/ ]{_MONTH} +{_CLOCK}{_ZONE}",
)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_EPOCH_TEXT = re.compile(r"(\d{9,19})(?:\.(\d+))?", re.ASCII).fullmatch
# As Windows PowerShell's ConvertTo-Json writes a time. The number is in UTC whatever offset follows it.
_DOTNET = re.compile(r"\\?/Date\((\d{1,14})(?:[+-]\d{4})?\)\\?/", re.ASCII).fullmatch
_PLAIN_ISO = re.compile(r"2\d{3}-\d\d-\d\d[T ]\d\d:\d\d:[0-5]\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?", re.ASCII).fullmatch
_FRACTION = re.compile(r"(?:\d{10}|[^.]*:\d\d:\d\d)\.\d+[^.]*", re.ASCII).fullmatch
_LIVE = timedelta(minutes=30)
_SECONDS = [f"{second:02}" for second in range(60)]
# A minute's first second may fall on the other side of a limit that settles the year or the hour.
_INNER_SECONDS = frozenset(_SECONDS[1:])
_UNKNOWN = ("", "")
_LONGEST = 64
_CACHE_SIZE = 8192
_MOST_AMBIGUOUS = 512


@cache
def _spelling(index: int) -> re.Pattern[str]:
    return re.compile(_SPELLINGS[index], re.ASCII)


def to_iso(moment: datetime) -> str:
    """`2025-06-09T14:22:05.120Z`: no fraction, milliseconds or microseconds, whichever is exact."""
    text: str = msgspec.to_builtins(moment.astimezone(UTC))
    return f"{text[:-4]}Z" if len(text) > 20 and text.endswith("000Z") else text


def from_micros(micros: int) -> datetime:
    return _EPOCH + timedelta(microseconds=micros)


class TimeReader:
    """Reads times for one zone, one reference moment (which settles a missing year) and one date order."""

    def __init__(self, zone: tzinfo, reference: datetime, year: int | None = None, order: str | None = None):
        self._zone = zone
        self._reference = reference
        self._latest = reference + timedelta(days=1)
        self._year = year
        self._order = order
        self.ambiguous: set[str] = set()
        """The dates that were refused for want of an order."""
        self.assumed: set[str] = set()
        """The dates that were read month first only because that is the usual order."""
        self._seconds: dict[str, str] = {}
        self._around_fraction: dict[str, tuple[str, str]] = {}
        """By the text before a fraction: the zone that came after it, and the UTC second."""
        self._minutes: dict[tuple[str | int, str], str] = {}
        self._around_seconds: dict[tuple[str, str], str] = {}
        self._seconds_at = 0
        self._last_spelling = 0

    def read(self, value: Any) -> str | None:
        """The time in UTC, or None if the value is not one. Each minute is worked out once."""
        if type(value) is not str:
            if type(value) is not int and type(value) is not float:
                return None
            value = repr(value)
        if "." not in value:
            return self._seconds.get(value) or self._remember(value)
        whole, _, rest = value.partition(".")
        zone, second = self._around_fraction.get(whole, _UNKNOWN)
        digits = rest.removesuffix(zone)
        if not (second and digits.isdecimal() and value.isascii() and len(value) <= _LONGEST) or (
            zone and digits == rest
        ):
            zone = rest.lstrip("0123456789")
            digits = rest.removesuffix(zone)
            if not (digits and len(value) <= _LONGEST and (second := self._within_known_minute(whole, zone))):
                return self._learn_second(value, whole, zone)
        if len(digits) != 6:
            digits = digits[:6].ljust(6, "0")
        if digits[3:] == "000":
            return f"{second}Z" if digits == "000000" else f"{second}.{digits[:3]}Z"
        return f"{second}.{digits}Z"

    def _within_known_minute(self, whole: str, zone: str) -> str:
        minute, seconds = _minute_and_seconds(whole)
        if seconds not in _INNER_SECONDS or not (known := self._minutes.get((minute, zone))):
            return ""
        _keep(self._around_fraction, whole, (zone, second := known + seconds))
        return second

    def _learn_second(self, text: str, whole: str, zone: str) -> str | None:
        if not _FRACTION(text):  # its dots are a date's or a clock's
            return self._seconds.get(text) or self._remember(text)
        if (result := self._parse(text)) is not None:
            _keep(self._around_fraction, whole, (zone, result[:19]))
            minute, seconds = _minute_and_seconds(whole)
            if seconds in _INNER_SECONDS and result[17:19] == seconds:
                _keep(self._minutes, (minute, zone), result[:17])
        return result

    def read_as(self, value: Any, layout: str) -> str | None:
        """The time by a `strptime` layout, for spellings that `read` does not know."""
        key = f"{layout} {value}"
        if known := self._seconds.get(key):
            return known
        yearless = "%Y" not in layout and "%y" not in layout
        try:
            # A leap year stands in for a missing one, so that 29 February parses.
            moment = datetime.strptime(f"2000 {value}" if yearless else str(value), "%Y " * yearless + layout)
            rest = (moment.month, moment.day, moment.hour, moment.minute, moment.second, moment.microsecond)
            result = to_iso(self._place(None if yearless else moment.year, rest, moment.tzinfo or self._zone))
        except (ValueError, OverflowError):
            return None
        _keep(self._seconds, key, result)
        return result

    def _remember(self, text: str) -> str | None:
        result = self._parse(text)
        if result is not None:
            _keep(self._seconds, text, result)
        return result

    def _parse(self, text: str) -> str | None:
        text = text.strip()
        if len(text) > _LONGEST:
            return None
        at = self._seconds_at
        minute, seconds = self._around_seconds.get((text[:at], text[at + 2 :])), text[at : at + 2]
        if minute and seconds in _INNER_SECONDS:
            return f"{minute}{seconds}Z"
        try:
            if text.startswith(("/Date(", "\\/Date(")) and (millis := _DOTNET(text)):
                return to_iso(from_micros(int(millis[1]) * 1000))
            if (epoch := _EPOCH_TEXT(text)) and len(epoch[1]) != 14:  # fourteen digits are a date and a time
                return to_iso(_from_epoch(epoch[1], epoch[2] or ""))
            if _PLAIN_ISO(text):
                moment = datetime.fromisoformat(text)
                moment = moment if moment.tzinfo else self._unfolded(moment.replace(tzinfo=self._zone))
                return self._noting_minute(text, 17, to_iso(moment))
            return self._parse_spelling(text)
        except (ValueError, OverflowError, KeyError):
            pass
        return None

    def _parse_spelling(self, text: str) -> str | None:
        # No text fits two spellings, so trying the last one first cannot change a result.
        for index in (self._last_spelling, *range(len(_SPELLINGS))):
            if match := _spelling(index).fullmatch(text):
                self._last_spelling, result = index, to_iso(self._assemble(match.groupdict()))
                return self._noting_minute(text, match.start("S"), result) if match["S"] in _INNER_SECONDS else result
        return None

    def _noting_minute(self, text: str, at: int, result: str) -> str:
        """The text has its seconds `at` this place, so the rest of its minute need not be worked out."""
        if (seconds := text[at : at + 2]) in _INNER_SECONDS and result[17:] == f"{seconds}Z":
            self._seconds_at = at
            _keep(self._around_seconds, (text[:at], text[at + 2 :]), result[:17])
        return result

    def _assemble(self, part: dict[str, Any]) -> datetime:
        if "a" in part:
            month, day = self._month_and_day(part)
        else:
            month, day = int(part["m"]) if part["m"].isdigit() else _MONTHS[part["m"].lower()], int(part["d"])
        hour = int(part["H"])
        if (half := part.get("half")) and hour <= 12:
            hour = hour % 12 + (12 if half.lower() == "pm" else 0)
        micros = int((part["f"] or "0")[:6].ljust(6, "0"))
        year = part.get("y") or part.get("y2")
        if year is not None:
            year = int(year) if len(year) == 4 else int(year) + (2000 if int(year) < 70 else 1900)
        second = 59 if part["S"] == "60" else int(part["S"] or 0)  # a leap second
        return self._place(year, (month, day, hour, int(part["M"]), second, micros), self._zone_of(part))

    def _month_and_day(self, part: dict[str, Any]) -> tuple[int, int]:
        first, second = int(part["a"]), int(part["b"])
        if first == second or max(first, second) > 12:
            return min(first, second), max(first, second)
        order = _order_by_spelling(part) if self._order == "locale" else self._order
        if order in (None, "usually_month_first"):
            doubtful = self.assumed if order else self.ambiguous
            if len(doubtful) >= _MOST_AMBIGUOUS:
                doubtful.clear()
            doubtful.add(part["date"])
        if order is None:
            raise ValueError("the order of day and month is not known")
        return (second, first) if order == "day_first" else (first, second)

    def _zone_of(self, part: dict[str, Any]) -> tzinfo:
        if offset := part["offset"]:
            digits = offset[1:].replace(":", "")
            hours, minutes = (digits[:-2], digits[-2:]) if len(digits) > 2 else (digits, 0)
            span = timedelta(hours=int(hours), minutes=int(minutes))
            return timezone(-span if offset[0] == "-" else span)
        known = _ZONE_HOURS.get(part["abbr"] or part.get("abbr2") or "")
        return self._zone if known is None else timezone(timedelta(hours=known))

    def _place(self, year: int | None, rest: tuple[int, int, int, int, int, int], zone: tzinfo) -> datetime:
        year = year if year is not None else self._year
        if year is not None:
            if year < 1900:
                raise ValueError("products write year 1 or 1601 to mean never")
            return self._unfolded(datetime(year, *rest, tzinfo=zone))
        for candidate in range(self._latest.year + 1, self._latest.year - 9, -1):
            try:
                moment = datetime(candidate, *rest, tzinfo=zone)
            except ValueError:  # 29 February
                continue
            if moment <= self._latest:
                return self._unfolded(moment)
        raise ValueError("no year has this date")

    def _unfolded(self, moment: datetime) -> datetime:
        """When summer time ends, an hour comes twice. A line is from the second if that is when it was received."""
        if moment.tzinfo is UTC or (later := moment.replace(fold=1)).utcoffset() == moment.utcoffset():
            return moment
        return later if abs(later.astimezone(UTC) - self._reference) < _LIVE else moment


def _minute_and_seconds(whole: str) -> tuple[str | int, str]:
    """Of a time that ends with its seconds: a clock's, or the epoch's."""
    if len(whole) == 10 and whole.isascii() and whole.isdecimal():
        minute, seconds = divmod(int(whole), 60)
        return minute, _SECONDS[seconds]
    return whole[:-2], whole[-2:]


def _keep(known: dict[Any, Any], key: object, value: object) -> None:
    if len(known) >= _CACHE_SIZE:
        known.clear()
    known[key] = value


def _order_by_spelling(part: dict[str, Any]) -> str | None:
    """For a date in the machine's regional format. Slashes with AM or PM are the US one, but also India's."""
    if "." in part["date"]:
        return "day_first"
    widths = len(part["a"]), len(part["b"])
    if widths == (1, 2) and part["b"].startswith("0"):  # 9/06/2026, as in Australia
        return "day_first"
    if part["half"]:
        return "usually_month_first" if part["half"].isupper() and "/" in part["date"] else None
    return "day_first" if widths == (2, 2) and len(part["y"]) == 4 else None


def _from_epoch(whole: str, fraction: str) -> datetime:
    """The unit (seconds to nanoseconds) follows from the number of digits."""
    below_second = 0 if len(whole) <= 11 else 3 if len(whole) <= 14 else 6 if len(whole) <= 17 else 9
    seconds = whole[: len(whole) - below_second]
    return from_micros(int(seconds + (whole[len(seconds) :] + fraction)[:6].ljust(6, "0")))

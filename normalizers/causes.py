"""Why no connector may have taken a frame, where its shape tells."""

import re

import msgspec

from normalizers.decoders import delimited
from normalizers.scope import Scope

_SHAPES = (
    (re.compile(r"```\w*+\Z").match, "it is a Markdown fence"),
    (re.compile(r"//|/\*|# |<!--").match, "it is a comment"),
    (
        re.compile(r'\s*+"[^"]++" ?: |\s*+[{}\[\]],?\Z').match,
        "it is one line of JSON that is broken or follows other text",
    ),
    (re.compile(r"<Event[\s>](?!.*</Event>)", re.DOTALL).match, "it is XML that breaks off"),
)
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|[A-Z/0]++[!?]|#++)|\d[.,]\d++E\+\d++").fullmatch
_MOST_NAMES = 8


def likely_cause(text: str, scope: Scope) -> str:
    """A clause to add to the rejection, or nothing."""
    cause = next((cause for matches, cause in _SHAPES if matches(text)), None)
    if cause is None and text.startswith("{"):
        cause = _fault_in_json(text)
    elif cause is None and scope.table:
        cause = _fault_in_row(text, *scope.table)
    elif cause is None and (names := delimited.header_columns(scope.header)) and len(text.split()) != len(names):
        cause = f"it has {len(text.split())} words, and the #Fields line names {len(names)}"
    return f"; {cause}" if cause else ""


def _fault_in_json(text: str) -> str | None:
    try:
        msgspec.json.decode(text, type=msgspec.Raw)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        return str(error)
    return None


def _fault_in_row(row: str, delimiter: str, names: tuple[str, ...]) -> str:
    cells = delimited.split(row, delimiter)
    for name, cell in zip(names, cells, strict=False):
        if _SPREADSHEET_ERROR(cell):
            return f"a spreadsheet has replaced its {name} with {cell[:20]}"
    if 2 * (filled := sum(map(bool, cells))) < len(names):
        return f"it fills {filled} of the header's {len(names)} columns, as a title or a total does"
    shown = ", ".join(names[:_MOST_NAMES]) + (", ..." if len(names) > _MOST_NAMES else "")
    return f"it is a row under {shown}, and either these columns are unknown or a value does not fit its column"

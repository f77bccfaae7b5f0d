"""The dead letter that stands for a file that will never be read whole."""

from typing import TYPE_CHECKING

import msgspec

if TYPE_CHECKING:
    from logweir.frames.batch import Run
    from logweir.frames.origin import Origin


def unreadable(origin: "Origin", address: str, cause: str) -> "Run":
    from normalizers import Reason

    note = msgspec.json.encode({"unreadable": address})
    return origin.delivery(address).refused(note, Reason.PARSE_FAILED, cause)

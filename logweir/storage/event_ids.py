"""What an event id says of its event: the second and the connector."""

from zlib import crc32

ID_LENGTH = 46
NO_TIME = "0" * 14


def connector_tag(connector: str) -> str:
    return f"{crc32(connector.encode()):08x}"


def tag_of(event_id: str) -> str:
    return event_id[14:22]


def second_of(event_id: str) -> str | None:
    """The `observed_at` that an id begins with, cut to the second; None for an event that had no time."""
    digits = event_id[:14]
    parts = (digits[:4], digits[4:6], digits[6:8], digits[8:10], digits[10:12], digits[12:])
    return None if digits == NO_TIME else "{}-{}-{}T{}:{}:{}".format(*parts)

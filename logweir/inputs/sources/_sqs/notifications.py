"""The objects that a message names, in each of the forms in which AWS announces them."""

from typing import Any, NamedTuple
from urllib.parse import unquote_plus

import msgspec
from pydantic import TypeAdapter

from logweir.config.s3 import BucketName

_NEW_OBJECT = ("ObjectCreated:", "ObjectRestore:Completed", "Object Created", "Object Restore Completed")
_CLOUDTRAIL_TEST = "CloudTrail validation message."
_LONGEST_KEY = 1024
_bucket_name = TypeAdapter[str](BucketName).validate_python


class Announced(NamedTuple):
    bucket: str
    spellings: tuple[str, ...]
    """The key; or, where the form does not say whether it is URL-encoded, both readings."""
    version: str | None = None


def announced_in(body: str) -> list[Announced] | None:
    """None if this is no notification. A test, a deletion or an empty object announces nothing."""
    try:
        return _read(body, may_be_wrapped=True)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def _read(body: str, *, may_be_wrapped: bool = False) -> list[Announced] | None:
    if body.strip() == _CLOUDTRAIL_TEST:
        return []
    match msgspec.json.decode(body):
        case {"Type": "Notification", "Message": str(inner)} if may_be_wrapped:
            return _read(inner)
        case {"Event": "s3:TestEvent"}:
            return []
        case {"Records": list(records)}:
            new = [each["s3"] for each in records if _is_new(each["eventName"], each["s3"]["object"])]
            return [
                _checked(each["bucket"]["name"], [unquote_plus(each["object"]["key"])], each["object"].get("versionId"))
                for each in new
            ]
        case {"source": "aws.s3", "detail-type": str(kind), "detail": {"bucket": bucket, "object": found}}:
            spellings = [found["key"], unquote_plus(found["key"])]
            return [_checked(bucket["name"], spellings, found.get("version-id"))] if _is_new(kind, found) else []
        case {"s3Bucket": bucket, "s3ObjectKey": list(keys)}:  # CloudTrail's own
            return [_checked(bucket, [key], None) for key in keys]
    return None


def _is_new(event: str, found: dict[str, Any]) -> bool:
    return event.removeprefix("s3:").startswith(_NEW_OBJECT) and found.get("size") != 0


def _checked(bucket: Any, spellings: list[Any], version: Any) -> Announced:
    if not 0 < len(spellings[-1].encode()) <= _LONGEST_KEY or not isinstance(version, str | None):
        raise ValueError
    return Announced(_bucket_name(bucket), tuple(dict.fromkeys(spellings)), version or None)

"""ECS rows for what rules search inside CloudTrail and Linux audit records, under Filebeat's names.

The same values are in `logweir.fields`, but there a query string cannot begin a value with a wildcard.
"""

from typing import Any

import msgspec

from logweir.outputs.formats._compiler import Rows
from normalizers.values import to_text

ROWS: Rows = {
    "aws.cloudtrail": {
        "event_type": "text(trail.eventType)",
        "error_code": "text(trail.errorCode)",
        "error_message": "text(trail.errorMessage)",
        "request_parameters": "json_text(trail.requestParameters)",
        "response_elements": "json_text(trail.responseElements)",
        "additional_eventdata": "json_text(trail.additionalEventData)",
        "user_identity": {
            "type": "text(identity.type)",
            "arn": "text(identity.arn)",
            "access_key_id": "text(identity.accessKeyId)",
            "invoked_by": "text(identity.invokedBy)",
        },
    },
    "auditd.log": {name: f"text(audit.{name})" for name in ("a0", "a1", "a2", "a3", "key", "name", "nametype", "unit")},
}
NAMES: dict[str, Any] = {
    "text": to_text,
    "json_text": lambda value: msgspec.json.encode(value).decode(),
    "decode": msgspec.json.decode,
    "trail": "among(source_connector, 'aws_cloudtrail') and part(decode(fields))",
    "identity": "part(trail, 'userIdentity')",
    "audit": "among(source_connector, 'auditd') and part(decode(fields))",
}

"""ECS rows for Windows events: `winlog.*` as Winlogbeat has it, and what its Sysmon and Security modules add."""

from typing import Any

from logweir.outputs.formats._compiler import Rows

ROWS: Rows = {"winlog": "winlog"}
NAMES: dict[str, Any] = {"winlog": None}

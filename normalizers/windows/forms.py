"""Each form that a Windows event comes in, read into one shape: what Winlogbeat puts under `winlog`."""

import re
from typing import Any

from normalizers.decoders import Record
from normalizers.detail_checks import to_count
from normalizers.values import to_text
from normalizers.windows import rendered

_AUDIT_BITS = {1 << 53: "Audit Success", 1 << 52: "Audit Failure"}
# What NXLog, Snare and Event Viewer's CSV put beside the event's own data.
_FLAT_HEADER = frozenset([
    "EventTime", "EventReceivedTime", "Hostname", "Computer", "Keywords", "EventType", "Severity", "SeverityValue",
    "EventID", "SourceName", "ProviderGuid", "Version", "Task", "TaskValue", "Opcode", "OpcodeValue", "RecordNumber",
    "ActivityID", "RelatedActivityID", "ProcessID", "ThreadID", "ExecutionProcessID", "ExecutionThreadID", "Channel",
    "Message", "Category", "SourceModuleName", "SourceModuleType", "Level", "LevelValue", "Criticality", "Counter",
    "Checksum", "EventLogType", "SIDType", "agent", "syslog", "envelope", "_repeated", "observed_at", "Keyword",
])  # fmt: skip
_NXLOG_ACCOUNT = {"identifier": "UserID", "name": "AccountName", "domain": "Domain", "type": "AccountType"}
# NXLog's own ProcessID and EventType displace the event's, which then stand only in the text.
_DISPLACED = {
    "ProcessId": re.compile(r"\n\t?(?:Caller |Creator )?Process ?I[Dd]:\s++(\w++)").search,
    "EventType": re.compile(r"\nEventType: (\w++)").search,
}
_CHANNELS = {rendered.AUDITING: "Security", rendered.SYSMON: "Microsoft-Windows-Sysmon/Operational"}
_PROVIDERS = {channel: provider for provider, channel in _CHANNELS.items()}
_CHANNELS |= {"Service Control Manager": "System", "PowerShell": "Windows PowerShell"} | {
    f"Microsoft-Windows-{name}": f"Microsoft-Windows-{name}/Operational"
    for name in ("PowerShell", "TaskScheduler", "Windows Defender")
}


def winlog(record: Record) -> Record:
    """Empty if the record is no Windows event. Values under `event_data` and `user_data` are text."""
    if "System" in record and _object(record["System"]):
        found = _from_xml(record)
    elif "winlog" in record or "event" in record:
        found = _from_winlogbeat(record)
    elif "EventID" in record:
        found = _from_flat(record)
    elif "ProviderName" in record:
        found = _from_powershell(record)
    elif win := _object(_object(record.get("data")).get("win")):
        found = _from_wazuh(win)
    else:
        return {}
    provider, channel = to_text(found.get("provider_name")), to_text(found.get("channel"))
    found["provider_name"] = provider or _PROVIDERS.get(channel or "")
    found["channel"] = channel or _CHANNELS.get(provider or "")
    found["event_id"] = _code(found.get("event_id"))
    found["record_id"] = _code(found.get("record_id"))
    return {key: value for key, value in found.items() if value}


def _object(value: Any) -> Record:
    return value if isinstance(value, dict) else {}


def _code(value: Any) -> str | None:
    """A tool that keeps numbers as floats writes 4625 as 4625.0."""
    text = to_text(value)
    return text and text.removesuffix(".0")


def _texts(data: Any) -> Record:
    """A search index would take a dot in a name for nesting."""
    return {
        key.replace(".", "_"): text
        for key, value in _object(data).items()
        if key and (text := value if type(value) is str else to_text(value))
    }


def _keywords(mask: Any) -> list[str]:
    """The mask is in hex, or is a signed 64-bit number."""
    try:
        bits = int(mask) if type(mask) is float else int(str(mask), 0)
    except (ValueError, OverflowError):
        return []
    return [name for bit, name in _AUDIT_BITS.items() if bits & bit]


def _process(pid: Any) -> Record | None:
    number = to_count(pid)
    return None if number is None else {"pid": number}


def _account(sid: Any) -> Record | None:
    return {"identifier": sid} if sid and type(sid) is str else None


def _from_xml(record: Record) -> Record:
    system, data = record["System"], _object(record.get("EventData"))
    code, provider = system.get("EventID"), _object(system.get("Provider"))
    if unnamed := data.get("Data"):
        values = unnamed if isinstance(unnamed, list) else [unnamed]
        data = {f"param{number}": value for number, value in enumerate(values, 1)} | data | {"Data": None}
    wrapper, user_data = next(iter(_object(record.get("UserData")).items()), (None, None))
    return {
        "event_id": code.get("text") if isinstance(code, dict) else code,
        "provider_name": provider.get("Name"),
        "provider_guid": provider.get("Guid"),
        "channel": system.get("Channel"),
        "computer_name": system.get("Computer"),
        "record_id": system.get("EventRecordID"),
        "activity_id": _object(system.get("Correlation")).get("ActivityID"),
        "keywords": _keywords(system.get("Keywords")),
        "process": _process(_object(system.get("Execution")).get("ProcessID")),
        "user": _account(_object(system.get("Security")).get("UserID")),
        "event_data": _texts(data),
        "user_data": user_data and _texts(user_data) | {"xml_name": wrapper},
    }


def _from_winlogbeat(record: Record) -> Record:
    given, event = _object(record.get("winlog")), _object(record.get("event"))
    return given | {
        "event_id": given.get("event_id", event.get("code")),
        "provider_name": given.get("provider_name") or event.get("provider") or record.get("source_name"),
        "event_data": _texts(given.get("event_data")),
        "user_data": _texts(given.get("user_data")),
    }


def _from_flat(record: Record) -> Record:
    get = record.get
    data = _texts({key: value for key, value in record.items() if key not in _FLAT_HEADER})
    if "Criticality" in record:  # Snare
        name = data.pop("UserName", None)
        user = {"name": name} if name not in (None, "N/A", "Unknown User") else {}
    elif "UserID" in record or "AccountType" in record:
        user = {ours: data.pop(theirs) for ours, theirs in _NXLOG_ACCOUNT.items() if theirs in data}
    else:
        user = {}
    if type(message := get("Message")) is str:
        for key, search in _DISPLACED.items():
            if key not in data and (match := search(message)):
                data[key] = match[1]
    keywords = _named_keywords(to_text(get("EventLogType") or get("EventType")))
    if "Keyword" in record and get("SourceName") == rendered.AUDITING:
        keywords = [record["Keyword"]]
    return {
        "event_id": get("EventID"),
        "provider_name": get("SourceName"),
        "provider_guid": get("ProviderGuid"),
        "channel": get("Channel"),
        "computer_name": get("Hostname") or get("Computer"),
        "record_id": get("RecordNumber"),
        "activity_id": get("ActivityID"),
        "task": get("Category"),
        "keywords": keywords,
        "process": _process(get("ExecutionProcessID", get("ProcessID"))),
        "user": user,
        "event_data": data,
    }


def _named_keywords(name: str | None) -> list[str]:
    if name in ("AUDIT_SUCCESS", "Success Audit", "Audit Success"):
        return ["Audit Success"]
    return ["Audit Failure"] if name in ("AUDIT_FAILURE", "Failure Audit", "Audit Failure") else []


def _from_powershell(record: Record) -> Record:
    """`Get-WinEvent` gives the data without its names, so the names come from the text."""
    get = record.get
    provider, message = (to_text(get(key)) or "" for key in ("ProviderName", "Message"))
    code = _code(get("Id")) or ""
    return {
        "event_id": code,
        "provider_name": provider,
        "provider_guid": get("ProviderId"),
        "channel": get("LogName"),
        "computer_name": get("MachineName"),
        "record_id": get("RecordId"),
        "activity_id": get("ActivityId"),
        "task": get("TaskDisplayName"),
        "keywords": _keywords(get("Keywords")),
        "process": _process(get("ProcessId")),
        "user": _account(_object(get("UserId")).get("Value") or get("UserId")),
        "event_data": rendered.event_data(provider, code, message),
    }


def _from_wazuh(win: Record) -> Record:
    """Wazuh begins each name in lower case, and doubles backslashes."""
    get = _object(win.get("system")).get
    data = _texts(win.get("eventdata"))
    return {
        "event_id": get("eventID"),
        "provider_name": get("providerName"),
        "provider_guid": get("providerGuid"),
        "channel": get("channel"),
        "computer_name": get("computer"),
        "record_id": get("eventRecordID"),
        "keywords": _keywords(get("keywords")),
        "process": _process(get("processID")),
        "event_data": {key[:1].upper() + key[1:]: text.replace("\\\\", "\\") for key, text in data.items()},
    }

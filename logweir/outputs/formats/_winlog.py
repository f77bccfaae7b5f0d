"""ECS rows for Windows events: `winlog.*` as Winlogbeat has it, and what its Sysmon and PowerShell modules add."""

import re
from typing import Any

import msgspec

from logweir.outputs.formats._compiler import Rows
from normalizers.windows import forms, rendered

_CONNECTORS = (
    "windows_security", "sysmon", "elastic_winlogbeat", "nxlog_windows", "snare_windows", "azure_windows_diagnostics",
    "wazuh",
)  # fmt: skip
_PE = {
    "OriginalFileName": "original_file_name", "Product": "product", "Company": "company", "Description": "description",
    "FileVersion": "file_version",
}  # fmt: skip
_LOGON_TYPES = {
    "2": "Interactive", "3": "Network", "4": "Batch", "5": "Service", "7": "Unlock", "8": "NetworkCleartext",
    "9": "NewCredentials", "10": "RemoteInteractive", "11": "CachedInteractive",
}  # fmt: skip
_SIGNATURE = {"Signature": "subject_name", "SignatureStatus": "status"}
_BOOLEANS = {"true": True, "false": False}
_DNS_STATUS = {"0": "SUCCESS", "9003": "DNS_ERROR_RCODE_NAME_ERROR", "9501": "DNS_INFO_NO_RECORDS"}
_IMPHASH = re.compile(r"IMPHASH=(\w{32})").search
# The lines of PowerShell's context: `Command Name = x` in its own channel, `CommandName=x` in the classic one.
_SETTINGS = re.compile(r"^[ \t]*+([A-Z][A-Za-z ]{1,30}?) ?= ?([^\r\n]++)", re.MULTILINE).findall

ROWS: Rows = {
    "winlog": "winlog",
    "process.pe": "(among(code, '1') and executable_header(data)) or part(record, 'process', 'pe')",
    # Events of schema version 1 have neither of these.
    "event.code": "event_code or winlog.event_id",
    "event.provider": "event_provider or winlog.provider_name",
    "process.title": "settings.HostName",
    "file.pe": "(among(code, '7') and executable_header(data)) or part(record, 'file', 'pe')",
    "file.code_signature": "signature(data) or part(record, 'file', 'code_signature')",
    # ECS has words of its own for traffic that is seen from a host.
    "network.direction": "(winlog and from_host(direction)) or direction",
    "sysmon": {
        "dns.status": "dns_status(data.QueryStatus)",
        "file": {"is_executable": "boolean(data.IsExecutable)", "archived": "boolean(data.Archived)"},
    },
    "powershell": {
        "file": {
            "script_block_text": "is_powershell and (query or data.Payload)",
            "script_block_id": "data.ScriptBlockId",
        },
        "command": {
            "name": "settings.CommandName",
            "path": "settings.CommandPath",
            "type": "settings.CommandType",
            "value": "settings.CommandLine",
        },
        "engine": {"version": "settings.EngineVersion", "new_state": "settings.NewEngineState"},
        "provider.name": "settings.ProviderName",
        "process.executable_version": "settings.HostVersion",
    },
}


def windows_connector(connector: str) -> str | None:
    return connector if connector in _CONNECTORS else None


def read_winlog(record: dict[str, Any], host: str | None = None) -> dict[str, Any] | None:
    if not (winlog := forms.winlog(record)):
        return None
    if host:
        winlog.setdefault("computer_name", host)
    for part in winlog.keys() & ("event_data", "user_data"):
        # To an index, a dot in a name would make an object of what other events have as text.
        winlog[part] = {key.replace(".", "_"): value for key, value in winlog[part].items() if key.strip()}
    get = winlog.get("event_data", {}).get
    if winlog.get("provider_name") == "PowerShell" and get("param3"):  # Sigma's name for the unnamed values
        winlog["event_data"]["Data"] = "\n".join(get(f"param{number}") or "" for number in (1, 2, 3))
    logon = {"id": get("TargetLogonId") or get("SubjectLogonId"), "type": _LOGON_TYPES.get(get("LogonType"))}
    if logon := {key: value for key, value in logon.items() if value}:
        winlog.setdefault("logon", logon)
    return winlog


def sysmon_code(winlog: dict[str, Any]) -> str | None:
    return winlog.get("event_id") if winlog.get("provider_name") == rendered.SYSMON else None


def executable_header(data: dict[str, str]) -> dict[str, str] | None:
    found = {ours: data[theirs] for theirs, ours in _PE.items() if data.get(theirs, "-") != "-"}
    if imports := _IMPHASH(data.get("Hashes", "")):
        found["imphash"] = imports[1].lower()
    return found or None


def signature(data: dict[str, str]) -> dict[str, Any] | None:
    if (signed := _BOOLEANS.get(data.get("Signed", ""))) is None:
        return None
    return {"signed": signed} | {ours: data[theirs] for theirs, ours in _SIGNATURE.items() if theirs in data}


def powershell_settings(data: dict[str, str]) -> dict[str, str]:
    context = data.get("ContextInfo") or f"{data.get('param2', '')}\n{data.get('param3', '')}"
    return {name.replace(" ", ""): value for name, value in reversed(_SETTINGS(context)) if value.strip()}


_FUNCTIONS = (windows_connector, read_winlog, sysmon_code, executable_header, signature, powershell_settings)
NAMES: dict[str, Any] = {function.__name__: function for function in _FUNCTIONS} | {
    "decode": msgspec.json.decode,
    "boolean": _BOOLEANS.get,
    "dns_status": _DNS_STATUS.get,
    "from_host": {"inbound": "ingress", "outbound": "egress"}.get,
    "record": "windows_connector(source_connector) and part(decode(fields))",
    "winlog": "read_winlog(record, host=host)",
    "data": "winlog.event_data",
    "code": "sysmon_code(winlog)",
    "is_powershell": "among(winlog.provider_name, 'Microsoft-Windows-PowerShell', 'PowerShell', 'PowerShellCore')",
    "settings": "is_powershell and powershell_settings(data)",
}

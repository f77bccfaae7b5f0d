"""ECS has a Windows event's data where Winlogbeat and its modules put it."""

import json
from datetime import UTC, datetime

import pytest

from logweir.outputs.formats import ecs
from normalizers.catalogue import Catalogue
from normalizers.detection import Detector
from normalizers.samples import as_json
from normalizers.scope import Scope
from tests.normalizers.test_windows import EVENTS, SYSMON, frames

DETECTOR = Detector(Catalogue())
SCOPE = Scope("UTC", datetime(2026, 12, 1, tzinfo=UTC))


def document(frame):
    return json.loads(ecs.FORMAT.of_event(as_json(DETECTOR.parse(frame, SCOPE))))


def from_xml(provider, code, **data):
    return document(frames(provider, code, data, "")[0][1])


@pytest.mark.parametrize("event", EVENTS, ids=[str(each[1]) for each in EVENTS])
def test_every_form_has_the_same_winlog(event):
    provider, code, data, text, _ = event
    winlogs = [document(frame)["winlog"] for _, frame in frames(provider, code, data, text)]
    found = [(each["provider_name"], each["event_id"], each["event_data"]) for each in winlogs]
    assert found == [(provider, str(code), data)] * 6


def test_sysmon_fills_what_its_module_would():
    launch = from_xml(SYSMON, 1, OriginalFileName="Lark.exe", Company="-", Hashes=f"IMPHASH={'AB' * 16}")
    assert launch["process"]["pe"] == {"original_file_name": "Lark.exe", "imphash": "ab" * 16}
    assert launch["winlog"]["channel"] == "Microsoft-Windows-Sysmon/Operational"
    assert from_xml(SYSMON, 7, Signed="false")["file"]["code_signature"] == {"signed": False}
    assert from_xml(SYSMON, 3, Initiated="true")["network"]["direction"] == "egress"


def test_powershell_fills_what_its_module_would():
    provider = "Microsoft-Windows-PowerShell"
    assert from_xml(provider, 4104, ScriptBlockText="Get-Date")["powershell"]["file"]["script_block_text"] == "Get-Date"
    command = from_xml(provider, 4103, ContextInfo="Severity = Low\n  Host Application = pwsh -c x\n  Command Name = x")
    assert (command["powershell"]["command"], command["process"]["command_line"]) == ({"name": "x"}, "pwsh -c x")


def test_a_wazuh_alert_has_the_event_that_raised_it():
    win = {"system": {"eventID": "1", "providerName": SYSMON}, "eventdata": {"image": "C:\\\\x.exe"}}
    alert = document(json.dumps({"rule": {"level": 3}, "agent": {"id": "7"}, "data": {"win": win}}))
    assert alert["winlog"]["event_data"] == {"Image": "C:\\x.exe"}

"""A Windows event gives the same fields in each of its forms."""

import json
from datetime import UTC, datetime
from xml.sax.saxutils import escape

import pytest

from normalizers.catalogue import Catalogue
from normalizers.decoders import xml_text
from normalizers.detection import Detector
from normalizers.samples import as_json
from normalizers.scope import Scope
from normalizers.windows import forms, rendered

DETECTOR = Detector(Catalogue())
SCOPE = Scope("UTC", datetime(2026, 12, 1, tzinfo=UTC))
AUDITING, SYSMON = rendered.AUDITING, rendered.SYSMON
DIGEST = "0123456789abcdef" * 4
SUBJECT = {"SubjectUserSid": "S-1-5-21-7-500", "SubjectUserName": "bo", "SubjectDomainName": "SHOP"}
SUBJECT_TEXT = "Subject:\n\tSecurity ID:\t\tS-1-5-21-7-500\n\tAccount Name:\t\tbo\n\tAccount Domain:\t\tSHOP\n\n"
# The provider, the id, the data, the rendered text, and what every form must give.
EVENTS = [
    (
        AUDITING, 4625,
        SUBJECT | {"LogonType": "3", "TargetUserName": "ines ek", "TargetDomainName": "LAB", "Status": "0xC000006D",
                   "SubStatus": "0xC000006A", "WorkstationName": "TILL", "IpAddress": "192.0.2.7", "IpPort": "4100"},
        f"An account failed to log on.\n\n{SUBJECT_TEXT}Logon Type:\t\t\t3\n\nAccount For Which Logon Failed:\n"
        "\tAccount Name:\t\tines ek\n\tAccount Domain:\t\tLAB\n\nFailure Information:\n\tStatus:\t\t\t0xC000006D\n"
        "\tSub Status:\t\t0xC000006A\n\nNetwork Information:\n\tWorkstation Name:\tTILL\n"
        "\tSource Network Address:\t192.0.2.7\n\tSource Port:\t\t4100\n\nThis event is generated when a logon fails.",
        {"activity": "logon", "outcome": "failure", "user": "ines ek", "user_domain": "LAB", "logon_type": 3,
         "src_host": "TILL", "src_ip": "192.0.2.7", "src_port": 4100, "reason": "wrong password"},
    ),
    (
        AUDITING, 4688,
        SUBJECT | {"NewProcessId": "0x1a4", "NewProcessName": r"C:\a b\x.exe", "ProcessId": "0x10",
                   "ParentProcessName": r"C:\p.exe", "CommandLine": "x.exe  Account Name: eve /q"},
        f"A new process has been created.\n\nCreator {SUBJECT_TEXT}Process Information:\n\tNew Process ID:\t\t0x1a4\n"
        "\tNew Process Name:\tC:\\a b\\x.exe\n\tCreator Process ID:\t0x10\n\tCreator Process Name:\tC:\\p.exe\n"
        "\tProcess Command Line:\tx.exe  Account Name: eve /q\n\nToken Elevation Type indicates the type of token.",
        {"activity": "launch", "user": "bo", "pid": 420, "parent_pid": 16, "process_path": r"C:\a b\x.exe",
         "parent_process": r"C:\p.exe", "command_line": "x.exe  Account Name: eve /q"},
    ),
    (
        AUDITING, 4728,
        SUBJECT | {"MemberSid": "S-1-5-21-7-9", "MemberName": "CN=Ines Ek,DC=shop", "TargetSid": "S-1-5-21-7-512",
                   "TargetUserName": "Domain Admins"},
        f"A member was added to a group.\n\n{SUBJECT_TEXT}Member:\n\tSecurity ID:\t\tS-1-5-21-7-9\n"
        "\tAccount Name:\t\tCN=Ines Ek,DC=shop\n\nGroup:\n\tSecurity ID:\t\tS-1-5-21-7-512\n"
        "\tGroup Name:\t\tDomain Admins",
        {"activity": "add_user", "user": "bo", "user_id": "S-1-5-21-7-500", "group": "Domain Admins",
         "group_id": "S-1-5-21-7-512", "target_user": "Ines Ek", "target_user_id": "S-1-5-21-7-9"},
    ),
    (
        SYSMON, 1,
        {"ProcessId": "7", "Image": r"C:\x.exe", "CommandLine": "x User: eve Details: y", "CurrentDirectory": "C:\\",
         "User": "ines", "Hashes": f"SHA256={DIGEST}", "ParentImage": r"C:\p.exe", "ParentCommandLine": "p User: z"},
        "Process Create:\nProcessId: 7\nImage: C:\\x.exe\nCommandLine: x User: eve Details: y\nCurrentDirectory: C:\\\n"
        f"User: ines\nHashes: SHA256={DIGEST}\nParentImage: C:\\p.exe\nParentCommandLine: p User: z",
        {"activity": "launch", "product": "Sysmon", "user": "ines", "pid": 7, "command_line": "x User: eve Details: y",
         "process_sha256": DIGEST, "parent_command_line": "p User: z"},
    ),
    (
        "Service Control Manager", 7045,
        {"ServiceName": "Lark Sync", "ImagePath": r"C:\l.exe -k"},
        "A service was installed in the system.\n\nService Name:  Lark Sync\nService File Name:  C:\\l.exe -k",
        {"event_class": "win_service_activity", "activity": "create", "service": "Lark Sync"},
    ),
]  # fmt: skip


def frames(provider, code, data, text):
    """Each form, with the connector that takes it."""
    text, time = text.replace("\n", "\r\n"), "2026-06-09T14:20:01Z"
    cells = "".join(f"\n    <Data Name='{name}'>{escape(value)}</Data>" for name, value in data.items())
    header = {"provider_name": provider, "event_id": code, "computer_name": "dc1", "event_data": data}
    exported = {"Id": code, "ProviderName": provider, "MachineName": "dc1", "TimeCreated": "/Date(1781014801000)/"}
    flattened = text.translate(str.maketrans("\r\n\t", "   "))
    return [
        (
            "sysmon" if provider == SYSMON else "windows_security",
            f"<Event>\n  <System><Provider Name='{provider}'/><EventID Qualifiers='0'>{code}</EventID>"
            f"<TimeCreated SystemTime='{time}'/><Computer>dc1</Computer></System>\n"
            f"  <EventData>{cells}</EventData>\n</Event>",
        ),
        ("elastic_winlogbeat", json.dumps({"@timestamp": time, "winlog": header})),
        ("nxlog_windows", json.dumps({"EventTime": time, "EventID": code, "SourceName": provider} | data)),
        ("snare_windows", f"MSWinEventLog\t1\tLog\t9\t{time}\t{code}\t{provider}\t\t\t\tdc1\t\t\t{flattened}\t7"),
        ("windows_security", json.dumps(exported | {"Message": text})),
        ("windows_security", f'Information,6/19/2026 2:20:01 PM,{provider},{code},None,"{text}"'),
    ]


@pytest.mark.parametrize(
    ("provider", "code", "data", "text", "expected"), EVENTS, ids=[str(each[1]) for each in EVENTS]
)
def test_every_form_gives_the_same_fields_and_data(provider, code, data, text, expected):
    for connector, frame in frames(provider, code, data, text):
        event = as_json(DETECTOR.parse(frame, SCOPE))
        assert event["source_connector"] == connector
        assert {name: event.get(name) for name in expected} == expected, frame
        assert (event["event_code"], event["event_provider"]) == (str(code), provider)
        assert forms.winlog(event["fields"])["event_data"] == data, frame


@pytest.mark.parametrize("written", ["\x02", "&#x2;", "&#2;", "&#x1F;", "\uffff"])
def test_a_character_that_xml_forbids_costs_only_itself(written):
    assert xml_text.decode(f"<a><b>x{written}y&#9;z</b></a>") == {"b": "x\ufffdy\tz"}


@pytest.mark.parametrize(
    "name", ["x  Process Command Line: y", "x This event is generated", "x  Source Network Address: 192.0.2.66"]
)
def test_a_name_that_a_client_chose_does_not_hide_its_address(name):
    text = f"Account For Which Logon Failed:  Account Name: {name}  Source Network Address: 192.0.2.7  Source Port: 4"
    assert rendered.event_data(AUDITING, "4625", text)["IpAddress"] == "192.0.2.7"

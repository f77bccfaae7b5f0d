import json
import socket
import threading

from logweir import SyslogIngestConsumer
from logweir.inputs.sources._substrate_socket import RECONNECTING
from logweir.storage.evidence import lookup
from tests.support.lines import access, login
from tests.support.waiting import wait_until

M365 = {
    "CreationTime": "2026-06-09T14:00:00",
    "Id": "11111111-0000-4000-8000-000000000001",
    "Operation": "FileAccessed",
    "OrganizationId": "22222222-0000-4000-8000-000000000002",
    "RecordType": 6,
    "Workload": "SharePoint",
    "UserId": "ines@example.com",
}


def ndjson(*records):
    return b"".join((each if isinstance(each, bytes) else json.dumps(each).encode()) + b"\n" for each in records)


def serve(site, *names):
    site.configure("".join(f'[sources.{name}]\ntype = "substrate"\npath = "{name}.sock"\n' for name in names))
    site.broker()
    site.role("reader")
    return [site.folder / f"{name}.sock" for name in names]


def test_the_three_kinds_of_frame_on_two_sockets(site):
    first, second = serve(site, "a", "b")
    native = json.dumps(M365 | {"cybercli_connector": "m365"}).encode()
    parsed = {"connector": "sshd", "timestamp": "2026-06-09T10:00:00Z", "user": "bo", "src_ip": "192.0.2.9"}
    site.send(first, ndjson(native, {"connector": "nginx", "event_type": "edge", "message": access(1).decode()}))
    site.send(second, ndjson(parsed, {"message": login(1).decode(), "host": "shipper"}))
    assert site.settle(4, drain=True)["accepted"] == 4
    (m365,), (web,) = site.events("m365"), site.events("nginx")
    assert (m365["user"], lookup.get(site.runtime.stores, m365["event_id"])) == ("ines@example.com", native)
    assert (web["event_type"], lookup.get(site.runtime.stores, web["evidence"])) == ("edge", access(1))
    logins = {event["user"]: (event["src_ip"], event["observed_at"]) for event in site.events("sshd")}
    assert logins == {"bo": ("192.0.2.9", "2026-06-09T10:00:00Z"), "ines": ("198.51.100.7", "2026-06-09T12:00:00Z")}


def test_what_vector_reads_again_is_a_duplicate_whatever_its_stamp(site):
    (path,) = serve(site, "vector")
    for total, stamp in ((4, "2026-06-10T00:00:00.1Z"), (8, "2026-06-11T00:00:00.2Z")):
        vector = {"timestamp": stamp, "source_type": "file", "host": "web-1", "file": "/var/log/a.log"}
        line = vector | {"connector": "nginx", "message": access(1).decode()}
        timeless = vector | {"connector": "syslog", "message": "no time here", "offset": 70}
        site.send(path, ndjson(line, line, timeless, vector | M365 | {"connector": "m365"}))
        assert site.settle(total, drain=True)["accepted"] == 4


def test_bad_frames_are_dead_letters_with_their_own_reasons_also_after_a_replay(site):
    (path,) = serve(site, "vector")
    site.send(path, ndjson(b"not json", {"connector": "../nope", "message": "hi"}, {"connector": "wazuh", "legs": 4}))
    assert site.settle(3, drain=True)["rejected"] == 3
    letters = site.runtime.dead_letters
    assert letters.counts_by_reason() == {"parse_failed": 2, "unknown_connector": 1}
    assert letters.replay_pending() == 3
    assert letters.counts_by_reason() == {"parse_failed": 2, "unknown_connector": 1}
    assert {(letter.status, letter.attempts) for letter in letters.list_recent()} == {("pending", 2)}


def test_connect_mode_reconnects_and_audits_the_gap(site):
    site.configure('[sources.vector]\ntype = "substrate"\npath = "v.sock"\nmode = "connect"\n')
    with socket.socket(socket.AF_UNIX) as server:
        server.bind(str(site.folder / "v.sock"))
        server.listen()
        site.broker()
        site.role("reader")
        for number in (1, 2):
            with server.accept()[0] as connection:
                connection.sendall(ndjson({"connector": "nginx", "message": access(number).decode()}))
        assert site.settle(2, drain=True)["accepted"] == 2
    lost, back = site.ndjson("audit", "--json")[:2]
    assert (lost["action"], back["action"]) == ("substrate_socket_disconnected", "substrate_socket_reconnected")
    assert back["gap_seconds"] >= 1
    assert [RECONNECTING.pause(failures) for failures in range(1, 8)] == [1, 2, 4, 8, 16, 30, 30]


def test_the_python_consumer(site):
    site.broker()
    consumer = SyslogIngestConsumer(site.folder / "py.sock", data_dir=site.folder / "data")
    thread = threading.Thread(target=consumer.run)
    thread.start()
    wait_until(consumer.ready.is_set)
    site.send(site.folder / "py.sock", ndjson({"connector": "nginx", "message": access(1).decode()}))
    consumer.stop()
    thread.join()
    assert site.settle(1, drain=True)["accepted"] == 1

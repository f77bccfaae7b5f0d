import json
import os
import signal
import socket
import threading

from logweir.ops.reloading.applying import apply
from tests.support.lines import access, text_of
from tests.support.waiting import free_port, is_listening, wait_until

PARSER = """
title: Gate
about: A turnstile.
formats:
  - pattern: 'gate opened for %{WORD:user}'
    detect: true
    set: {event_type: entry}
"""


def syslog(name, port):
    return f'[sources.{name}]\ntype = "syslog"\nlisten = "127.0.0.1:{port}"\n'


def exported(site):
    paths = (site.folder / "out").glob("*.ndjson")
    return [
        json.loads(line) for path in paths for line in path.read_bytes().splitlines(keepends=True) if line[-1] == 10
    ]


def test_sources_parsers_rules_and_destinations_change_live(site):
    first, second, webhook_in = free_port(), free_port(), free_port()
    site.configure(syslog("first", first))
    up = site.up()
    pids = {member.pid for member in site.runtime.broker.membership.members()}
    with socket.create_connection(("127.0.0.1", first)) as kept, socket.create_server(("127.0.0.1", 0)) as taken:
        kept.sendall(b"gate opened for bo\n" + text_of([access(1)]))
        assert site.settle(2)["rejected"] == 1

        site.write("parsers/gate.yaml", PARSER)
        good = (
            f'parser_dirs = ["parsers"]\n{syslog("first", first)}{syslog("second", second)}'
            f'[sources.hooks]\ntype = "http"\nlisten = "127.0.0.1:{webhook_in}"\ntoken = "spelt-out-secret"\n'
            '[rules.quiet]\nexclude = \'url == "/item/3"\'\n[destinations.out]\ntype = "file"\npath = "out"\n'
        )
        site.configure(good + syslog("clash", taken.getsockname()[1]))
        assert b"nothing was changed" in site.run("config", "apply", check=False).stderr
        assert not is_listening(second)

        site.configure(good)
        site.run("config", "apply")
        site.run("dlq", "replay", "--all")
        kept.sendall(text_of([access(2), access(3)]))
        site.send(second, b"gate opened for al\n")
        assert site.settle(6)["accepted"] == 5
    wait_until(lambda: len(exported(site)) == 3)
    assert {event.get("user") or event["url"] for event in exported(site)} == {"bo", "al", "/item/2"}
    assert is_listening(webhook_in)
    stored = b"".join(path.read_bytes() for path in (site.folder / "data/broker").rglob("*") if path.is_file())
    assert b"gate opened for %" in stored and b"spelt-out-secret" not in stored

    site.configure(syslog("first", first))
    up.send_signal(signal.SIGHUP)
    wait_until(lambda: not is_listening(second))
    assert {member.pid for member in site.runtime.broker.membership.members()} == pids


def test_new_labels_and_a_new_zone_reach_a_connection_that_stays_open(site):
    port, line = free_port(), b"<13>Jun  9 2026 09:00:00 db-1 app: hello\n"
    site.configure(syslog("net", port))
    site.up()
    with socket.create_connection(("127.0.0.1", port)) as kept:
        kept.sendall(line)
        site.settle(1)
        site.configure(f'labels = {{site = "oslo"}}\n{syslog("net", port)}timezone = "Asia/Tokyo"\n')
        site.run("config", "apply")
        kept.sendall(line)
        site.settle(2)
    said = [(event.get("labels"), event["observed_at"][11:13]) for event in site.events()]
    assert said == [(None, "09"), ({"site": "oslo"}, "00")]


def test_a_hundred_reloads_under_load_lose_and_double_nothing(site):
    port, done, sent = free_port(), threading.Event(), []
    base = syslog("net", port) + '[destinations.out]\ntype = "file"\npath = "out"\n'
    site.configure(base)
    site.up()

    def load():
        with socket.create_connection(("127.0.0.1", port)) as sender:
            while len(sent) < 500_000 and not done.wait(0.01):
                sender.sendall(text_of(map(access, range(len(sent), len(sent) + 20))))
                sent.extend(range(20))

    sender = threading.Thread(target=load)
    sender.start()
    try:
        for number in range(100):
            extra = syslog("extra", free_port()) if number % 10 == 0 else ""
            site.configure(f"{base}{extra}[rules.changing]\nexclude = 'user == \"nobody{number}\"'\n")
            assert apply(site.config_file).processes == 4
    finally:
        done.set()
        sender.join()
    assert site.settle(len(sent))["accepted"] == len(sent)
    wait_until(lambda: len(exported(site)) >= len(sent))
    assert sorted(event["event_id"] for event in exported(site)) == sorted(event["event_id"] for event in site.events())


def test_a_role_that_restarts_ignores_an_edit_that_was_not_applied(site):
    port = free_port()
    site.configure(syslog("net", port))
    site.up()
    site.config_file.write_text("this is not TOML")
    (reader,) = site.runtime.broker.membership.members("reader")
    os.kill(reader.pid, signal.SIGKILL)
    wait_until(lambda: any(member.pid != reader.pid for member in site.runtime.broker.membership.members("reader")))
    assert is_listening(port)


def test_readers_that_restart_share_the_sources_as_they_did_at_the_start(site):
    late, members = free_port(), site.runtime.broker.membership.members
    early = syslog("early", free_port())
    site.configure(early + "own_reader = true")
    site.up()
    site.config_file.write_text(site.config_file.read_text().replace(early, syslog("late", late)))
    assert apply(site.config_file).needs_restart == []
    killed = {member.pid for member in members("reader")}
    for pid in killed:
        os.kill(pid, signal.SIGKILL)
    wait_until(lambda: len({member.pid for member in members("reader")} - killed) == 2)
    assert is_listening(late)

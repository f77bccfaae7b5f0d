import gzip
import shutil
import signal

from tests.inputs.following import logrotate
from tests.support.lines import access, text_of
from tests.support.waiting import wait_until


def follow(site, settings="", pattern="logs/*.log"):
    site.configure(f'[sources.logs]\ntype = "file"\npaths = ["{pattern}"]\n{settings}')
    site.broker()
    return site.role("reader")


def append(path, data):
    with path.open("ab") as file:
        file.write(data)


def lines(*numbers):
    return text_of(map(access, numbers))


def stop(reader):
    reader.send_signal(signal.SIGTERM)
    assert reader.wait() == 0


def urls(site):
    return sorted(int(event["url"].removeprefix("/item/")) for event in site.events("nginx"))


def test_rotation_truncation_and_an_unfinished_line(site):
    log = site.write("logs/a.log", lines(1, 2) + access(3)[:40])
    follow(site)
    site.settle(2, drain=True)
    append(log, access(3)[40:] + b"\n")
    site.settle(3, drain=True)
    rotated = log.rename(log.with_name("a.log.1"))
    append(rotated, lines(4))
    log.write_bytes(lines(5))
    site.settle(5, drain=True)
    log.write_bytes(lines(6, 7))
    assert site.settle(7, drain=True)["accepted"] == 7
    assert urls(site) == [1, 2, 3, 4, 5, 6, 7]


def test_a_restart_keeps_the_repeat_window_and_the_header(site):
    header = b"#separator \\x09\n#path\tconn\n#fields\tts\tuid\tid.resp_h\tid.orig_h\tid.orig_p\tid.resp_p\tproto\n"
    row = b"1781014801.5\tCx%d\t198.51.100.1\t192.0.2.1\t5000\t53\tudp\n"
    web, conn = site.write("logs/web.log", lines(1, 1)), site.write("logs/conn.log", header + row % 1)
    reader = follow(site)
    site.settle(3, drain=True)
    stop(reader)
    append(web, lines(1))
    append(conn, row % 2)
    site.role("reader")
    assert site.settle(5, drain=True)["accepted"] == 5
    assert [event["src_ip"] for event in site.events("zeek")] == ["192.0.2.1"] * 2


def test_rotation_by_rename_and_by_copy_while_stopped(site):
    renamed, copied = site.write("logs/a.log", lines(1)), site.write("logs/b.log", lines(11))
    reader = follow(site)
    site.settle(2, drain=True)
    stop(reader)
    append(renamed, lines(2))
    renamed.rename(renamed.with_name("a.log.1"))
    renamed.write_bytes(lines(3))
    append(copied, lines(12))
    shutil.copy(copied, copied.with_name("b.log-20260609"))
    copied.write_bytes(lines(13))
    site.role("reader")
    assert site.settle(6, drain=True)["accepted"] == 6
    assert urls(site) == [1, 2, 3, 11, 12, 13]


def test_logrotate_while_redis_is_frozen_and_the_reader_is_then_killed(site):
    def generation(number):
        append(log, b"started\n" + b"".join(b"line %d of generation %d\n" % (each, number) for each in range(99)))

    log = site.write("logs/a.log", b"")
    site.configure('[sources.logs]\ntype = "file"\npaths = ["logs/*.log"]\nconnector = "syslog"')
    broker, reader = site.broker(), site.role("reader")
    generation(0)
    site.settle(100, drain=True)
    broker.send_signal(signal.SIGSTOP)
    for number in range(1, 7):
        if number == 4:
            site.kill(reader)
            broker.send_signal(signal.SIGCONT)
        logrotate(site, log, "create, compress, delaycompress")
        generation(number)
    site.role("reader")
    wait_until(lambda: site.drain() or site.totals()["accepted"] >= 700)
    assert site.totals()["accepted"] == 700


def test_a_gzipped_copy_adds_nothing_even_without_times(site):
    text = b"first\nagain\nagain\n"
    site.write("logs/a.log", text)
    follow(site, 'connector = "syslog"', "logs/*")
    site.settle(3, drain=True)
    site.write("a.gz", gzip.compress(text)).rename(site.folder / "logs/a.log.1.gz")
    site.write("b.gz", gzip.compress(text)).rename(site.folder / "logs/sent-again.gz")
    assert site.settle(6, drain=True)["accepted"] == 3


def test_start_at_the_end_passes_over_only_what_was_there(site):
    old = site.write("logs/old.log", lines(1, 2))
    follow(site, 'start = "end"')
    append(old, lines(3))
    site.write("logs/new.log", lines(4))
    site.settle(2, drain=True)
    assert urls(site) == [3, 4]


def test_utf16_and_cr_endings_are_followed_and_a_binary_file_is_named(site):
    wide = site.write("logs/wide.log", lines(1).decode().encode("utf-16"))
    site.write("logs/mac.log", lines(2, 3).replace(b"\n", b"\r"))
    site.write("logs/binary.log", bytes(range(256)) * 4)
    follow(site)
    wait_until(lambda: "binary.log is binary" in (site.status()["sources"]["logs"]["error"] or ""))
    append(wide, lines(4).decode().encode("utf-16-le"))
    site.settle(4, drain=True)
    assert sorted(urls(site)) == [1, 2, 3, 4]


def test_a_source_keeps_an_event_whose_date_is_ambiguous_and_says_so(site):
    packet = b"0A1C PACKET  000001D2 UDP Rcv 198.51.100.23   4f2a   Q [0001   D   NOERROR] A      (3)www(0)"
    site.write("logs/dns.log", b"6/9/2026 14:20:01 %s\n" % packet)
    follow(site)
    site.settle(1, drain=True)
    [event] = site.events()
    assert event["fields"]["ambiguous_date"] == "6/9/2026 is ambiguous; set `dates` on the source"

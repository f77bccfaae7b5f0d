import signal
import socket
from contextlib import suppress

from tests.support.lines import access, login, text_of
from tests.support.waiting import free_port, wait_until


def serve(site, settings="", host="127.0.0.1"):
    port = free_port()
    site.configure(f'[sources.net]\ntype = "syslog"\nlisten = "{host}:{port}"\n{settings}')
    site.broker()
    return port, site.role("reader")


def test_real_repeats_stay_and_a_second_delivery_adds_nothing(site):
    port, _ = serve(site, 'connector = "nginx"')
    lines = [access(number) for number in range(3000)] + [access(7)] * 2
    site.send(port, text_of(lines))
    assert site.settle(3002, drain=True)["accepted"] == 3002
    site.send(port, text_of(lines))
    assert site.settle(6004, drain=True)["accepted"] == 3002
    assert [event.get("repeat") for event in site.events() if event["url"] == "/item/7"] == [None, 1, 2]


def test_counted_frames_lines_and_datagrams_over_ipv6(site):
    port, _ = serve(site, host="[::1]")
    folded = login(1).replace(b"sshd", b"backup") + b"\nsecond line"
    site.send(("::1", port), b"%d %s" % (len(folded), folded) + access(2) + b"\r\n" + login(3))
    with socket.socket(socket.AF_INET6, socket.SOCK_DGRAM) as sender:
        sender.sendto(login(4) + b"\n", ("::1", port))
    site.settle(4, drain=True)
    assert sorted(event["source_connector"] for event in site.events()) == ["nginx", "sshd", "sshd", "syslog"]
    assert site.events("syslog")[0]["message"].endswith("ssh2\nsecond line")


def test_two_web_servers_can_log_the_same_line_each_in_its_zone(site):
    port, _ = serve(site, 'timezones = {"127.0.0.3/32" = "Asia/Tokyo"}')
    for host in ("127.0.0.2", "127.0.0.3"):
        with socket.create_connection(("127.0.0.1", port), source_address=(host, 0)) as sender:
            sender.sendall(text_of([access(1), b"<13>Jun  9 2026 09:00:00 db-1 app: hello"]))
    assert site.settle(4, drain=True)["accepted"] == 4
    times = {event["sender"]: event["observed_at"] for event in site.events("syslog")}
    assert times == {"127.0.0.2": "2026-06-09T09:00:00Z", "127.0.0.3": "2026-06-09T00:00:00Z"}


def test_a_clean_stop_drains_the_socket(site):
    port, reader = serve(site, 'connector = "nginx"')
    with socket.create_connection(("127.0.0.1", port)) as sender:
        sender.sendall(text_of(map(access, range(20_000))))
        reader.send_signal(signal.SIGTERM)
        wait_until(lambda: reader.poll() is not None)
    assert reader.returncode == 0
    assert site.settle(20_000, drain=True)["accepted"] == 20_000
    assert "still sending" not in reader.log.read_text()


def test_a_stop_names_a_sender_that_it_has_to_cut_off(site):
    port, reader = serve(site, 'connector = "nginx"')
    with socket.create_connection(("127.0.0.1", port)) as sender:

        def sends_until_stopped():
            with suppress(OSError):
                sender.sendall(access(0) + b"\n")
            return reader.poll() is not None

        sends_until_stopped()
        reader.send_signal(signal.SIGTERM)
        wait_until(sends_until_stopped)
    assert reader.log.read_text().count("source net stopped while 127.0.0.1 was still sending") == 1


def test_a_taken_port_is_one_clear_line(site):
    port, _ = serve(site)
    done = site.run("reader", check=False)
    assert done.returncode == 1
    assert done.stderr.decode().startswith(f"logweir: source net: cannot listen on 127.0.0.1:{port}")


def test_connections_one_after_another_wait_at_the_limit(site):
    port, _ = serve(site, 'connector = "nginx"\nmax_connections = 20')
    for number in range(3000):
        site.send(port, access(number) + b"\n")
    assert site.settle(3000, drain=True)["accepted"] == 3000

"""The figures of docs/shaping.md and docs/lookups.md: the recipe's bytes, and what look-ups and steps cost."""

import argparse
import random
import re
import socket
import statistics
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

from benchmarks import workloads
from benchmarks.measuring import Measured, fresh_site, tcp_source, through_stack
from logweir.config.transforms import Lookup
from logweir.transforms.lookups.lookup import StoredLookup
from tests.support.lines import text_of

OUT = '[destinations.out]\ntype = "file"\npath = "out"\n'
LOOKUP = '[lookups.assets]\nfile = "assets.csv"\nkey = "network"\nmatch = "src_ip"\n'
STEPS = """
hash = ["user"]
hash_key = "0123456789abcdef"
keep = ["src_ip", "user", "url", "http_*", "dst_bytes", "enrichment", "fields"]
drop = ["fields.*"]
rename = {src_ip = "client"}
set = {site = "paris", request = "{http_method} {url}"}
"""


def _fortigate(chance: random.Random, number: int) -> bytes:
    """A forward-traffic record, with the keys that FortiOS 7 writes for one."""
    at, port = datetime(2026, 11, 3, tzinfo=UTC) + timedelta(milliseconds=number), chance.randrange(1024, 65_536)
    sent, received = chance.randrange(60, 9000), chance.randrange(60, 90_000)
    return (
        f'<189>date={at:%Y-%m-%d} time={at:%H:%M:%S} devname="fw-paris" devid="FG100FTK21000001" '
        f'eventtime={int(at.timestamp() * 1e6)}000 tz="+0000" logid="0000000013" type="traffic" subtype="forward" '
        f'level="notice" vd="root" srcip=10.1.{chance.randrange(256)}.{chance.randrange(256)} srcport={port} '
        f'srcintf="port2" srcintfrole="lan" dstip=203.0.113.{chance.randrange(256)} dstport=443 dstintf="wan1" '
        f'dstintfrole="wan" srccountry="Reserved" dstcountry="France" sessionid={10**7 + number} proto=6 '
        f'action="{chance.choice(("close", "accept", "deny"))}" policyid=12 policytype="policy" policyname="lan-out" '
        f'service="HTTPS" trandisp="snat" transip=198.51.100.2 transport={port} duration={chance.randrange(90)} '
        f'sentbyte={sent} rcvdbyte={received} sentpkt={sent // 500} rcvdpkt={received // 900} appcat="unscanned"'
    ).encode()


def _asa(chance: random.Random, number: int) -> bytes:
    inside = f"10.1.{chance.randrange(256)}.{chance.randrange(256)}/{chance.randrange(1024, 65_536)}"
    outside = f"203.0.113.{chance.randrange(256)}/443"
    return (
        f"<166>Nov 03 2026 09:00:{number % 60:02} asa-paris : %ASA-6-302013: Built outbound TCP connection "
        f"{10**7 + number} for outside:{outside} ({outside}) to inside:{inside} (198.51.100.2/{1024 + number})"
    ).encode()


def recipe(count: int = 10_000) -> None:
    """Runs the recipe as the page has it, and reads the destination's own counters."""
    page = (Path(__file__).parent.parent / "docs" / "shaping.md").read_text().partition("## A recipe")[2]
    config, chance = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)[0], random.Random(1)
    logs = {
        "FortiGate": [_fortigate(chance, number) for number in range(count)],
        "Cisco ASA": [_asa(chance, number) for number in range(count)],
        "nginx": workloads.distinct("nginx", 2 * count)[:count],
    }
    for name, lines in (logs | {"all three": [line for each in logs.values() for line in each]}).items():
        with fresh_site() as site:
            site.configure(config + OUT)
            site.run("ingest", site.write("in.log", text_of(lines)))
            report = site.runtime.exports.report()
            whole, shaped = report.pop("out"), report.values()
            assert sum(each["delivered"] for each in shaped) == len(lines)
            raw, sent = whole["bytes_received"], sum(each["bytes_sent"] for each in shaped)
            print(
                f"{name}: {raw / len(lines):.0f} raw bytes an event; unshaped {whole['bytes_sent'] / raw:.0%}, "
                f"by the recipe {sent / raw:.1%}"
            )


def _through(lines: list[bytes], body_format: str, *, shaped: bool) -> Measured:
    port, source = tcp_source("nginx")
    config = f'{source}{LOOKUP if shaped else ""}{OUT}format = "{body_format}"\n{STEPS if shaped else ""}'
    text = text_of(lines)

    def send() -> None:
        with socket.create_connection(("127.0.0.1", port)) as connection:
            connection.sendall(text)

    with fresh_site() as site:
        rows = (f"10.{number >> 8}.{number & 255}.0/24,team{number % 40}\n" for number in range(1 << 16))
        site.write("assets.csv", "network,owner\n" + "".join(rows))
        site.configure(config)
        site.run("config", "check")

        def is_delivered() -> bool:
            return site.runtime.exports.state.counts("out").get("delivered") == len(lines)

        return through_stack(site, config, len(lines), send, is_delivered)


def rates(frames: int, rounds: int) -> None:
    lines = workloads.distinct("nginx", frames)
    for body_format in ("json", "ecs"):
        pairs = [[_through(lines, body_format, shaped=each) for each in (False, True)] for _ in range(rounds)]
        for name, runs in zip(("none", "shaped"), zip(*pairs, strict=True), strict=True):
            rate, cpu = statistics.median(run.rate for run in runs), statistics.median(run.cpu_seconds for run in runs)
            print(f"{body_format}, {name}: {rate:,.0f} events a second, {cpu / len(lines) * 1e6:.1f} µs of CPU each")


def lookup_cost() -> None:
    """Each of 200,000 events has a row, chosen at random."""
    for rows, suffix in ((10, ""), (1_000_000, ""), (10, "/31"), (1_000_000, "/31")):
        with tempfile.TemporaryDirectory() as folder:
            keys = [f"10.{n >> 15}.{n >> 7 & 255}.{n % 128 * 2}" for n in range(rows)]
            file = Path(folder, "assets.csv")
            file.write_text("key,owner\n" + "".join(f"{key}{suffix},team{n % 40}\n" for n, key in enumerate(keys)))
            lookup = StoredLookup("assets", Lookup(file=file, key="key", match=["src_ip"]), Path(folder))
            events = [
                SimpleNamespace(src_ip=key.encode().decode()) for key in random.Random(1).choices(keys, k=200_000)
            ]
            began = time.process_time()
            lookup.table()
            read = time.process_time()
            assert sum(1 for _ in lookup.rows_of(events, range(len(events)))) == len(events)
            cost = (time.process_time() - read) / len(events) * 1e6
            print(
                f"{rows:,} {'ranges' if suffix else 'addresses'}: read in {read - began:.1f} s, {cost:.2f} µs an event"
            )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.shaping", description=__doc__)
    parser.add_argument("figure", choices=["recipe", "rates", "lookups"])
    parser.add_argument("--frames", type=int, default=300_000)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    if arguments.figure == "rates":
        rates(arguments.frames, arguments.rounds)
    else:
        (recipe if arguments.figure == "recipe" else lookup_cost)()


if __name__ == "__main__":
    main()

"""Seeded streams of frames. One frame in ten is a copy of a recent one, as a sender that retries would make."""

import json
import random
from collections.abc import Callable
from datetime import UTC, datetime, timedelta, timezone
from functools import cache
from pathlib import Path

CONNECTORS = {"nginx": "nginx", "sshd": "sshd", "eve": "suricata"}
_START = datetime(2026, 11, 3, 9, 0, 0, 250, timezone(timedelta(hours=-5)))
_ACCOUNTS = [f"{role}{number}" for role in ("svc", "ops", "dev", "guest") for number in range(50)]
_PAGES = ["/", "/account", "/api/v2/invoices", "/assets/main.css", "/cgi-bin/status", "/find"]
_BROWSERS = [
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 14_6) AppleWebKit/605.1.15 (KHTML, like Gecko) Safari/605.1.15",
    "Mozilla/5.0 (X11; Ubuntu; Linux x86_64; rv:133.0) Gecko/20100101 Firefox/133.0",
    "Wget/1.24",
]
_ALERTS = ["LOCAL inbound probe of a database port", "LOCAL scripted client outbound", "LOCAL shell text in a header"]

prepared_in: Path | None = None
"""A folder of `NAME.log` files to use instead."""


def _address(chance: random.Random) -> str:
    return "10." + ".".join(map(str, chance.randbytes(3)))


def _nginx(chance: random.Random, number: int, at: datetime) -> str:
    who = chance.choice(_ACCOUNTS) if chance.random() < 0.3 else "-"
    request = f"{'POST' if chance.random() < 0.25 else 'GET'} {chance.choice(_PAGES)}?ref={number} HTTP/1.1"
    reply = f"{chance.choice((200, 200, 200, 304, 403, 502))} {chance.randrange(64, 80_000)}"
    came_from = chance.choice(("-", "https://shop.example.com/basket"))
    client = f'"{came_from}" "{chance.choice(_BROWSERS)}"'
    return f'{_address(chance)} - {who} [{at:%d/%b/%Y:%H:%M:%S %z}] "{request}" {reply} {client}'


def _sshd(chance: random.Random, _number: int, at: datetime) -> str:
    verdict = chance.choice(("Accepted", "Failed"))
    method = "password" if verdict == "Failed" else chance.choice(("password", "publickey"))
    who = ("invalid user " if verdict == "Failed" and chance.random() < 0.5 else "") + chance.choice(_ACCOUNTS)
    head = f"<38>1 {at.isoformat()} node{chance.randrange(64)}.example.net sshd {chance.randrange(999, 65_000)} - -"
    return f"{head} {verdict} {method} for {who} from {_address(chance)} port {chance.randrange(1024, 65_536)} ssh2"


def _eve(chance: random.Random, number: int, at: datetime) -> str:
    rule = chance.randrange(3)
    record = {"timestamp": f"{at:%Y-%m-%dT%H:%M:%S.%f%z}", "flow_id": chance.getrandbits(50), "in_iface": "ens3"}
    record |= {"event_type": "alert", "src_ip": _address(chance), "src_port": chance.randrange(1024, 65_536)}
    record |= {"dest_ip": _address(chance), "dest_port": chance.choice((80, 443, 5432, 8443)), "proto": "TCP"}
    alert = {"action": "allowed", "gid": 1, "signature_id": 9_100_000 + rule, "rev": 2, "signature": _ALERTS[rule]}
    record["alert"] = alert | {"category": "Attempted Information Leak", "severity": chance.randrange(1, 4)}
    target = f"{chance.choice(_PAGES)}?ref={number}"
    record["http"] = {"hostname": "shop.example.com", "url": target, "http_method": "GET", "status": 200}
    sizes = {
        f"{unit}_to{end}": chance.randrange(1, top)
        for unit, top in (("pkts", 90), ("bytes", 60_000))
        for end in ("server", "client")
    }
    return json.dumps(record | {"app_proto": "http", "flow": sizes}, separators=(",", ":"))


def _zeek(chance: random.Random, _number: int, at: datetime) -> str:
    stamp, name = f"{at.astimezone(UTC):%Y-%m-%dT%H:%M:%S.%fZ}", f"{chance.choice(_ACCOUNTS)}.example.net"
    query = {"proto": "udp", "trans_id": chance.getrandbits(16), "rtt": chance.random() / 100, "query": name}
    query |= {"qclass": 1, "qclass_name": "C_INTERNET", "qtype": 1, "qtype_name": "A", "rcode": 0}
    query |= {"rcode_name": "NOERROR", "AA": False, "TC": False, "RD": True, "RA": True, "Z": 0}
    query |= {"answers": [_address(chance)], "TTLs": [float(chance.randrange(3600))], "rejected": False}
    handshake = {"version": "TLSv12", "cipher": "TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256", "curve": "x25519"}
    handshake |= {"server_name": name, "resumed": chance.random() < 0.3, "established": True}
    oddity = {"name": chance.choice(("bad_TCP_checksum", "dns_unmatched_reply")), "notice": False, "peer": "zeek"}
    log, port, own = chance.choices((("dns", 53, query), ("ssl", 443, handshake), ("weird", 80, oddity)), (2, 2, 1))[0]
    record = {"_path": log, "_write_ts": stamp, "ts": stamp, "uid": "C" + chance.randbytes(9).hex()[1:]}
    record |= {"id.orig_h": _address(chance), "id.orig_p": chance.randrange(1024, 65_536)}
    return json.dumps(record | {"id.resp_h": _address(chance), "id.resp_p": port} | own, separators=(",", ":"))


_MAKERS: dict[str, Callable[[random.Random, int, datetime], str]] = {
    "nginx": _nginx,
    "sshd": _sshd,
    "eve": _eve,
    "zeek": _zeek,
}


@cache
def frames(name: str, count: int) -> list[bytes]:
    prepared = prepared_in / f"{name}.log" if prepared_in and name in CONNECTORS else None
    if prepared and len(lines := prepared.read_bytes().splitlines()) >= count:
        return lines[:count]
    chance, made, stream = random.Random(name), [], []
    for position in range(count):
        if position % 10 == 9:
            stream.append(chance.choice(made[-1000:]))
        else:
            made.append(_MAKERS[name](chance, len(made), _START + timedelta(milliseconds=len(made))).encode())
            stream.append(made[-1])
    return stream


def distinct(name: str, count: int) -> list[bytes]:
    return list(dict.fromkeys(frames(name, count)))

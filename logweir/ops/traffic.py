"""Invented log lines, for the demo and the fault harness."""

import json
import random
from collections.abc import Callable
from datetime import datetime

_USERS = ["amara", "bjorn", "chiyo", "deploy", "root", "admin"]
_TARGETS = ["/", "/login", "/api/items", "/assets/site.css", "/wp-login.php", "/.env"]
_AGENTS = ["Mozilla/5.0 (X11; Linux x86_64; rv:133.0) Gecko/20100101 Firefox/133.0", "curl/8.11.1"]


def _address(chance: random.Random) -> str:
    return f"{chance.choice(['192.0.2', '198.51.100', '203.0.113'])}.{chance.randrange(1, 255)}"


def nginx(chance: random.Random, number: int, at: datetime) -> str:
    request = f"{chance.choice(['GET', 'GET', 'POST'])} {chance.choice(_TARGETS)}?n={number} HTTP/1.1"
    reply = f"{chance.choice([200, 200, 200, 302, 404, 503])} {chance.randrange(200, 50_000)}"
    return f'{_address(chance)} - - [{at:%d/%b/%Y:%H:%M:%S %z}] "{request}" {reply} "-" "{chance.choice(_AGENTS)}"'


def sshd(chance: random.Random, number: int, at: datetime) -> str:
    verdict = chance.choice(["Accepted publickey", "Failed password", "Failed password"])
    peer = f"{_address(chance)} port {chance.randrange(1024, 65_536)}"
    return f"<38>1 {at.isoformat()} jump-1 sshd {number} - - {verdict} for {chance.choice(_USERS)} from {peer} ssh2"


def suricata(chance: random.Random, number: int, at: datetime) -> str:
    alert = {"action": "allowed", "signature_id": 9_000_001, "signature": "LOCAL port scan", "severity": 2}
    flow = {"src_ip": _address(chance), "src_port": chance.randrange(1024, 65_536), "dest_ip": _address(chance)}
    head = {"timestamp": f"{at:%Y-%m-%dT%H:%M:%S.%f%z}", "flow_id": number, "event_type": "alert"}
    return json.dumps(head | flow | {"dest_port": 22, "proto": "TCP", "alert": alert})


MAKERS: dict[str, Callable[[random.Random, int, datetime], str]] = {"nginx": nginx, "sshd": sshd, "suricata": suricata}

"""`logweir demo`: the whole stack in a temporary folder, fed through real sockets."""

import json
import random
import socket
import tempfile
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path
from typing import Any

from logweir.core.errors import LogweirError
from logweir.ops import status, traffic
from logweir.ops.runtime import Runtime
from logweir.ops.stack.supervisor import Supervisor
from logweir.storage.evidence import lookup
from logweir.storage.evidence.events import stored_events

_CONFIG = """
[flower]
listen = "127.0.0.1:{flower}"

[sources.network]
type = "syslog"
listen = "127.0.0.1:{syslog}"

[sources.vector]
type = "substrate"
path = "vector.sock"
"""
_PATIENCE_SECONDS = 120


def _free_port(preferred: int = 0) -> int:
    with socket.socket() as probe:
        try:
            probe.bind(("127.0.0.1", preferred))
        except OSError:
            probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def run(frames: int, linger: float, say: Callable[[str], None], show: Callable[[dict[str, Any]], None]) -> None:
    with tempfile.TemporaryDirectory(prefix="logweir-demo-") as folder:
        config_file, syslog, flower = Path(folder, "logweir.toml"), _free_port(), _free_port(5555)
        config_file.write_text(_CONFIG.format(flower=flower, syslog=syslog))
        runtime = Runtime.load(config_file)
        supervisor = Supervisor(runtime, config_file)
        say("Starting Redis, the reader, workers, beat and Flower.")
        with supervisor.running():
            say(f"logweir ready. Flower: http://127.0.0.1:{flower}")
            sent = _send_traffic(frames, syslog, Path(folder, "vector.sock"), say)

            def settled() -> bool:
                counters = (report := status.gather(runtime))["connectors"].values()
                read = sum(each["frames"] for each in report["sources"].values())  # the reader tells every few seconds
                return bool(sum(each["received"] - each["in_flight"] for each in counters) == sent == read)

            if not supervisor.tend(settled, _PATIENCE_SECONDS):
                raise LogweirError("the demo's frames did not all arrive")
            show(status.gather(runtime))
            _show_evidence(runtime, say)
            if linger:
                say(f"Flower stays up for {linger:g} s.")
                supervisor.tend(seconds=linger)


def _send_traffic(frames: int, syslog: int, substrate: Path, say: Callable[[str], None]) -> int:
    chance, start, makers = random.Random(1), datetime.now(UTC), list(traffic.MAKERS.values())
    lines = [chance.choice(makers)(chance, n, start + timedelta(milliseconds=n)) for n in range(frames)]
    resent = lines[: frames // 10]
    wrapped = [json.dumps({"connector": "sshd", "message": traffic.sshd(chance, n, start)}) for n in range(100)]
    wrapped += ["this is not JSON", json.dumps({"connector": "no_such_product", "message": "hello"})]
    for what, address, batch in (
        ("mixed lines over TCP, with no connector named", ("127.0.0.1", syslog), lines),
        ("of them again, as a sender would after a restart", ("127.0.0.1", syslog), resent),
        ("frames as Vector would, two of them bad", str(substrate), wrapped),
    ):
        say(f"Sending {len(batch):,} {what}.")
        with socket.socket(socket.AF_UNIX if isinstance(address, str) else socket.AF_INET) as sender:
            sender.connect(address)
            sender.sendall("".join(f"{line}\n" for line in batch).encode())
    return len(lines) + len(resent) + len(wrapped)


def _show_evidence(runtime: Runtime, say: Callable[[str], None]) -> None:
    event = json.loads(next(stored_events(runtime.stores, "sshd")).partition(b"\n")[0])
    raw = lookup.get(runtime.stores, event["evidence"])
    say(f"One event:\n{json.dumps(event, indent=2)}")
    say(f"Its evidence, whose SHA-256 is {sha256(raw).hexdigest()}:\n{raw.decode()}")
    say(f"Dead letters: {runtime.dead_letters.counts_by_reason()}")

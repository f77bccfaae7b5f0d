"""A folder with a config, and the real processes that a test starts in it."""

import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from logweir.ingest.work import Worker
from logweir.ops import consumers, status
from logweir.ops.runtime import Runtime
from logweir.storage.evidence.events import stored_events
from tests.support.waiting import free_port, wait_until

LOGWEIR = str(Path(sys.executable).with_name("logweir"))


class Site:
    def __init__(self, folder):
        self.folder = folder
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("LOGWEIR_")}
        self.processes = []
        self.configure()

    def configure(self, text="", *, flower=False):
        """Top-level keys may open `text`. The zone is UTC, and Flower is off unless asked for."""
        self.flower_port = free_port()
        flower_table = f'[flower]\nenabled = {str(flower).lower()}\nlisten = "127.0.0.1:{self.flower_port}"\n'
        self.config_file = self.folder / "logweir.toml"
        self.config_file.write_text(f'timezone = "UTC"\n{text}\n{flower_table}')
        self.runtime = Runtime.load(self.config_file)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def run(self, *arguments, stdin=b"", check=True):
        command = [LOGWEIR, *map(str, arguments)]
        done = subprocess.run(command, cwd=self.folder, env=self.environment, input=stdin, capture_output=True)
        assert b"Traceback" not in done.stderr, done.stderr.decode()
        assert not check or done.returncode == 0, done.stderr.decode()
        return done

    def ndjson(self, *arguments, **options):
        return [json.loads(line) for line in self.run(*arguments, **options).stdout.splitlines()]

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options).stdout)

    def start(self, *arguments):
        """A logweir command in the background. Its output is in `process.log`."""
        return self.spawn([LOGWEIR, *arguments])

    def spawn(self, command):
        """Any program in the background; it is killed with its children when the test ends."""
        log = self.folder / f"process-{len(self.processes)}.log"
        with log.open("wb") as output:
            process = subprocess.Popen(
                list(map(str, command)),
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        process.log = log
        self.processes.append(process)
        return process

    def wait_for(self, process, condition, what):
        def checked():
            assert process.poll() is None, process.log.read_text()
            return condition()

        wait_until(checked, what)
        return process

    def up(self):
        """The whole stack. It takes seconds of CPU to start, so prefer `broker`, `role` and `drain` where they do."""
        process = self.start("up")
        return self.wait_for(process, lambda: "logweir ready" in process.log.read_text(), "logweir ready")

    def broker(self):
        return self.wait_for(self.start("broker"), self.runtime.broker.is_up, "the broker")

    def role(self, role, *arguments):
        """A reader, worker or beat, once it has joined."""
        process = self.start(role, *arguments)
        members = self.runtime.broker.membership.members
        return self.wait_for(process, lambda: any(member.pid == process.pid for member in members(role)), role)

    def drain(self):
        """Does a worker's job on all that is in the spool, in this process."""
        spool = self.runtime.broker.spool
        for entry in spool.in_flight():
            spool.ready(entry.connector, entry.batch_id)
        for _lane in ("usual", "slow"):
            for entry in spool.in_flight():
                spool.sweep()
                self.work(entry.connector)

    def work(self, connector):
        runtime = self.runtime
        return Worker(runtime.config, runtime.stores, runtime.broker, runtime.normalizing).work(connector)

    def follow(self):
        consumers.catch_up(self.runtime)

    def status(self):
        return status.gather(self.runtime)

    def totals(self):
        counters = self.status()["connectors"].values()
        keys = ("received", "accepted", "duplicate", "rejected", "in_flight")
        return {key: sum(each[key] for each in counters) for key in keys}

    def settle(self, received, *, drain=False):
        """Waits until this many frames are committed, and returns the totals. With `drain`, no worker is needed."""

        def settled():
            if drain:
                self.drain()
            totals = self.totals()
            return totals["received"] >= received and not totals["in_flight"] and totals

        totals = wait_until(settled, f"{received} frames")
        assert totals["received"] == received
        return totals

    def events(self, connector=None):
        chunks = stored_events(self.runtime.stores, connector)
        return [json.loads(line) for chunk in chunks for line in chunk.splitlines()]

    def send(self, address, data):
        """To a TCP port on loopback, a (host, port), or a Unix socket's path."""
        if isinstance(address, Path):
            sender = socket.socket(socket.AF_UNIX)
            sender.connect(str(address))
        else:
            sender = socket.create_connection(("127.0.0.1", address) if isinstance(address, int) else address)
        with sender:
            sender.sendall(data)

    def kill(self, process):
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def close(self):
        for process in self.processes:
            if process.returncode is None:
                self.kill(process)

"""A real single-node OpenSearch on loopback, without security. Import the fixture `opensearch` in `heavy` tests."""

import json
import os
import pwd
import shutil
import stat
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from tests.support.waiting import free_port, is_listening, wait_until

_JAVA_OPTIONS = "-Xms384m -Xmx384m -XX:TieredStopAtLevel=1 -XX:-AlwaysPreTouch -Xlog:disable"


class OpenSearch:
    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}"

    def call(self, method, path, body=None):
        reply = httpx.request(method, self.url + path, json=body, timeout=120)
        assert reply.is_success, reply.text
        return reply.json()

    def index(self, name, documents):
        """The documents can be searched when this returns."""
        lines = "".join(f'{{"index":{{}}}}\n{json.dumps(document)}\n' for document in documents)
        headers = {"Content-Type": "application/x-ndjson"}
        reply = httpx.post(f"{self.url}/{name}/_bulk?refresh=true", content=lines, headers=headers, timeout=120)
        assert reply.is_success and not reply.json()["errors"], reply.text[:2000]

    def hits(self, pattern):
        """The first 10,000."""
        self.call("POST", f"/{pattern}/_refresh")
        return self.call("POST", f"/{pattern}/_search", {"size": 10_000})["hits"]["hits"]


def _lay_out_home(installed, home):
    """OpenSearch writes in its home, so it gets one of its own."""
    for name in ("bin", "lib", "modules", "agent"):
        (home / name).symlink_to(installed / name)
    shutil.copytree(installed / "config", home / "config")
    for name in ("plugins", "logs", "data", "tmp"):
        (home / name).mkdir()


def _within_reach(program, java, folder):
    """The ordinary user cannot enter root's home, so an installation there is linked or copied into `folder`."""
    prefix = Path(program).parents[1]
    program, java = Path(program).resolve(), Path(java).resolve()
    if os.geteuid() != 0 or all(parent.stat().st_mode & stat.S_IXOTH for parent in program.parents):
        return program, java
    prefix, copy = prefix.resolve(), folder / "installed"
    same_disk = prefix.stat().st_dev == folder.stat().st_dev
    shutil.copytree(prefix, copy, symlinks=True, copy_function=os.link if same_disk else shutil.copy2)
    return [copy / path.relative_to(prefix) if path.is_relative_to(prefix) else path for path in (program, java)]


def _ordinary_user(home):
    """OpenSearch refuses to run as root."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    for path in (home, *home.iterdir(), *(home / "config").rglob("*")):
        os.chown(path, nobody.pw_uid, nobody.pw_gid, follow_symlinks=False)
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


@contextmanager
def running_opensearch():
    program = shutil.which("opensearch")
    # The Java that was installed with it comes before the system's, which may be too old.
    java = program and (shutil.which("java", path=Path(program).parent) or shutil.which("java"))
    if program is None or java is None:
        pytest.skip("needs OpenSearch: `opensearch` or `java` is not on PATH")
    port = free_port()
    settings = {
        "discovery.type": "single-node",
        "network.host": "127.0.0.1",
        "http.port": port,
        "transport.port": wait_until(lambda: (other := free_port()) != port and other),
        "cluster.routing.allocation.disk.threshold_enabled": "false",
    }
    with tempfile.TemporaryDirectory(prefix="lw-opensearch-") as folder:
        home = Path(folder)
        program, java = _within_reach(program, java, home)
        _lay_out_home(program.parents[1], home)
        environment = {
            "PATH": os.environ["PATH"],
            "OPENSEARCH_HOME": folder,
            "OPENSEARCH_TMPDIR": f"{folder}/tmp",
            "OPENSEARCH_JAVA_HOME": str(java.parents[1]),
            "OPENSEARCH_JAVA_OPTS": _JAVA_OPTIONS,
        }
        log = home / "output.log"
        with log.open("wb") as output:
            process = subprocess.Popen(
                [program, *(f"-E{name}={value}" for name, value in settings.items())],
                cwd=home,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                **_ordinary_user(home),
            )

        def ready():
            assert process.poll() is None, log.read_text()[-4000:]
            return is_listening(port)

        try:
            wait_until(ready, "OpenSearch", 400)
            server = OpenSearch(port)
            server.call("GET", "/_cluster/health?wait_for_status=green&timeout=100s")
            yield server
        finally:
            process.kill()
            process.wait()


@pytest.fixture(scope="session")
def opensearch():
    with running_opensearch() as server:
        yield server

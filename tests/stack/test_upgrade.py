"""A data folder that 0.1.0 (commit bda040d) left in mid-work carries on whole.

That version made `left_by_0.1.0.tar.xz` from the invented lines below. Never make it again with a later one.

    access  login  noise  state
    0-2     0      1      committed to nginx and delivered; the login and the noise are pending dead letters
    3-5                   committed; the destination failed on it
    6-7     1-2    2      committed; not yet delivered, and the letter not yet recorded
    8-9                   in the spool for nginx, claimed by a worker that died
    10-11          3      the same, after its commit
    12-13   3-4           in the spool for auto, claimed by a worker that died
    14-15   5-6           split: nginx's part claimed, sshd's queued
    16-17                 queued for nginx
    18-19   7-8           queued for auto

A queued batch has its Celery message in the queue, and a claimed one has it unacknowledged.
"""

import subprocess
from hashlib import sha256
from pathlib import Path

from tests.support.lines import access, login, text_of
from tests.support.stores import ndjson
from tests.support.waiting import free_port, wait_until

FOLDER = Path(__file__).with_name("left_by_0.1.0.tar.xz")
CONFIG = """
appliance_id = "site-1"
workers = 1
[sources.any]
type = "syslog"
listen = "127.0.0.1:{port}"
[destinations.archive]
type = "file"
path = "out"
"""


def digests(lines):
    return sorted(sha256(line).hexdigest() for line in lines)


def test_a_folder_left_by_the_first_release_carries_on_whole(site):
    subprocess.run(["tar", "-xf", FOLDER, "--no-same-owner"], cwd=site.folder, check=True)
    site.configure(CONFIG.format(port=(port := free_port())))

    def exported():
        files = (path.read_bytes() for path in (site.folder / "out").glob("*.ndjson"))
        return [event for data in files for event in ndjson(data[: data.rfind(b"\n") + 1])]

    def pending():
        return sorted(letter["raw_sha256"] for letter in site.ndjson("dlq", "list", "--json"))

    lines, noise = [*(access(n, n) for n in range(20)), *map(login, range(1, 9))], [b"noise %d" % n for n in (1, 2, 3)]
    stack = site.up()
    assert site.settle(32) == {"received": 32, "accepted": 28, "duplicate": 0, "rejected": 4, "in_flight": 0}
    site.wait_for(stack, lambda: len(exported()) >= 28, "what the destination was owed")
    assert sorted(event["raw_sha256"] for event in exported()) == digests(lines)
    assert pending() == digests([login(0), *noise])

    site.run("dlq", "replay", "--all", "--as", "auto")
    site.send(port, text_of([access(20, 20)]))
    lines += [login(0), access(20, 20)]
    wait_until(lambda: len(exported()) >= 30 and not site.totals()["in_flight"], "the replayed and the new event")
    stack.terminate()
    assert stack.wait() == 0
    assert "Traceback" not in stack.log.read_text()

    stored = site.events()
    assert sorted(event["raw_sha256"] for event in stored) == digests(lines)
    assert sorted(event["event_id"] for event in exported()) == sorted(event["event_id"] for event in stored)
    assert site.run("evidence", "get", stored[0]["evidence"]).stdout.strip() == access(0, 0)
    site.run("evidence", "verify")

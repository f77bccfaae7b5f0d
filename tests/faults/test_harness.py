"""The short form of `logweir faults`, and proof that it can fail."""

import json
import random
import subprocess
import sys
from collections import Counter
from pkgutil import resolve_name

import pytest

from logweir.ops.faults import plan
from logweir.ops.faults.points import POINTS
from logweir.ops.faults.products import products
from logweir.ops.faults.stack import Process, send
from logweir.ops.faults.tally import Tally

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the harness needs Linux")


@pytest.mark.timeout(600)
def test_a_short_seeded_run_loses_and_doubles_nothing(site):
    report = site.json("faults", "--faults", 10, "--frames", 20_000, "--seed", 1)
    lake, export = report["audit"]["lake"], report["audit"]["export"]
    assert (report["problems"], sum(report["fired"].values()), len(report["recovery_seconds"])) == ([], 10, 1)
    assert lake == export == {"found": report["audit"]["counters"]["accepted"], "lost": 0, "doubled": 0}
    assert lake["found"] >= 20_000 and report["audit"]["replayed"] and report["audit"]["counters"]["duplicate"]
    assert report["audit"]["connectors"] == 37


@pytest.mark.timeout(600)
def test_a_commit_that_marks_ids_before_writing_is_caught(site):
    # Ten crashes, since one may fall on a batch of rejects, which has no ids to lose.
    crashes = ("--faults", 10, "--only", "commit: pack written")
    done = site.run("faults", *crashes, "--frames", 0, "--break", "ids-first", "--json", check=False)
    assert (done.returncode, b"the lake has lost" in done.stderr) == (1, True)
    assert json.loads(done.stdout)["audit"]["lake"]["lost"] > 0


def test_every_crash_point_names_a_step_that_exists():
    assert all(callable(resolve_name(point.function)) for point in POINTS.values())


def test_a_seed_fixes_the_faults_and_each_comes_before_any_repeats():
    dealt = plan.deal(random.Random(7), len(plan.NAMES), [])
    assert (sorted(dealt), dealt) == (sorted(plan.NAMES), plan.deal(random.Random(7), len(plan.NAMES), []))


def test_lines_made_from_samples_are_distinct_events_of_their_own_products(site):
    chosen = products(20, dated=True)
    lines = [product.line(serial, 1_780_272_000) for product in chosen for serial in (*range(20), 2**24 - 1)]
    events = site.ndjson("normalize", "-", stdin=b"\n".join(lines))
    assert Counter(event["source_connector"] for event in events) == {product.connector: 21 for product in chosen}
    assert len(set(lines)) == len(lines) == 420


def test_a_tally_tells_a_loss_from_a_doubling():
    wanted, found = Tally(), Tally()
    wanted.add_frames([b"a", b"a", b"b", b"c"])
    found.add_frames([b"a", b"b", b"b", b"b", b"c"])
    assert (wanted.beyond(found), found.beyond(wanted), found.beyond(wanted, any_copy=True)) == (1, 2, 0)


def test_a_process_that_has_taken_over_an_id_is_not_signalled():
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as child:
        process = Process.of(child.pid)
        assert send([process._replace(started_at=process.started_at - 1)], 9) == 0
        assert send([process], 9) == 1

"""The wall clock may leap either way, and an hour may come twice. Nothing is deleted early, and nothing stalls."""

from datetime import datetime
from pathlib import Path

import pytest

from logweir.core import clock
from logweir.outputs.state import Health
from logweir.storage import trusted_time
from normalizers.scope import Scope
from tests.faults.support import spool
from tests.support.lines import access, text_of
from tests.support.stores import Stored, days_ago
from tests.support.waiting import wait_until

RETENTION = "[retention]\nmax_age_days = 400\n"


@pytest.fixture
def set_clock(site):
    """For every process that the site starts from now on, as `date --set` would."""
    library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)
    if library is None:
        pytest.skip("needs libfaketime")
    offset = site.write("clock", "+0")
    site.environment |= {"LD_PRELOAD": str(library), "FAKETIME_TIMESTAMP_FILE": str(offset)}
    site.environment |= {"FAKETIME_CACHE_DURATION": "1", "FAKETIME_DONT_FAKE_MONOTONIC": "1", "NO_FAKE_STAT": "1"}
    return lambda shift: site.write("clock.new", shift).replace(offset)


def test_a_clock_two_years_ahead_deletes_nothing_until_it_is_trusted(site, set_clock):
    site.configure(RETENTION)
    site.run("ingest", "-", stdin=text_of([access(1)]))
    set_clock("+730d")
    assert (site.json("evidence", "tidy")["expired"], site.json("dedupe-compact")["removed"]) == (0, 0)
    assert b"the clock has leapt" in site.run("evidence", "tidy").stderr
    assert site.json("evidence", "tidy", "--trust-clock")["expired"] == 1


def test_a_leap_is_believed_once_it_has_lasted(tmp_path, monkeypatch):
    def trusted_after(hours, boot="first"):
        monkeypatch.setattr(trusted_time, "since_boot", lambda: (boot, hours * 3600 * clock.SECOND))
        return round((trusted_time.trusted_now(tmp_path) - start) / clock.DAY)

    start = clock.now()
    assert trusted_after(0) == 0
    with days_ago(-730):
        assert [trusted_after(24), trusted_after(30), trusted_after(3, "second")] == [1, 1, 1]
        assert trusted_after(7, "second") == 730
    assert trusted_after(8, "second") == 0


def test_what_a_wrong_clock_dated_neither_expires_early_nor_holds_up_compaction(site):
    stored = Stored(site, RETENTION)
    for number, age in enumerate([500, -730, 450, 0, 730]):
        with days_ago(age):
            stored.commit(number)
    stored.tidy()
    assert stored.items() == [1, 3, 4]
    assert stored.ledger.compact(max_age_seconds=86_400) == 3


def test_a_destination_s_pause_ends_when_the_clock_goes_back():
    health = Health(paused_at=clock.now(), retry_at=clock.now() + 20 * clock.SECOND)
    assert health.is_paused
    with days_ago(1 / 24):
        assert not health.is_paused


def test_a_lease_from_before_the_clock_went_back_ends(site):
    site.broker()
    broker = site.runtime.broker
    spool(site, "nginx", [access(1)])
    claim = broker.spool.claim("nginx", "dead")
    assert broker.spool.sweep() == {}
    broker.redis.zincrby("lw:spool:due", 3_600_000, f"nginx:{claim.batch_id}")
    assert broker.spool.sweep() == {"nginx": 1}


def test_beat_goes_on_after_a_step_back(site, set_clock):
    preload = site.environment.pop("LD_PRELOAD")  # Redis's allocator does not bear it
    site.broker()
    site.environment["LD_PRELOAD"] = preload
    # libfaketime breaks the system call behind `time.sleep`.
    sleep = "import select, time\ntime.sleep = lambda seconds: select.select([], [], [], seconds)"
    site.environment["PYTHONPATH"] = str(site.write("patch/sitecustomize.py", sleep).parent)
    site.role("beat")
    queues = site.runtime.broker.queues
    wait_until(lambda: queues.length("maintenance") >= 5)
    set_clock("-1h")
    sent = queues.length("maintenance")
    wait_until(lambda: queues.length("maintenance") >= sent + 4)


@pytest.mark.parametrize("text", ["Oct 25 02:30:00", "2026-10-25 02:30:00", "25/Oct/2026:02:30:00"])
@pytest.mark.parametrize(
    ("received", "expected"), [("25T00:30", "00:30"), ("25T01:31", "01:30"), ("28T09:00", "00:30")]
)
def test_a_live_line_in_the_repeated_hour_has_the_hour_of_its_receipt(text, received, expected):
    scope = Scope("Europe/Paris", datetime.fromisoformat(f"2026-10-{received}Z"))
    assert scope.read_time(text) == f"2026-10-25T{expected}:00Z"


def test_an_event_says_when_its_time_is_not_its_own(site):
    lines = [access(1), access(2).replace(b"/Jun/", b"/Juu/")]
    events = site.ndjson("normalize", "--connector", "nginx", "-", stdin=text_of(lines))
    assert [event.get("time_source") for event in events] == [None, "receipt"]

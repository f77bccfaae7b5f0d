import pytest

from logweir.config.loading import parse
from logweir.core import clock
from logweir.core.errors import ConfigError
from logweir.storage.evidence import lookup
from logweir.storage.evidence.chain import seal
from logweir.storage.evidence.forecast import days_to_fill, days_until_full
from logweir.storage.evidence.rebuilding import rebuild
from logweir.storage.evidence.retention import expire
from logweir.storage.evidence.verify import verify
from logweir.storage.letters import Selection
from tests.support.lines import access, login
from tests.support.stores import crashing, days_ago

MONTH = "[retention]\nmax_age_days = 30\n"


def fill(stored):
    """Items 0 to 3 are 40 days old and share a pack; item 4 is new."""
    with days_ago(40):
        for number in range(4):
            stored.commit(number)
    stored.commit(4)
    stored.tidy()


def test_nothing_expires_by_default(local):
    fill(local)
    assert (local.tidy()["expired"], local.items()) == (0, [0, 1, 2, 3, 4])


def test_old_events_expire_and_the_chain_and_counters_stand(stored):
    fill(stored)
    event, head = stored.site.events()[0], seal(stored.stores, "nginx")
    stored.configure(MONTH)
    assert expire(stored.stores, "nginx", stored.runtime.config.retention, dry_run=True) == 4
    assert [stored.tidy()["expired"] for _ in range(2)] == [4, 0]
    report = verify(stored.stores, [head])
    assert (stored.items(), len(stored.pack_files()), report.expired, report.problems) == ([4], 1, 4, {})
    assert stored.ledger.counters()[0].accepted == 5
    for wanted in (event["event_id"], event["evidence"]):
        with pytest.raises(lookup.Expired, match="has expired: it was ingested on"):
            lookup.get(stored.stores, wanted)
    stored.ledger.compact(max_age_seconds=0)
    with pytest.raises(lookup.Expired):
        lookup.get(stored.stores, event["event_id"])


def test_each_connector_may_have_its_own_age(local):
    with days_ago(40):
        local.commit(1)
        local.commit(login(1), connector="sshd")
    local.configure(MONTH + 'connectors = { SSHD = "forever" }')
    local.tidy()
    assert [event["source_connector"] for event in local.site.events()] == ["sshd"]


@pytest.mark.parametrize(
    ("hold", "kept"),
    [
        ("since = 2026-06-09T12:00:01Z\nuntil = 2026-06-09T12:00:03Z", [1, 2, 4]),
        ('until = "2026-06-09"\nsince = "2026-06-09"', [0, 1, 2, 3, 4]),
        ("since = {day}\nuntil = {day}", [0, 1, 2, 3, 4]),
        ('connector = "sshd"', [4]),
    ],
)
def test_a_hold_spares_by_event_time_or_ingest_time(local, hold, kept):
    fill(local)
    day = clock.iso(local.ledger.segment(1).committed_at)[:10]
    local.configure(f"{MONTH}[[retention.holds]]\n{hold.format(day=day)}")
    local.tidy()
    assert (local.items(), local.problems()) == (kept, {})
    assert lookup.get(local.stores, local.site.events()[0]["evidence"]) == access(kept[0], kept[0])


def test_a_misspelt_connector_in_a_hold_stops_retention(local, site):
    fill(local)
    local.configure(f'{MONTH}[[retention.holds]]\nconnector = "ngnix"')
    assert b"ngnix" in site.run("evidence", "tidy", check=False).stderr
    assert local.items() == [0, 1, 2, 3, 4]


def test_what_a_cursor_consumer_is_still_owed_stays(stored):
    fill(stored)
    stored.configure(MONTH)
    stored.ledger.advance("export:siem", 2)
    stored.tidy()
    assert stored.items() == [2, 3, 4]
    stored.ledger.advance("export:siem", 5)
    stored.tidy()
    assert stored.items() == [4]


def test_dead_letters_stay_until_indexed_and_closed(local):
    with days_ago(40):
        local.commit(0)
        local.commit(1, b"junk")
    local.configure(MONTH)
    assert expire(local.stores, "nginx", local.runtime.config.retention) == 0
    local.tidy()
    letters = local.runtime.dead_letters
    assert (local.items(), letters.raw(letters.list_recent()[0])) == ([1], b"junk")
    letters.purge(Selection())
    local.tidy()
    assert (local.items(), local.pack_files(), local.problems()) == ([], [], {})


@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize(("part", "method"), [("packs", "write"), ("ledger", "replace_packs"), ("packs", "delete")])
def test_a_crash_while_expiring_spares_what_is_held_even_through_a_rebuild(local, part, method, after):
    fill(local)
    held = f"{MONTH}[[retention.holds]]\nsince = 2026-06-09T12:00:01Z\nuntil = 2026-06-09T12:00:02Z"
    local.configure(held)
    with crashing(getattr(local, part), method, after=after):
        local.tidy()
    assert not local.problems()
    local.lose_ledger()
    rebuild(local.stores, "nginx")
    local.configure(held)
    local.tidy()
    assert (local.items(), len(local.pack_files()), local.problems()) == ([1, 4], 2, {})


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("[retention]\nmax_age_days = 0", "greater than 0"),
        ('[[retention.holds]]\nsince = "June"', "not an ISO 8601 time"),
        ("[[retention.holds]]\nsince = 2026-02-02\nuntil = 2026-01-01", "until must come after since"),
        ('[lake]\nbucket = "logs"', 'add type = "s3"'),
        ('[lake]\ntype = "s3"', "takes a bucket"),
        ('[ledger]\ntype = "redis"', "set ledger.url or broker_url"),
    ],
)
def test_mistakes_in_the_storage_config_are_explained(tmp_path, text, complaint):
    with pytest.raises(ConfigError, match=complaint):
        parse(text, tmp_path, "logweir.toml")


def test_the_forecast_follows_growth_and_retention(local):
    assert days_to_fill(1000, [(10, float("inf")), (50, 10)]) == 50
    assert days_to_fill(1000, [(10, 30), (50, 10)]) is None
    assert days_until_full(local.stores) is None
    local.commit(0)
    slow = days_until_full(local.stores)
    local.commit(*range(1, 500))
    assert 0 < days_until_full(local.stores) < slow / 2
    local.configure(MONTH)
    assert days_until_full(local.stores) is None

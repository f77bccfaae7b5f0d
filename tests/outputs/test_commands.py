import json

from logweir.core import clock
from logweir.ingest import reprocessing
from logweir.outputs.backfill import Backfill
from logweir.storage.letters import Selection
from tests.outputs.support import commit, configure, counts, deliver, exported, ids, letters, logins
from tests.support.lines import access, login, text_of
from tests.support.web import Response

FILE = {"type": "file", "path": "out"}


def backfill(site, since="2000-01-01", **more):
    return site.runtime.exports.backfill("out", Backfill(clock.from_iso(since), **more), 0, lambda _: None)["delivered"]


def test_list_and_test(site, hook):
    configure(site, out=hook.settings | {"where": 'user == "nobody"'})
    commit(site, logins(2))
    (row,) = site.ndjson("destinations", "--json")
    assert (row["name"], row["type"], row["backlog"]) == ("out", "webhook", 2)
    assert site.json("destinations", "test", "out")["event_id"] == hook.events[0]["event_id"]
    hook.answer(400, "wrong\x1b[2J shape")
    refused = site.run("destinations", "test", "out", check=False)
    assert refused.returncode == 1
    assert refused.stderr.endswith(b"HTTP 400: wrong\\x1b[2J shape\n")
    assert b"the config has out" in site.run("destinations", "test", "other", check=False).stderr
    assert len(site.events()) == 2


def test_backfill_sends_only_history_in_range_and_only_once(site):
    commit(site, [access(number, second=number) for number in range(10)], "nginx")
    commit(site, logins(2))
    configure(site, out=FILE)
    commit(site, [access(50, second=5)], "nginx")
    options = ["--since", "2026-06-09T12:00:03Z", "--until", "2026-06-09T12:00:07Z"]
    assert site.json("destinations", "backfill", "out", *options) == {"delivered": 4, "dead_lettered": 0}
    assert backfill(site, options[1], until=clock.from_iso(options[3])) == 0
    assert counts(deliver(site)) == (5, 0, 0)
    assert [event["url"] for event in exported(site)] == [f"/item/{number}" for number in (3, 4, 5, 6, 50)]
    assert backfill(site, again=True, connector="nginx") == 11


def test_backfill_sends_what_was_ingested_without_export_through_the_rules(site):
    configure(site, "[rules.noise]\nexclude = 'user == \"cron\"'", out=FILE | {"mask": ["user"]})
    site.run("ingest", "--no-export", site.write("a.log", text_of([login(1), login(2, "cron")])))
    assert backfill(site) == 1
    assert "ines" not in json.dumps(exported(site))


def test_backfill_goes_on_where_it_stopped(site, hook):
    commit(site, logins(10))
    configure(site, out=hook.settings | {"batch_events": 3, "retry_for": 0})
    hook.server.fail_next(None, None, *[Response(503)] * 2)
    stopped = site.run("destinations", "backfill", "out", "--since", "2026-01-01", "--patience", 0, check=False)
    assert stopped.returncode == 1 and b"HTTP 503; run this again" in stopped.stderr
    assert backfill(site, "2026-01-01") == 4
    assert (ids(hook.events), letters(site)) == (ids(site.events()), [])


def test_forget_releases_what_a_departed_destination_holds(site, hook):
    configure(site, out=hook.settings)
    commit(site, logins(1, user="mallory"), "sshd")
    hook.answer(400)
    deliver(site)
    assert b"still in the config" in site.run("destinations", "forget", "out", check=False).stderr
    configure(site)
    assert site.runtime.dead_letters.replay(Selection()) == 0
    assert b"destinations forget out" in site.run("destinations").stderr
    assert b"with 1 dead letters" in site.run("destinations", "forget", "out").stdout
    assert (site.runtime.stores.ledger("sshd").cursors(), letters(site), site.runtime.exports.departed()) == (
        {},
        [],
        [],
    )


def test_live_events_do_not_wait_for_a_backfill_beside_a_stack(site, hook):
    for start in (0, 6000):
        commit(site, map(access, range(start, start + 6000)), "nginx")
    configure(site, out=hook.settings)
    commit(site, logins(1))
    site.broker()
    assert backfill(site) == 12_000
    assert hook.events[6000]["user"] == "ines"


def test_backfill_sends_the_latest_form_of_a_reprocessed_event(site, monkeypatch):
    commit(site, logins(2), "sshd")
    configure(site, out=FILE)
    members = reprocessing._decode_members
    monkeypatch.setattr(reprocessing, "_decode_members", lambda line: members(line) | {"user": "revised"})
    tallies = reprocessing.reprocess(site.runtime.normalizing, site.runtime.stores, "sshd")
    assert [tally.changed for tally in tallies] == [2]
    assert (counts(deliver(site)), backfill(site)) == ((0, 0, 0), 2)
    assert [event["user"] for event in exported(site)] == ["revised", "revised"]

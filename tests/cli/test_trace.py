from logweir.ops.monitoring.tracing import trace
from logweir.storage.letters import Selection
from tests.outputs.support import Hook, commit, configure, deliver, logins
from tests.support.lines import login
from tests.support.web import web  # noqa: F401


def fates(site, name="out"):
    return [trace(site.runtime, event["event_id"])["destinations"][name]["state"] for event in site.events()]


def test_each_events_ending(site):
    commit(site, [login(0, "early")])
    rule = """[rules.noise]\nexclude = 'user == "noisy"'"""
    configure(site, rule, out={"type": "file", "path": "out", "where": 'user != "other"'})
    commit(site, [login(0, "early"), b"<38>junk", login(1, "noisy"), login(2, "other"), login(3)], "sshd")
    commit(site, [login(4)], export=False)
    deliver(site)
    commit(site, [login(5)])
    assert fates(site) == ["not_sent", "dropped", "filtered", "delivered", "not_sent", "waiting"]

    noisy = site.events()[1]
    story = site.json("trace", noisy["event_id"].upper())
    assert (story["dropped_by"], story["received"]["source"]) == ("rule:noise", "test")
    assert story["evidence"]["frame"] == login(1, "noisy").decode()
    assert b"out: dropped (by rule:noise)" in site.run("trace", noisy["event_id"]).stdout
    assert b"no event has the id" in site.run("trace", "0" * 46, check=False).stderr


def test_only_what_can_drop_events_puts_an_earlier_delivery_in_doubt(site):
    out = {"type": "file", "path": "out"}
    configure(site, out=out)
    commit(site, [login(0)])
    deliver(site)
    site.write("teams.csv", "user,team\nines,red\n")
    configure(site, '[lookups.teams]\nfile = "teams.csv"\nkey = "user"\nmatch = "user"', out=out)
    assert fates(site) == ["delivered"]
    configure(site, """[rules.noise]\nexclude = 'user == "noisy"'""", out=out)
    assert fates(site) == ["unknown"]


def test_a_refused_event_until_its_replay_or_purge(site, web):  # noqa: F811
    hook = Hook(web)
    configure(site, out=hook.settings)
    commit(site, [login(1), login(2, "refused"), login(3)])
    hook.answer(400, to=b"refused")
    deliver(site)
    assert fates(site) == ["delivered", "dead_lettered", "delivered"]
    hook.answer(None)
    site.runtime.dead_letters.replay_pending()
    assert fates(site) == ["delivered"] * 3
    site.runtime.dead_letters.purge(Selection())
    assert "purged" in trace(site.runtime, site.events()[1]["event_id"])["destinations"]["out"]["why"]


def test_a_request_that_is_half_sent(site, web):  # noqa: F811
    hook = Hook(web)
    configure(site, out=hook.settings | {"batch_events": 3})
    commit(site, logins(2))
    commit(site, [login(2), login(3, "later")])
    hook.answer(503, to=b"later")
    deliver(site)
    assert fates(site) == ["delivered"] * len(hook.events) + ["waiting"]
    assert "503" in trace(site.runtime, site.events()[3]["event_id"])["destinations"]["out"]["why"]

from logweir.core import clock
from logweir.frames.batch import Batch
from logweir.frames.origin import Origin
from logweir.ingest import observing
from tests.monitoring.support import HOUR, MINUTE, hear, line, problems, receive, report, spool, with_source
from tests.support.lines import access


def test_a_host_is_judged_against_its_own_habit(site):
    with_source(site)
    site.broker()
    for hours in range(14, 2, -2):
        hear(site, hours * HOUR, seldom=0)
    for minutes in range(70, 35, -5):
        hear(site, minutes * MINUTE, chatty=0, steady=0)
    hear(site, 39 * MINUTE, passer=0)
    assert list(problems(site, "quiet_source")) == []  # it has had pauses of two hours
    hear(site, 0, steady=0)

    quiet = problems(site, "quiet_host")
    assert quiet == {"chatty": "host chatty on net has gone quiet: last seen 40 min ago, and its usual pause is 5 min"}
    assert [host["host"] for host in site.json("status")["hosts"]] == ["chatty"]
    assert [row.split()[0] for row in site.run("hosts").stdout.decode().splitlines()][1:] == [
        *("chatty", "passer", "seldom", "steady")
    ]
    site.run("hosts", "--forget", "chatty")
    assert problems(site, "quiet_host") == {}


def test_one_outage_is_not_a_habit_and_a_quiet_source_speaks_for_its_hosts(site):
    with_source(site)
    site.broker()
    for minutes in (*range(600, 570, -5), *range(60, 30, -5)):
        hear(site, minutes * MINUTE, one=0, two=0)
    assert list(problems(site, "quiet_source")) == ["net"]
    assert problems(site, "quiet_host") == {}
    hear(site, 0, one=0)
    assert (problems(site, "quiet_source"), list(problems(site, "quiet_host"))) == ({}, ["two"])


def test_a_wrong_clock_is_flagged_and_a_backlog_is_not(site):
    with_source(site)
    site.broker()
    for step, ago in enumerate(range(150, 29, -30)):
        catching_up, same_old_file = -9 * HOUR + step * HOUR, -5 * HOUR - step * 30
        hear(site, ago, right=-2, zone=-2 * HOUR, slow=-700, backlog=catching_up, resent=same_old_file)
    hear(site, 20, ahead=HOUR, once=-3 * HOUR)

    skewed = problems(site, "skew")
    assert sorted(skewed) == ["ahead", "slow", "zone"]
    assert "2 h behind; that looks like a time zone" in skewed["zone"]
    assert "12 min behind; check its clock" in skewed["slow"]
    hear(site, 0, zone=0, ahead=0)
    assert list(problems(site, "skew")) == ["slow"]


def test_ingested_files_have_no_habit_or_clock(site):
    with_source(site)
    site.broker()
    receive(site, [line("old", clock.now() + HOUR * clock.SECOND)], source="ingest")
    assert report(site)["hosts"] == []
    assert sum(report(site)["connectors"]["sshd"]["latency"]["buckets"]) == 1


def test_a_rise_in_rejections_is_flagged_and_a_usual_share_is_not(site):
    with_source(site)
    site.write("earlier.log", b"\n".join([*map(access, range(900)), *(b"junk %d" % n for n in range(100))]))
    site.run("ingest", "--connector", "nginx", "earlier.log")
    site.broker()
    receive(site, [*map(access, range(1000, 1270)), *(b"odd %d" % n for n in range(30))], "nginx")
    assert problems(site, "rejects") == {}
    receive(site, [b"new format %d" % n for n in range(100)], "nginx")
    assert "rejected 32% of frames in the last 5 minutes, against 10% before" in problems(site, "rejects")["nginx"]


def test_hosts_are_bounded_and_only_a_sample_of_a_batch_is_read(site):
    with_source(site, "[monitoring]\nmax_hosts = 50")
    site.broker()
    receive(site, [line(f"host-{n}", clock.now()) for n in range(1000)])
    found = report(site)
    assert len(found["hosts"]) == 50
    assert 0 < found["untracked_sightings"] <= observing.SAMPLE - 50


def test_a_rare_sender_is_seen_in_a_flood(site):
    with_source(site)
    site.broker()
    origin = Origin(site.runtime.config, "net", site.runtime.config.sources["net"])
    flood = [line("busy", clock.now(), number) for number in range(4000)]
    runs = [origin.from_peer("192.0.2.1").run(flood), origin.from_peer("192.0.2.9").run([line("-", clock.now())])]
    site.runtime.broker.spool.put(Batch("sshd", [*runs, origin.from_peer("192.0.2.1").run(flood)]))
    site.drain()
    observing.flush_all()
    assert [host["host"] for host in report(site)["hosts"]] == ["192.0.2.9", "busy"]


def test_frames_that_wait_for_a_worker_do_not_make_their_sender_quiet(site, monkeypatch):
    with_source(site)
    site.broker()
    for minutes in range(60, 30, -5):
        hear(site, minutes * MINUTE, one=0)
    spool(site, [line("one", clock.now())])
    waiting = [entry._replace(age_seconds=30 * MINUTE) for entry in site.runtime.broker.spool.in_flight()]
    monkeypatch.setattr(site.runtime.broker.spool, "in_flight", lambda: waiting)
    assert problems(site, "quiet_source") == problems(site, "quiet_host") == {}

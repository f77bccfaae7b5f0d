"""The spool's bounds, and what it does while stores or workers are away."""

import random

import pytest

from logweir.ingest.work import sweep
from logweir.storage.ledger import Counts
from tests.faults.support import assert_exactly_once, batch_of, letters, make_due, post, spool
from tests.support.lines import access, login
from tests.support.waiting import free_port, wait_until

SMALL = '[spool]\nmax_size = "256KiB"\nmax_connector_size = "64KiB"\n'


def held_bytes(site):
    return sum(entry.size for entry in site.runtime.broker.spool.in_flight())


def fill(site, connector, then=lambda: None):
    """Returns the lines that were taken."""
    taken = []
    while spool(site, connector, lines := [access(len(taken) + number) for number in range(50)]):
        taken += lines
        then()
        assert len(taken) < 50_000, "the spool never filled"
    return taken


def damage_ledger(site, connector):
    """Returns what mends it."""
    return site.write(f"data/ledger/{connector}.sqlite", b"not a database" * 100).unlink


def test_a_flood_leaves_room_for_other_connectors_but_not_without_end(site):
    site.configure(SMALL)
    site.broker()
    for connector in ("a", "b", "c", "d"):
        fill(site, connector)
    assert held_bytes(site) >= 256 << 10
    assert spool(site, "sshd", [login(1)])
    assert not all(spool(site, f"other{number}", [login(1)]) for number in range(300))
    assert held_bytes(site) < 400 << 10


def test_auto_cannot_fill_redis_on_behalf_of_a_damaged_ledger(site):
    site.configure(SMALL)
    site.broker()
    mend = damage_ledger(site, "nginx")
    taken = fill(site, "auto", then=site.drain)
    assert held_bytes(site) < 256 << 10
    assert "not a database" in site.status()["connectors"]["nginx"]["error"]
    assert spool(site, "sshd", [login(1)])
    mend()
    make_due(site)
    site.settle(len(taken) + 1, drain=True)
    assert_exactly_once(site, [*taken, login(1)])
    assert site.status()["connectors"]["nginx"]["error"] is None
    assert set(site.runtime.broker.redis.hvals("lw:spool:weight")) == {b"0"}


def test_a_failing_store_is_tried_with_one_batch_at_a_time(site):
    site.broker()
    damage_ledger(site, "nginx")
    batches = [batch_of(site.runtime, "nginx", [access(number)]) for number in range(20)]
    for batch in batches:
        site.runtime.broker.spool.put(batch)
    site.work("nginx")
    assert site.runtime.broker.spool.claim("nginx", "") is None
    make_due(site)
    assert sum(site.runtime.broker.spool.claim("nginx", "") is not None for _ in batches) == 1


def test_sweeps_add_no_messages_while_workers_are_away(site):
    site.broker()
    for number in range(20):
        spool(site, "nginx", [access(number)])
    make_due(site)
    assert sweep(site.runtime.broker) == 0
    assert site.status()["connectors"]["nginx"]["error"] == "no worker serves ingest.nginx"


def test_one_lost_message_does_not_multiply_a_backlog(site):
    site.broker()
    broker = site.runtime.broker
    for number in range(20):
        spool(site, "nginx", [access(number)])
    broker.spool.put(batch_of(site.runtime, "nginx", [access(20)]))
    assert (sweep(broker), sweep(broker), broker.queues.waiting("nginx")) == (1, 0, 21)


def test_a_dead_worker_s_batch_does_not_wait_behind_the_backlog(site):
    site.broker()
    broker = site.runtime.broker
    for number in range(5):
        spool(site, "nginx", [access(number)])
    taken, other = (broker.spool.claim("nginx", holder) for holder in ("dead", "alive"))
    broker.spool.end_leases("dead")
    sweep(broker)
    again, following = (broker.spool.claim("nginx", "new") for _ in range(2))
    assert (again.batch_id, again.attempts) == (taken.batch_id, 2)
    assert following.batch_id != other.batch_id


def append(site, connector, frames, *, bulk=False, wait=None):
    chunk = batch_of(site.runtime, connector, frames)
    return chunk, site.runtime.broker.spool.append(chunk, "reader", bulk=bulk, wait=wait)


def test_chunks_join_one_batch_until_a_worker_claims_it(site):
    site.broker()
    spooled = site.runtime.broker.spool
    first, opened = append(site, "nginx", [access(0)], wait=0.1)
    assert opened == (0, 0.1)
    assert spooled.claim("nginx", "") is None
    assert (spooled.ready("nginx", first.id), spooled.ready("nginx", first.id)) == (True, False)
    second, joined = append(site, "nginx", [access(1), b"noise"])
    assert joined == spooled.append(second, "reader", bulk=False, wait=None) == (0, None)
    assert site.totals()["in_flight"] == 3
    assert site.work("nginx") == Counts(received=3, accepted=2, rejected=1)
    assert append(site, "nginx", [access(2)])[1].ready_in
    site.drain()
    assert [each.received for each in site.runtime.stores.ledger("nginx").all_segments()] == [3, 1]
    assert_exactly_once(site, map(access, range(3)))


def test_a_full_batch_needs_its_message_at_once_and_an_abandoned_one_is_swept(site):
    site.broker()
    append(site, "nginx", [access(0)])
    assert append(site, "nginx", map(access, range(1, 5000)))[1] == (2, None)
    append(site, "sshd", [login(0)])
    assert site.runtime.broker.spool.sweep() == {"nginx": 2}
    make_due(site)
    assert site.runtime.broker.spool.sweep() == {"nginx": 2, "sshd": 1}


def test_batches_wait_longer_as_more_connectors_are_active(site):
    site.broker()
    alone = append(site, "nginx", [access(0)])[1].ready_in
    site.runtime.broker.spool.drop([f"product{number}" for number in range(80)], "any")
    assert (alone, append(site, "sshd", [login(0)])[1].ready_in) == (0.7, 1.95)


def test_an_auto_batch_grows_with_the_connectors_of_its_own_lane(site):
    site.broker()
    chunk, _ = append(site, "auto", [access(0), login(0)])
    site.runtime.broker.spool.ready("auto", chunk.id)
    assert site.work("auto").accepted == 2
    over_one_share = list(map(access, range(1, 5000)))
    assert append(site, "auto", over_one_share)[1].messages == 0
    assert append(site, "auto", over_one_share, bulk=True)[1].messages == 1


def test_a_trickle_passes_a_flood_on_the_same_connector(site):
    site.configure(SMALL)
    site.broker()
    sent = 0
    while append(site, "auto", map(access, range(sent, sent + 3000)), bulk=True)[1]:
        sent += 3000
    chunk, _ = append(site, "auto", [login(0)])
    site.runtime.broker.spool.ready("auto", chunk.id)
    assert site.work("auto").accepted == len(site.events("sshd")) == 1
    assert site.totals()["in_flight"] == sent > 0


def test_a_flood_of_rejects_leaves_nothing_in_redis(site):
    site.broker()
    for number in range(30):
        spool(site, "nginx", [b"noise %d %d" % (number, each) for each in range(200)] + [access(number)])
        site.drain()
    site.runtime.broker.redis.delete("ingest.nginx")  # a worker would have taken these messages
    assert site.totals() == {"received": 6030, "accepted": 30, "duplicate": 0, "rejected": 6000, "in_flight": 0}
    assert site.runtime.broker.queues.length("dlq") < 10
    assert sum(map(site.runtime.broker.redis.memory_usage, site.runtime.broker.redis.keys())) < 20_000


def test_the_spool_stays_clear_of_maxmemory(site):
    site.broker()
    site.runtime.broker.redis.config_set("maxmemory", 12 << 20)
    chance = random.Random(1)
    for connector in range(400):
        while spool(site, f"c{connector}", [chance.randbytes(30_000)]):
            pass
    assert site.runtime.broker.redis.info("memory")["used_memory"] < 10 << 20


@pytest.fixture
def port(site):
    port = free_port()
    site.configure(f'{SMALL}[sources.web]\ntype = "http"\nlisten = "127.0.0.1:{port}"\nconnector = "nginx"')
    site.broker()
    site.role("reader")
    return port


def test_senders_wait_for_workers_and_status_says_why(site, port):
    lines, start = [], 0
    while post(port, latest := [access(start + number) for number in range(2000)]) == 200:
        lines, start = lines + latest, start + 2000
    wait_until(lambda: site.status()["sources"]["web"]["error"] == "the spool is full for nginx")
    wait_until(lambda: site.drain() or post(port, latest) == 200)
    site.drain()
    assert_exactly_once(site, lines + latest)


def test_an_envelope_that_cannot_be_stored_as_it_is_does_not_stop_the_lane(site, port):
    message = access(1).replace(b'"', b'\\"')
    assert post(port, [b'{"message": "%s", "port": [%d]}' % (message, 10**30)]) == 200
    assert post(port, [access(2)]) == 200
    site.settle(2, drain=True)
    assert (site.events()[0]["fields"]["envelope"], letters(site.runtime)) == ({"port": [str(10**30)]}, [])

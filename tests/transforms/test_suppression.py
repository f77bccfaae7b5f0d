import json
import math
import random
import struct
from concurrent.futures import ThreadPoolExecutor

import pytest

from logweir import IngestPipeline
from logweir.core.errors import ConfigError, LogweirError
from logweir.outputs.letters import Undelivered, letter_for
from logweir.outputs.state import SUMMARIES
from logweir.outputs.streams import SummaryStream
from logweir.outputs.summaries import close_windows
from logweir.transforms import health
from logweir.transforms.suppression.state import MOST_BYTES_A_WINDOW, State
from normalizers import CanonicalEvent
from tests.support.waiting import wait_until
from tests.transforms.support import FILE_DESTINATION, delivered, event, failed_login, held, transform

PROTOGRAPH = '[suppression.same]\npreset = "protograph"\n'
ENTITY = '[suppression.same]\npreset = "entity"\n'
FIRST_FILTER = "lw:suppression:1:same:bloom:0"
PEER = {"src_ip": "198.51.100.7"}


def start(site, config):
    site.configure(config)
    return site.broker()


def figures(site):
    return health.report(site.runtime.config, site.runtime.broker)["suppression"]["same"]


def summaries(site):
    """Ends every window, and gives the count and times of each summary."""
    state = State(site.runtime.config, site.runtime.broker, "same")
    while state.close_due(early=True):
        pass
    close_windows(site.runtime.exports)
    site.runtime.exports.register()
    lots = site.runtime.exports.state.summaries(0, 1000)
    events = [CanonicalEvent.model_validate_json(line) for _, _, lines in lots for line in lines.splitlines()]
    said = [each.enrichment["suppression"] for each in events]
    return sorted((each["first"][11:-1], each["last"][11:-1], each["count"]) for each in said)


def test_each_of_the_eleven_fields_tells_events_apart(site):
    start(site, PROTOGRAPH)
    others = {"host": "b", "src_ip": "192.0.2.1", "dst_ip": "192.0.2.2", "dst_port": 1, "protocol": "udp", "user": "u"}
    others |= {"file_name": "f", "source_connector": "c", "event_type": "t", "action": "a", "severity": "high"}
    base = PEER | {"host": "a"}
    events = [event(**base), *(event(**base | {name: value}) for name, value in others.items())]
    assert held(site, [*events, event(1, **base, src_port=9, message="other", sender="s")]) == [12]
    assert held(site, [event(**PEER, sender=sender) for sender in "xyx"], 2) == [2]


def test_with_no_address_or_file_only_the_same_message_merges(site):
    start(site, PROTOGRAPH)
    events = [event(second, message=text) for second, text in enumerate(["up", "down", "up", None, None])]
    assert held(site, events) == [2]


def test_a_retry_gets_the_same_answer_and_counts_nothing_twice(site):
    broker = start(site, PROTOGRAPH)
    first, second = [event(0, **PEER), event(1.5, **PEER)], [event(2, **PEER)]
    assert (held(site, first), held(site, second, 2)) == ([1], [0])
    site.kill(broker)
    start(site, PROTOGRAPH)
    assert (held(site, first), held(site, second, 2)) == ([1], [0])
    assert summaries(site) == summaries(site) == [("12:00:00", "12:00:02", 3)]


def test_a_backlog_is_windowed_by_when_events_happened(site):
    start(site, PROTOGRAPH)
    assert held(site, [event(second, **PEER) for second in (5, 0, 599, 600, 7200, 7201)]) == [1, 2, 5]
    assert held(site, [event(second, **PEER) for second in (7202, -3600, -3599)], 2) == [0, 2]
    assert summaries(site) == [("11:00:00", "11:00:01", 2), ("12:00:00", "12:09:59", 3), ("14:00:00", "14:00:02", 3)]


def test_every_event_is_either_passed_or_counted_once_with_connectors_side_by_side(site):
    start(site, '[suppression.same]\nkey = ["user", "fields.door"]\nwindow = "1m"\n')

    def follow(connector):
        chance, dropped = random.Random(connector), 0
        for number in range(1, 4):
            events = [
                event(chance.randrange(90), user=f"u{chance.randrange(700)}", fields={"door": chance.randrange(2)})
                for _ in range(2500)
            ]
            answer = held(site, events, number, connector=connector)
            assert held(site, events, number, connector=connector) == answer
            dropped += len(answer)
        return dropped

    with ThreadPoolExecutor(3) as pool:
        dropped = sum(pool.map(follow, ["sshd", "nginx", "sudo"]))
    assert sum(count - 1 for _, _, count in summaries(site)) == dropped > 10_000
    assert figures(site)["keys"] == 0


def test_events_without_the_key_or_outside_where_or_not_live_pass(site):
    start(site, '[suppression.same]\nkey = ["user"]\nwhere = \'severity != "high"\'\n')
    assert held(site, [event(user="a")] * 2, live=False) == []
    assert held(site, [event(), event(), *[event(user="a", severity="high")] * 2, *[event(user="a")] * 2]) == [5]


def test_an_event_that_a_rule_drops_opens_no_window(site):
    start(site, PROTOGRAPH + "[rules.probes]\nexclude = 'url == \"/healthz\"'\n")
    events = [event(**PEER, url=url) for url in ("/healthz", "/admin", "/login")]
    assert transform(site, events).dropped == {"rule:probes": [0], "suppression:same": [2]}


def test_a_match_is_not_suppressed_by_an_event_that_did_not_match(site):
    site.write("bad.txt", "bad.example\n")
    start(site, PROTOGRAPH + '[feeds.bad]\ntype = "list"\npath = "bad.txt"\n')
    events = [event(**PEER, domain=name) for name in ("ok.example", "bad.example", "a.bad.example", "new.example")]
    assert held(site, events) == [2, 3]
    site.write("bad.txt", "bad.example\nnew.example\n")
    site.run("intel", "refresh")
    assert held(site, events) == [2]  # a retry, after the feed has changed


@pytest.mark.parametrize("config", [PROTOGRAPH, ENTITY])
def test_past_capacity_new_keys_are_let_through_and_it_says_so(site, config, caplog):
    start(site, config + "capacity = 2\n")
    assert figures(site)["saturated"] is False
    assert held(site, [event(**PEER, user=name, entity_id=name) for name in "abccca"]) == [5]
    assert figures(site).items() >= {"fill": 1, "saturated": True, "let_through": 3}.items()
    assert "suppression same is full" in caplog.text


def test_state_keeps_to_its_share_of_maxmemory_and_holds_no_log_text(site):
    start(site, PROTOGRAPH)
    redis, memory = site.runtime.broker.redis, 9 << 20
    redis.config_set("maxmemory", memory)
    for number in range(1, 5):  # hours apart, so that each round ends the last one's windows
        held(site, [event(number * 3600, **PEER, user=f"secret-{n // 2}") for n in range(6000)], number)
    assert figures(site)["keys"] == figures(site)["capacity"] == memory // 6 // MOST_BYTES_A_WINDOW
    assert "maxmemory" in figures(site)["error"]
    keys = redis.keys("lw:suppression*")
    assert sum(redis.memory_usage(key, samples=0) for key in keys) < memory / 6
    assert not any(b"secret" in key + redis.dump(key) for key in keys)


def test_entity_drops_a_second_report_until_its_window_has_passed(site):
    start(site, ENTITY)
    seen, cloud = event(entity_id="e1"), {"entity_id": "e2", "labels": {"platform": "cloud"}}
    events = [
        seen,
        seen | {"message": "x"},
        event(1, entity_id="e1"),
        seen | {"source_connector": "b"},
        event(),
        event(),
    ]
    events += [event(**cloud), event(**cloud, source_connector="b")]
    events += [seen | {"source_connector": "raw_event", "fields": {"platform": name}} for name in ("x", "y", "x")]
    assert held(site, events) == held(site, events) == [1, 7, 10]
    assert held(site, [seen], 2) == [0]
    assert 86_000 < site.runtime.broker.redis.ttl(FIRST_FILTER) <= 86_400
    site.runtime.broker.redis.expire(FIRST_FILTER, 0)
    assert held(site, [seen], 3) == []


def test_entity_remembers_keys_across_the_change_of_filters(site):
    start(site, ENTITY + "capacity = 10\n")
    assert held(site, [event(entity_id=f"old{n}") for n in range(10)]) == []
    site.runtime.broker.redis.hset("lw:suppression:1:same:counts", "began:0", 0)  # its turn began over a window ago
    assert held(site, [event(entity_id=name) for name in ("old3", "new", "new")], 2) == [0, 2]
    assert figures(site).items() >= {"keys": 11, "fill": 0.1, "saturated": False}.items()


def test_the_bloom_filter_errs_less_than_once_in_a_million_at_capacity(site):
    start(site, ENTITY + "capacity = 20_000\n")
    assert held(site, [event(entity_id=str(number)) for number in range(20_000)]) == []
    bits = site.runtime.broker.redis.get(FIRST_FILTER)
    assert len(bits) == 20_000 * 6.4
    # A new key errs if, in its block, the bit that it picks in each word is set. Two filters may be full at once.
    chances = [math.prod(word.bit_count() / 32 for word in block) for block in struct.iter_unpack("<16I", bits)]
    assert 0 < 2 * sum(chances) / len(chances) < 1e-6


def test_with_no_broker_events_wait_for_the_stack(site):
    site.configure(PROTOGRAPH + FILE_DESTINATION)
    with pytest.raises(LogweirError, match="needs the broker"):
        held(site, [event(**PEER)])
    site.run("ingest", site.write("auth.log", failed_login(0) + failed_login(1)), check=False)
    assert (len(site.events()), delivered(site), figures(site)["fill"]) == (2, [], None)
    site.broker()
    site.follow()
    assert len(delivered(site)) == 1


def test_a_removed_suppression_still_sends_its_summaries_and_leaves_nothing(site):
    start(site, PROTOGRAPH + FILE_DESTINATION)
    site.runtime.exports.register()
    pipeline = IngestPipeline.open("sshd", data_dir=site.runtime.config.data_dir)
    for second in range(3):
        pipeline.process(failed_login(second).strip().encode())
    site.follow()
    assert len(State(site.runtime.config, site.runtime.broker, "same").answered()) == 3
    assert close_windows(site.runtime.exports) == 0
    assert State(site.runtime.config, site.runtime.broker, "same").answered() == []
    site.configure(FILE_DESTINATION)
    assert close_windows(site.runtime.exports) == 1
    assert site.runtime.broker.redis.keys("lw:suppression*") == []


def test_a_summary_is_kept_only_while_it_is_new_or_owed_or_a_dead_letter(site, monkeypatch):
    site.configure(FILE_DESTINATION)
    exports, line = site.runtime.exports, json.dumps(event()).encode()

    def kept():
        exports.prune()
        return [number for number, _, _ in exports.state.summaries(0, 10)]

    exports.register()
    exports.state.add_summaries("delivered", [line])
    exports.state.add_summaries("refused", [line])
    site.follow()
    refused = Undelivered(SummaryStream(exports.state).entries(1, 1)[0], 0, line, "no")
    site.runtime.stores.letters.add([letter_for("out", SUMMARIES, refused)])
    exports.state.add_summaries("owed", [line])
    assert kept() == [1, 2, 3]
    monkeypatch.setattr("logweir.outputs.service.SUMMARY_DAYS", -1)
    assert kept() == [2, 3]
    site.follow()
    assert (kept(), len(delivered(site))) == ([2], 3)


def test_on_the_stack_a_window_closes_with_its_summary_and_feeds_are_refreshed(site):
    site.write("bad.txt", "198.51.100.7\n")
    feed = '[feeds.bad]\ntype = "list"\npath = "bad.txt"\nrefresh = "1s"\n'
    rule = "[rules.hits]\ninclude = 'exists(enrichment.intel)'\n"
    site.configure(f'workers = 1\n{PROTOGRAPH}window = "3s"\n{feed}{rule}{FILE_DESTINATION}')
    site.up()
    site.run("ingest", site.write("auth.log", "".join(failed_login(n % 2, port=4000 + n) for n in range(50))))
    wait_until(lambda: len(delivered(site)) == 2, "the summary")
    first, summary = sorted(delivered(site), key=lambda each: "suppression" in each["enrichment"])
    said = {"name": "same", "count": 50, "first": "2026-06-09T12:00:00Z", "last": "2026-06-09T12:00:01Z"}
    assert summary == first | {
        "event_id": summary["event_id"],
        "enrichment": first["enrichment"] | {"suppression": said},
    }
    assert len(bytes.fromhex(summary["event_id"])) == 23
    assert summary["event_id"] != first["event_id"]
    assert (len(site.events()), site.runtime.exports.dropped()) == (50, {"suppression:same": 49})
    site.write("bad.txt", "198.51.100.7\n198.51.100.8\n")
    wait_until(
        lambda: health.report(site.runtime.config, site.runtime.broker)["feeds"]["bad"]["indicators"] == 2,
        "beat's refresh",
    )


@pytest.mark.parametrize(
    ("table", "says"),
    [("", "give either preset"), ('key = ["usr"]', "did you mean user"), ('preset = "entity"\nwindow = 0', "window")],
)
def test_mistakes_in_the_config(site, table, says):
    with pytest.raises(ConfigError, match=says):
        site.configure(f"[suppression.same]\n{table}")

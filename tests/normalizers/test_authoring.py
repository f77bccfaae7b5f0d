"""Templates, and the definitions drafted from them."""

import random

import pytest

from normalizers.authoring.starter import write_starter
from normalizers.authoring.templates import Templates
from normalizers.catalogue import Catalogue
from normalizers.detection import Detector
from normalizers.samples import Sample, as_json, check


def counted(frames, **options):
    templates = Templates(**options)
    for number, frame in enumerate(frames):
        templates.add(frame, number, f"sender-{number}")
    return templates, [(each.count, each.shape.template()) for each in templates.ranked()]


def test_values_are_masked_and_different_messages_stay_apart():
    frames = [f"14:20:0{n} job {n}7 for {name} done in {n}.5ms" for n, name in enumerate(["ann", "bo", "cy"])]
    frames += ["14:20:09 disk /dev/sda1 is nearly full on 2001:db8::1"]
    frames += ['{"b": 1, "a": 2, "c": 3}', '{"a": 5, "b": 6, "c": 7, "d": 8}']
    assert counted(frames)[1] == [
        (3, "<clock> job <number> for <*> done in <number>ms"),
        (2, "json {a, b, c}"),
        (1, "<clock> disk <path> is nearly full on <ip>"),
    ]


def test_noise_is_forgotten_and_a_late_flood_is_still_found():
    chance = random.Random(1)
    noise = [" ".join("".join(chance.choices("ghijklmnop", k=6)) for _ in range(4)) for _ in range(1500)]
    frames = noise[:1000] + [line for other in noise[1000:] for line in (other, "pump 7 stalled again")]
    templates, ranked = counted(frames, most=100)
    assert ranked[0] == (500, "pump <number> stalled again")
    assert len(ranked) <= 100
    assert sum(count for count, _ in ranked) + templates.forgotten == len(frames)
    assert len(templates.ranked()[0].senders) == 20


@pytest.mark.parametrize(
    ("layout", "first"),
    [
        ("{time} [gate] login denied for {user} from {ip} port 22", None),
        ("<38>1 {time} gw gatectl 7 - - entry (side) by {user} at {ip}", None),
        ('{{"at": 1, "time": "{time}", "gate": 2, "who": {{"userName": "{user}"}}, "client_ip": "{ip}"}}', None),
        ("{time} gate=4 user={user} src={ip} result=denied", None),
        ("gate=4;time={time};user={user};src={ip}", None),
        ("{time},{user},{ip},open,4", "Time,User Name,Source IP,Action,Gate"),
        ("CEF:0|Acme|Gate|1|7|Entry|3|rt={time} suser={user} src={ip}", None),
        ("<Entry><Gate>4</Gate><Time>{time}</Time><User>{user}</User><Ip>{ip}</Ip></Entry>", None),
    ],
)
def test_a_draft_passes_its_samples_and_reads_a_frame_that_it_never_saw(tmp_path, layout, first):
    seen = [layout.format(time=f"2026-06-09T14:20:0{n}Z", user="abc"[n] * 3, ip=f"192.0.2.{n}") for n in range(3)]
    assert write_starter(tmp_path / "gate.yaml", [Sample(raw=raw) for raw in [first, *seen] if raw]) == 3
    catalogue = Catalogue([tmp_path])
    detector = Detector(catalogue)
    assert check("gate", catalogue, detector) == (3, [])
    unseen = layout.format(time="2026-07-01T01:02:03Z", user="ines", ip="2001:db8::9")
    event = as_json(detector.parse(unseen, Sample(raw="").scope()))
    wanted = {
        "source_connector": "gate",
        "observed_at": "2026-07-01T01:02:03Z",
        "user": "ines",
        "src_ip": "2001:db8::9",
    }
    assert wanted.items() <= event.items()


def test_a_draft_follows_a_fields_header(tmp_path):
    frame = Sample(raw="2026-06-09 14:20:01 192.0.2.7 north", header="#Fields: date time client-ip x-gate")
    assert write_starter(tmp_path / "gate.yaml", [frame]) == 1
    event = Detector(Catalogue([tmp_path])).parse(frame.raw, frame.scope())
    assert (event.source_connector, event.observed_at, event.src_ip) == ("gate", "2026-06-09T14:20:01Z", "192.0.2.7")


def test_text_that_looks_like_a_pattern_or_yaml_stays_text(tmp_path):
    frames = [Sample(raw=raw) for raw in ["odd %{IP:x} (?P<y> [a \\ @ \x1b[2J' #: &z", "one <*> two <ip> <time> <…>"]]
    assert write_starter(tmp_path / "odd.yaml", frames) >= 1
    catalogue = Catalogue([tmp_path])
    assert check("odd", catalogue, Detector(catalogue))[1] == []
    assert "\x1b" not in (tmp_path / "odd.yaml").read_text() + (tmp_path / "odd.samples.yaml").read_text()


@pytest.mark.parametrize("opening", ["<14>Jun  9 14:20:01 shop orders[7]: ", "2026-06-09 14:20:01,5 INFO [orders] "])
def test_a_chatty_application_gets_one_format_and_names_that_mean_something(tmp_path, opening):
    messages = [
        "login ok for {user} from 192.0.2.{n}",
        "order {n} placed by {user} in {n}5ms",
        "synced {n} rows to 198.51.100.{n}:5432",
        "payment declined order_id={n} user={user}",
        "GET /api/{n} 200 {n}",
        *(f"{word} is {state}" for word, state in zip("abcdefghijkl", "mnopqrstuvwx", strict=True)),
    ]
    users = enumerate(["ann", "bo", "cy"])
    frames = [Sample(raw=opening + each.format(n=n, user=user)) for n, user in users for each in messages]
    assert write_starter(tmp_path / "orders.yaml", frames) == len(frames)
    text = (tmp_path / "orders.yaml").read_text()
    assert "value_" not in text and text.count("- match:") <= 8 and text.count("pattern:") <= 1
    parse = Detector(Catalogue([tmp_path])).parse
    order, sync, payment = (as_json(parse(each.raw, each.scope())) for each in frames[1:4])
    assert (order["user"], order["fields"]["order"], order["fields"]["duration_ms"]) == ("ann", 0, 5)
    assert (sync["dst_ip"], sync["dst_port"], sync["fields"]["rows"]) == ("198.51.100.0", 5432, 0)
    assert (payment["user"], payment["fields"]["order_id"]) == ("ann", 0)

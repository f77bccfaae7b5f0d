"""Any bytes give an event or a typed rejection, through every decoder and through `auto`."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from logweir.config.model import Config
from logweir.frames.batch import Batch, Rejection
from logweir.ops.runtime import Runtime
from normalizers import Reason, fingerprints
from normalizers.samples import samples_beside
from tests.faults.support import batch_of
from tests.support.parts import outcome_of

# One connector for each decoder: patterns, JSON, key-value, CSV, TSV, CEF, LEEF and the bare syslog header.
CONNECTORS = ["auto", "nginx", "sshd", "suricata", "raw_event", "pfsense", "zeek", "cef", "leef", "syslog"]
OPENINGS = [
    b"",
    b"{",
    b'{"a":',
    b"<13>",
    b"<13>1 ",
    b"<Event>",
    b"CEF:0|",
    b"LEEF:2.0|",
    b"a=",
    b"Jun  9 14:20:01 h p: ",
]
SPLINTERS = [
    *(bytes([mark]) for mark in b'"\\=|,:; \n\t\0{}[]<>-\xff'),
    *(b"9" * 30, b"9" * 5000, b"1e999", b"null", b"[]", b"{}", b"\\ud800", b"&#0;", "\u0663\u00b2".encode()),
    *(b"0000", b"9999", b"-99:99", b"0001-01-01T00:00:00+23:00", b"9999-12-31T23:59:59-23:00"),
]


@pytest.fixture(scope="module")
def runtime():
    return Runtime(Config(timezone="Europe/Oslo"))


@pytest.fixture(scope="module")
def samples():
    paths = sorted(
        path for folder in fingerprints.CONNECTORS.iterdir() for path in fingerprints.definition_files(folder)
    )
    return {path.stem: [sample.raw.encode() for sample in samples_beside(path)] for path in paths}


def outcomes_of(runtime, connector, frames):
    """`poison` would mean that a parser raised, or was too slow."""
    outcomes = [None] * len(frames)
    for part in runtime.normalizing.normalize(batch_of(runtime, connector, frames)):
        for position, index in enumerate(part.indexes):
            outcomes[index] = outcome = outcome_of(part, position)
            if type(outcome) is Rejection:
                assert outcome.reason != Reason.POISON, (connector, outcome.detail, frames[index][:2000])
            else:
                assert len(bytes.fromhex(outcome.event_id)) == 23, (connector, frames[index][:2000])
                assert outcome.observed_at.endswith("Z")
    return outcomes


def damaged(chance, frame):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(frame) + 1)
        frame = frame[:start] + chance.choice(SPLINTERS) + frame[start + chance.choice([0, 1, 4, 20]) :]
    return frame


@given(st.sampled_from(OPENINGS), st.lists(st.sampled_from(SPLINTERS) | st.binary(max_size=8), max_size=30))
def test_noise(runtime, opening, pieces):
    for connector in CONNECTORS:
        outcomes_of(runtime, connector, [opening + b"".join(pieces)])


def test_damaged_samples(runtime, samples):
    for connector, frames in samples.items():
        chance = random.Random(connector)
        broken = [damaged(chance, frame) for frame in frames for _ in range(2)]
        outcomes_of(runtime, connector, broken)
        outcomes_of(runtime, "auto", broken)


def test_a_retry_of_what_auto_routed_gives_the_same_ids(runtime, samples):
    """The retry reads each part from the spool, and has only that connector's parser."""
    chance, frames = random.Random(1), [frame for frames in samples.values() for frame in frames]
    frames += [damaged(chance, frame) for frame in frames]
    for part in runtime.normalizing.normalize(batch_of(runtime, "auto", frames)):
        (again,) = runtime.normalizing.normalize(Batch.from_payload(part.batch.connector, "0", part.batch.payload))
        for frame, first, second in zip(part.batch.frames(), part.outcomes, again.outcomes, strict=True):
            assert first == second, frame


@pytest.mark.parametrize("frame", [b'{"a":' * 50_000, b'{"a":' + b"[" * 200_000, b"<a>" * 500 + b"</a>" * 500], ids=len)
def test_deep_nesting_is_refused_as_such(runtime, frame):
    assert outcomes_of(runtime, "auto", [frame])[0].reason == Reason.TOO_DEEP

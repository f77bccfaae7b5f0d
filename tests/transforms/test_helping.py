"""Workers review the segments that they commit while the destinations' one thread is behind."""

import os

import pytest

from logweir.core.file_locks import locked
from logweir.outputs import help_wanted
from logweir.transforms.suppression.closing import close_windows
from logweir.transforms.suppression.state import State
from logweir.transforms.transformer import Reviewer
from tests.faults.support import spool
from tests.transforms.support import FILE_DESTINATION, delivered, failed_login

SUPPRESSION = '[suppression.repeats]\npreset = "protograph"\n'


@pytest.fixture
def data_dir(site):
    site.configure(SUPPRESSION + FILE_DESTINATION)
    site.broker()
    site.runtime.exports.register()
    return site.runtime.config.data_dir


def commit(site, *seconds):
    """One segment."""
    assert spool(site, "sshd", [failed_login(second).strip().encode() for second in seconds])
    site.drain()


def is_reviewed(site, number):
    return site.runtime.exports.state.review("sshd", number) is not None


def test_workers_help_only_after_the_destinations_have_fallen_behind(site, data_dir):
    commit(site, 0, 1)
    assert not is_reviewed(site, 1)
    site.follow()
    for second in (2, 3, 4):
        commit(site, second)
    assert not is_reviewed(site, 2)
    site.follow()
    commit(site, 5, 6)
    assert is_reviewed(site, 5)
    site.follow()
    assert len(delivered(site)) == 1
    assert site.runtime.exports.dropped() == {"suppression:repeats": 6}


def test_the_request_lapses(site, data_dir):
    help_wanted.ask(data_dir, "sshd")
    assert not help_wanted.is_asked(data_dir, "nginx")
    (sign,) = data_dir.glob("run/*.behind")
    os.utime(sign, (0, sign.stat().st_mtime - help_wanted.LASTS_SECONDS))
    commit(site, 0)
    assert not is_reviewed(site, 1)


def test_a_worker_never_waits_for_a_review_that_another_is_making(site, data_dir):
    help_wanted.ask(data_dir, "sshd")
    with locked(data_dir, "review-sshd.1", wait=True):
        commit(site, 0)
        commit(site, 1)
    assert [is_reviewed(site, 1), is_reviewed(site, 2)] == [False, True]
    site.follow()
    assert len(delivered(site)) == 1


def test_a_worker_that_freezes_in_a_review_holds_nothing_up_and_counts_nothing_twice(site, data_dir, monkeypatch):
    review, state = Reviewer.review, State(site.runtime, "repeats")

    def frozen_first(*arguments, **options):
        monkeypatch.undo()
        site.follow()
        assert len(delivered(site)) == 1
        close_windows(site.runtime)
        return review(*arguments, **options)

    monkeypatch.setattr(Reviewer, "review", frozen_first)
    help_wanted.ask(data_dir, "sshd")
    commit(site, 0, 1, 2)
    assert len(delivered(site)) == len(state.answered()) == 1
    state.close_due(early=True)
    close_windows(site.runtime)
    site.follow()
    assert [event.get("enrichment", {}).get("suppression", {}).get("count") for event in delivered(site)] == [None, 3]
    assert not state.answered()


def test_a_worker_leaves_the_first_reading_of_a_feed_to_the_destinations(site, data_dir):
    site.write("bad.txt", "198.51.100.7\n")
    site.configure(f'[feeds.bad]\ntype = "list"\npath = "bad.txt"\n{FILE_DESTINATION}')
    help_wanted.ask(data_dir, "sshd")
    commit(site, 0)
    assert not is_reviewed(site, 1)
    assert not (data_dir / "intel").exists()
    site.follow()
    site.configure(f'[feeds.bad]\ntype = "list"\npath = "bad.txt"\n{FILE_DESTINATION}')  # as another process
    commit(site, 1)
    assert is_reviewed(site, 2)
    site.follow()
    assert [event["enrichment"]["intel"][0]["feed"] for event in delivered(site)] == ["bad", "bad"]


def test_a_review_that_fails_in_a_worker_costs_the_batch_nothing(site, data_dir):
    site.write("city.mmdb", "not a database")
    site.configure(f'[geoip]\npaths = ["city.mmdb"]\n{FILE_DESTINATION}')
    help_wanted.ask(data_dir, "sshd")
    commit(site, 0)
    assert (site.settle(1)["accepted"], is_reviewed(site, 1)) == (1, False)

"""Polling goes on after the loss of Redis, an upgrade, and a clock that jumps."""

import json
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from logweir.inputs.polling import engine, progress
from tests.inputs.pollers.microsoft_stand_ins import M365, Entra
from tests.inputs.pollers.polling import DAY, HOUR, ago, iso, poll_once
from tests.inputs.pollers.rest_stand_ins import Okta, OktaPolling
from tests.support.web import Response


@pytest.fixture
def clock_off_by(monkeypatch):
    """Ours alone: the vendor's stays right."""

    @contextmanager
    def shifted(seconds):
        fake = SimpleNamespace(time=lambda: time.time() + seconds, monotonic=time.monotonic, sleep=time.sleep)
        with monkeypatch.context() as patch:
            for module in (engine, progress):
                patch.setattr(module, "time", fake)
            yield

    return shifted


@pytest.mark.parametrize("committed", [True, False])
def test_losing_redis_skips_nothing_even_if_it_was_in_the_spool(poller, serving, clock_off_by, committed):
    okta = serving(Okta, recheck=0)
    okta.log.add(ago(9 * HOUR + 60), ago(8 * HOUR), ago(7 * HOUR), ago(2 * HOUR))
    for hours in (9, 7.5, 6, 5):
        with clock_off_by(-hours * HOUR):
            poller.round()
            forget_the_vendors_time(poller)
        if committed:
            poller.site.drain()
    poller.site.runtime.broker.redis.flushall()
    assert poller.round() + poller.round() == (1 if committed else 5)
    assert poller.users() == okta.log.users


def forget_the_vendors_time(poller):
    stored = poller.progress
    stored.vendor_time = 0
    poller.store.save(stored)


def test_progress_of_format_1_carries_on_for_every_stream(poller, serving):
    entra = serving(Entra)
    entra.log.add(ago(5 * DAY), ago(5 * DAY), ago(2 * DAY), ago(2 * DAY))
    then = ago(3 * DAY)
    covered = {"covered_from": ago(9 * DAY), "covered_to": then, "rechecked_at": ago(0), "began_at": then}
    in_round = {"position": then, "round_end": then + 60, "window_end": then + 60, "stream": 1, "resume": "page-9"}
    stored = {"format": 1, "settings": "0123456789abcdef", "frames": 40} | covered | in_round
    poller.site.runtime.broker.redis.set("lw:poll:api", json.dumps(stored))
    assert poller.health()["frames"] == 40
    poller.round()
    poller.round()
    assert poller.users() == entra.log.users[2:] and poller.health()["frames"] == 42


@pytest.mark.parametrize("kind", [Okta, OktaPolling, M365])
@pytest.mark.parametrize("history", ["none", "an outage", "a backfill"])
def test_a_clock_two_years_ahead_for_a_moment_skips_nothing(poller, serving, clock_off_by, monkeypatch, kind, history):
    vendor = serving(kind, recheck=0, backfill_from=iso(ago(4 * DAY)) if history == "a backfill" else None)
    if history == "an outage":
        with clock_off_by(-4 * DAY):
            poller.round()
    vendor.log.add(ago(60 if history == "none" else 3 * DAY))
    with clock_off_by(730 * DAY), monkeypatch.context() as patch:
        patch.setattr(engine, "STEP_SECONDS", 0)
        for _ in range(8):
            poller.step()
        vendor.server.fail_next(Response(429, headers={"Retry-After": "60"}))
        poller.step()
    vendor.log.add(ago(1))
    poll_once(poller.site)
    assert poller.users() == vendor.log.users and poller.health()["state"] != "failing"


def test_a_clock_an_hour_back_keeps_no_record_waiting(poller, serving, clock_off_by):
    okta = serving(Okta)
    okta.server.fail_next(Response(500))
    poller.step()
    okta.log.add(ago(5))
    with clock_off_by(-HOUR):
        poll_once(poller.site)
        assert poller.users() == okta.log.users


def test_a_lock_taken_while_the_clock_was_ahead_lapses(poller, serving):
    serving(Okta)
    redis = poller.site.runtime.broker.redis
    redis.set(poller.store.lock_key, "killed", ex=730 * DAY)
    poll_once(poller.site)
    assert redis.ttl(poller.store.lock_key) <= 15


def test_records_that_expired_in_an_outage_are_reported(poller, serving):
    serving(M365)
    poller.round()
    poller.age(9 * DAY, "covered_from", "covered_to")
    poller.round()
    assert "had not been read" in poller.health()["error"]

"""What must hold for each vendor."""

import json

import pytest

from logweir.inputs.polling import engine
from tests.inputs.pollers.appliance_stand_ins import UniFi, Wazuh
from tests.inputs.pollers.logs import SECRET
from tests.inputs.pollers.microsoft_stand_ins import M365, Entra, Fabric
from tests.inputs.pollers.polling import DAY, HOUR, ago, iso, table, try_out
from tests.inputs.pollers.rest_stand_ins import GitHub, Okta, OktaPolling, documented_sources
from tests.inputs.pollers.warehouse_stand_ins import Databricks, Snowflake
from tests.support.web import Response

# Each one's connector, and how late its records are known to come.
VENDORS = {
    Wazuh: ("wazuh", 300),
    M365: ("m365", 12 * HOUR),
    Entra: ("azure_ad", HOUR / 2),
    UniFi: ("unifi", 300),
    Snowflake: ("snowflake", 3 * HOUR),
    Databricks: ("databricks", 3 * HOUR),
    Fabric: ("fabric", HOUR),
    Okta: ("okta", 300),
    OktaPolling: ("okta", 120),
    GitHub: ("github_audit", 900),
}
each_vendor = pytest.mark.parametrize("kind", VENDORS)


@each_vendor
def test_history_and_late_records_arrive_whole_and_once(poller, serving, kind):
    connector, lateness = VENDORS[kind]
    vendor = serving(kind, backfill_from=iso(ago(3 * DAY)), timezone="Asia/Tokyo")
    midnight = ago(DAY) // DAY * DAY
    vendor.log.add(ago(4 * DAY))
    vendor.log.add(midnight - 1, midnight, midnight, midnight + 1, *[ago(120)] * 8, ago(60))
    poller.round()
    events = poller.events()
    wanted = {(iso(moment), user) for moment, user, _ in vendor.log.entries[1:]}
    assert sorted((event["observed_at"], event["user"]) for event in events) == sorted(wanted)
    for event in events:
        assert (event["source_connector"], event["source"]) == (connector, "api")
        assert event.get("src_ip") == (None if event["event_type"] == "query" else "192.0.2.7")
        assert event.get("action") or event["message"]

    vendor.log.add(ago(lateness), ago(lateness))
    poller.round()
    assert poller.users() == vendor.log.users[1:]

    # Everything again, from an empty cursor and in other pages.
    poller.forget()
    vendor.page_size = 2
    poller.configure(**vendor.settings)
    assert poller.round() >= len(vendor.log.users[1:])
    assert poller.users() == vendor.log.users[1:]


@each_vendor
def test_a_poll_goes_on_from_any_page_and_after_any_failure(poller, serving, kind, monkeypatch):
    monkeypatch.setattr(engine, "STEP_SECONDS", 0)
    vendor = serving(kind, **({"api_key": SECRET, "username": None, "password": None} if kind is UniFi else {}))
    vendor.log.add(*range(ago(100), ago(100) + 14))
    vendor.server.fail_next(*[None, None, None, None, Response(503)] * 4)
    steps = 1
    poller.step()
    while poller.cursor.position is not None or poller.progress.postponed:
        poller.step()
        steps += 1
    assert steps > 4
    assert poller.users() == vendor.log.users
    assert poller.progress.frames == (28 if kind is M365 else 14)


@each_vendor
def test_wrong_credentials_show_in_health_without_the_secret(poller, web, kind, caplog):
    vendor = kind(web)
    poller.configure(**json.loads(json.dumps(vendor.settings).replace(SECRET, "wrong-secret")))
    assert poller.step() == 0
    health = poller.health()
    assert health["state"] == "failing" and "check" in health["error"] and "127.0.0.1" in health["error"]
    assert "wrong-secret" not in caplog.text + repr(poller.progress)
    assert poller.cursor.covered_to is None


@each_vendor
def test_a_trial_gives_a_few_frames_of_each_stream(site, web, kind):
    vendor = kind(web)
    vendor.log.add(*[ago(20 * HOUR)] * 10)
    site.configure(table(vendor.settings))
    batches = try_out(site, 2)
    assert sum(batch.count for batch in batches) == (4 if kind in (Entra, Snowflake) else 2)
    assert not site.runtime.config.data_dir.exists()


def test_every_documented_example_is_valid(site):
    examples = documented_sources()
    assert len(examples) >= 10
    for settings in examples.values():
        site.configure(table(settings))
        assert site.runtime.config.sources["api"].type == settings["type"]

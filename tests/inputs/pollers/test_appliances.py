from functools import partial

import pytest

from tests.inputs.pollers.appliance_stand_ins import UniFi, Wazuh, wazuh_alert, wazuh_finding
from tests.inputs.pollers.logs import Log
from tests.inputs.pollers.polling import DAY, HOUR, ago, iso
from tests.support.web import Response


@pytest.mark.parametrize(
    ("change", "shown"),
    [
        ({"timed_out": True}, "partial"),
        ({"shards": {"total": 3, "successful": 2, "failed": 1}}, "partial"),
        ({"shards": {"total": 3, "successful": 2, "failed": 0}}, "partial"),
        ({"shards": {"total": 0, "successful": 0, "failed": 0}}, "no index"),
    ],
)
def test_wazuh_results_that_are_not_whole_hold_the_cursor(poller, serving, change, shown):
    vars(serving(Wazuh)).update(change)
    poller.step()
    assert shown in poller.health()["error"] and poller.cursor.covered_to is None


def test_wazuh_alerts_indexed_hours_late_are_found_by_the_daily_recheck(poller, serving):
    wazuh = serving(Wazuh, backfill_from=iso(ago(3 * DAY)))
    poller.round()
    wazuh.log.add(ago(DAY + 5 * HOUR))
    assert poller.round() == 0
    poller.age(DAY, "rechecked_at")
    assert poller.round() == 1
    assert poller.round() == 0


@pytest.mark.parametrize("alerts", ["kept", "absent", "forbidden"])
def test_wazuh_5_findings_are_read_with_default_settings(poller, serving, alerts):
    wazuh = serving(Wazuh)
    wazuh.findings = Log(wazuh_finding)
    wazuh.findings.add(*[ago(60)] * 7)
    if alerts == "kept":
        wazuh.log.add(ago(90))
    elif alerts == "absent":
        wazuh.shards = {"total": 0, "successful": 0, "failed": 0}
    else:
        wazuh.server.route("POST", r"/wazuh-alerts-\*/_search", lambda _: Response(403))
    poller.round()
    assert poller.users() == sorted(wazuh.log.users + wazuh.findings.users)


@pytest.mark.heavy
@pytest.mark.timeout(600)
def test_wazuh_on_a_real_opensearch(poller, opensearch):
    mapping = {"properties": {"timestamp": {"type": "date", "format": "date_optional_time||epoch_millis"}}}
    template = {"settings": {"number_of_shards": 3, "number_of_replicas": 0}, "mappings": mapping}
    opensearch.call("PUT", "/_index_template/wazuh", {"index_patterns": ["wazuh-alerts-*"], "template": template})
    poller.configure(
        type="wazuh", url=opensearch.url, username="reader", password="unused", backfill_from=iso(ago(2 * DAY))
    )
    poller.step()
    assert "no index" in poller.health()["error"]

    # More than `from` and `size` can reach, and more in one millisecond than a page holds.
    log, start = Log(wazuh_alert), ago(4000)
    log.add(*[start] * 2500, *(start + number // 3 for number in range(8000)), ago(DAY))
    alerts = [alert for _, _, alert in log.entries]
    opensearch.index("wazuh-alerts-4.x-a", alerts[::2])
    opensearch.index("wazuh-alerts-4.x-b", alerts[1::2])
    poller.forget()
    assert poller.round() == len(alerts)
    assert sorted((event["observed_at"], event["user"]) for event in poller.events()) == sorted(
        (iso(moment), user) for moment, user, _ in log.entries
    )

    poller.configure(page_size=777, backfill_from=iso(ago(3 * DAY)))
    assert poller.round() == len(alerts)
    assert len(poller.events()) == len(alerts)

    # Version 5 keeps its findings in data streams.
    streams = {
        "index_patterns": ["wazuh-findings-v5-*"],
        "data_stream": {},
        "template": {"settings": template["settings"]},
    }
    opensearch.call("PUT", "/_index_template/findings", streams)
    opensearch.call("POST", "/wazuh-findings-v5-security/_doc?refresh=true", wazuh_finding(ago(60), "ines"))
    assert poller.round() == 1

    poller.configure(time_field="no_such_field")
    poller.step()
    assert "HTTP 400" in poller.health()["error"]


@pytest.mark.parametrize("standalone", [False, True])
def test_unifi_logs_in_once_for_many_windows_and_again_when_the_session_ends(poller, serving, standalone):
    unifi = serving(partial(UniFi, standalone=standalone), backfill_from=iso(ago(10 * DAY)))
    unifi.log.add(ago(9 * DAY), ago(60))
    unifi.server.fail_next(None, None, None, Response(401))
    poller.round()
    assert poller.users() == unifi.log.users and unifi.logins == 2


def test_unifi_waits_a_minute_after_a_refused_login(poller, serving):
    serving(UniFi, password="wrong")
    poller.step()
    assert poller.cursor.not_before > ago(-50)


def test_an_archived_unifi_entry_is_the_same_event(poller, serving):
    unifi = serving(UniFi)
    unifi.log.add(ago(60), ago(60))
    poller.round()
    unifi.log.entries[0][2]["status"] = "ARCHIVED"
    assert poller.round() == 2
    assert poller.users() == unifi.log.users

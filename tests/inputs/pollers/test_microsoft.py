import pytest

from tests.inputs.pollers.microsoft_stand_ins import M365, Entra, Fabric, refusal
from tests.inputs.pollers.polling import DAY, HOUR, ago, iso, poll_once, try_out
from tests.inputs.pollers.rest_stand_ins import OktaPolling
from tests.support.web import Response


def test_m365_fetches_a_blob_once_however_old_its_records(poller, serving):
    m365 = serving(M365)
    m365.log.add(ago(5 * DAY), ago(60))
    m365.made_at["user000"] = ago(30)
    poller.round()
    assert poller.round() == 0
    assert len(m365.server.seen(".*/audit/.*")) == 2
    assert poller.users() == m365.log.users


def test_m365_starts_missing_subscriptions_but_not_in_a_trial_or_too_often(poller, serving):
    m365 = serving(M365)
    m365.subscribed.remove("Audit.AzureActiveDirectory")
    m365.may_start, notes = False, []
    m365.log.add(ago(60))
    try_out(poller.site, 1, notes.append)
    assert "Audit.AzureActiveDirectory has no subscription" in notes[0]
    assert not m365.server.seen(".*/start")

    poller.round()
    poller.round()
    assert len(m365.server.seen(".*/start")) == 1
    assert "Audit.AzureActiveDirectory has no subscription" in poller.health()["error"]
    assert poller.users() == m365.log.users

    m365.may_start = True
    poller.site.runtime.broker.redis.delete("lw:poll:api:did:start:Audit.AzureActiveDirectory")
    poller.round()
    assert "Audit.AzureActiveDirectory" in m365.subscribed
    assert poller.health()["state"] != "failing"


@pytest.mark.parametrize("disabled", ["Audit.AzureActiveDirectory", "Audit.SharePoint"])
def test_m365_a_disabled_subscription_holds_up_no_other_and_keeps_its_place(poller, serving, disabled):
    m365 = serving(M365, backfill_from=iso(ago(4 * DAY)))
    m365.disabled, m365.may_start = {disabled}, False
    for moment in (ago(3 * DAY), ago(60)):
        m365.log.add(moment)
        poller.age(DAY, "began_at")
        poller.step()
    assert poller.health()["error"].startswith(f"{disabled}: its subscription is disabled")
    assert poller.users() == ([] if disabled == "Audit.SharePoint" else m365.log.users)
    m365.may_start = True
    poller.site.runtime.broker.redis.delete(f"lw:poll:api:did:start:{disabled}")
    poller.step()
    poller.round()
    assert poller.users() == m365.log.users and poller.health()["state"] != "failing"


def test_m365_throttling_under_403_is_waited_for(poller, serving):
    m365 = serving(M365)
    m365.server.fail_next(refusal(403, "AF429"))
    poller.step()
    assert "throttling" in poller.health()["error"]
    assert poll_once(poller.site) == 0 and len(m365.server.requests) == 1


def test_m365_bad_blobs_block_no_others(poller, serving):
    m365 = serving(M365)
    m365.log.add(*[ago(60)] * 4)
    m365.blob_answers = {"user000": refusal(400, "AF20051"), "user001": Response(500), "user002": '[{"Id": "cut'}
    poller.round()
    assert poller.health()["error"].startswith("2 not read yet")
    m365.blob_answers = {}
    poller.round()
    poller.site.drain()
    assert sorted(event["user"] for event in poller.site.events()) == m365.log.users[1:]
    assert poller.site.totals()["rejected"] == 1
    assert poller.health()["state"] != "failing"


@pytest.mark.parametrize(("kind", "days"), [(M365, 7), (Entra, 30), (Fabric, 28), (OktaPolling, 180)])
def test_a_backfill_begins_where_the_vendor_still_has_records(poller, serving, kind, days):
    vendor = serving(kind, backfill_from="2020-01-01", **({"logs": ["sign_ins"]} if kind is Entra else {}))
    vendor.log.add(ago(days * DAY - 2 * HOUR))
    poller.round()
    assert poller.users() == vendor.log.users


def test_entra_names_the_log_that_is_refused(poller, serving):
    entra = serving(Entra, logs=["audits", "non_interactive_sign_ins"])
    entra.server.fail_next(None, refusal(403, "Authentication_RequestFromNonPremiumTenantOrB2CTenant"))
    poller.step()
    error = poller.health()["error"]
    assert error.startswith("non_interactive_sign_ins: ") and "NonPremiumTenant" in error
    poller.round()
    assert "t eq 'nonInteractiveUser'" in entra.server.seen("/beta/.*")[-1].query["$filter"]


def test_fabric_stays_within_200_requests_an_hour_by_default(poller, serving):
    fabric = serving(Fabric, backfill_from=iso(ago(20 * DAY)))
    fabric.page_size = 1
    fabric.log.add(*range(ago(19 * DAY), ago(0), 4 * HOUR))
    for _ in range(3):
        poller.step()
    assert len(fabric.server.requests) == 150
    assert (poller.health()["state"], poller.health()["error"]) == ("waiting", "rate_limit is used up for now")
    assert poller.cursor.not_before > ago(-HOUR + 300)

    # An hour later.
    poller.site.runtime.broker.redis.delete("lw:poll:api:requests")
    fabric.server.requests.clear()
    poller.step()
    assert poller.users() == fabric.log.users
    assert not fabric.regional.requests

"""The generic poller's ways of paging and of signing in."""

import json

import pytest

from tests.inputs.pollers.logs import SECRET, Tokens
from tests.inputs.pollers.polling import HOUR, ago
from tests.inputs.pollers.rest_stand_ins import GitHub, Okta, OktaPolling, okta_event
from tests.support.web import Response

USERS = [f"user{number}" for number in range(5)]


@pytest.fixture
def api(poller, web):
    server = web()
    poller.configure(type="rest", connector="okta", url=f"{server.url}/events", overlap=10)
    server.records = [okta_event(ago(5), user) for user in USERS]
    return server


@pytest.mark.parametrize("as_url", [False, True])
def test_a_cursor_is_followed_through_empty_pages(poller, api, as_url):
    pages = [api.records[:2], [], None, api.records[2:]]

    def page(request):
        number = int(request.query.get("after", 0))
        following = "" if number == 3 else f"/events?after={number + 1}" if as_url else number + 1
        return {"data": {"items": pages[number]}, "meta": {"odata.next": following}}

    api.route("GET", "/events", page)
    paging = {"paging": "cursor", "cursor_path": "meta.odata.next", "cursor_param": None if as_url else "after"}
    poller.configure(records="data.items", **paging)
    poller.round()
    assert poller.users() == USERS


@pytest.mark.parametrize("past_the_end", ["empty", "last again", "no list"])
def test_page_numbers(poller, api, past_the_end):
    def page(request):
        number = min(int(request.query["p"]), 2 if past_the_end == "last again" else 99)
        records = api.records[2 * number :][:2]
        return {"items": records} if records or past_the_end != "no list" else {}

    api.route("GET", "/events", page)
    poller.configure(records="items", paging="page", page_param="p", first_page=0)
    poller.configure(records_optional=past_the_end == "no list")
    poller.round()
    assert poller.users() == USERS


def test_the_request_is_built_from_the_config(poller, api):
    api.route("GET", r"/from/\d+", lambda _: Response(204))
    poller.configure(
        url=f"{api.url}/from/{{start}}?fixed=1",
        params={"q": "before {end} & {more}", "all": True, "size": 5},
        headers={"X-Tenant": "a"},
        time_format="epoch_ms",
        auth={"type": "basic", "username": "reader", "password": "pass:é"},
    )
    poller.round()
    end, first, last = poller.cursor.covered_to, api.requests[0], api.requests[-1]
    assert first.path == f"/from/{(end - 10) * 1000}"
    assert last.query == {"fixed": "1", "q": f"before {end * 1000} & {{more}}", "all": "true", "size": "5"}
    assert (last.headers["X-Tenant"], last.headers["Authorization"]) == ("a", "Basic cmVhZGVyOnBhc3M6w6k=")


def test_an_oauth2_token_that_is_revoked_mid_poll_is_replaced(poller, api):
    tokens = Tokens(api, "/token", "logs.read")

    def page(request):
        tokens.valid.clear()
        return api.records[int(request.query["page"]) - 1 :][:1]

    api.route("GET", "/events", tokens.guard(page))
    auth = {"type": "oauth2", "token_url": f"{api.url}/token", "client_id": "app", "client_secret": SECRET}
    poller.configure(paging="page", auth=auth | {"scope": "logs.read"})
    poller.round()
    assert poller.users() == USERS


@pytest.mark.parametrize("body", ["<html>Sign in</html>", {"ok": False}, {"items": "none"}, '{"items": [{"a": 1}', ""])
def test_a_reply_that_is_no_page_holds_the_cursor(poller, api, body):
    api.route("GET", "/events", lambda _: body)
    poller.configure(records="items")
    poller.step()
    assert "check `records`" in poller.health()["error"] and poller.cursor.covered_to is None


def test_hostile_records_cost_only_themselves(poller, api):
    good = [json.dumps(record).encode() for record in api.records]
    bad = [rb'{"a": "\ud83d ],"}', b'{"a": ' + b"[" * 50_000 + b"]" * 50_000 + b"}", b'{"a": NaN}', b'"\xff"']
    api.route("GET", "/events", lambda _: b'{"items": [%b]}' % b" ,\n".join(bad + good))
    poller.configure(records="items")
    poller.round()
    poller.site.drain()
    assert sorted(event["user"] for event in poller.site.events()) == USERS
    assert poller.site.totals()["rejected"] >= len(bad)


def test_pages_that_never_end_are_noticed_and_can_be_cut_off(poller, serving):
    okta = serving(Okta, params={"since": "{start}", "limit": 5})
    okta.log.add(ago(5))
    poller.step()
    assert "stop_at_empty_page" in poller.health()["error"]
    poller.configure(stop_at_empty_page=True)
    poller.step()
    assert poller.cursor.position is None and poller.users() == okta.log.users


@pytest.mark.parametrize(("kind", "status", "prefix"), [(Okta, 429, "X-Rate-Limit"), (GitHub, 403, "X-RateLimit")])
def test_a_used_up_quota_is_waited_for(poller, serving, kind, status, prefix):
    reset = ago(-HOUR // 2)
    serving(kind).server.fail_next(Response(status, {}, {f"{prefix}-Remaining": "0", f"{prefix}-Reset": reset}))
    poller.step()
    assert poller.cursor.not_before == pytest.approx(reset, abs=5)
    assert "credentials" not in poller.health()["error"]


def test_okta_finds_a_record_that_it_stored_days_late(poller, serving):
    okta = serving(OktaPolling)
    poller.round()
    okta.log.add(ago(200 * HOUR))
    okta.stored_at["user000"] = ago(0)
    assert poller.round() == 1

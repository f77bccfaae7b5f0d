import json
import ssl
import time
from email.utils import formatdate

import pytest
import trustme
from hypothesis import given
from hypothesis import strategies as st

from logweir.core.errors import RemoteError
from logweir.core.web import client as client_module
from logweir.core.web import json_parts
from logweir.core.web.auth import ApiKey, OAuth2
from logweir.core.web.client import Client
from logweir.core.web.tls import ClientTls
from tests.inputs.pollers.logs import SECRET, Tokens
from tests.support.web import Response

KEY = ApiKey(key=SECRET)


def test_credentials_follow_no_link_or_redirect_to_another_origin(web):
    ours, theirs = web(), web()
    ours.route("GET", "/away", lambda _: Response(302, headers={"Location": theirs.url}))
    ours.route("GET", "/moved", lambda _: Response(302, headers={"Location": "/here"}))
    ours.route("GET", "/here", lambda request: request.headers["Authorization"])
    with Client(ours.url, KEY) as client:
        assert client.send("GET", "/moved").body == f"Bearer {SECRET}".encode()
        for link in ("/away", theirs.url, theirs.url.removeprefix("http:"), f"{ours.url}@127.0.0.1:{theirs.port}/"):
            with pytest.raises(RemoteError, match="credentials are not sent there"):
                client.send("GET", link)
    assert not theirs.requests


def test_no_server_can_ask_for_a_pause_of_over_an_hour(web):
    server = web()
    server.route("GET", "/", lambda _: Response(429, headers={"Retry-After": "999999999"}))
    with Client(server.url, KEY) as client:
        assert client.send("GET", "/").failure().retry_after == 3600


def test_tls_is_verified(web, tmp_path):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    server = web(tls=context)
    with Client(server.url, KEY) as client, pytest.raises(RemoteError, match="CERTIFICATE_VERIFY_FAILED"):
        client.send("GET")
    assert not server.requests
    with Client(server.url, KEY, ClientTls(ca_file=tmp_path / "ca.pem")) as client:
        assert client.send("GET").status == 404


@pytest.mark.parametrize(("lifetime", "issued"), [(3599, 1), ("3599", 1), (0, 3)])
def test_a_token_is_kept_until_it_is_about_to_expire(web, lifetime, issued):
    server = web()
    tokens = Tokens(server, "/token", None)
    tokens.lifetime = lifetime
    server.route("GET", "/", tokens.guard(lambda _: []))
    with Client(server.url, OAuth2(token_url=f"{server.url}/token", client_id="app", client_secret=SECRET)) as client:
        assert all(client.send("GET").ok for _ in range(3))
    assert tokens.issued == issued


def test_a_busy_token_endpoint_is_not_blamed_on_the_secret(web):
    server = web()
    server.fail_next(Response(429, headers={"Retry-After": "30"}))
    credentials = OAuth2(token_url=server.url, client_id="app", client_secret=SECRET)
    with Client(server.url, credentials) as client, pytest.raises(RemoteError, match=r"HTTP 429$") as failure:
        client.send("GET")
    assert failure.value.retry_after == 30


def test_retry_after_in_each_spelling(web):
    server, soon = web(), int(time.time()) + 100
    used_up = [{"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": reset} for reset in (100, soon, soon * 1000)]
    with Client(server.url) as client:
        for headers in [{"Retry-After": "100"}, {"Retry-After": formatdate(soon, usegmt=True)}, *used_up]:
            server.fail_next(Response(429, headers=headers))
            assert client.send("GET").retry_after == pytest.approx(100, abs=20)
        server.fail_next(Response(429, headers={"Retry-After": "soon"}))
        assert client.send("GET").retry_after is None


@pytest.mark.parametrize("key", ["line\nbreak", "pässword"])
def test_a_key_that_cannot_be_sent_is_not_quoted(web, key):
    with Client(web().url, ApiKey(key=key)) as client, pytest.raises(RemoteError, match=r"that HTTP forbids$"):
        client.send("GET")


def test_a_reply_is_bounded(web, monkeypatch):
    monkeypatch.setattr(client_module, "MOST_REPLY_BYTES", 1 << 20)
    server = web()
    server.route("GET", "/", lambda _: bytes(2 << 20))
    with Client(server.url) as client, pytest.raises(RemoteError, match="over 1 MiB"):
        client.send("GET")


TEXT = st.text('"\\[]{},: aé')
VALUES = st.recursive(
    st.none() | st.integers() | TEXT, lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner), max_leaves=8
)


@given(st.lists(VALUES, max_size=4), st.sampled_from([None, 1]), st.sampled_from([[], [b"NaN"], [rb'"\udc00"']]))
def test_records_keep_their_exact_bytes(values, indent, odd):
    records = [json.dumps(value, indent=indent, ensure_ascii=False).encode() for value in values] + odd
    body = b'\xef\xbb\xbf{"a": {"b": [ %b ] }, "next": "x"}\n' % b",\n".join(records)
    assert json_parts.records_at(body, "a.b") == records
    assert json_parts.token_at(body, "next") == "x"
    with pytest.raises(json_parts.ShapeError):
        json_parts.records_at(body[: body.rindex(b"},") + 1], "a.b")

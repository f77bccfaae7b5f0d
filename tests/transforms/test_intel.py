import gzip
import json
import sys
from pathlib import Path

import httpx
import pytest

from logweir.core import clock
from logweir.core.errors import ConfigError
from logweir.transforms import health
from logweir.transforms.intel.feeds import StoredFeed
from logweir.transforms.intel.stix import read_pattern
from tests.support.waiting import free_port
from tests.support.web import HANG_UP, Response, web  # noqa: F401
from tests.transforms.support import FILE_DESTINATION, delivered, event, failed_login, indicators, stix, transform

LIST = '[feeds.bad]\ntype = "list"\npath = "bad.txt"\n'
MD5 = "ab" * 16


def figures(site):
    return health.report(site.runtime.config, site.runtime.broker)["feeds"]["bad"]


def refresh(site):
    return StoredFeed(site.runtime.config, "bad").refresh()


def address(number):
    return f"[ipv4-addr:value = '192.0.2.{number}']"


@pytest.mark.parametrize(
    ("fields", "found"),
    [
        ({"src_ip": "192.0.2.1", "dst_ip": "192.0.2.2"}, ["192.0.2.1"]),
        ({"dst_ip": "10.1.255.255"}, ["10.0.0.0/8", "10.1.0.0/16"]),
        ({"src_ip": "11.0.0.0", "dst_ip": "2001:db8:1::9"}, ["2001:db8::/32"]),
        ({"domain": "a.b.bad.example"}, ["bad.example"]),
        ({"domain": "a+b=.bad.example"}, ["bad.example"]),
        ({"url": "http://a+b.bad.example./"}, ["bad.example"]),
        ({"domain": "notbad.example", "url": "http://bad.example.org/bad.example"}, []),
        ({"url": "https://bad.example@fine.example/"}, []),
        ({"url": "https://ines@WWW.Bad.example:8443/x"}, ["bad.example"]),
        ({"url": "bad.example:443", "domain": "bad.example"}, ["bad.example"]),
        ({"url": "http://10.2.0.1/x"}, ["10.0.0.0/8"]),
        ({"url": "http://[2001:db8::1]:81/x"}, ["2001:db8::/32"]),
        ({"url": "http://files.example:80/Get.exe?id=7"}, ["files.example/Get.exe"]),
        ({"url": "/Get.exe", "domain": "files.example"}, ["files.example/Get.exe"]),
        ({"url": "http://files.example/other", "domain": "files.example"}, []),
        ({"url": "http://bad.example/" + "a@" * 50_000}, ["bad.example"]),
        ({"file_hash": MD5}, [MD5]),
        ({"file_hash": MD5, "file_md5": MD5}, [MD5]),
        ({"process_md5": MD5}, [MD5]),
        ({"src_nat_ip": "192.0.2.1", "dst_nat_ip": "10.2.0.1", "host_ip": "10.1.0.1"}, ["10.0.0.0/8", "192.0.2.1"]),
        ({"tls_server_name": "www.bad.example"}, ["bad.example"]),
        ({"tls_server_name": "bad.example", "domain": "bad.example"}, ["bad.example"]),
        (
            {"dns_answers": ["fine.example", "CDN.bad.example.", "192.0.2.1", "v=spf1 -all"]},
            ["192.0.2.1", "bad.example"],
        ),
        ({"email_from": "x@Mail.bad.example", "email_to": ["bad.example@fine.example"]}, ["bad.example"]),
    ],
)
def test_what_matches(site, fields, found):
    entries = [
        "192.0.2.1",
        "10.0.0.0/8",
        "10.1.0.0/16",
        "2001:db8::/32",
        "bad.example",
        "https://files.example/Get.exe",
    ]
    site.write("bad.txt", "\n".join([*entries, MD5]))
    site.configure(LIST)
    assert indicators(site, **fields) == found


def test_in_a_large_feed_every_indicator_matches_and_nothing_else_does(site):
    site.write("bad.txt", gzip.compress("\n".join(f"h{n}.example" for n in range(0, 10_000, 2)).encode()))
    site.configure(LIST)
    assert list(transform(site, [event(domain=f"h{n}.example") for n in range(10_000)]).enrichment) == [
        *range(0, 10_000, 2)
    ]


def test_ingest_matches_with_no_broker_and_hunt_searches_the_past(site):
    site.write("bad.txt", "198.51.100.0/28\n")
    site.configure(LIST + FILE_DESTINATION)
    site.run("ingest", site.write("auth.log", failed_login(0) + failed_login(60, "203.0.113.9")))
    match = {"feed": "bad", "indicator": "198.51.100.0/28", "type": "range", "field": "src_ip", "value": "198.51.100.7"}
    assert [each.get("enrichment") for each in delivered(site)] == [{"intel": [match]}, None]
    site.write("bad.txt", "203.0.113.9\n")
    assert [each["src_ip"] for each in site.ndjson("intel", "hunt")] == ["203.0.113.9"]
    assert site.ndjson("intel", "hunt", "--until", "2026-06-09T12:00:30Z") == []
    assert site.ndjson("intel", "hunt", "--where", 'enrichment.intel.type == "range"') == []
    assert site.json("intel", "status")["bad"]["by_type"] == {"address": 1}


def test_a_feed_that_never_loaded_stops_no_event_but_is_reported(site):
    site.configure(LIST)
    assert indicators(site, src_ip="192.0.2.1") == []
    assert figures(site)["error"].endswith("No such file or directory; events are not matched against it")
    assert b"never loaded" in site.run("intel", "hunt", check=False).stderr
    assert site.run("intel", "refresh", check=False).returncode == 1
    site.write("bad.txt", "192.0.2.1")
    refresh(site)
    assert (indicators(site, src_ip="192.0.2.1"), figures(site)["error"]) == (["192.0.2.1"], None)


def test_a_damaged_table_is_made_again(site):
    site.write("bad.txt", "192.0.2.1")
    site.configure(LIST)
    refresh(site)
    table = site.runtime.config.data_dir / "intel" / "bad.table"
    table.write_bytes(table.read_bytes()[:20])
    assert indicators(site, src_ip="192.0.2.1") == ["192.0.2.1"]


@pytest.mark.parametrize("kind", ["list", "stix"])
def test_a_failed_refresh_keeps_the_last_good_set(site, web, kind):  # noqa: F811
    server = web()
    server.route("GET", "/s3cret", lambda _: "192.0.2.1" if kind == "list" else {"objects": [stix(1, address(1))]})
    site.configure(f'[feeds.bad]\ntype = "{kind}"\nurl = "{server.url}/s3cret"\n')
    assert indicators(site, src_ip="192.0.2.1") == ["192.0.2.1"]
    good, feed = figures(site), StoredFeed(site.runtime.config, "bad")
    assert not feed.is_due()
    cut = gzip.compress(b"192.0.2.2\n" * 9)[:-9]
    bodies = ("", "<html>x", {"objects": []}, {"objects": [stix(1, "[process:pid = 4]")]}, cut)
    for reply in (Response(503), HANG_UP, *(Response(200, body) for body in bodies)):
        server.fail_next(reply)
        refresh(site)
        assert "last good set" in figures(site)["error"]
        assert "s3cret" not in figures(site)["error"]
        assert figures(site)["last_refresh"] == good["last_refresh"]
        assert indicators(site, src_ip="192.0.2.1") == ["192.0.2.1"]


def test_a_redirect_to_another_host_is_followed_only_without_credentials(site, web):  # noqa: F811
    server, mirror = web(), web()
    server.route("GET", "/", lambda _: Response(302, headers={"Location": f"{mirror.url}/list"}))
    mirror.route("GET", "/list", lambda _: "192.0.2.1")
    config = f'[feeds.bad]\ntype = "list"\nurl = "{server.url}/"\n'
    site.configure(config + 'auth = { type = "api_key", key = "k" }\n')
    assert ("credentials are not sent there" in refresh(site).error, mirror.requests) == (True, [])
    site.configure(config)
    assert refresh(site).kinds == {"address": 1}


@pytest.mark.parametrize(
    ("pattern", "keys", "whole"),
    [
        (f"{address(1)} OR ([domain-name:value='A.example' OR url:value = 'http://b.example/it\\'s AND'])",
         ["192.0.2.1", "a.example", "//b.example/it's AND"], True),
        ("[ipv4-addr:value IN ('192.0.2.1', '192.0.2.2/32')]", ["192.0.2.1", "192.0.2.2"], True),
        ("[ipv6-addr:value ISSUBSET '2001:DB8::/32']", ["2001:db8::/32"], True),
        (f"[file:hashes.'MD5' = '{MD5.upper()}' OR file:name = 'a.exe']", [MD5], False),
        (f"[file:hashes.MD5 = '{MD5}' AND file:size = 7]", [], False),
        (f"[file:extensions.'windows-pebinary-ext'.imphash = '{MD5}']", [], False),
        (f"{address(1)} AND {address(2)}", [], False),
        (f"{address(1)} FOLLOWEDBY {address(2)}", [], False),
        (f"{address(1)} REPEATS 5 TIMES", [], False),
        ("[ipv4-addr:value != '192.0.2.1' OR ipv4-addr:value NOT IN ('192.0.2.1')]", [], False),
        ("[domain-name:value LIKE 'a.example']", [], False),
        ("", [], False),
    ],
)  # fmt: skip
def test_patterns(pattern, keys, whole):
    assert read_pattern(pattern) == ([(key, None) for key in keys], whole)


def test_a_bundle_honours_versions_revocation_expiry_and_direction(site, monkeypatch):
    later, soon = "2026-02-01T00:00:00Z", clock.now() + clock.DAY
    outbound = "[network-traffic:dst_ref.type = 'ipv4-addr' AND network-traffic:dst_ref.value = '192.0.2.7']"
    objects = [
        stix(1, address(1), name="C2", confidence=80, modified=later),
        stix(1, address(9)),
        stix(2, address(2), revoked=True),
        stix(2, address(2), modified=later),
        stix(3, address(3), valid_until=later),
        stix(4, address(4), valid_until=clock.iso(soon)),
        stix(5, address(5), valid_from=clock.iso(soon)),
        stix(6, address(6), pattern_type="snort"),
        stix(7, outbound),
        stix(8, address(8), valid_until="never"),
        {"type": "malware", "id": "malware--1"},
    ]
    site.write("bad.json", "\ufeff" + json.dumps({"type": "bundle", "objects": objects}))
    site.configure('[feeds.bad]\ntype = "stix"\npath = "bad.json"\n')
    events = [event(src_ip=f"192.0.2.{number}") for number in range(10)] + [event(dst_ip="192.0.2.7")]
    found = transform(site, events).enrichment
    assert list(found) == [1, 4, 10]
    assert found[1]["intel"][0].items() >= {"id": objects[0]["id"], "name": "C2", "confidence": 80}.items()
    assert figures(site).items() >= {"unusable": 2, "revoked": 1, "expired": 1}.items()
    monkeypatch.setattr(clock, "now", lambda: soon)
    assert list(transform(site, events).enrichment) == [1, 5, 10]


def test_taxii_on_medallion(site):
    pytest.importorskip("medallion")
    port, name = free_port(), "00000000-0000-4000-8000-00000000000c"
    collection = {"id": name, "can_read": True, "can_write": True, "objects": [], "manifest": []}
    collection |= {"title": "Test", "media_types": ["application/stix+json;version=2.1"]}
    root = {"information": {"max_content_length": 1 << 20}, "status": [], "collections": [collection]}
    backend = {"module": "medallion.backends.memory_backend", "module_class": "MemoryBackend"}
    backend["filename"] = str(site.write("taxii-data.json", json.dumps({"root": root})))
    settings = {"backend": backend, "users": {"reader": "pass"}, "taxii": {"max_page_size": 2}}
    program = Path(sys.executable).with_name("medallion")
    server = site.spawn(
        [program, "--host", "127.0.0.1", "--port", port, site.write("taxii.json", json.dumps(settings))]
    )
    url, media = f"http://127.0.0.1:{port}/root/collections/{name}/", "application/taxii+json;version=2.1"

    def publish(*objects):
        headers = {"Accept": media, "Content-Type": media}
        try:
            reply = httpx.post(f"{url}objects/", json={"objects": objects}, headers=headers, auth=("reader", "pass"))
        except httpx.ConnectError:
            return False
        return reply.raise_for_status()

    site.wait_for(server, lambda: publish(*(stix(number, address(number)) for number in range(7))), "medallion")
    config = f'[feeds.bad]\ntype = "taxii"\nurl = "{url}"\n[feeds.bad.auth]\ntype = "basic"\nusername = "reader"\n'
    site.configure(config + 'password = "pass"\n')
    events = [event(src_ip=f"192.0.2.{number}") for number in range(9)]
    assert list(transform(site, events).enrichment) == [0, 1, 2, 3, 4, 5, 6]
    publish(stix(3, address(3), revoked=True, modified="2026-03-01T00:00:00.000Z"), stix(8, address(8)))
    assert (refresh(site).revoked, list(transform(site, events).enrichment)) == (1, [0, 1, 2, 4, 5, 6, 8])
    site.configure(config + 'password = "wrong"\n')
    assert "HTTP 401" in refresh(site).error
    assert figures(site)["indicators"] == 7


def test_a_collection_bundle_or_list_that_was_emptied_matches_nothing(site, web):  # noqa: F811
    server, taxii = web(), {"Content-Type": "application/taxii+json;version=2.1"}
    full = {"objects": [stix(1, address(1))]}
    for kind, before, doubtful, emptied in [
        ("taxii", full, Response(200, {}), Response(200, {}, taxii)),
        ("stix", full, Response(200, {}), Response(200, {"type": "bundle", "id": "bundle--1"})),
        ("list", "203.0.113.1\n", Response(200, ""), Response(200, "# no entries today\n")),
    ]:
        site.configure(f'[feeds.bad]\ntype = "{kind}"\nurl = "{server.url}/collections/c"\n')
        server.fail_next(Response(200, before), doubtful, emptied)
        assert refresh(site).kinds == {"address": 1}
        assert "no indicators" in refresh(site).error
        state = refresh(site)
        assert (state.kinds, state.error) == ({}, None)
        assert StoredFeed(site.runtime.config, "bad").table().kinds == {}


def test_taxii_pages_by_date_added_when_there_is_no_next_and_never_for_ever(site, web):  # noqa: F811
    def page(request):
        number = int(request.query.get("added_after", 0)) + 1
        body = {"objects": [stix(number, address(number))], "more": number < 3}
        return Response(200, body, {"X-TAXII-Date-Added-Last": str(number)})

    server = web()
    server.route("GET", "/collections/c/objects/", page)
    site.configure(f'[feeds.bad]\ntype = "taxii"\nurl = "{server.url}/collections/c"\n')
    assert refresh(site).kinds == {"address": 3}
    server.route("GET", ".*", lambda _: {"objects": [stix(1, address(1))], "more": True, "next": "same"})
    assert "no way to the next page" in refresh(site).error


@pytest.mark.parametrize(
    ("table", "says"),
    [
        ('type = "list"', "either path or url"),
        ('type = "taxii"\nurl = "https://taxii.example/taxii2/"', "collection's url"),
        ('type = "list"\nurl = "ftp://s3cret"', r"must be an http:// or https:// URL$"),
    ],
)
def test_mistakes_in_the_config(site, table, says):
    with pytest.raises(ConfigError, match=says):
        site.configure(f"[feeds.bad]\n{table}")

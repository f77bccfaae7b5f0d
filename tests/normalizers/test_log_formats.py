"""Web servers' own format strings. The lines are laid out as nginx 1.22 and Apache 2.4 write them."""

import re
from pathlib import Path

import pytest
import yaml

from normalizers import DefinitionError, Rejected
from normalizers.catalogue import Catalogue
from normalizers.detection import Detector
from normalizers.samples import Sample, failures

WHEN = "2026-06-09T14:20:01Z"
LINE = '192.0.2.7 ines [09/Jun/2026:16:20:01 +0200] "GET /a?b=1 HTTP/1.1" 403 12'
EVENT = {
    "observed_at": WHEN,
    "src_ip": "192.0.2.7",
    "user": "ines",
    "http_method": "GET",
    "url": "/a?b=1",
    "http_status": "403",
    "outcome": "failure",
    "event_type": "access",
    "event_class": "http_activity",
    "activity": "get",
}
NGINX = '$remote_addr $remote_user [$time_local] "$request" $status $body_bytes_sent'
APACHE = r"%h %u %t \"%r\" %>s %b"
NGINX_JSON = """log_format j escape=json '{"at":"$time_iso8601","peer":{"ip":"$remote_addr"},'
    '"who":"$remote_user","line":"$request","code":$status,"up":$upstream_status}';"""


@pytest.fixture
def problems(tmp_path):
    def run(server, string, raw, expect, **steps):
        layout = {f"{server}_log_format": string, **steps}
        (tmp_path / "shop.yaml").write_text(yaml.safe_dump({"title": "t", "about": "a", "formats": [layout]}))
        catalogue = Catalogue([tmp_path])
        catalogue.get("shop")
        return list(failures("shop", [Sample(raw=raw, expect=expect)], catalogue, Detector(catalogue)))

    return run


@pytest.mark.parametrize(
    ("server", "string"),
    [
        ("nginx", NGINX),
        ("nginx", f"'{NGINX}'"),
        ("nginx", f"main '{NGINX}';"),
        ("nginx", f"log_format main '{NGINX}'"),
        ("nginx", f"# ours\r\nlog_format  main  escape=default\r\n  '{NGINX[:13]}' # it's long\r\n  '{NGINX[13:]}';"),
        ("nginx", 'log_format main "' + NGINX.replace('"', r"\"") + '";'),
        ("nginx", f"log_format other '$msec $pid';\nlog_format main '{NGINX}';\naccess_log /tmp/a main;"),
        ("apache", APACHE),
        ("apache", APACHE.replace("\\", "")),
        ("apache", f'"{APACHE}"'),
        ("apache", f'"{APACHE}" ours'),
        ("apache", f'# ours\nlogformat "{APACHE[:6]}\\\n{APACHE[6:]}" ours\nCustomLog logs/access ours'),
        ("apache", f'CustomLog "/var/log/a b" "{APACHE}" env=!quiet'),
    ],
)
def test_however_it_is_pasted(problems, server, string):
    assert problems(server, string, LINE, EVENT | {"fields.bytes": "12"}) == []


@pytest.mark.parametrize(
    ("server", "string", "raw", "expect"),
    [
        (
            "nginx",
            NGINX_JSON,
            '{"at":"2026-06-09T14:20:01+00:00","peer":{"ip":"192.0.2.7"},"who":"in\\"es",'
            '"line":"GET /a?b=1 HTTP/1.1","code":403,"up":200}',
            EVENT | {"user": 'in"es', "fields.up": "200"},
        ),
        (
            "nginx",
            NGINX_JSON,  # with no upstream, nginx writes broken JSON
            '{"at":"2026-06-09T14:20:01+00:00","peer":{"ip":"192.0.2.7"},"who":"ines",'
            '"line":"GET /a?b=1 HTTP/1.1","code":403,"up":}',
            EVENT,
        ),
        (
            "nginx",
            r"$msec\t$remote_addr:$remote_port\t$scheme://$host$request_uri\t$upstream_response_time\t$status",
            "1781014801.250\t2001:db8::7:4711\thttps://shop.example.com/a\t0.002, 0.004 : 0.001\t200",
            {"observed_at": WHEN[:-1] + ".250Z", "src_ip": "2001:db8::7", "domain": "shop.example.com", "url": "/a"},
        ),
        ("nginx", "$status|$uri$is_args$args|${request_time}s", "200|/a b|c-|0.500s", {"url": "/a b|c"}),
        (
            "nginx",
            "$remote_addr $http_x_forwarded_for $user $status",
            "192.0.2.7 203.0.113.1, 203.0.113.2 gold 200",
            {"src_ip": "192.0.2.7", "fields.forwarded_for": "203.0.113.1, 203.0.113.2", "user": ""},
        ),
        (
            "apache",
            r"[%{%d/%m/%Y %T}t.%{msec_frac}t %{%z}t] %a:%{remote}p %m \"%U%q\" %400,501{X-Tenant}i 100%% %u",
            '[09/06/2026 16:20:01.412 +0200] 192.0.2.7:4711 GET "/a?b=1" blue 100% ""',
            {"observed_at": WHEN[:-1] + ".412Z", "src_port": "4711", "fields.http_x_tenant": "blue", "user": ""},
        ),
        (
            "apache",
            r"{ \"t\":\"%{sec}t\", \"path\":\"%U\", \"site\":\"%V\", \"status\":%>s }",
            '{ "t":"1781014801", "path":"/a", "site":"Shop.example.com", "status":500 }',
            {"observed_at": WHEN, "url": "/a", "domain": "shop.example.com", "severity": "medium"},
        ),
    ],
)
def test_formats(problems, server, string, raw, expect):
    assert problems(server, string, raw, expect) == []


@pytest.mark.parametrize(
    ("server", "string", "quote"), [("nginx", NGINX, r"\x22"), ("apache", APACHE, r"\"")], ids=["nginx", "apache"]
)
def test_a_user_name_forges_nothing(problems, server, string, quote):
    name = f"x [01/Jan/2020:00:00:00 +0000] {quote}GET / HTTP/1.1{quote} 200 1"
    assert problems(server, string, LINE.replace("ines", name), EVENT | {"user": name}) == []


def test_own_steps_have_the_last_word(problems):
    raw = '{"at":"2026-06-09T14:20:01Z","peer":{"ip":"192.0.2.7"},"who":"ines","line":"","code":403,"up":200}'
    steps = {"set": {"severity": "high"}, "map": {"entity_id": "who"}}
    assert problems("nginx", NGINX_JSON, raw, {"severity": "high", "entity_id": "ines"}, **steps) == []


def test_many_free_values_do_not_backtrack(problems):
    string = " ".join(f"$http_{letter}" for letter in "abcdefgh") + " $status"
    assert problems("nginx", string, "a " * 20_000 + "z", {})[0].startswith("shop: sample 1: rejected")


@pytest.mark.parametrize(
    ("server", "string", "complaint"),
    [
        ("nginx", "combined", "no .variable"),
        ("nginx", "log_format main '$status", "never closed"),
        ("nginx", r"$status\n$pid", "line break"),
        ("apache", "CustomLog logs/access combined", "no % directive"),
        ("apache", "%h %J", "%J is not a directive"),
    ],
)
def test_mistakes_name_the_file_and_field(problems, server, string, complaint):
    with pytest.raises(DefinitionError, match=rf"shop.yaml: formats.0.{server}_log_format: .*{complaint}"):
        problems(server, string, LINE, {})


def test_the_documented_example(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "definitions.md").read_text()
    (tmp_path / "shop.yaml").write_text(re.search(r"```yaml\n(title: Shop front.*?)```", page, re.DOTALL)[1])
    parse, scope = Catalogue([tmp_path]).get("shop").parse, Sample(raw="").scope()
    nginx = '192.0.2.7 a.example [09/Jun/2026:14:20:01 +0000] "GET / HTTP/2.0" 200 0.1 tenant=blue'
    assert parse(nginx, scope).entity_id == "blue"
    assert parse('192.0.2.7 a.example 2026-06-09 14:20:01 "GET / HTTP/2.0" 200 17', scope).observed_at == WHEN
    with pytest.raises(Rejected):
        parse(LINE, scope)


@pytest.mark.parametrize(
    ("string", "raw"),
    [
        ('$request_method $request_length $ssl_protocol "$http_user_agent" $bytes_sent', 'PUT 80 TLSv1.3 "curl/8" 9'),
        (
            '{"m":"$request_method","in":$request_length,"tls":"$ssl_protocol","ua":"$http_user_agent","out":$bytes_sent}',
            '{"m":"PUT","in":80,"tls":"TLSv1.3","ua":"curl/8","out":9}',
        ),
    ],
)
def test_variables_fill_the_details(problems, string, raw):
    expect = {"activity": "put", "src_bytes": "80", "tls_version": "TLSv1.3", "user_agent": "curl/8", "dst_bytes": "9"}
    assert problems("nginx", string, raw, expect) == []

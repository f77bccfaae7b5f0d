"""Wazuh's indexer, for the quick tests, and a UniFi controller as its open-source clients describe it."""

from base64 import b64encode
from datetime import datetime, timedelta, timezone

from tests.inputs.pollers.logs import SECRET, Log
from tests.inputs.pollers.polling import iso
from tests.support.web import Response


def wazuh_alert(moment, user):
    """Ids collide, and times have the manager's offset."""
    stamp = f"{datetime.fromtimestamp(moment, timezone(timedelta(hours=2))):%Y-%m-%dT%H:%M:%S}.000+0200"
    rule = {"level": 5, "description": "sshd: authentication failed.", "groups": ["authentication_failed"]}
    data = {"srcip": "192.0.2.7", "dstuser": user}
    return {"timestamp": stamp, "id": f"{moment}.0", "rule": rule, "agent": {"id": "001", "name": "web1"}, "data": data}


def wazuh_finding(moment, user):
    wazuh = {"agent": {"id": "001", "name": "web1"}, "rule": {"id": "5b1c", "title": "Login failed", "level": "low"}}
    return {"@timestamp": iso(moment), "wazuh": wazuh, "user": {"name": user}, "source": {"ip": "192.0.2.7"}}


class Wazuh:
    def __init__(self, web):
        self.server, self.log, self.page_size = web(), Log(wazuh_alert), 3
        self.shards, self.timed_out = {"total": 3, "successful": 3, "failed": 0}, False
        self.server.route("POST", r"/wazuh-alerts-\*/_search", self._search)
        self.findings = None
        self.server.route("POST", r"/wazuh-findings-v5-\*/_search", self._search_findings)

    def _search_findings(self, request):
        if self.findings is None:
            return {"timed_out": False, "_shards": {"total": 0, "successful": 0, "failed": 0}, "hits": {"hits": []}}
        return self._search(request, self.findings, "@timestamp")

    @property
    def settings(self):
        account = {"username": "reader", "password": SECRET}
        return {"type": "wazuh", "url": self.server.url, "page_size": self.page_size, **account}

    def _search(self, request, log=None, field="timestamp"):
        if request.headers["Authorization"] != "Basic " + b64encode(f"reader:{SECRET}".encode()).decode():
            return Response(401, "Unauthorized")
        search = request.json()
        span, unwanted = search["query"]["bool"]["filter"]["range"][field], search["query"]["bool"]["must_not"]
        hits = [
            {"_id": user, "_source": alert, "sort": [moment * 1000]}
            for moment, user, alert in sorted((log or self.log).entries, key=lambda entry: entry[0])
            if span["gte"] <= moment * 1000 < span["lt"] and user not in unwanted["ids"]["values"]
        ]
        shards = {"total": 1, "successful": 1, "failed": 0} if log else self.shards
        return {"timed_out": self.timed_out, "_shards": shards, "hits": {"hits": hits[: search["size"]]}}


def unifi_entry(moment, user):
    parameters = {"ADMIN": {"name": user}, "IP": {"name": "192.0.2.7"}}
    what = {"key": "ADMIN_ACCESS", "message_raw": "{ADMIN} opened UniFi Network.", "severity": "LOW", "status": "NEW"}
    return {"id": user, "timestamp": moment * 1000, "parameters": parameters} | what


class UniFi:
    """A console, which allows five logins, or the standalone application."""

    def __init__(self, web, *, standalone=False):
        self.server, self.log, self.page_size = web(), Log(unifi_entry), 3
        self.logins, self.session, self._standalone = 0, None, standalone
        prefix, login = ("", "/api/login") if standalone else ("/proxy/network", "/api/auth/login")
        self.server.route("POST", login, self._log_in)
        self.server.route("POST", f"{prefix}/v2/api/site/default/system-log/all", self._list)

    @property
    def settings(self):
        account = {"username": "reader", "password": SECRET, "controller": "standalone" if self._standalone else None}
        return {"type": "unifi", "url": self.server.url, "page_size": self.page_size, **account}

    def _log_in(self, request):
        self.logins += 1
        if self.logins > 5:
            return Response(429, {"code": "AUTHENTICATION_FAILED_LIMIT_REACHED"})
        if request.json() != {"username": "reader", "password": SECRET}:
            return Response(403)
        self.session = f"session-{self.logins}"
        if self._standalone:
            return Response(
                200, {}, {"Set-Cookie": f"unifises={self.session}", "set-cookie": "csrf_token=csrf; Path=/"}
            )
        return Response(200, {}, {"Set-Cookie": f"TOKEN={self.session}; path=/; secure", "X-CSRF-Token": "csrf"})

    def _list(self, request):
        if request.headers["X-API-KEY"] != SECRET:
            if f"={self.session}" not in (request.headers["Cookie"] or ""):
                return Response(401)
            if request.headers["X-CSRF-Token"] != "csrf":
                return Response(403)
        asked = request.json()
        span, size = (asked["timestampFrom"] / 1000, asked["timestampTo"] / 1000), asked["pageSize"]
        found = self.log.between(*span, inclusive=True, newest_first=True)
        return {"data": found[asked["pageNumber"] * size :][:size], "total_page_count": -(-len(found) // size)}

"""Okta's System Log and GitHub's audit log, as their documentation describes them, set up as docs/pollers.md says."""

import re
import tomllib
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from tests.inputs.pollers.logs import SECRET, Log
from tests.inputs.pollers.polling import DAY, ago, iso, seconds_of
from tests.support.web import Response

DOCS = Path(__file__).parents[3] / "docs" / "pollers.md"


def documented_sources():
    blocks = re.findall(r"```toml\n(.*?)```", DOCS.read_text(), re.DOTALL)
    filled = (re.sub(r"\$\{\w+\}", SECRET, block) for block in blocks)
    return {name: table for block in filled for name, table in tomllib.loads(block)["sources"].items()}


def _on_loopback(name, server):
    settings = documented_sources()[name]
    return settings | {"url": server.url + urlsplit(settings["url"]).path}


def okta_event(moment, user):
    return {
        "uuid": f"id-{user}",
        "published": iso(moment, ".000Z"),
        "eventType": "user.session.start",
        "actor": {"id": "00u1", "alternateId": user},
        "client": {"ipAddress": "192.0.2.7"},
        "outcome": {"result": "SUCCESS"},
    }


class Okta:
    """Read by `rest`, with bounded requests."""

    def __init__(self, web):
        self.server, self.log, self.page_size = web(), Log(okta_event), 3
        self.url = f"{self.server.url}/api/v1/logs"
        params = {"since": "{start}", "until": "{end}", "sortOrder": "ASCENDING", "limit": 1000}
        auth = {"type": "api_key", "prefix": "SSWS", "key": SECRET}
        self.settings = {"type": "rest", "connector": "okta", "url": self.url, "auth": auth, "params": params}
        self.server.route("GET", "/api/v1/logs", self.list)

    def list(self, request):
        if request.headers["Authorization"] != f"SSWS {SECRET}":
            return Response(401, {"errorCode": "E0000011"})
        query, url = request.query, self.url
        if seconds_of(query["since"]) < ago(180 * DAY):
            return Response(400, {"errorCode": "E0000053"})
        found = self.found(query)
        first = int(query.get("after", 0))
        after = first + min(self.page_size, int(query["limit"]))
        links = [f'<{url}?{urlencode(query)}>; rel="self"']
        if after < len(found) or "until" not in query:  # a query with no end always has a next page
            links.append(f'<{url}?{urlencode(query | {"after": after})}>; rel="next"')
        return Response(200, found[first:after], {"Link": ", ".join(links)})

    def found(self, query):
        return self.log.between(seconds_of(query["since"]), seconds_of(query.get("until", "2999-01-01")))


class OktaPolling(Okta):
    """A request with no end selects by when a record was stored: at its own time, unless `stored_at` says otherwise."""

    def __init__(self, web):
        super().__init__(web)
        self.settings, self.stored_at = _on_loopback("okta", self.server), {}

    def found(self, query):
        assert "until" not in query and query["sortOrder"] == "ASCENDING"
        since = seconds_of(query["since"])
        return [record for moment, user, record in self.log.entries if self.stored_at.get(user, moment) >= since]


def github_event(moment, user):
    stamps = {"@timestamp": moment * 1000, "created_at": moment * 1000, "_document_id": f"id-{user}"}
    return stamps | {"action": "repo.create", "actor": user, "actor_ip": "192.0.2.7", "org": "example"}


class GitHub:
    def __init__(self, web):
        self.server, self.log, self.page_size = web(), Log(github_event), 3
        self.settings = _on_loopback("github", self.server)
        self.server.route("GET", r"/(orgs/example|organizations/42)/audit-log", self.list)

    def list(self, request):
        if request.headers["Authorization"] != f"Bearer {SECRET}" or not request.headers["User-Agent"]:
            return Response(401, {"message": "Bad credentials"})
        query = request.query
        assert query["include"] == "all"  # else Git events are left out
        start, end = map(seconds_of, query["phrase"].removeprefix("created:").split(".."))
        found = self.log.between(start, end, inclusive=True, newest_first=query.get("order") != "asc")
        first = int(query.get("after", 0))
        after = first + min(self.page_size, int(query["per_page"]))
        # The next page is under the organization's number, not its name.
        link = f'<{self.server.url}/organizations/42/audit-log?{urlencode(query | {"after": after})}>; rel="next"'
        return Response(200, found[first:after], {"Link": link} if after < len(found) else {})

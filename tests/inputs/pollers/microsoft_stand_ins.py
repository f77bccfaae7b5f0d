"""The Management Activity API, Graph's audit logs and Power BI's activity events, from their documentation."""

import json
import re
import time
from base64 import b64decode, b64encode
from urllib.parse import quote, urlencode

from tests.inputs.pollers.logs import SECRET, Log, Tokens
from tests.inputs.pollers.polling import DAY, iso, seconds_of
from tests.support.web import Response

TENANT = "11111111-2222-3333-4444-555555555555"


def refusal(status, code):
    return Response(status, {"error": {"code": code, "message": "see the documentation"}})


class _Service:
    def __init__(self, web, kind, make, resource=None):
        self.server, login = web(), web()
        self.log, self.page_size = Log(make), 3
        self.tokens = Tokens(login, f"/{TENANT}/oauth2/v2.0/token", f"{resource or self.server.url}/.default")
        app = {"tenant_id": TENANT, "client_id": "app", "client_secret": SECRET}
        self.settings = {"type": kind, "url": self.server.url, "login_url": login.url, **app}


def office_record(moment, user, workload="SharePoint"):
    who = {"UserId": user, "ClientIP": "192.0.2.7", "OrganizationId": TENANT}
    return {
        "Id": f"id-{user}",
        "CreationTime": iso(moment, ""),
        "Operation": "FileAccessed",
        "Workload": workload,
    } | who


class M365(_Service):
    """A record is in a blob of its own, made at the record's time unless `made_at` says otherwise."""

    def __init__(self, web):
        super().__init__(web, "m365", office_record)
        self.subscribed = {"Audit.AzureActiveDirectory", "Audit.Exchange", "Audit.SharePoint", "Audit.General"}
        self.made_at, self.blob_answers, self.may_start, self.disabled = {}, {}, True, set()
        self.feed = f"/api/v1.0/{TENANT}/activity/feed"
        self.server.route("GET", f"{self.feed}/subscriptions/content", self._checked(self._list))
        self.server.route("POST", f"{self.feed}/subscriptions/start", self._checked(self._start))
        self.server.route("GET", rf"{self.feed}/audit/2026\$(\w+)", self._checked(self._blob))

    def _checked(self, handler):
        def checked(request):
            assert request.query["PublisherIdentifier"] == TENANT
            return handler(request)

        return self.tokens.guard(checked)

    def _start(self, request):
        if not self.may_start:
            return refusal(400, "AF20023")
        self.disabled.discard(request.query["contentType"])
        self.subscribed.add(request.query["contentType"])
        return {"contentType": request.query["contentType"], "status": "enabled"}

    def _list(self, request):
        kind, first = request.query["contentType"], int(request.query.get("nextPage", 0))
        start, end = seconds_of(request.query["startTime"]), seconds_of(request.query["endTime"])
        if kind in self.disabled:
            return refusal(400, "AF20023")
        if kind not in self.subscribed:
            return refusal(400, "AF20022")
        if end - start > DAY or start < time.time() - 7 * DAY or start >= end:
            return refusal(400, "AF20030")
        entries = self.log.entries if kind == "Audit.SharePoint" else []
        users = [user for moment, user, _ in entries if start <= self.made_at.get(user, moment) < end]
        after, feed = first + self.page_size, self.server.url + self.feed
        query = {key: request.query[key] for key in ("contentType", "startTime", "endTime")} | {"nextPage": after}
        header = "NextPageUrl" if first else "NextPageUri"  # the documentation has both spellings
        more = {header: f"{feed}/subscriptions/content?{urlencode(query)}"} if after < len(users) else {}
        blobs = [{"contentType": kind, "contentUri": f"{feed}/audit/2026${user}"} for user in users[first:after]]
        return Response(200, blobs, more)

    def _blob(self, request):
        wanted = request.match[1]
        # A record may come twice.
        return self.blob_answers.get(wanted) or [record for _, user, record in self.log.entries if user == wanted] * 2


def entra_record(moment, user):
    if int(user[4:]) % 2:
        by = {"user": {"userPrincipalName": user, "ipAddress": "192.0.2.7"}}
        return {
            "id": user,
            "activityDateTime": iso(moment, ".0000000Z"),
            "activityDisplayName": "Add user",
            "initiatedBy": by,
        }
    who = {"userPrincipalName": user, "ipAddress": "192.0.2.7", "appDisplayName": "Portal"}
    return {"id": user, "createdDateTime": iso(moment), "status": {"errorCode": 0}} | who


class Entra(_Service):
    """Even records are sign-ins and odd ones audits. Both come newest first."""

    def __init__(self, web):
        super().__init__(web, "azure_ad", entra_record)
        self.settings["rate_limit"] = {"requests": 1000, "per": 10}
        self.server.route("GET", "/(v1.0|beta)/auditLogs/(signIns|directoryAudits)", self.tokens.guard(self._list))

    def _list(self, request):
        field = "createdDateTime" if request.match[2] == "signIns" else "activityDateTime"
        kinds = r"(?: and signInEventTypes/any\(t: t eq '\w+'\))?" if request.match[1] == "beta" else ""
        span = re.fullmatch(rf"{field} ge (\S+) and {field} le (\S+){kinds}", request.query["$filter"])
        if not span or seconds_of(span[1]) < time.time() - 30 * DAY:
            return refusal(400, "BadRequest")
        found = self.log.between(*map(seconds_of, span.groups()), inclusive=True, newest_first=True)
        found = [record for record in found if field in record]
        first = int(request.query.get("$skiptoken", 0))
        after = first + min(self.page_size, int(request.query["$top"]))
        link = f"{self.server.url}{request.path}?{urlencode(request.query | {'$skiptoken': after})}"
        return {"value": found[first:after]} | ({"@odata.nextLink": link} if after < len(found) else {})


class Fabric(_Service):
    """Each page of events follows an empty one, and continuation URIs name another host."""

    def __init__(self, web):
        resource = "https://analysis.windows.net/powerbi/api"
        super().__init__(web, "fabric", lambda moment, user: office_record(moment, user, "PowerBI"), resource)
        self.regional = web()
        self.server.route("GET", "/v1.0/myorg/admin/activityevents", self.tokens.guard(self._list))

    def _list(self, request):
        if len(self.server.requests) > 200:
            return Response(429, headers={"Retry-After": "3600"})
        if not all(re.fullmatch("'.+'", value) for value in request.query.values()):
            return refusal(400, "BadRequest")
        query = {key: value.strip("'") for key, value in request.query.items()}
        if "continuationToken" in query:
            start, end, step = json.loads(b64decode(query.pop("continuationToken").removeprefix("+RID:#")))
            assert not query
        else:
            start, end, step = seconds_of(query["startDateTime"]), seconds_of(query["endDateTime"]), 0
        if start // DAY != end // DAY or start < time.time() - 28 * DAY:
            return refusal(400, "BadRequest")
        found, first = self.log.between(start, end, inclusive=True), step // 2 * self.page_size
        token = quote("+RID:#" + b64encode(json.dumps([start, end, step + 1]).encode()).decode(), safe="")
        token = None if step % 2 and first + self.page_size >= len(found) else token
        return {
            "activityEventEntities": found[first : first + self.page_size] if step % 2 else [],
            "continuationToken": token,
            "continuationUri": token and f"{self.regional.url}{request.path}?continuationToken='{token}'",
            "lastResultSet": False,
        }

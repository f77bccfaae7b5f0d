"""The SQL APIs of Snowflake and Databricks, from their documentation. They understand only the expected statement."""

import gzip
import json
import re
from base64 import b64encode
from hashlib import sha256

import jwt
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.inputs.pollers.logs import SECRET, Log, Tokens
from tests.inputs.pollers.polling import iso
from tests.support.web import Response


def _chunks(records, size):
    columns = sorted({name for record in records for name in record}, reverse=True) or ["NOTHING"]
    rows = [[record.get(name) for name in columns] for record in records]
    return columns, [rows[first : first + size] for first in range(0, len(rows), size)]


def snowflake_row(moment, user):
    stamp = f"{moment}.000000000"
    if int(user[4:]) % 2:
        query = {
            "QUERY_ID": user,
            "QUERY_TEXT": "select 'é'; -- ')",
            "QUERY_TYPE": "SELECT",
            "EXECUTION_STATUS": "SUCCESS",
        }
        return query | {"USER_NAME": user, "START_TIME": stamp, "END_TIME": stamp}
    login = {"EVENT_ID": user[4:], "EVENT_TYPE": "LOGIN", "CLIENT_IP": "192.0.2.7", "IS_SUCCESS": "YES"}
    return login | {"USER_NAME": user, "EVENT_TIMESTAMP": stamp, "ERROR_MESSAGE": None}


class Snowflake:
    """Even rows are logins and odd ones queries. Every statement outlasts its first two requests."""

    STATEMENT = re.compile(
        r"SELECT \* FROM SNOWFLAKE\.ACCOUNT_USAGE\.(?:LOGIN|QUERY)_HISTORY WHERE (EVENT_TIMESTAMP|END_TIME)"
        r" >= TO_TIMESTAMP_LTZ\((\d+)\) AND \1 < TO_TIMESTAMP_LTZ\((\d+)\)(?: LIMIT \d+)?"
    )

    def __init__(self, web):
        self.server, self.log, self.page_size = web(), Log(snowflake_row), 3
        self.settings = {"type": "snowflake", "url": self.server.url, "account": "xy123.eu-west-1", "token": SECRET}
        self.public_key, self.results, self.slow_for, self.fails = None, [], 2, False
        self.server.route("POST", "/api/v2/statements", self._guard(self._submit))
        self.server.route("GET", r"/api/v2/statements/(\d+)", self._guard(self._result))

    def _guard(self, handler):
        return lambda request: handler(request) if self._admits(request.headers) else Response(401, {"code": "390144"})

    def _admits(self, headers):
        token, kind = headers["Authorization"].removeprefix("Bearer "), headers["X-Snowflake-Authorization-Token-Type"]
        if kind != "KEYPAIR_JWT":
            return (kind, token) == ("PROGRAMMATIC_ACCESS_TOKEN", SECRET)
        claims = jwt.decode(token, self.public_key, ["RS256"])
        digest = sha256(self.public_key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)).digest()
        names = ("XY123.READER", f"XY123.READER.SHA256:{b64encode(digest).decode()}")
        return (claims["sub"], claims["iss"]) == names and claims["exp"] - claims["iat"] <= 3600

    def _submit(self, request):
        column, start, end = self.STATEMENT.fullmatch(request.json()["statement"]).groups()
        found = [row for row in self.log.between(int(start), int(end)) if column in row]
        self.results.append({"looks": 0, "table": _chunks(found, self.page_size)})
        return self._status(len(self.results) - 1)

    def _result(self, request):
        handle = int(request.match[1])
        if "partition" not in request.query:
            return self._status(handle)
        # Later partitions are compressed, have no metadata, and need not escape text as the first does.
        rows = self.results[handle]["table"][1][int(request.query["partition"])]
        text = json.dumps({"data": rows}, ensure_ascii=False, indent=1)
        return Response(200, gzip.compress(text.encode()), {"Content-Encoding": "gzip"})

    def _status(self, handle):
        result = self.results[handle]
        result["looks"] += 1
        if result["looks"] <= self.slow_for:
            return Response(202, {"code": "333334", "statementHandle": str(handle)})
        if self.fails:
            return Response(422, {"code": "002003", "message": "Object does not exist or not authorized."})
        columns, partitions = result["table"]
        layout = {
            "rowType": [{"name": name, "type": "text"} for name in columns],
            "partitionInfo": [{"rowCount": len(rows)} for rows in partitions],
        }
        return {
            "statementHandle": str(handle),
            "resultSetMetaData": layout,
            "data": partitions[0] if partitions else [],
        }


def databricks_row(moment, user):
    nested = {
        "user_identity": {"email": user},
        "response": {"status_code": "200"},
        "request_params": {"cluster_id": "c4"},
    }
    what = {"service_name": "clusters", "action_name": "delete", "source_ip_address": "192.0.2.7", "session_id": None}
    when = {"event_id": user, "event_time": iso(moment, ".000Z"), "event_date": iso(moment)[:10]}
    return what | when | {name: json.dumps(value) for name, value in nested.items()}


class Databricks:
    """Results are in cloud storage on another host, which refuses a request that has a token."""

    STATEMENT = re.compile(
        r"SELECT \* FROM system\.access\.audit WHERE event_date BETWEEN DATE'([\d-]+)' AND DATE'([\d-]+)'"
        r" AND event_time >= timestamp_seconds\((\d+)\) AND event_time < timestamp_seconds\((\d+)\)(?: LIMIT \d+)?"
    )

    def __init__(self, web):
        self.server, self.storage, self.log, self.page_size = web(), web(), Log(databricks_row), 3
        app = {"client_id": "app", "client_secret": SECRET}
        self.settings = {"type": "databricks", "url": self.server.url, "warehouse_id": "w1", **app}
        self.results, self.state, self.truncated = [], "SUCCEEDED", False
        guard = Tokens(self.server, "/oidc/v1/token", "all-apis").guard
        self.server.route("POST", "/api/2.0/sql/statements", guard(self._submit))
        self.server.route("GET", r"/api/2.0/sql/statements/(\d+)", guard(self._status))
        self.server.route("GET", r"/api/2.0/sql/statements/(\d+)/result/chunks/(\d+)", guard(self._link))
        self.storage.route("GET", r"/(\d+)/(\d+)", self._chunk)

    def _submit(self, request):
        asked = request.json()
        assert (asked["warehouse_id"], asked["disposition"], asked["format"]) == ("w1", "EXTERNAL_LINKS", "JSON_ARRAY")
        first_day, last_day, start, end = self.STATEMENT.fullmatch(asked["statement"]).groups()
        found = [row for row in self.log.between(int(start), int(end)) if first_day <= row["event_date"] <= last_day]
        self.results.append(_chunks(found, self.page_size))
        return {"statement_id": str(len(self.results) - 1), "status": {"state": "PENDING"}}

    def _status(self, request):
        columns, chunks = self.results[int(request.match[1])]
        status = {"statement_id": request.match[1], "status": {"state": self.state}}
        if self.state == "FAILED":
            status["status"]["error"] = {"error_code": "BAD_REQUEST", "message": "no privilege"}
            return status
        schema = {"columns": [{"name": name} for name in columns]}
        return status | {"manifest": {"schema": schema, "total_chunk_count": len(chunks), "truncated": self.truncated}}

    def _link(self, request):
        link = f"{self.storage.url}/{request.match[1]}/{request.match[2]}?signature=a%2Bb"
        return {"external_links": [{"chunk_index": int(request.match[2]), "external_link": link}]}

    def _chunk(self, request):
        if request.headers["Authorization"] or request.query != {"signature": "a+b"}:
            return Response(400)
        return self.results[int(request.match[1])][1][int(request.match[2])]

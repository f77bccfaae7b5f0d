"""Serves /metrics, /healthz and /readyz."""

import hmac
import logging
import socket
import socketserver
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any

from logweir.config.model import Config
from logweir.core.errors import LogweirError
from logweir.core.settings import Address
from logweir.ops.monitoring import metrics
from logweir.ops.monitoring.problems import NOT_READY, Report
from logweir.ops.monitoring.report import Reporter
from logweir.ops.runtime import Runtime

MOST_CONNECTIONS = 32
log = logging.getLogger(__name__)


class MetricsServer(socketserver.ThreadingTCPServer):
    """It listens as soon as it is made. `runtime` gives the one in use, which a reload replaces."""

    allow_reuse_address = daemon_threads = True
    request_queue_size = MOST_CONNECTIONS

    def __init__(self, address: Address, runtime: Callable[[], Runtime]) -> None:
        self.config = runtime().config.metrics
        self._runtime = runtime
        self.address_family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        self._reporter = Reporter()
        # One thread makes every report, so the ledgers stay open and scrapes do not pile onto them.
        self._reporting = ThreadPoolExecutor(1)
        self._places = threading.Semaphore(MOST_CONNECTIONS)
        try:
            super().__init__(address, _Handler)
        except OSError as error:
            raise LogweirError(f"metrics cannot listen on {address}: {error.strerror}; change metrics.listen") from None

    def serve_forever(self, poll_interval: float = 60) -> None:
        super().serve_forever(poll_interval)

    def report(self) -> tuple[Config, Report]:
        def make() -> tuple[Config, Report]:
            runtime = self._runtime()
            return runtime.config, self._reporter.report(runtime)

        return self._reporting.submit(make).result()

    def verify_request(self, request: Any, client_address: Any) -> bool:
        return self._places.acquire(blocking=False)

    def finish_request(self, request: Any, client_address: Any) -> None:
        try:
            super().finish_request(request, client_address)
        except OSError:  # the client has left
            pass
        finally:
            self._places.release()


class _Handler(BaseHTTPRequestHandler):
    server: MetricsServer
    timeout = 10
    server_version, sys_version = "logweir", ""

    def do_GET(self) -> None:
        try:
            status, body = self._answer(self.path.partition("?")[0])
        except Exception:
            log.exception("the metrics could not be gathered")
            status, body = HTTPStatus.INTERNAL_SERVER_ERROR, b"see logweir's log\n"
        self.send_response(status)
        self.send_header("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        if status == HTTPStatus.UNAUTHORIZED:
            self.send_header("WWW-Authenticate", "Bearer")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def _answer(self, path: str) -> tuple[HTTPStatus, bytes]:
        if path == "/healthz":
            return HTTPStatus.OK, b"ok\n"
        if path == "/readyz":  # it is open to all, so it names only kinds
            kinds = sorted({problem["kind"] for problem in self.server.report()[1]["problems"]}.intersection(NOT_READY))
            if kinds:
                return HTTPStatus.SERVICE_UNAVAILABLE, f"not ready: {', '.join(kinds)}\n".encode()
            return HTTPStatus.OK, b"ready\n"
        if path != "/metrics":
            return HTTPStatus.NOT_FOUND, b"try /metrics, /healthz or /readyz\n"
        if token := self.server.config.token:
            given = self.headers.get("Authorization", "").encode("latin-1", "replace")
            if not hmac.compare_digest(given, f"Bearer {token.get_secret_value()}".encode()):
                return HTTPStatus.UNAUTHORIZED, b"send metrics.token as a bearer token\n"
        return HTTPStatus.OK, metrics.exposition(*self.server.report())

    def log_message(self, format: str, *arguments: Any) -> None:
        """Requests are not logged."""

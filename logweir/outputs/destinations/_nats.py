"""The JetStream publisher."""

import asyncio
from contextlib import suppress

from logweir.config.nats import NatsConnection
from logweir.core.errors import RemoteError
from logweir.core.extras import needs_extra
from logweir.outputs.contract import Request
from logweir.outputs.destinations._templates import names

with needs_extra("nats"):
    from nats.aio.client import Client
    from nats.errors import Error
    from nats.js.errors import APIError, NoStreamResponseError

# The server counts headers towards its limit, and hangs up on a message that passes it.
_HEADER_BYTES = 128
_TOO_LARGE_FOR_STREAM = 10054
_CLOSING_SECONDS = 2


class Publisher:
    def __init__(self, connection: NatsConnection, subject: str, timeout: float) -> None:
        self._connection, self._subject, self._timeout = connection, subject, timeout
        self._client = Client()
        self._cause: Exception | None = None
        self._waiting: list[asyncio.Task[str | None]] = []

    async def connect(self) -> None:
        try:
            options = self._connection.client_options()
            await self._client.connect(self._connection.servers, self._note, closed_cb=self._stop_waiting, **options)
        except (Error, OSError) as error:
            raise self._failure(error) from None

    async def close(self) -> None:
        with suppress(Error, OSError):
            await asyncio.wait_for(self._client.close(), _CLOSING_SECONDS)

    async def publish(self, request: Request) -> dict[int, str]:
        messages = zip(names(self._subject, request), request.bodies, request.heads, strict=True)
        self._waiting = [
            asyncio.create_task(self._publish_one(subject, body, head.event_id)) for subject, body, head in messages
        ]
        results = await asyncio.gather(*self._waiting, return_exceptions=True)
        for result in results:
            if isinstance(result, BaseException):
                raise self._failure(result) from None
        return {item: result for item, result in enumerate(results) if isinstance(result, str)}

    async def _publish_one(self, subject: str, body: bytes, event_id: str) -> str | None:
        """Returns why it will never be taken, if so."""
        if len(body) + _HEADER_BYTES > self._client.max_payload:
            return f"{len(body):,} bytes are more than the server's max_payload"
        try:
            await self._client.jetstream().publish(subject, body, self._timeout, headers={"Nats-Msg-Id": event_id})
        except APIError as error:
            if error.err_code != _TOO_LARGE_FOR_STREAM:
                raise
            return error.description
        return None

    async def _note(self, error: Exception) -> None:
        self._cause = error

    async def _stop_waiting(self) -> None:
        """The client would wait out the timeout for answers that can no longer come."""
        self._cause = self._cause or self._client.last_error or ConnectionError("the connection was closed")
        for task in self._waiting:
            task.cancel()

    def _failure(self, error: BaseException) -> RemoteError:
        if isinstance(error, NoStreamResponseError):
            return RemoteError(f"no JetStream stream holds {self._subject}; create one")
        cause = self._cause or error
        said = str(cause).partition(' to "')[0]  # a permissions error goes on to quote the subject
        return RemoteError(f"NATS at {', '.join(self._connection.servers)}: {said or type(cause).__name__}")

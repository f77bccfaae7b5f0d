"""OTLP/HTTP's endpoint for logs."""

from aiohttp import web

from logweir.core.web.otlp import JSON, PATH, PROTOBUF, ExportLogsServiceResponse, Status, encoded
from logweir.frames.batch import Run
from logweir.inputs.reader.contract import WebSource
from logweir.inputs.reader.envelopes import Router
from logweir.inputs.reader.inlet import Inlet, Routed, all_runs
from logweir.inputs.sources._otlp.decoding import from_json, from_protobuf
from logweir.inputs.sources._otlp.records import Unpacker
from logweir.inputs.sources._push.refusals import Refusal
from logweir.inputs.sources._push.web import Requests

# gRPC's code for each status; the rest are its "invalid argument".
_CODES = {401: 16, 403: 7, 404: 12, 405: 12, 413: 8, 503: 14}


class _Exports(Requests):
    def check_body(self, request: web.BaseRequest, body: bytes) -> None:
        """Decoding it is the check."""

    def unidentified(self, routed: Routed) -> list[Run]:
        return [run for run in all_runs(routed) if not run.context.fingerprint]


class Endpoint:
    def __init__(self, inlet: Inlet, source: WebSource) -> None:
        self._inlet, self._source = inlet, source
        self._requests = _Exports(inlet, source)
        self._router = Router(lambda: inlet.catalogue)

    async def answer(self, request: web.BaseRequest) -> web.Response:
        media_type = JSON if request.content_type == JSON else PROTOBUF
        try:
            return web.Response(body=encoded(await self._export(request), media_type), content_type=media_type)
        except Refusal as refusal:
            if refusal.status == 408:  # an exporter would drop the records, where 503 makes it try again
                refusal.status = 503
            said = encoded(Status(code=_CODES.get(refusal.status, 3), message=refusal.reason), media_type)
            return web.Response(body=said, content_type=media_type, status=refusal.status, headers=refusal.headers)

    async def _export(self, request: web.BaseRequest) -> ExportLogsServiceResponse:
        if request.path.rstrip("/") != PATH:
            raise Refusal(404, f"only logs are taken, at {PATH}")
        if request.method != "POST":
            raise Refusal(405, "send logs by POST")
        self._requests.check_credentials(request)
        if request.content_type not in (PROTOBUF, JSON):
            raise Refusal(415, f"Content-Type must be {PROTOBUF} or {JSON}")
        response = ExportLogsServiceResponse()

        def unpack(body: bytes, peer: str) -> Routed:
            export, malformed = from_json(body) if request.content_type == JSON else (from_protobuf(body), [])
            unpacker = Unpacker(self._inlet.origin, self._router, peer, body)
            routed = unpacker.unpack(export, malformed, self._source.max_body_size)
            if refusals := [refusal for run in all_runs(routed) for refusal in run.refusals.values()]:
                response.partial_success.rejected_log_records = len(refusals)
                response.partial_success.error_message = f"kept as dead letters; the first: {refusals[0].detail}"
            return routed

        await self._requests.take(request, unpack)
        return response

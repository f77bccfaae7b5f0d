"""The `http` source's endpoint."""

from aiohttp import web

from logweir.frames.framing import TextFramer
from logweir.inputs.reader.contract import WebSource
from logweir.inputs.reader.envelopes import Router, Unwrapper, may_hold_envelope
from logweir.inputs.reader.inlet import Inlet, Routed
from logweir.inputs.sources._push.refusals import Refusal
from logweir.inputs.sources._push.web import Requests, records_in


class Endpoint:
    def __init__(self, inlet: Inlet, source: WebSource) -> None:
        self._inlet = inlet
        self._requests = Requests(inlet, source)
        self._router = Router(lambda: inlet.catalogue)

    async def answer(self, request: web.BaseRequest) -> web.Response:
        """Any path will do, since some webhooks add their own."""
        try:
            if request.method in ("GET", "HEAD"):
                self._requests.check_room()
                return web.json_response({"status": "ok"})
            if request.method not in ("POST", "PUT"):
                raise Refusal(405, "send events by POST")
            self._requests.check_credentials(request)
            return web.json_response({"received": await self._requests.take(request, self._unpack)})
        except Refusal as refusal:
            return web.json_response({"error": refusal.reason}, status=refusal.status, headers=refusal.headers)

    def _unpack(self, body: bytes, peer: str) -> Routed:
        delivery = self._inlet.origin.from_peer(peer)
        framer = TextFramer(delivery)
        if may_hold_envelope(body):
            unwrapper = Unwrapper(self._router, self._inlet.origin, delivery, json_only=False)
            return unwrapper.unwrap(records_in(body, framer))
        self._requests.check_moving([self._inlet.lane()])
        return {self._inlet.connector: delivery.runs(records_in(body, framer))}

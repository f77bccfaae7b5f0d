"""The one way from the text of a file, an object or a request body to its records."""

from logweir.config.source import Multiline
from logweir.frames.container_parts import PartJoiner
from logweir.frames.delivery import Delivery
from logweir.frames.multiline import Joiner
from logweir.frames.tables import TableFramer
from logweir.frames.text import Endings, Transcoder

_PATIENCE_SECONDS = 1


class TextFramer:
    def __init__(self, delivery: Delivery, multiline: Multiline | None = None) -> None:
        self._transcoder = Transcoder(delivery)
        self._endings = Endings()
        self._parts = PartJoiner(TableFramer(delivery.limit, is_file=delivery.is_file), delivery.limit)
        self._joiner = Joiner(self._parts, multiline, delivery.limit)
        self.patience = multiline.timeout if multiline else _PATIENCE_SECONDS
        """How many seconds of silence call for `flush`."""

    @property
    def is_holding(self) -> bool:
        """Whether `flush` may have something to give."""
        return self._endings.is_holding or self._parts.is_holding or self._joiner.is_holding

    def feed(self, data: bytes) -> list[bytes]:
        return self._joiner.feed(self._endings.feed(self._transcoder.feed(data)))

    def flush(self) -> list[bytes]:
        """The records that were held only to see what would follow them."""
        records = self._joiner.feed(self._endings.flush())
        return records + self._joiner.join(self._parts.flush()) + self._joiner.flush()

    def finish(self) -> list[bytes]:
        rest = self._endings.feed(self._transcoder.feed(b"", final=True)) + self._endings.flush()
        return self._joiner.feed(rest) + self._joiner.finish()

"""Reads log files, plain or compressed."""

import gzip
import io
import re
import zlib
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from itertools import chain
from typing import Any, BinaryIO

import zstandard

from logweir.core.errors import LogweirError
from logweir.frames.batch import Run
from logweir.frames.delivery import Delivery
from logweir.frames.documents import DocumentFramer

CHUNK_BYTES = 256 << 10
GZIP_MAGIC = b"\x1f\x8b"
ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"
# pzstd begins with a skippable frame.
_ZSTD_START = re.compile(rb"%s|[\x50-\x5f]\x2a\x4d\x18" % re.escape(ZSTD_MAGIC)).match
# The most that one step of zstd may be given, since a few bytes can stand for 128 KiB.
_ZSTD_STEP = 1024


class _Resumed(io.RawIOBase):
    """A file with the bytes that were taken from its start put back."""

    def __init__(self, taken: bytes, file: Any) -> None:
        self._taken = taken
        self._read = getattr(file, "read1", file.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data, self._taken = self._taken or self._read(len(buffer)), b""
        buffer[: len(data)] = data
        return len(data)


def chunks(file: BinaryIO, name: str) -> Iterator[bytes]:
    """The file's text, decompressed a piece at a time. Damage raises `LogweirError` after what could be read."""
    magic = file.read(len(ZSTD_MAGIC))  # a pipe may bring it a byte at a time, so peeking is not enough
    buffered: Any = io.BufferedReader(_Resumed(magic, file), CHUNK_BYTES)
    try:
        if _ZSTD_START(magic):
            pieces = _unzstd(buffered)
        else:
            stream = gzip.GzipFile(fileobj=buffered) if magic.startswith(GZIP_MAGIC) else buffered
            pieces = iter(lambda: stream.read1(CHUNK_BYTES), b"")
        for number, piece in enumerate(pieces):
            if number == 0 and piece.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
                raise LogweirError(f"{name} is UTF-16; save it as UTF-8, or convert it with iconv -f utf-16 -t utf-8")
            yield piece
    except (EOFError, gzip.BadGzipFile, zlib.error, zstandard.ZstdError) as error:
        raise LogweirError(f"{name} is cut short or damaged ({error}); what came before that was read") from None


def _unzstd(file: BinaryIO) -> Iterator[bytes]:
    """Frame by frame, because the library's stream reader ends quietly on a file that is cut short."""
    frame, gathered = None, bytearray()
    data = b""
    while data or (data := file.read(_ZSTD_STEP)):
        frame = frame or zstandard.ZstdDecompressor().decompressobj()
        try:
            gathered += frame.decompress(data)
        except zstandard.ZstdError:
            yield bytes(gathered)
            raise
        data, frame = (frame.unused_data, None) if frame.eof else (b"", frame)
        while len(gathered) >= CHUNK_BYTES:
            yield bytes(gathered[:CHUNK_BYTES])
            del gathered[:CHUNK_BYTES]
    if gathered:
        yield bytes(gathered)
    if frame is not None:
        raise EOFError("the last zstd frame is incomplete")


def _with_line_feeds(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """A file with no line feed in its first chunk has its lines ended by CR. In any other, a lone CR is text."""
    head = b""
    try:
        while b"\n" not in head and len(head) < CHUNK_BYTES and (piece := next(pieces, None)) is not None:
            head += piece
    except LogweirError:
        yield head
        raise
    ends_with_cr = b"\n" not in head and b"\r" in head
    for piece in chain([head], pieces):
        yield piece.replace(b"\r", b"\n") if ends_with_cr else piece


def read_runs(file: BinaryIO, name: str, delivery: Delivery) -> Iterator[Run]:
    """Every frame of a whole file, its unfinished last line included."""
    framer = DocumentFramer(delivery.limit)
    for chunk in _with_line_feeds(chunks(file, name)):
        yield from delivery.runs(framer.feed(chunk))
    yield from delivery.runs(framer.finish())


def is_plain_text(start: bytes) -> bool:
    """Whether a file that begins so can be read from an offset, rather than only through `chunks`."""
    return not (start.startswith((GZIP_MAGIC, BOM_UTF16_LE, BOM_UTF16_BE)) or _ZSTD_START(start))

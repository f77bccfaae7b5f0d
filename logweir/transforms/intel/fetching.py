"""Gets a feed's content from its file or its server."""

import io
from collections.abc import Iterator
from typing import BinaryIO
from urllib.parse import urljoin, urlsplit

import msgspec

from logweir.config.feeds import Feed
from logweir.core.errors import LogweirError, RemoteError
from logweir.core.web.client import Client, Reply
from logweir.frames.files import chunks
from logweir.transforms.intel.stix import Bundle

MOST_BYTES = 256 << 20
MOST_PAGES = 100_000
TIMEOUT_SECONDS = 30
_MOST_REDIRECTS = 5
# medallion fails on a `next` that comes with no `limit`.
_WANTED = {"match[type]": "indicator", "limit": "1000"}
_TAXII = {"Accept": "application/taxii+json;version=2.1"}


def content_of(feed: Feed) -> bytes:
    """Of a list or a bundle, decompressed."""
    if feed.path is None:
        return _unpacked(io.BytesIO(_download(feed).checked().body), "the download")
    try:
        with feed.path.open("rb") as file:
            return _unpacked(file, str(feed.path))
    except OSError as error:
        raise LogweirError(f"{feed.path}: {error.strerror}") from None


def _unpacked(file: BinaryIO, name: str) -> bytes:
    content = io.BytesIO()
    for piece in chunks(file, name):
        content.write(piece)
        _check_size(content.tell())
    return content.getvalue()


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise LogweirError(f"it is over {MOST_BYTES >> 20} MiB; split it into several feeds")


def _url(feed: Feed) -> str:
    assert feed.url is not None
    return feed.url.get_secret_value()


def _download(feed: Feed) -> Reply:
    """Public lists are often redirected to another host, which is followed only if there are no credentials."""
    url = _url(feed)
    with Client(url, feed.auth, feed.tls, TIMEOUT_SECONDS) as client:
        if feed.auth or feed.tls.cert_file:
            return client.send("GET")
        for _ in range(_MOST_REDIRECTS):
            reply = client.send_anonymously("GET", url)
            if not (300 <= reply.status < 400 and "location" in reply.headers):
                break
            url = urljoin(url, reply.headers["location"])
            if reply.origin.startswith("https:") and urlsplit(url).scheme != "https":
                raise RemoteError(f"{reply.origin} pointed to an address without TLS")
    return reply


def collection_objects(feed: Feed) -> Iterator[msgspec.Raw]:
    """The whole collection each time, since a server says nothing of an object that it has deleted."""
    parts = urlsplit(_url(feed))
    url = parts._replace(path=parts.path.rstrip("/").removesuffix("/objects") + "/objects/").geturl()
    place, seen, size = dict[str, str](), set[str](), 0
    with Client(url, feed.auth, feed.tls, TIMEOUT_SECONDS) as client:
        while True:
            reply = client.send("GET", headers=_TAXII, params=_WANTED | place).checked()
            page: Bundle = reply.json(Bundle)
            if not (page.objects or seen or "taxii" in reply.headers.get("content-type", "")):
                raise RemoteError(f"{reply.origin} gave no indicators, and did not answer as a TAXII server")
            _check_size(size := size + len(reply.body))
            yield from page.objects
            if not page.more:
                return
            last = reply.headers.get("x-taxii-date-added-last")
            # Some servers keep one `next` for all pages, so it is the content that shows whether they advance.
            content = str(hash(tuple(map(bytes, page.objects)) or page.next))
            if not (page.next or last) or content in seen or len(seen) >= MOST_PAGES:
                raise RemoteError(f"{reply.origin} says that there is more, but gives no way to the next page")
            seen.add(content)
            place = {"next": page.next} if page.next else {"added_after": last}

"""Starts deliveries with the context that a source's config gives them."""

from collections.abc import Callable
from functools import lru_cache, partial
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from logweir.config.model import Config
from logweir.config.source import SourceConfig
from logweir.frames.batch import Context
from logweir.frames.delivery import Delivery

_THIS_MACHINE = ("127.0.0.1", "::1")
_MOST_PEERS = 4096


class Origin:
    def __init__(self, config: Config, name: str, source: SourceConfig) -> None:
        self.config, self.name, self.source = config, name, source
        self._stamps = lru_cache(maxsize=_MOST_PEERS)(self._labels_and_zone)

    def change(self, config: Config, source: SourceConfig) -> None:
        """Deliveries that are under way take the new labels and zone from their next frame on."""
        self.config, self.source = config, source
        self._stamps.cache_clear()

    def delivery(
        self,
        sender: str | None = None,
        *,
        is_file: bool = False,
        numbered: bool = True,
        stamps: Callable[[], dict[str, Any]] | None = None,
        **said: Any,
    ) -> Delivery:
        """`sender` is a file's path or another label; for a network peer, use `from_peer`."""
        stamps = stamps or partial(self._stamps, None)
        context = Context(
            received_at=0,
            source=self.name,
            sender=sender and sender.encode(errors="replace").decode(),  # a path need not be UTF-8
            appliance_id=self.config.appliance_id,
            encoding=self.source.encoding,
            dates=self.source.dates,
            **stamps() | said,
        )
        numbered = numbered and self.source.identical_lines == "keep"
        delivery = Delivery(context, self.source.max_frame_size, numbered=numbered, is_file=is_file)
        if "timezone" not in said:
            delivery.stamps = stamps
        return delivery

    def from_peer(self, host: str, **said: Any) -> Delivery:
        sender = str(_address(host))
        return self.delivery(sender, remote=sender not in _THIS_MACHINE, stamps=partial(self._stamps, sender), **said)

    def _labels_and_zone(self, peer: str | None) -> dict[str, Any]:
        zones, zone = self.source.timezones, self.source.timezone or self.config.zone
        if peer and (ranges := [network for network in zones if _address(peer) in network]):
            zone = zones[max(ranges, key=lambda network: network.prefixlen)]
        return {"labels": (self.config.labels | self.source.labels) or None, "timezone": zone}


@lru_cache(maxsize=_MOST_PEERS)
def _address(host: str) -> IPv4Address | IPv6Address:
    address = ip_address(host.partition("%")[0])
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address

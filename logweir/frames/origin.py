"""Starts deliveries with the context that a source's config gives them."""

from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address
from typing import Any

from logweir.config.model import Config
from logweir.config.source import SourceConfig
from logweir.frames.batch import Context
from logweir.frames.delivery import Delivery

_THIS_MACHINE = ("127.0.0.1", "::1")


@dataclass(frozen=True)
class Origin:
    config: Config
    name: str
    source: SourceConfig

    def delivery(
        self, sender: str | None = None, *, is_file: bool = False, numbered: bool = True, **said: Any
    ) -> Delivery:
        """`sender` is a file's path or another label; for a network peer, use `from_peer`."""
        said.setdefault("timezone", self.source.timezone or self.config.zone)
        context = Context(
            received_at=0,
            source=self.name,
            sender=sender and sender.encode(errors="replace").decode(),  # a path need not be UTF-8
            appliance_id=self.config.appliance_id,
            encoding=self.source.encoding,
            dates=self.source.dates,
            labels=(self.config.labels | self.source.labels) or None,
            **said,
        )
        numbered = numbered and self.source.identical_lines == "keep"
        return Delivery(context, self.source.max_frame_size, numbered=numbered, is_file=is_file)

    def from_peer(self, host: str, **said: Any) -> Delivery:
        address = ip_address(host.partition("%")[0])
        if isinstance(address, IPv6Address) and address.ipv4_mapped:
            address = address.ipv4_mapped
        if ranges := [network for network in self.source.timezones if address in network]:
            said["timezone"] = self.source.timezones[max(ranges, key=lambda network: network.prefixlen)]
        return self.delivery(str(address), remote=str(address) not in _THIS_MACHINE, **said)

"""Whether an address lies in any of many ranges, by one binary search."""

from bisect import bisect_right
from collections.abc import Iterable
from ipaddress import IPv4Network, IPv6Network
from socket import AF_INET, AF_INET6, inet_pton

import msgspec


class AddressRanges(msgspec.Struct, frozen=True):
    """Sorted edges: where each stretch of addresses begins, then what sorts just after its last address."""

    v4: list[bytes] = []
    v6: list[bytes] = []

    @classmethod
    def of(cls, networks: Iterable[IPv4Network | IPv6Network]) -> "AddressRanges":
        edges: dict[int, list[bytes]] = {4: [], 16: []}
        spans = ((each.network_address.packed, each.broadcast_address.packed + b"\0") for each in networks)
        for start, end in sorted(spans):
            family = edges[len(start)]
            if family and start < family[-1]:
                family[-1] = max(family[-1], end)
            else:
                family += (start, end)
        return cls(edges[4], edges[16])

    def holds(self, address: str) -> bool:
        """The address must be valid."""
        if ":" in address:
            return bisect_right(self.v6, inet_pton(AF_INET6, address)) & 1 == 1
        return bisect_right(self.v4, inet_pton(AF_INET, address)) & 1 == 1

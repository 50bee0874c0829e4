"""How often something may be done: a burst at once, and after that at a steady rate."""

import time
from collections import OrderedDict
from ipaddress import IPv6Address, IPv6Network, ip_address

MOST_REMEMBERED = 50_000


class Allowance:
    def __init__(self, burst: int, seconds_each: float) -> None:
        self._burst, self._seconds_each = burst, seconds_each
        self._refilled_at: OrderedDict[str, float] = OrderedDict()

    def used_up(self, who: str) -> bool:
        return self._refilled_at.get(who, 0) - time.monotonic() > (self._burst - 1) * self._seconds_each

    def spend(self, who: str) -> None:
        now = time.monotonic()
        # Refused tries add no more waiting, so others at the same address are let in soon after a flood ends.
        refilled_at = max(now, self._refilled_at.pop(who, now)) + self._seconds_each
        self._refilled_at[who] = min(refilled_at, now + self._burst * self._seconds_each)
        while len(self._refilled_at) > MOST_REMEMBERED or next(iter(self._refilled_at.values()), now) < now:
            self._refilled_at.popitem(last=False)


def network_of(host: str) -> str:
    """One IPv6 subscriber has a whole /64 to pick addresses from."""
    try:
        address = ip_address(host)
    except ValueError:
        return host[:64]
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host

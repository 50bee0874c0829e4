"""Which of this computer's networks a class is likeliest to be on."""

import re
import socket
from enum import IntEnum, auto
from ipaddress import IPv4Interface, IPv4Network

import ifaddr

# A name is Linux's or macOS's short one, or on Windows the maker's description and then the user's name.
TUNNELS = re.compile(
    r"\b(u?tun|tap|wg|ppp|ipsec|zt|feth|gpd|cscotun)|tunnel|vpn|wintun|wireguard|tailscale|zerotier|nordlynx"
    r"|hamachi|anyconnect|pangp|globalprotect|fortinet|juniper|sonicwall|check point|zscaler|warp",
    re.I,
)
VIRTUAL = re.compile(
    r"\b(br-|bridge1\d\d|cni|lx[cd]br|vnic)|docker|podman|veth|virbr|vbox|virtual|vmnet|vmware|parallels"
    r"|loopback|bluetooth",
    re.I,
)
WINDOWS_HOTSPOT = re.compile(r"wi-?fi direct|hosted network", re.I)
MAC_HOTSPOT = re.compile(r"\bbridge1\d\d")  # its virtual machines' bridges have other addresses
MAC_SHARING = IPv4Network("192.168.2.0/23")
# As Windows, Linux's NetworkManager and an iPhone number the networks that they share.
SHARED = [IPv4Network(network) for network in ("192.168.137.0/24", "10.42.0.0/24", "172.20.10.0/28")]


class Kind(IntEnum):
    """Likeliest first. A teacher turns on a hotspot because the ordinary network has failed the class."""

    HOTSPOT = auto()
    ORDINARY = auto()
    VIRTUAL = auto()  # with Hyper-V, the real network can be on one of these
    TUNNEL = auto()
    UNCONFIGURED = auto()


def ranked(adapters: list[tuple[str, str]]) -> list[str]:
    """Of (adapter name, address) pairs, the addresses that a classroom might reach, likeliest first.

    An address may end with the length of its network's prefix.
    """
    found = [(name, IPv4Interface(ip if "/" in ip else f"{ip}/24")) for name, ip in adapters]
    found.sort(key=lambda pair: (_kind(*pair), _is_gateway(pair[1]), not pair[1].ip.is_private))
    usable = (each.ip for _, each in found if not (each.ip.is_loopback or each.ip.is_unspecified))
    return list(dict.fromkeys(map(str, usable)))


def own_addresses() -> list[str]:
    """Looked up afresh each time, because laptops move between networks."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:  # a sandbox may forbid asking
        return []
    pairs = [
        (f"{adapter.nice_name} {ip.nice_name}", f"{ip.ip}/{ip.network_prefix}")
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return sorted(ranked(pairs), key=_is_down)


def _kind(name: str, address: IPv4Interface) -> Kind:
    if address.ip.is_link_local:
        return Kind.UNCONFIGURED
    if TUNNELS.search(name) or address.network.prefixlen == 32:  # a network of one has no room for pupils
        return Kind.TUNNEL
    # As a guest on a Wi-Fi Direct network, the computer is only casting to a screen.
    if _is_gateway(address) and (
        WINDOWS_HOTSPOT.search(name) or (MAC_HOTSPOT.search(name) and address.ip in MAC_SHARING)
    ):
        return Kind.HOTSPOT
    if VIRTUAL.search(name):
        return Kind.VIRTUAL
    return Kind.HOTSPOT if any(address.ip in network for network in SHARED) else Kind.ORDINARY


def _is_gateway(address: IPv4Interface) -> bool:
    """A computer takes the first address of a network that it has made itself."""
    return address.ip.packed[-1] == 1


def _is_down(address: str) -> bool:
    """Windows goes on listing the address of an unplugged cable or a stopped hotspot, but will not use it."""
    try:
        with socket.socket() as trial:
            trial.bind((address, 0))
    except OSError:
        return True
    return False

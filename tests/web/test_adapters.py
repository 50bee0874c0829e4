"""Which address goes in the QR code, with adapters named as each system names them."""

import errno
import socket
from itertools import permutations

import ifaddr
import pytest

from deckdice.web import addresses
from deckdice.web.adapters import ranked

SCHOOL = [
    ("Intel(R) Wi-Fi 6 AX201 160MHz Wi-Fi", "10.1.2.3/16"),
    ("en0", "192.168.2.40/24"),
    ("br0", "192.0.3.9"),
]
HOTSPOTS = [
    ("Microsoft Wi-Fi Direct Virtual Adapter #2 Local Area Connection* 10", "192.168.137.1/24"),
    ("Microsoft Hosted Network Virtual Adapter", "192.168.173.1/24"),
    ("Carte virtuelle directe Wi-Fi Microsoft", "192.168.137.1/24"),
    ("bridge100", "192.168.2.1/24"),
    ("wlp2s0", "10.42.0.1/24"),
    ("en0", "172.20.10.2/28"),
]
UNREACHABLE = [
    ("WireGuard Tunnel", "10.8.0.2/24"),
    ("Wintun Userspace Tunnel", "10.8.0.2/24"),
    ("TAP-Windows Adapter V9", "10.8.0.6/30"),
    ("Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter", "10.9.0.2/24"),
    ("PANGP Virtual Ethernet Adapter Secure", "10.9.0.2/24"),
    ("Zscaler Network Adapter", "100.64.0.1/16"),
    ("Hyper-V Virtual Ethernet Adapter vEthernet (WSL)", "172.22.16.1/20"),
    ("Hyper-V Virtual Ethernet Adapter vEthernet (NAT)", "192.168.137.1/24"),
    ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24"),
    ("Microsoft Wi-Fi Direct Virtual Adapter", "169.254.7.1/16"),  # the hotspot is off
    ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.49.20/24"),  # casting to a screen
    ("utun4", "10.8.0.2/24"),
    ("bridge100", "192.168.64.1/24"),  # a Mac's virtual machines
    ("ztks57abcd", "10.147.17.5/24"),
    ("office", "10.8.0.2/32"),  # WireGuard on Linux, named by its user
    ("lxdbr0", "10.20.30.1/24"),
    ("cni0", "10.42.0.1/24"),
]


def assert_order(*adapters):
    expected = [address.partition("/")[0] for _, address in adapters]
    assert all(ranked(list(shuffled)) == expected for shuffled in permutations(adapters))


@pytest.mark.parametrize("other", UNREACHABLE, ids=str)
def test_the_schools_network_comes_before_tunnels_and_virtual_machines(other):
    for school in SCHOOL:
        assert_order(school, other)


@pytest.mark.parametrize("hotspot", HOTSPOTS, ids=str)
def test_a_hotspot_that_is_on_comes_first(hotspot):
    assert_order(hotspot, SCHOOL[0], UNREACHABLE[0])


def test_a_real_network_on_a_virtual_switch_comes_before_the_rest():
    assert_order(
        ("Hyper-V Virtual Ethernet Adapter #2 vEthernet (External)", "10.1.2.3/16"),
        ("Hyper-V Virtual Ethernet Adapter vEthernet (Default Switch)", "172.22.16.1/20"),
        UNREACHABLE[0],
        ("eth0", "169.254.3.4"),
    )
    assert ranked([("lo", "127.0.0.1/8"), ("Ethernet", "0.0.0.0/0")]) == []


@pytest.fixture
def unplugged(monkeypatch):
    """A laptop with a hotspot. As on Windows, an address in this set is listed and cannot be bound."""
    down = set()

    def bind(_, address):
        if address[0] in down:
            raise OSError(errno.EADDRNOTAVAIL, "The requested address is not valid in its context")

    listed = [
        ifaddr.Adapter("{1}", "Intel(R) Wi-Fi 6", [ifaddr.IP("10.1.2.3", 16, "Wi-Fi")]),
        ifaddr.Adapter("{2}", HOTSPOTS[0][0], [ifaddr.IP("192.168.137.1", 24, "Local Area Connection* 2")]),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    monkeypatch.setattr(socket.socket, "bind", bind)
    return down


def offered(used):
    return [
        address.short
        for address in addresses.invitation("KF7MR2", addresses.reachable_at(used, "0.0.0.0")).addresses
    ]


def test_the_invitation_follows_the_hotspot_as_it_is_turned_off(unplugged):
    assert offered("http://localhost:8000/") == ["192.168.137.1:8000", "10.1.2.3:8000"]
    unplugged.add("192.168.137.1")
    assert offered("http://localhost:8000/") == ["10.1.2.3:8000", "192.168.137.1:8000"]


@pytest.mark.usefixtures("unplugged")
def test_a_teacher_who_came_by_one_of_the_laptops_addresses_is_offered_the_others():
    assert offered("http://10.1.2.3:8000/") == ["10.1.2.3:8000", "192.168.137.1:8000"]
    assert offered("http://192.0.2.7:8000/") == ["192.0.2.7:8000"]
    assert offered("https://10.1.2.3/games/") == ["https://10.1.2.3/games"]

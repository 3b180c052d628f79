import socket
from types import SimpleNamespace

import netifaces
import psutil
import pytest

from voicehost.web.addresses import ADDRESS_VARIABLE, home_address


@pytest.mark.parametrize(
    ("adapters", "routers", "wanted"),
    [
        ({"lo": "127.0.0.1"}, [], None),
        ({"eth0": "169.254.3.4", "docker0": "172.17.0.1", "down": "192.168.0.2"}, [], None),
        ({"eth0": "11.2.3.4"}, ["11.2.3.1"], None),
        ({"eth0": "10.0.0.5", "virbr0": "192.168.122.1"}, [], "10.0.0.5"),
        ({"work": "10.8.0.2", "Wi-Fi": "192.168.1.23"}, [], "192.168.1.23"),
        # A virtual machine's network, a hotspot and a tunnel, whose names give nothing away.
        ({"Ethernet 2": "192.168.56.1", "Wi-Fi": "192.168.1.23"}, ["192.168.1.1"], "192.168.1.23"),
        ({"bridge100": "192.168.2.1", "en0": "10.0.0.5"}, ["10.0.0.1"], "10.0.0.5"),
        ({"work": "172.16.0.2", "en0": "10.0.0.5"}, ["10.0.0.1"], "10.0.0.5"),
        # A tunnel that takes the default route.
        ({"tun0": "10.8.0.2", "en0": "10.0.0.5"}, ["10.8.0.1"], "10.0.0.5"),
        ({"work": "10.8.0.2", "en0": "192.168.1.2"}, ["10.8.0.1", "192.168.1.1"], "192.168.1.2"),
    ],
)
def test_a_private_address_of_a_real_adapter_is_served_and_one_with_a_router_first(
    monkeypatch, adapters, routers, wanted
):
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address, netmask="255.255.255.0")]
        for name, address in adapters.items()
    }
    stats = {name: SimpleNamespace(isup=name != "down") for name in adapters}
    gateways = {socket.AF_INET: [(router, "", True) for router in routers]} if routers else {}
    monkeypatch.delenv(ADDRESS_VARIABLE, raising=False)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    monkeypatch.setattr(netifaces, "gateways", lambda: gateways)
    assert home_address() == wanted


def test_this_computers_own_tables_give_one_of_its_addresses_or_none(monkeypatch):
    monkeypatch.delenv(ADDRESS_VARIABLE, raising=False)
    own = {entry.address for entries in psutil.net_if_addrs().values() for entry in entries}
    assert home_address() in {None, *own} - {"127.0.0.1"}

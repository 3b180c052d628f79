"""Where on the home network this computer is."""

import os
import socket
from ipaddress import IPv4Address, IPv4Interface
from typing import Any

import netifaces
import psutil

LOOPBACK = "127.0.0.1"
ADDRESS_VARIABLE = "VOICEHOST_ADDRESS"
# How adapters are named that lead to containers, virtual machines and tunnels, and not to phones.
VIRTUAL = ("br-", "docker", "tap", "tun", "utun", "vbox", "veth", "virbr", "virtual", "vm", "wg")


def home_address() -> str | None:
    """Never a public address, which would put the page on the internet."""
    if chosen := os.environ.get(ADDRESS_VARIABLE):
        return chosen
    is_up = {name: stats.isup for name, stats in psutil.net_if_stats().items()}
    found = [
        adapter
        for name, entries in psutil.net_if_addrs().items()
        if is_up.get(name) and not name.casefold().startswith(VIRTUAL)
        for entry in entries
        if entry.family == socket.AF_INET
        for adapter in [IPv4Interface((entry.address, entry.netmask or 32))]
        if adapter.ip.is_private and not (adapter.ip.is_loopback or adapter.ip.is_link_local)
    ]
    gateways: Any = netifaces.gateways().get(socket.AF_INET, [])
    routers = [IPv4Address(router) for router, *_ in gateways]
    # A virtual machine's network and this computer's own hotspot have no router.
    routed = [adapter for adapter in found if any(router in adapter.network for router in routers)]
    # Home routers mostly give out 192.168, and company tunnels 10.
    return str(max(adapter.ip for adapter in routed or found)) if found else None

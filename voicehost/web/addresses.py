"""Where on the home network this computer is."""

import os
import socket
from ipaddress import IPv4Address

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
        address
        for name, entries in psutil.net_if_addrs().items()
        if is_up.get(name) and not name.casefold().startswith(VIRTUAL)
        for entry in entries
        if entry.family == socket.AF_INET
        for address in [IPv4Address(entry.address)]
        if address.is_private and not (address.is_loopback or address.is_link_local)
    ]
    # Home routers mostly give out 192.168, and company tunnels 10.
    return str(max(found)) if found else None

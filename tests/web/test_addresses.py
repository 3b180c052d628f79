import socket
from types import SimpleNamespace

import psutil
import pytest

from voicehost.web.addresses import ADDRESS_VARIABLE, home_address


@pytest.mark.parametrize(
    ("adapters", "wanted"),
    [
        ({"lo": "127.0.0.1"}, None),
        ({"eth0": "169.254.3.4", "docker0": "172.17.0.1", "down": "192.168.0.2"}, None),
        ({"eth0": "11.2.3.4"}, None),
        ({"eth0": "10.0.0.5", "virbr0": "192.168.122.1"}, "10.0.0.5"),
        ({"work": "10.8.0.2", "Wi-Fi": "192.168.1.23"}, "192.168.1.23"),
    ],
)
def test_only_a_private_address_of_a_real_adapter_is_served(monkeypatch, adapters, wanted):
    entries = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in adapters.items()}
    stats = {name: SimpleNamespace(isup=name != "down") for name in adapters}
    monkeypatch.delenv(ADDRESS_VARIABLE, raising=False)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    assert home_address() == wanted

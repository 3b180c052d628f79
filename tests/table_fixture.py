"""The `table` fixture. A test marked `on_both_servers` runs on PipeWire as well as PulseAudio."""

import pytest

from harness.virtual_table.daemons import SERVERS
from harness.virtual_table.server import virtual_table, what_is_missing


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("on_both_servers"):
        metafunc.parametrize("table", SERVERS, indirect=True)


@pytest.fixture
def table(request):
    server = getattr(request, "param", "pulseaudio")
    if missing := what_is_missing(server):
        pytest.skip(f"NO VIRTUAL SOUND SERVER: {missing}")
    with virtual_table(server=server) as laid:
        yield laid

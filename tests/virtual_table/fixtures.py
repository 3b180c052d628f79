"""The `table` fixture."""

import pytest

from tests.virtual_table.server import virtual_table, what_is_missing


@pytest.fixture
def table():
    if missing := what_is_missing():
        pytest.skip(f"NO VIRTUAL SOUND SERVER: {missing}")
    with virtual_table() as laid:
        yield laid

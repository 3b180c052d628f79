"""The `table` fixture. A conftest.py takes it with `from tests.table.fixtures import table`."""

import pytest

from tests.table.server import virtual_table, what_is_missing


@pytest.fixture
def table():
    if missing := what_is_missing():
        pytest.skip(f"NO VIRTUAL SOUND SERVER: {missing}")
    with virtual_table() as laid:
        yield laid

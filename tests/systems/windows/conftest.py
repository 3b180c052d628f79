import os
from contextlib import ExitStack, closing

import pytest

from tests.product.spoken.conftest import (  # noqa: F401
    ears,
    last_raven,
    last_raven_told_clearly,
    launch,
    line_cache,
    table,
    voices,
)
from tests.product.spoken.hosting import Host
from tests.product.spoken.players import Players
from tests.systems.windows.wine import NoWine, Windows, on_windows


@pytest.fixture(scope="session")
def installation(tmp_path_factory):
    """Windows after a first play.cmd, with what that printed and spoke."""
    computer = Windows()
    try:
        computer.build()
    except NoWine as error:
        pytest.skip(f"NOT TESTED on Windows, since Wine could not be set up: {error}")
    computer.add_missing_library()
    computer.copy_checkout(afresh=not os.environ.get("VOICEHOST_KEEP_WINDOWS"))
    home, lines = tmp_path_factory.mktemp("first"), tmp_path_factory.getbasetemp() / "lines"
    lines.mkdir(exist_ok=True)
    (home / "lines").symlink_to(lines)
    computer.take_spoken()
    first = computer.play("resume", VOICEHOST_HOME=on_windows(home))
    computer.shut_down()
    return computer, first, computer.take_spoken()


@pytest.fixture
def windows(installation):
    yield installation[0]
    installation[0].shut_down()


@pytest.fixture
def launch_on_windows(windows, table, voices, ears, line_cache):  # noqa: F811
    """As `launch`, through play.cmd."""
    with ExitStack() as running:

        def start(command, **variables):
            how = {"program": windows.launcher, "cwd": windows.checkout}
            host = Host(*command.split(), environment=windows.environment(**variables), **how)
            running.enter_context(closing(host))
            running.callback(windows.shut_down)
            return Players(host, table, voices, ears)

        yield start

import pytest

from tests.dialogue.hosted import Hosted, launch_of
from tests.dialogue.sitting import FRONT_END


@pytest.fixture
def host():
    """Starts hosts on the test's own files, and stops them at its end."""
    started = []

    def start(game=None, names=(), equipment=FRONT_END, language=None, **more):
        started.append(Hosted(launch_of(game, names, **more), equipment, language))
        return started[-1]

    yield start
    for each in started:
        each.stop()

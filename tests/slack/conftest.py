import pytest

from tests.slack.world import GARCA, workspace


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    """One running bot for a file's tests, each of which makes its own people and channels."""
    with workspace(tmp_path_factory.mktemp("slack")) as world:
        world.start()
        yield world


@pytest.fixture
def stopped(tmp_path):
    """A workspace whose bot the test starts itself. A file uses this or `world`, never both."""
    with workspace(tmp_path) as world:
        yield world


@pytest.fixture
def slack(world):
    return world.slack


@pytest.fixture
def hotelier(world):
    return world.person("outsider")


@pytest.fixture
def channel(world, hotelier):
    """Shared with the hotelier's company, and bound to a Brazilian hotel."""
    return world.channel(hotelier, hotel=GARCA)

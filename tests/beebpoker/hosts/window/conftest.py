import pytest

from beebpoker.core.show import Show
from tests.beebpoker.desk import Desk
from tests.beebpoker.hosts.window.probe import Probe


@pytest.fixture
def scene():
    return Probe()


@pytest.fixture
def desk(scene):
    with Desk(Show(scene, "probe")) as desk:
        yield desk

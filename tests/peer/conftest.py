import pytest

from tests.peer.modelb import RealMachine


@pytest.fixture(scope="session")
def real():
    with RealMachine() as machine:
        yield machine

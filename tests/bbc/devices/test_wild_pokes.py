import pytest

from bbc.devices.hardware import SYSTEM_VIA, USER_VIA
from tests.bbc.devices.wild_pokes import play


@pytest.mark.parametrize("mode", range(8))
def test_no_value_in_any_register_raises(mode):
    written = set(play(mode, seed=0, looks=12))
    vias = {(address & ~0x10, value) for address, value in written - {None}}
    for address in *range(SYSTEM_VIA, SYSTEM_VIA + 16), *range(USER_VIA, USER_VIA + 16):
        assert all((address, value) in vias for value in range(256))

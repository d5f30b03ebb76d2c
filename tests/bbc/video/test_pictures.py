import numpy as np
import pytest

from tests.bbc.video.scenes import PICTURES, SCENES, comparable, load, ours


@pytest.mark.parametrize("name", SCENES)
def test_the_picture_is_the_real_machines(name):
    recorded = load(PICTURES / f"{name}.png")
    np.testing.assert_array_equal(comparable(name, ours(name)), comparable(name, recorded))

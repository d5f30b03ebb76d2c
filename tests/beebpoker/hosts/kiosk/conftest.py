import gc
from contextlib import ExitStack

import pytest

from tests.beebpoker.hosts.kiosk.gallery import Gallery


@pytest.fixture
def switch_on(user_folder):
    with ExitStack() as stack:
        gc.freeze()  # or each of the kiosk's collections would look through all that pytest holds
        stack.callback(gc.unfreeze)
        yield lambda *settings, **how: stack.enter_context(Gallery(user_folder, *settings, **how))

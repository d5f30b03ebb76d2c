from contextlib import ExitStack

import pytest

from tests.beebpoker.kiosk.gallery import Gallery


@pytest.fixture
def switch_on(user_folder):
    with ExitStack() as stack:
        yield lambda *settings, **how: stack.enter_context(Gallery(user_folder, *settings, **how))

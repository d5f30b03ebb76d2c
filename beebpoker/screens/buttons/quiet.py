"""What scenes that make no sound have in common."""

import numpy as np
from numpy.typing import NDArray

SILENCE = np.zeros(0, np.int16)


class Quiet:
    """Silent, and takes no input but what a subclass does."""

    finished = False

    def press(self, key: str) -> None:
        pass

    def release(self, key: str) -> None:
        pass

    def click(self, x: int, y: int) -> None:
        pass

    def advance(self, seconds: float) -> None:
        pass

    def sound(self) -> NDArray[np.int16]:
        return SILENCE

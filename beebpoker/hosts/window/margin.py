"""What stands to the right of the picture: a game's side panel, its buttons, both or neither."""

from collections.abc import Sequence

import numpy as np

from beebpoker.core.scene import Frame, QuietScene, Scene


class Margin(QuietScene):
    """Its scenes are of one height and one palette."""

    def __init__(self) -> None:
        self.scenes: Sequence[Scene] = ()
        self._parts: list[Frame] = []
        self._frame: Frame | None = None

    @property
    def aspect(self) -> float:
        return sum(scene.aspect for scene in self.scenes)

    def click(self, x: int, y: int) -> None:
        for scene in self.scenes:
            if 0 <= x < (width := scene.frame()[0].shape[1]):
                scene.click(x, y)
            x -= width

    def frame(self) -> Frame:
        parts = [scene.frame() for scene in self.scenes]
        if self._frame is None or list(map(id, parts)) != list(map(id, self._parts)):
            self._parts = parts
            self._frame = np.hstack([pixels for pixels, _ in parts]), parts[0][1]
        return self._frame

"""The look inside a scene whose machine may be swapped, as a replay's is at each hand."""

from collections.abc import Callable, Sequence

from bbc import Machine
from beebpoker.inspector.panel import Inspector
from beebpoker.scene import Frame, Scene
from beebpoker.show import Shortcut


class FollowingInspector:
    def __init__(self, scene: Scene, machine_now: Callable[[], Machine]) -> None:
        self._scene, self._machine_now = scene, machine_now
        self._inspector = Inspector(scene, machine_now())

    @property
    def current(self) -> Inspector:
        if self._inspector.machine is not self._machine_now():
            self._inspector = Inspector(self._scene, self._machine_now())
        return self._inspector

    @property
    def shortcuts(self) -> Sequence[Shortcut]:
        return self.current.shortcuts

    def advance(self, seconds: float) -> bool:
        return self.current.advance(seconds)

    def click(self, x: int, y: int) -> None:
        self.current.click(x, y)

    def frame(self, width: int, height: int) -> Frame:
        return self.current.frame(width, height)

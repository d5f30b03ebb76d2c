import numpy as np


class Probe:
    """A scene that notes what its host does to it. Its picture is red left and blue right."""

    aspect = 5 / 4
    finished = False

    def __init__(self):
        self.keys, self.clicks, self.time = [], [], 0.0
        pixels = np.zeros((256, 320), np.uint8)
        pixels[:, 160:] = 1
        self._frame = pixels, np.array([[255, 0, 0], [0, 0, 255]], np.uint8)

    def press(self, key):
        self.keys.append(f"+{key}")

    def release(self, key):
        self.keys.append(f"-{key}")

    def click(self, x, y):
        self.clicks.append((x, y))

    def advance(self, seconds):
        self.time += seconds

    def frame(self):
        return self._frame

    def sound(self):
        return np.full(882, 1000, np.int16)

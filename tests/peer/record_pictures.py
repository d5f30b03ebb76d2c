"""Record the real machine's pictures: python -m tests.peer.record_pictures [SCENE ...]"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from bbc.devices.video.display import PALETTE
from bbc.mos.vdu.variables import MODE
from tests.bbc.video.scenes import PICTURES, SCENES, load
from tests.peer.modelb import RealMachine
from tests.peer.real_vdu import send

# Where the standard picture is in a screenshot, which is 640 dots wide and has every line twice.
TOP, LEFT, TELETEXT_LEFT = 52, 120, 136
SIZES = [(640, 256), (320, 256), (160, 256), (640, 250), (320, 256), (160, 256), (320, 250)]


def real_picture(real, name):
    with TemporaryDirectory() as folder:
        path = Path(folder, "screen.png")
        mode = send(real, SCENES[name], screenshot=path).ram[MODE]
        monitor = load(path)
    if mode == 7:
        return monitor[TOP : TOP + 500, TELETEXT_LEFT : TELETEXT_LEFT + 640]
    width, height = SIZES[mode]
    return monitor[TOP : TOP + 2 * height : 2, LEFT : LEFT + 640 : 640 // width]


def main(names):
    with RealMachine() as real:
        for name in names:
            picture = pygame.surfarray.make_surface(real_picture(real, name).T)
            picture.set_palette(PALETTE.tolist())
            pygame.image.save(picture, PICTURES / f"{name}.png")


if __name__ == "__main__":
    main(sys.argv[1:] or SCENES)

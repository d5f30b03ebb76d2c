"""The real machine, for checks and recordings: jsbeeb with Acorn's firmware, as a black box."""

import base64
import json
import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

JSBEEB = "jsbeeb@1.13.1"
POUND = 0x60


def jsbeeb_folder():
    """Where jsbeeb is. It holds Acorn's ROMs, so it is installed outside the checkout."""
    prefix = Path(os.environ.get("JSBEEB_PREFIX") or user_cache_path("modelb"))
    folder = prefix / "node_modules" / "jsbeeb"
    if not folder.is_dir():
        prefix.mkdir(parents=True, exist_ok=True)
        npm = shutil.which("npm") or "npm"
        options = ["--silent", "--no-audit", "--no-fund", "--prefix", prefix]
        subprocess.run([npm, "install", *options, JSBEEB], check=True)
    return folder


def acorn_rom(name):
    """BASIC.ROM, os.rom or b/DFS-1.2.rom: to be run or compared, never read."""
    return (jsbeeb_folder() / "public" / "roms" / name).read_bytes()


@dataclass(frozen=True)
class Run:
    text: str
    finished: bool  # the keys were used up in time, and the machine waits for another
    cycles: int  # from the first key
    waits: list[int]  # the cycle at which it asked for each key, and for one more
    ram: bytes


def _encoded(data):
    return data and base64.b64encode(data).decode()


class RealMachine:
    """One Node process that does any number of runs, each from power-on."""

    def __enter__(self):
        self._node = subprocess.Popen(
            ["node", Path(__file__).with_suffix(".mjs"), jsbeeb_folder()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        return self

    def __exit__(self, *_):
        self._node.kill()
        self._node.communicate()

    def run(
        self,
        keys,
        *,
        uef=None,
        ssd=None,
        dsd=None,
        machine=None,
        basic_rom=None,
        font=None,
        seconds=600,
        screenshot=None,
        pokes=(),
        held=(),
    ):
        """Type `keys`, one at each wait without a time limit. They may include the corpus's BREAKs.

        Images, ROM and font are bytes; `machine` is tape, disc or master; `screenshot` is a path.
        `pokes` are pairs of an address and bytes, which are stored before the first key.
        `held` are the numbers of keys that go down once the last has been typed.
        """
        images = {".uef": uef, ".ssd": ssd, ".dsd": dsd}
        media = [{"suffix": s, "image": _encoded(image)} for s, image in images.items() if image]
        request = {
            "keys": [POUND if key == "£" else ord(key) for key in keys.replace("\n", "\r")],
            "machine": machine or ("disc" if ssd or dsd else "tape"),
            "media": media[0] if media else None,
            "basic_rom": _encoded(basic_rom),
            "font": _encoded(font),
            "seconds": seconds,
            "held": held,
            "pokes": [(address, _encoded(data)) for address, data in pokes],
            "screenshot": screenshot is not None,
        }
        answer = self._ask(request)
        if screenshot is not None:
            Path(screenshot).write_bytes(base64.b64decode(answer.pop("png")))
        return Run(**answer | {"ram": base64.b64decode(answer["ram"])})

    def play(self, image, suffix, moves, font):
        """Boot a disc. After each move, give RAM, the CRTC's registers and perhaps a PNG.

        A move has `keys` (by number) that are `held` for some of its `frames`, codes that are
        `typed` into the buffer, and whether it wants a `picture`.
        """
        request = {
            "machine": "disc",
            "media": {"suffix": suffix, "image": _encoded(image)},
            "font": _encoded(font),
            "screenshot": any(move["picture"] for move in moves),
            "moves": moves,
        }
        return [
            (base64.b64decode(sight["ram"]), sight["crtc"], base64.b64decode(sight["png"] or ""))
            for sight in self._ask(request)
        ]

    def _ask(self, request):
        print(json.dumps(request), file=self._node.stdin, flush=True)
        return json.loads(self._node.stdout.readline())

"""A seeded generator of VDU sequences, as lists of whole commands."""

from random import Random

from tests.bbc.vdu.screen import plot, words

GRAPHICS_MODES = (0, 1, 2, 4, 5)


def _coordinate(random, size):
    reach = random.choices((0, 200, 3000), (80, 15, 5))[0]
    return random.randint(-reach, size + reach)


def _plot(random, *families):
    code = random.choice(families) + random.randrange(8)
    if code & 4:
        return plot(code, _coordinate(random, 1279), _coordinate(random, 1023))
    reach = random.choice((8, 40, 300))
    return plot(code, random.randint(-reach, reach), random.randint(-reach, reach))


def _letters(random):
    last = random.choice((127, 127, 255))
    return bytes(random.randint(32, last) for _ in range(random.choice((1, 3, 12, 50))))


def _cursor_moves(random):
    return bytes([random.choice((8, 9, 10, 11, 13, 30, 127))]) * random.choice((1, 1, 2, 9, 35))


def _text_window(random):
    left, top = random.randrange(22), random.randrange(26)
    right, bottom = left + random.randint(-1, 20), top + random.randint(-1, 12)
    return bytes([28, left, bottom & 0xFF, right & 0xFF, top])


def _graphics_window(random):
    left, bottom = random.randint(-50, 800), random.randint(-50, 600)
    right, top = left + random.randint(-20, 700), bottom + random.randint(-20, 600)
    return bytes([24]) + words(left, bottom, right, top)


def _definition(random):
    return bytes([23, random.choice((random.randint(32, 255), 224))]) + random.randbytes(8)


def _silence(random):
    return bytes([21]) + _letters(random) + _plot(random, 0) + bytes([17, 6, 6])


COMMANDS = {
    "letters": _letters,
    "cursor": _cursor_moves,
    "tab": lambda random: bytes([31, random.randrange(42), random.randrange(34)]),
    "colour": lambda random: bytes([17, random.randrange(256)]),
    "text window": _text_window,
    "clear": lambda random: bytes([random.choice((12, 16, 20, 26))]),
    "palette": lambda random: bytes([19]) + random.randbytes(5),
    "definition": _definition,
    "silence": _silence,
    "idle": lambda random: random.choice((b"\0", b"\1A", b"\3", b"\6", b"\17", b"\33")),
    "gcol": lambda random: bytes([18, random.randrange(5), random.randrange(256)]),
    "line": lambda random: _plot(random, 0, 8, 16, 24),
    "point": lambda random: _plot(random, 64),
    "triangle": lambda random: _plot(random, 80),
    "fill": lambda random: _plot(random, 72, 88),
    "reserved plot": lambda random: _plot(random, *range(32, 64, 8), *range(96, 256, 8)),
    "graphics window": _graphics_window,
    "origin": lambda random: bytes([29]) + words(*(random.randint(-99, 700) for _ in "xy")),
    "join cursors": lambda random: bytes([random.choice((4, 5, 5))]),
}


def sequence(seed, kinds=tuple(COMMANDS), modes=range(8), length=60):
    """A mode change, then commands drawn from a random mixture of the kinds."""
    random = Random(seed)
    weights = [random.choice((1, 2, 6)) for _ in kinds]
    chosen = random.choices(kinds, weights, k=length)
    return [bytes([22, modes[seed % len(modes)]])] + [COMMANDS[kind](random) for kind in chosen]

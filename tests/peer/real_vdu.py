"""The real VDU driver, fed any bytes by a loop that reads them as pairs of keys."""

from tests.bbc.vdu.screen import FONT

# JSR OSRDCH, ASL A four times, STA &70, JSR OSRDCH, AND #15, ORA &70, JSR OSWRCH, JMP &900
_LOOP = bytes.fromhex("20e0ff 0a0a0a0a 8570 20e0ff 290f 0570 20eeff 4c0009 0000")
_POKES = ":".join(
    f"!&{0x900 + n:X}=&{int.from_bytes(_LOOP[n : n + 4], 'little'):X}"
    for n in range(0, len(_LOOP), 4)
)
_START = f"{_POKES}:?&C00=0:CALL &900\n"  # power-on leaves the first byte of a page as it was


def send(real, codes, **options):
    keys = "".join(chr(0x40 + half) for code in codes for half in divmod(code, 16))
    run = real.run(_START + keys, font=FONT, **options)
    assert run.finished
    return run


def cycles_each(real, codes):
    """From JSR OSWRCH to its return. A first key costs what a second does without that call."""
    waits = send(real, codes).waits[len(_START) :]
    reading = min(b - a for a, b in zip(waits[::2], waits[1::2], strict=False))
    return [b - a - reading for a, b in zip(waits[1::2], waits[2::2], strict=True)]

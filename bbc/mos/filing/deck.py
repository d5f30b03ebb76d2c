"""The cassette recorder: passes blocks over the head, and shows them as the OS does."""

import numpy as np

from bbc.cpu import HZ
from bbc.devices.sound_chip import SAMPLE_RATE
from bbc.media.tape import BAUD, BLOCK_SIZE, LAST, MAX_NAME, Block, block_of
from bbc.media.wav import BITS_PER_BYTE, block_bits, modulate, tone
from bbc.mos import addresses as at
from bbc.mos.filing.interface import stop_if_escaped
from bbc.mos.kernel import Mos
from bbc.mos.tables import step

SILENT, SHORT, LONG = 0, 2, 3  # messages, as *OPT1 leaves them in the OS's variable
HEADER_NAME, HEADER_FIELDS = 0x3B2, 0x3BE  # where programs find the last block's header
LOUDNESS = 2500


def counter(block: Block, messages: int) -> str:
    """The line that is rewritten as each block goes by."""
    name = "".join(c if " " <= c <= "~" else "?" for c in block.name)
    line = f"\r{name:{MAX_NAME}} {block.number & 0xFF:02X}"
    if block.flags & LAST:
        line += f" {block.number * BLOCK_SIZE + len(block.data) & 0xFFFF:04X}"
        if messages == LONG:
            line += f"    {block.load_address:08X} {block.exec_address:08X}"
    return line


def pass_block(os: Mos, block: Block, messages: int) -> None:
    """Its header goes by, and then its data."""
    line = counter(block, messages) if messages else ""
    if os.filing.real_tape:
        bits = np.concatenate([tone(block.lead_in), block_bits(block)])
        os.sound.tape(modulate(bits, SAMPLE_RATE, LOUDNESS))
        end = os.now + len(bits) * HZ // BAUD
        os.then(wind_until, end - len(block.data) * BITS_PER_BYTE * HZ // BAUD)
        show(os, line)
        os.then(wind_until, end)
    else:
        show(os, line)
    os.store(HEADER_NAME, block.name.encode("latin-1") + b"\0")
    os.store(HEADER_FIELDS, block.fields)


def show(os: Mos, text: str) -> None:
    """Unlike `Mos.print`, this lets "\\r" go back to the start of the same line."""
    for code in text.encode("latin-1"):
        os.call(at.OSWRCH, code)


@step("wind-until")
def wind_until(os: Mos, cycle: int) -> None:
    if os.escaped:
        os.sound.tape(np.zeros(0, np.int16))
        stop_if_escaped(os)
    elif os.now < cycle:
        os.sleep(cycle)
        os.then(wind_until, cycle)


@step("play-file")
def play_file(os: Mos, place: int, messages: int, address: int | None, number: int = 0) -> None:
    """Play a file from block `number` on, loading it if there is an address."""
    cassette = os.filing.cassette
    if place >= len(cassette.files):
        return  # the tape has been changed meanwhile
    file = cassette.files[place]
    if address is None and not messages and not os.filing.real_tape:
        number = max(len(file.data) - 1, 0) // BLOCK_SIZE  # only the last header leaves a trace
    block = block_of(file, number)
    if messages and not number:
        os.print("\n")
    pass_block(os, block, messages)
    if address is not None:
        os.then(store_block, address + number * BLOCK_SIZE, block.data.hex())
    if block.flags & LAST:
        cassette.wind_to(place + 1)
        os.hardware.serial.wind_on()
    else:
        os.then(play_file, place, messages, address, number + 1)


@step("store-block")
def store_block(os: Mos, address: int, data: str) -> None:
    os.store(address, bytes.fromhex(data))

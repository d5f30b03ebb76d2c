import gzip
import io
import wave
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bbc.media import BbcFile, MediaError, Tape, open_media, read_uef, write_uef, write_wav
from bbc.media.tape import blocks_on, find_blocks
from tests.bbc.driver import answer, at_prompt
from tests.bbc.media.making import FILES, files, seeded, uef

BLOCKS = [bytes(block) for block in blocks_on(Tape(FILES))]
NAMES = st.text(st.characters(min_codepoint=1, max_codepoint=255), max_size=10)


def acorn_crc(data):
    """Bit by bit, with the polynomial &1021."""
    crc = 0
    for byte in data:
        crc ^= byte << 8
        for _ in range(8):
            crc = (crc << 1 ^ 0x1021 * (crc >> 15)) & 0xFFFF
    return crc.to_bytes(2, "big")


def bytes_heard(wav_file):
    """Decode as the cassette port does, by the time between zero crossings."""
    with wave.open(io.BytesIO(wav_file)) as wav:
        rate, samples = wav.getframerate(), np.frombuffer(wav.readframes(-1), "<i2")
    sounding = np.flatnonzero(samples)
    crossings = sounding[1:][np.diff(samples[sounding] > 0)]
    halves = np.where(np.diff(crossings) > rate / 3600, ord("L"), ord("s")).astype(np.uint8)
    bits = halves.tobytes().lstrip(b"s").replace(b"ssss", b"1").replace(b"LL", b"0")
    heard, start = bytearray(), 0
    while start >= 0:
        assert bits[start + 9 : start + 10] == b"1", "each byte ends with a stop bit"
        heard.append(int(bits[start + 1 : start + 9][::-1], 2))
        start = bits.find(b"0", start + 10)
    return bytes(heard)


def test_a_block_is_a_sync_byte_a_header_and_data_each_with_its_checksum():
    header = b"A\0" + bytes.fromhex("000effff 2380ffff 0000 0200 80 00000000")
    [block] = blocks_on(Tape([BbcFile.basic("A", b"\r\xff")]))
    assert bytes(block) == b"*" + header + acorn_crc(header) + b"\r\xff" + acorn_crc(b"\r\xff")


@seeded(40)
@given(files(NAMES, st.integers(0, 0xFFFFFFFF)))
def test_any_tape_reads_back_as_it_was_written(recorded):
    assert read_uef(write_uef(Tape(recorded))).files == recorded


def test_a_tape_saved_by_the_first_release_still_opens():
    assert read_uef(Path(__file__).with_name("saved.uef").read_bytes()).files == FILES


def test_a_tape_may_be_gzipped_as_most_are():
    assert read_uef(gzip.compress(write_uef(Tape(FILES)))).files == FILES


@pytest.mark.parametrize("padding", [bytes(77), b"\x1a" * 77])
def test_padding_after_the_last_chunk_is_passed_over(padding):
    assert read_uef(write_uef(Tape(FILES)) + padding).files == FILES


def test_the_sound_decodes_to_the_same_blocks():
    heard = bytes_heard(write_wav(Tape(FILES)))
    assert heard == b"".join(BLOCKS)
    assert list(find_blocks(heard)) == blocks_on(Tape(FILES))


def test_tones_gaps_and_notes_carry_no_data():
    between = [
        (0x0005, b"\0"),
        (0x0001, b"Press * to start"),
        (0x0111, b"\4\0\x10\0"),
        (0x0100, b"\xaa"),
        (0x0112, b"\x2a\0"),
        (0x0113, b"\0\0\x96\x44"),
        (0x0114, b"\x08\0\0WW\x2a"),
        (0x0115, b"\xb4\0"),
        (0x0116, b"\0\0\x80\x3f"),
        (0x0117, b"\xb0\4"),
        (0x0120, b"Side A\0"),
        (0xFF00, b"*"),
    ]
    chunks = [chunk for block in BLOCKS for chunk in [*between, (0x0100, block)]]
    assert read_uef(uef(*chunks)).files == FILES


def as_bits(block):
    bits = "".join("0" + f"{byte:08b}"[::-1] + "1" for byte in block)
    spare = -len(bits) % 8
    return bytes([8 + spare]) + int(bits[::-1], 2).to_bytes((len(bits) + spare) // 8, "little")


@pytest.mark.parametrize(
    "chunks",
    [
        [(0x0102, as_bits(block)) for block in BLOCKS],
        [(0x0104, b"\x08N\x01" + block) for block in BLOCKS],
        [(0x0100, part) for block in BLOCKS for part in (block[:9], block[9:])],
        [(0x0100, b"".join(BLOCKS))],
        [(0x0100, block) for block in BLOCKS[:2] + BLOCKS[1:]],
    ],
    ids=["bits", "framed", "split", "joined", "block-twice"],
)
def test_blocks_are_found_however_they_are_cut_into_chunks(chunks):
    assert read_uef(uef(*chunks)).files == FILES


@pytest.mark.parametrize(
    ("blocks", "cause"),
    [
        ([BLOCKS[1], BLOCKS[2][:99] + b"!" + BLOCKS[2][100:]], "01 of CODE has a bad checksum"),
        ([BLOCKS[0].replace(b"HELLO", b"JELLO")], "header of JELLO has a bad checksum"),
        ([BLOCKS[1], BLOCKS[3]], "block 01 of CODE is missing"),
        (BLOCKS[2:4], "the start of CODE is missing"),
        (BLOCKS[1:3], "cut off in the middle of CODE"),
        ([BLOCKS[0][:-3]], "cut off in the middle of HELLO"),
        ([b"an Atom tape, perhaps"], "no file on this tape"),
        ([b"*" * 2_000_000], "too much of this tape is not in"),
    ],
)
def test_a_tape_with_no_whole_file_is_refused_with_the_cause(blocks, cause):
    with pytest.raises(MediaError, match=cause):
        read_uef(uef(*((0x0100, block) for block in blocks)))


@pytest.mark.parametrize(
    ("odd", "cause"),
    [
        ([BLOCKS[1], BLOCKS[2][:99] + b"!" + BLOCKS[2][100:], BLOCKS[3]], "has a bad checksum"),
        ([BLOCKS[1].replace(b"CODE", b"MODE"), *BLOCKS[2:4]], "header of MODE has a bad"),
        ([BLOCKS[1], BLOCKS[3]], "block 01 of CODE is missing"),
        (BLOCKS[2:4], "the start of CODE is missing"),
        (BLOCKS[1:3], "block 02 of CODE is missing"),
    ],
    ids=["data", "header", "gap", "no-start", "no-end"],
)
def test_an_odd_file_spoils_no_other_and_is_never_written_over(put, odd, cause):
    notices, chunks = [], [(0x0100, block) for block in [BLOCKS[0], *odd, BLOCKS[4]]]
    path = put("a.uef", uef(*chunks))
    assert open_media(path, notify=notices.append).tape.files == [FILES[0], FILES[2]]
    assert [cause in notice for notice in notices] == [True]
    with pytest.raises(MediaError, match="--write would lose"):
        open_media(path, write=True)


def test_the_fullest_tape_can_be_read_and_a_save_past_it_is_refused():
    tape = Tape()
    for size in 0x7000, 0x400, 0x10, 1:
        with suppress(MediaError):
            for _ in range(99):
                tape.record(BbcFile(f"F{len(tape.files)}", bytes(size)))
    files = list(tape.files)
    assert sum(len(bytes(block)) for block in blocks_on(tape)) > (2 << 20) - 30
    assert read_uef(write_uef(tape)).files == files
    assert "Tape full" in answer(at_prompt(tape=tape), "*SAVE MORE 2000+100\n\n")
    assert tape.files == files


def test_recording_replaces_the_file_of_that_name_and_otherwise_adds_one():
    tape = Tape(FILES)
    tape.record(BbcFile("code", b"new"))
    tape.record(BbcFile("MORE", b""))
    assert [file.name for file in tape.files] == ["HELLO", "code", "EMPTY", "MORE"]

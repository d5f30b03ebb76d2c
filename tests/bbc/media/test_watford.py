"""Watford's discs of 62 files, and layouts that are not understood."""

import pytest
from oaknut.dfs import DFS
from oaknut.dfs.formats import WATFORD_DFS_80T_SINGLE_SIDED

from bbc.media import BbcFile, Disc, MediaError, open_media, read_ssd, write_dsd, write_ssd
from tests.bbc.driver import answer, at_prompt
from tests.bbc.media.making import FILES, HELLO, watford_image

MANY = [BbcFile(f"$.F{number}", bytes([number]) * 300, 0x1900, 0x1900) for number in range(62)]


def as_oaknut_reads(disc):
    peer = DFS.from_buffer(memoryview(write_ssd(disc)), WATFORD_DFS_80T_SINGLE_SIDED)
    assert peer.validate() == []
    return {file.path: peer.path(file.path).read_bytes() for file in peer.files}


def contents(files):
    return {file.name: file.data for file in files}


@pytest.mark.parametrize("split", [(1, 2), (0, 5), (31, 62), (20, 40)])
def test_both_catalogues_are_read(split):
    first, end = split
    assert read_ssd(watford_image(MANY[:first], MANY[first:end])).files == MANY[:end]


def test_a_save_spares_the_second_catalogue_and_its_files():
    disc = read_ssd(watford_image(MANY[:1], MANY[1:2]))
    machine = at_prompt('10 PRINT "HI"\nSAVE "NEW"\n', disc=disc)
    assert answer(machine, "*CAT\n").split()[-4:] == ["F0", "F1", "NEW", ">"]
    assert as_oaknut_reads(disc) == contents(MANY[:2]) | {"$.NEW": HELLO}


def test_it_takes_62_files_and_can_be_compacted():
    disc = read_ssd(watford_image(MANY[:31], MANY[31:61]))
    machine = at_prompt('10 PRINT "HI"\nSAVE "NEW"\n', disc=disc)
    assert "Cat full" in answer(machine, 'SAVE "MORE"\n')
    answer(machine, "*DELETE F0\n*DELETE F40\n*COMPACT\n")
    assert as_oaknut_reads(disc) == contents(MANY[1:40] + MANY[41:61]) | {"$.NEW": HELLO}


def test_a_file_that_starts_like_a_second_catalogue_is_a_file():
    files = [BbcFile("$.PICTURE", b"\xaa" * 8 + bytes(253) + b"\x08" * 300)]
    assert read_ssd(write_ssd(Disc.of(files))).files == files


def edited(*edits):
    image = bytearray(write_ssd(Disc.of(FILES)))
    for place, data in edits:
        image[place : place + len(data)] = data
    return bytes(image)


def test_a_disc_that_gives_no_size_still_loads():
    disc = read_ssd(edited((0x106, b"\0\0"))[:2048])
    assert answer(at_prompt(disc=disc), 'CHAIN "HELLO"\n').endswith("HI\n>")


UNKNOWN_MARK = watford_image(MANY[:1], MANY[1:2]).replace(b"\xaa" * 8, b"SECOND  ")
ODD_SIDE = write_dsd(Disc())[:2560] + bytes(range(255, -1, -1)) * 10


@pytest.mark.parametrize(
    ("name", "image", "cause"),
    [
        ("a.ssd", edited((0x106, b"\x07")), "format for large discs"),
        ("a.ssd", edited((0x102, b"\xc0\x10")), "further catalogue"),
        ("a.ssd", UNKNOWN_MARK, "further catalogue"),
        ("a.ssd", edited((0x1000, b"\x20\x05\xa0\x12\x50")), "Opus volumes"),
        ("a.ssd", edited((0x106, b"\0\0")), "does not give its size"),
        ("a.ssd", edited((0x106, b"\0\4")), r"\$.CODE runs past the end"),
        ("a.ssd", edited((0x10F, b"\2")), "share sectors"),
        ("a.dsd", ODD_SIDE, "data but no catalogue"),
    ],
    ids=["large", "solidisk", "unknown", "opus", "no-size", "overrun", "shared", "odd-side"],
)
def test_a_layout_that_is_not_understood_opens_but_is_not_written(put, name, image, cause):
    path = put(name, image)
    assert open_media(path).disc
    with pytest.raises(MediaError, match=f"--write could spoil this disc, since .*{cause}"):
        open_media(path, write=True)

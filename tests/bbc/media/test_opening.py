import gzip
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bbc.media import (
    BbcFile,
    Boot,
    Disc,
    MediaError,
    Tape,
    open_media,
    write_dsd,
    write_ssd,
    write_uef,
)
from bbc.media.inputs import read_font, read_keys, read_rom
from tests.bbc.media.making import FILES, HELLO, seeded, zipped

UEF = write_uef(Tape(FILES))
SSD = write_ssd(Disc.of(FILES))[:2048]
GOOD = {
    "a.uef": UEF,
    "A.UEF": gzip.compress(UEF, mtime=0),
    "a.uef.gz": gzip.compress(UEF, mtime=0),
    "misnamed.ssd": UEF,
    "a.ssd": SSD,
    "A.Ssd": SSD,
    "a.dsd": write_dsd(Disc.of(FILES))[:3072],
    "a.zip": zipped({"Games/A.SSD": SSD, "__MACOSX/Games/._A.SSD": b"?", "readme.txt": b"Hi"}),
    "tape.ZIP": zipped({"a.uef": gzip.compress(UEF, mtime=0)}),
    "folder.zip": zipped({"f/HELLO": HELLO, "f/HELLO.inf": b"$.HELLO FF0E00 FF8023"}),
    "hello": HELLO,
    "Hello.BAS": HELLO,
    "hello.txt": b'10 PRINT "HI"\r\n',
    "hello.bbc": b'10 PRINT "HI"\n',
}
HUGE = bytes((16 << 20) + 1)


def mounted_files(media):
    return media.medium.files


def refusal(path, reader=open_media, **options):
    with pytest.raises(MediaError) as caught:
        reader(path, **options)
    name, _, cause = str(caught.value).partition(": ")
    assert name == str(path)
    assert cause.isprintable()
    return cause


@pytest.mark.parametrize("name", GOOD)
def test_every_kind_of_file_opens(put, name):
    files = mounted_files(open_media(put(name, GOOD[name])))
    assert [file.data for file in files if file.name.endswith("HELLO")] == [HELLO]


def test_a_program_comes_with_the_keys_that_load_it(put):
    media = open_media(put('My "first" programme.bas', b"CLS"))
    assert media.keys == 'LOAD "MYFIRSTPRO"\n'
    assert media.tape.files[0].name == "MYFIRSTPRO"


BAD = [
    ("a.ssd", b"", "it is empty"),
    ("a.uef", UEF[:-5], "it is cut off"),
    ("a.uef", SSD, "not a UEF tape image"),
    ("a.uef", GOOD["A.UEF"][:-20], "it is cut off"),
    ("a.uef", GOOD["A.UEF"][:-8] + bytes(8), "bad checksum"),
    ("a.zip", GOOD["a.zip"][:-30], "this zip is cut off or damaged"),
    ("a.zip", zipped({"a.ssd": SSD}, zipfile.ZIP_STORED).replace(b"CODE", b"MODE"), "bad checksum"),
    ("a.zip", zipped({"a.ssd": SSD, "b.uef": UEF}), "holds 2 to choose from (a.ssd, b.uef)"),
    ("a.zip", zipped({"photo.jpg": b"?"}), "holds no .ssd, .dsd or .uef"),
    ("a.zip", zipped({"a.ssd": SSD[:600]}), "a.ssd: it is cut off"),
    ("a.zip", zipped({"a.ssd": GOOD["a.zip"]}), "another zip"),
    ("a.zip", zipped({"a.ssd": SSD}, zipfile.ZIP_BZIP2), "unusual method"),
    ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a .ssd, .dsd or .uef image"),
    ("a.bas", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    ("a.adf", bytes(999), "ADFS discs are not read"),
    ("hello", HELLO[:-4], "tokenised BASIC program is cut off"),
]


@pytest.mark.parametrize(("name", "data", "cause"), BAD, ids=[cause for *_, cause in BAD])
def test_a_bad_file_gets_one_line_with_its_name_and_the_cause(put, name, data, cause):
    assert cause in refusal(put(name, data))


@pytest.mark.parametrize(
    "pack", [bytes, lambda data: gzip.compress(data, 1), lambda data: zipped({"a.ssd": data})]
)
def test_more_than_16_mb_is_refused_however_it_is_packed(put, pack):
    assert "more than 16 MB" in refusal(put("a.ssd", pack(HUGE)))


def test_a_recording_is_refused_for_what_it_is_and_not_for_its_size(put):
    assert "use a .uef" in refusal(put("draw-poker.WAV", HUGE))


def test_a_missing_file_is_named(tmp_path):
    for reader in open_media, read_keys, read_rom:
        assert "no such file" in refusal(tmp_path / "none", reader)


def test_a_bad_rom_or_font_is_named(put):
    assert "not a paged ROM" in refusal(put("a.rom", SSD), read_rom)
    assert "768 bytes" in refusal(put("a.bin", b"abc"), read_font)


EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), st.binary(max_size=4)), max_size=4)


@seeded(150)
@given(st.sampled_from(sorted(GOOD)), EDITS, st.booleans())
def test_a_damaged_file_opens_or_is_refused_in_one_line(put, name, edits, cut):
    data = bytearray(GOOD[name])
    for fraction, length, replacement in edits:
        place = int(fraction * len(data))
        data[place : place + (length if cut else len(replacement))] = replacement
    path = put(name, data)
    try:
        mounted_files(open_media(path))
    except MediaError:
        refusal(path)


@pytest.mark.parametrize(
    ("data_name", "sidecar_name", "sidecar"),
    [
        ("GAME", "GAME.inf", b"$.GAME FF1900 FF8023"),
        ("$.GAME", "$.GAME.INF", b"$.GAME   FFFF1900 FFFF8023 000003\r\n"),
        ("game.bin", "GAME.inf", b"GAME\tffff1900\tffff8023 CRC=9DD6\n"),
        ("x", "x.Inf", b'\xef\xbb\xbf"$.GAME" &FF1900 &FF8023 3 33'),
        ("x", "x.inf", b":0.$.GAME 31900 38023"),
        ("x", "x.inf", b"TAPE GAME FFFF1900 FFFF8023 NEXT OTHER"),
        ("GAME", "GAME.inf", b"FFFF1900 FFFF8023 00000003"),
    ],
)
def test_a_sidecar_may_be_spelt_in_several_ways(put, data_name, sidecar_name, sidecar):
    put(data_name, b"abc")
    put("README.md", b"not for the BBC")
    folder = put(sidecar_name, sidecar).parent
    assert mounted_files(open_media(folder)) == [BbcFile("$.GAME", b"abc", 0xFFFF1900, 0xFFFF8023)]


def test_a_folder_with_a_boot_file_boots_and_keeps_its_locks(put):
    put("!BOOT", b'CHAIN "A"\r')
    side = open_media(put("!BOOT.inf", b"$.!BOOT 0 0 A Locked").parent).disc.sides[0]
    assert (side.boot, side.entries[0].locked) == (Boot.EXEC, True)


@pytest.mark.parametrize(
    ("name", "sidecar", "boot"),
    [
        ("!BOOT.inf", b"$.!BOOT 0 0 OPT4=2", Boot.RUN),
        ("!BOOT.inf", b"$.!BOOT 000000 000000 00000A Locked OPT4= 0", Boot.OFF),
        ("A.inf", b"$.A 0 0 OPT4=1", Boot.LOAD),
        ("$.inf", b"$ 0 0 0 00 OPT=2 TITLE=GAMES", Boot.RUN),
    ],
)
def test_a_sidecar_may_give_the_boot_option(put, name, sidecar, boot):
    files = {"!BOOT": b'CHAIN "A"\r', "!BOOT.inf": b"$.!BOOT 0 0", "A": b"", name: sidecar}
    *_, last = (put(*file) for file in files.items())
    for path in last.parent, put("../a.zip", zipped(files)):
        assert open_media(path).disc.sides[0].boot == boot


def test_a_folder_whose_names_do_not_fit_a_disc_is_a_tape(put):
    put("a", HELLO)
    media = open_media(put("a.inf", b"DRAW-POKER E00 8023").parent)
    assert (media.disc, media.tape.files[0].name) == (None, "DRAW-POKER")


def test_one_file_of_a_folder_opens_by_either_of_its_names(put):
    for path in put("CODE", b"abc"), put("CODE.inf", b"$.CODE 900 902"):
        put("CODE.inf", b"$.CODE 900 902")
        assert open_media(path).tape.files == [BbcFile("CODE", b"abc", 0x900, 0x902)]


@pytest.mark.parametrize(
    ("sidecar", "cause"),
    [
        (b"", "A.inf: it does not give a name"),
        (b"[autorun]\nopen=setup.exe", "A.inf: it does not give a name"),
        (b"$.A 0 0 CRC=1234", "A does not match its checksum"),
        (b"$.A 000000 000000 000100", "A is cut off"),
        (b"FAR-TOO-LONG-A-NAME 0 0", "is not a name for a file"),
    ],
)
def test_a_bad_sidecar_is_named(put, sidecar, cause):
    put("A", b"abc")
    assert cause in refusal(put("A.inf", sidecar).parent)


@seeded(50)
@given(st.binary(max_size=30) | st.text('$.:"%&-0123AFL =CR\t£', max_size=30).map(str.encode))
def test_any_sidecar_opens_or_is_refused_in_one_line(put, sidecar):
    put("A", b"abc")
    folder = put("A.inf", sidecar).parent
    try:
        assert mounted_files(open_media(folder))[0].data == b"abc"
    except MediaError:
        refusal(folder)

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oaknut.dfs import ACORN_DFS_80T_DOUBLE_SIDED_INTERLEAVED as DOUBLE
from oaknut.dfs import ACORN_DFS_80T_SINGLE_SIDED as SINGLE
from oaknut.dfs import DFS

from bbc.media import BbcFile, Boot, Disc, MediaError, read_dsd, read_ssd, write_dsd, write_ssd
from tests.bbc.media.making import FILES, files, seeded

IMAGE = write_ssd(Disc.of(FILES, title="SAMPLE", boot=Boot.EXEC))
END_OF_CODE = 3 * 256 + 515
NAMES = st.builds(
    "{}.{}".format, st.sampled_from("$Az"), st.text("!Aaz9`|", min_size=1, max_size=7)
)
ADDRESSES = st.integers(0, 0x2FFFF) | st.integers(0xFFFF0000, 0xFFFFFFFF)


def contents(side):
    return {file.name: file.data for file in side.files()}


SAMPLE = {f"$.{file.name}": file.data for file in FILES}


def test_oaknut_finds_nothing_wrong_with_our_disc():
    disc = DFS.from_buffer(memoryview(IMAGE), SINGLE)
    assert (disc.title, disc.boot_option, disc.validate()) == ("SAMPLE", 3, [])
    assert {name: disc.path(name).read_bytes() for name in SAMPLE} == SAMPLE


@seeded(25)
@given(files(NAMES, ADDRESSES))
def test_any_disc_reads_back_as_it_was_written(saved):
    assert set(read_ssd(write_ssd(Disc.of(saved))).files) == set(saved)


@seeded(25)
@given(st.lists(st.tuples(st.sampled_from("ABCDE"), st.integers(0, 2000)), max_size=20))
def test_saving_never_disturbs_another_file(saves):
    side, expected = Disc().sides[0], {}
    for number, (name, length) in enumerate(saves):
        expected[f"$.{name}"] = bytes([number]) * length
        side.save(BbcFile(name, expected[f"$.{name}"]))
    assert contents(side) == expected


def test_saving_spares_files_that_the_catalogue_lists_out_of_order():
    side = read_ssd(IMAGE).sides[0]
    side.entries.reverse()
    side.entries.insert(0, side.entries.pop(1))
    with pytest.raises(MediaError, match="no room"):
        side.save(BbcFile("NEW", bytes(300)))
    assert contents(side) == SAMPLE


@pytest.mark.parametrize("length", [END_OF_CODE, END_OF_CODE + 1, 102_400, 204_800, 204_811])
def test_an_image_may_be_short_full_or_of_odd_length(length):
    disc = read_ssd(IMAGE[:length].ljust(length, b"\xe5"))
    disc.sides[0].save(BbcFile("MORE", b"x" * 5000))
    disc.sides[0].write_catalogue()
    assert contents(read_ssd(write_ssd(disc)).sides[0]) == SAMPLE | {"$.MORE": b"x" * 5000}


def test_both_sides_of_an_image_written_by_oaknut_are_read_and_kept():
    image = bytearray(write_dsd(Disc()))
    for side in (0, 1):
        DFS.from_buffer(memoryview(image), DOUBLE, side).path("$.£").write_bytes(
            bytes([side]) * 9000
        )
    disc = read_dsd(bytes(image[:30_000]).ljust(40_001, b"\0"))
    assert [contents(side) for side in disc.sides] == [{"$.`": bytes([n]) * 9000} for n in (0, 1)]
    assert [file.name for file in disc.files] == ["$.`", ":2.$.`"]
    assert write_dsd(disc) == image


def test_an_unformatted_second_side_has_no_files():
    disc = read_dsd(IMAGE[:2560] + b"\xe5" * 2560)
    assert {file.name for file in disc.files} == set(SAMPLE)


def test_one_side_named_as_two_is_refused_and_not_shuffled():
    with pytest.raises(MediaError, match=r"rename it to end in \.ssd"):
        read_dsd(IMAGE)


def test_an_ssd_may_hold_a_second_side_after_the_first():
    assert [contents(side) for side in read_ssd(IMAGE * 2).sides] == [SAMPLE, SAMPLE]


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (IMAGE[:300], "too short"),
        (IMAGE[: END_OF_CODE - 1], r"cut off before the end of \$.CODE"),
        (b"<html>404 Not Found</html>" * 50, "not a DFS disc"),
        (bytes(204_800), "not a DFS disc"),
        (b"\x89PNG" * 64 + bytes.fromhex("0821841042082184") * 99, "makes no sense"),
        (IMAGE * 3, "too long"),
        (write_dsd(Disc.of(FILES)), "rename it to end in .dsd"),
    ],
    ids=["short", "cut", "html", "zeros", "picture", "long", "misnamed"],
)
def test_a_bad_image_is_refused_with_the_cause(image, cause):
    with pytest.raises(MediaError, match=cause):
        read_ssd(image)

"""compare --report, read as a browser would read it."""

import base64

from bs4 import BeautifulSoup

from tests.beebpoker.shell import beebpoker


def report(tmp_path, *arguments):
    path = tmp_path / "report.html"
    status = beebpoker("compare", "stud", "--level", 1, "--report", path, *arguments).status
    return status, BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def row_with(page, text):
    (row,) = (row for row in page.select("details tr") if text in row.text)
    return row


def test_the_page_stands_alone_and_marks_the_source_by_what_was_run(tmp_path):
    status, page = report(tmp_path, "--hands", 2)
    assert (status, page.select_one(".verdict").text[:24]) == (0, "No difference in 2 hands")
    assert not page.select("script, link, img")
    assert all(page.find(id=link["href"][1:]) for link in page.select("a"))
    assert len(page.select(".chart .bar")) == 4
    assert row_with(page, "sort_key% > displaced%")["class"][0].startswith(("shade", "never"))
    assert row_with(page, "picked% = FNrandom")["class"][0].startswith("shade")
    assert row_with(page, "CALL CLOSE_DISPLAY")["class"] == ["never"]  # the script never leaves


def test_a_difference_shows_both_screens_and_his_source_stays_text(tmp_path, plant):
    plant("stud", "stud/main.bas", "bet% + pot%", "bet% + pot% + 1 : REM <script>")
    status, page = report(tmp_path, "--from", tmp_path / "source")
    assert status == 1
    assert page.select_one(".verdict").text.startswith("A difference")
    pictures = [base64.b64decode(image["src"].partition(",")[2]) for image in page.select("img")]
    assert [picture[1:4] for picture in pictures] == [b"PNG"] * 2
    assert row_with(page, "REM <script>") and not page.select("script")

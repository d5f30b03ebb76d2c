from datetime import datetime

import pytest
from msgspec.structs import astuple

from beebpoker.hosts.kiosk.launch import checked_settings
from beebpoker.hosts.kiosk.panels import Picture
from beebpoker.hosts.kiosk.settings import parse_settings
from tests.beebpoker import samples
from tests.beebpoker.shell import beebpoker

SAMPLE = samples.sample("settings-version-1.toml").read_text(encoding="utf-8")


def test_the_printed_settings_are_the_defaults():
    defaults = parse_settings(beebpoker("kiosk", "--print-config").out)
    assert defaults == parse_settings("")
    assert (defaults.idle_seconds, defaults.countdown_seconds, defaults.pin) == (90, 20, "")


def test_a_file_of_version_1_loads():
    settings = parse_settings(SAMPLE)
    assert [entry.name for entry in settings.menu] == ["knock", "draw", "basic"]
    assert (settings.pin, settings.chord) == ("0451", {"button 8", "button 9"})
    assert [astuple(panel) for panel in settings.panels] == [
        ("Café \u201cBeeb\u201d", "It cost £335.\nThat\u2019s a lot.", Picture("micro"))
    ]
    mapped = [settings.actions[name] for name in ("key lctrl", "button 0", "pad up")]
    assert mapped == ["select", "choice_1", "up"]


def test_a_file_of_version_2_loads():
    settings = parse_settings(samples.sample("settings-version-2.toml").read_text("utf-8"))
    assert settings.chord == {"pad back", "pad start"}
    assert [settings.actions[name] for name in ("pad b", "pad y")] == ["menu", "choice_1"]
    assert "help" not in settings.actions.values()


@pytest.mark.parametrize(
    ("when", "is_open"),
    [
        ("2024-01-01 11:00", False),  # a Monday
        ("2024-01-02 09:59", False),
        ("2024-01-02 10:00", True),
        ("2024-01-02 13:00", False),
        ("2024-01-02 16:59", True),
        ("2024-01-02 17:00", False),
        ("2024-01-05 01:00", False),
        ("2024-01-05 23:00", True),
        ("2024-01-06 01:59", True),
        ("2024-01-06 02:00", False),
    ],
)
def test_opening_hours(when, is_open):
    assert parse_settings(SAMPLE).hours.open_at(datetime.fromisoformat(when)) == is_open


@pytest.mark.parametrize(
    ("day", "is_open"),
    [
        *[("2024-12-30", True), ("2024-12-31", False), ("2031-01-01", False), ("2031-01-02", True)],
        *[("2025-04-18", False), ("2026-04-18", True), ("2025-06-30", False), ("2025-07-01", True)],
    ],
)
def test_closed_dates(day, is_open):
    dates = '["12-31 to 01-01", 2025-04-18, "2025-06-01 to 2025-06-30"]'
    hours = parse_settings(f"[hours]\nclosed_dates = {dates}").hours
    assert hours.open_at(datetime.fromisoformat(f"{day} 12:00")) == is_open


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad_loads(tmp_path, encoding):
    path = tmp_path / "kiosk.toml"
    path.write_bytes(SAMPLE.replace("\n", "\r\n").encode(encoding))
    assert checked_settings(path).settings == parse_settings(SAMPLE)


def test_a_number_in_quotes_and_a_space_from_a_web_page_are_understood():
    assert parse_settings('volume\N{NO-BREAK SPACE}= "30"').volume == 30
    assert parse_settings('crt = "true"').crt is True


def test_a_panel_pasted_from_a_word_processor_keeps_its_accents_and_loses_what_is_unseen():
    text = "\u0141\u00f3d\u017a \u2014 com\N{SOFT HYPHEN}pu\N{ZERO WIDTH SPACE}ters\u2026"
    [panel] = parse_settings(f'[[panels]]\ntext = "{text}"').panels
    assert panel.text == "\u0141\u00f3d\u017a \u2014 computers\u2026"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("volumn = 3", "volumn is not a setting; did you mean volume?"),
        ("[staff]\nvolume = 3", "staff.volume is not a setting; is it under the wrong"),
        ("[hours]\nmundy = 'closed'", "hours.mundy is not a setting"),
        ("[[panels]]\n[[panels]]\ntitel = 'x'", "panels[2].titel is not a setting"),
        ("volume = 101", "volume must be a whole number from 0 to 100, not 101"),
        ("volume = nan", "volume must be"),
        ("skill_level = true", "skill_level must be"),
        ("crt = yes", "crt: Invalid value (at line 1"),
        ("crt = 'maybe'", "crt must be true or false"),
        ("games = []", "games must name at least one"),
        ("games = ['snap']", "games must be one of draw, stud, knock, draw-ega"),
        ("staff = 1234", "staff must be a table"),
        ("[staff]\npin = '123'", "staff.pin must be 4 to 12 digits\n"),
        ("[staff]\npin = \u201c1234\u201d", "pin needs straight quotes"),
        ("[hours]\nsunday = '9:00-5:00'", "hours.sunday needs the 24-hour clock"),
        ("[hours]\nsunday = '10:00-5:00'", "hours.sunday needs the 24-hour clock"),
        ("[hours]\nsunday = '10:00-25:00'", "hours.sunday must be"),
        ("[buttons]\nup = 'key nonesuch'", 'buttons.up has "key nonesuch"'),
        ("[buttons]\nup = 'key z'\nmenu = 'KEY Z'", 'buttons.menu has "key z", as buttons.up'),
        ("[panels]\ntitle = 'x'", "each headed [[panels]] with two brackets"),
        (f"[[panels]]\ntext = '{'word ' * 600}'", "panels[1].text is too long"),
        ("[[panels]]\ntitle = '\u0416'", "panels[1].title has a character that the font lacks"),
        ("version = 3\nnovelty = 1", "version 3 needs a later release"),
        ("[[panels]]\npicture = 'cat'", "panels[1].picture must be one of micro"),
        ("[[panels]]\n" * 201, "at most 200 tables"),
        ("a." * 20_000 + "a = 1", "a key of more than 16 parts"),
        ("x = {" + "'a' . " * 5_000 + "a = 1}", "a key of more than 16 parts"),
        ("".join(f"[k{n}.a.b.c]\n" for n in range(3000)), "more than 2000 keys with dots"),
        ("match_hands = 100", "match_hands must be a whole number from 0 to 99"),
        ("languages = ['Welsh']", 'languages must be a code such as "cy"'),
        ("languages = ['nl']", "nl.po: there is no such file; --print-translations nl starts one"),
        ("languages = []", "languages must have 1 to 12 codes"),
        ("screen_sizes = '1920'", 'screen_sizes must be like "1920x1080"'),
        ("logo = 'gone.png'", "gone.png: No such file"),
        ("logo = 'kiosk.toml'", "it is not a picture"),
        ("title = { cy = 3 }", "title must be text in quotes"),
        ("[[exhibits]]\ntitle = 'x'", "exhibits[1].file is missing"),
        ("[[exhibits]]\ntitle = 'x'\nfile = 'gone.ssd'", "gone.ssd"),
        ("[hours]\nclosed_dates = ['25/12/2024']", "closed_dates must have dates like"),
        ("\0\0", "not text"),
        ("#" * 300_000, "larger than 256K"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_mistake_is_refused_by_name(tmp_path, text, cause):
    path = tmp_path / "kiosk.toml"
    path.write_text(text, encoding="utf-8")
    outcome = beebpoker("kiosk", "--check", "--config", path)
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert cause in outcome.err


def test_the_users_own_file_is_found_and_a_mistake_in_it_stops_the_start(user_folder):
    user_folder.mkdir()
    (user_folder / "kiosk.toml").write_text("volumn = 3")
    outcome = beebpoker("kiosk")
    assert outcome.status == 2
    assert "kiosk.toml: volumn" in outcome.err


@pytest.mark.parametrize("pin", ["", "0451"])
def test_a_check_warns_if_staff_would_have_no_way_out(tmp_path, pin):
    (path := tmp_path / "kiosk.toml").write_text(f'[staff]\npin = "{pin}"')
    outcome = beebpoker("kiosk", "--check", "--config", path)
    assert (outcome.status, "No PIN" in outcome.err) == (0, not pin)


def test_with_no_display_it_says_so(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none such")
    outcome = beebpoker("kiosk")
    assert outcome.status == 2
    assert "no display" in outcome.err

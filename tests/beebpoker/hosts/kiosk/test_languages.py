"""Languages, the preview, and what makes the kiosk usable by more people."""

import re
import shutil

import pytest
from babel.messages import pofile
from click.testing import CliRunner
from PIL import Image

from beebpoker.cli import cli
from beebpoker.hosts.kiosk import preview
from beebpoker.hosts.kiosk.catalogues import SHIPPED, TEMPLATE, forms, placeholders
from beebpoker.hosts.kiosk.own_files import OwnFiles
from beebpoker.hosts.kiosk.settings import parse_settings
from beebpoker.hosts.kiosk.voice import Speech, spoken
from tests.beebpoker.starting import KNOCK
from tools.translations import template

SHIPPED_CODES = "cy", "fr", "de"
# Names, the legends of keys, and words that are the same in Welsh.
NO_LANGUAGE = re.compile(
    r"[^a-z]*|(\d\. )?(Ada|Bert|Cleo|Lil|Freddy|Sam)|\w+ Poker|Escape|Demo|Help|Staff"
)


def messages(path):
    with path.open("rb") as file:
        return {(each.id, each.context): each for each in pofile.read_po(file) if each.id}


def kiosk(folder, settings, *flags):
    (folder / "kiosk.toml").write_text(settings, encoding="utf-8")
    return CliRunner().invoke(cli, ["kiosk", "--config", str(folder / "kiosk.toml"), *flags])


def test_the_template_has_every_phrase_in_the_source():
    in_source = {(each.id, each.context) for each in template() if each.id}
    assert messages(TEMPLATE).keys() == in_source, "run make translations"


@pytest.mark.parametrize("code", SHIPPED_CODES)
def test_a_shipped_language_is_whole_and_says_how_it_was_made(code):
    path = SHIPPED / f"{code}.po"
    found = messages(path)
    assert found.keys() == messages(TEMPLATE).keys()
    for message in found.values():
        for text in forms(message.string):
            assert text, message.id
            assert placeholders(text) == placeholders(forms(message.id)[-1])
    assert "Model-translated" in path.read_text(encoding="utf-8").splitlines()[0]


def test_a_welsh_visitor_needs_no_english_on_any_screen():
    settings = parse_settings('languages = ["cy"]\ngames = ["draw", "knock"]', OwnFiles(SHIPPED))
    sheets = [sheet for _, _, sheet in preview.sheets(settings, playing=True)]
    english = {w.shown for sheet in sheets for w in sheet.words if w.shown == w.source}
    in_every_language = {"Mae'n ddrwg gennym, mae'r arddangosfa hon ar gau."}
    left = {text for text in english - in_every_language if not NO_LANGUAGE.fullmatch(text)}
    assert len(sheets) > 30
    assert not {text for text in left if not re.search("Mae'n agor|Eich tro|Cyffyrdd", text)}


def test_one_button_changes_the_language_until_the_visit_ends(switch_on):
    gallery = switch_on('languages = ["en", "de"]')
    gallery.sit_at(KNOCK)
    gallery.tap_button("Deutsch")
    assert "Ein neues Spiel" in gallery.words()
    gallery.walk_away()
    gallery.tap()
    assert "Choose a game" in gallery.words()


def test_an_operator_corrects_one_phrase_and_adds_a_language(switch_on, tmp_path):
    (tmp_path / "fr.po").write_text('msgid "About"\nmsgstr "Présentation"\n', encoding="cp1252")
    blank = kiosk(tmp_path, "", "--print-translations", "nl").output
    filled = blank.replace('msgid "About"\nmsgstr ""', 'msgid "About"\nmsgstr "Over"')
    (tmp_path / "nl.po").write_text(filled, encoding="utf-8")
    gallery = switch_on('languages = ["fr", "nl"]', files=tmp_path)
    gallery.tap()
    assert {"Présentation", "Accès"} <= set(gallery.words().splitlines())
    gallery.tap_button("Nederlands")
    assert {"Over", "Access"} <= set(gallery.words().splitlines())


def test_a_panel_has_a_text_for_each_language_and_keeps_its_accents(tmp_path):
    text = 'languages = ["cy", "en"]\n[[panels]]\ntitle = { cy = "Tân a dŵr", en = "Fire" }'
    sheets = preview.sheets(parse_settings(text, OwnFiles(tmp_path)), playing=False)
    titles = [sheet.words[0].shown for name, _, sheet in sheets if name == "panel-1"]
    assert titles == ["Tân a dŵr", "Fire"]


@pytest.mark.parametrize("size", ["800x480", "1024x768", "1080x1920"])
def test_the_default_screens_fit_in_every_language(size, tmp_path):
    text = f'languages = ["en", "cy", "fr", "de"]\nscreen_sizes = ["{size}"]'
    assert preview.check(parse_settings(text, OwnFiles(tmp_path))) == []


def test_a_check_warns_when_type_has_been_shrunk(tmp_path):
    crowded = f'[[panels]]\ntitle = "Long"\npicture = "micro"\ntext = "{"many words " * 130}"'
    crowded = f'screen_sizes = ["1280x720"]\n{crowded}'
    result = kiosk(tmp_path, crowded, "--check")
    assert (result.exit_code, "panel-1: type has been shrunk" in result.output) == (0, True)


def test_the_preview_draws_each_screen_in_each_language(tmp_path):
    settings = 'languages = ["en", "fr"]\ngames = ["knock"]\nscreen_sizes = ["800x480"]'
    assert kiosk(tmp_path, settings, "--preview", str(tmp_path / "out")).exit_code == 0
    english, french = (tmp_path / "out" / "800x480" / code for code in ("en", "fr"))
    for name in "panel-1", "menu", "about", "knock-hint", "knock-result", "staff-menu":
        pictures = [Image.open(folder / f"{name}.png") for folder in (english, french)]
        assert pictures[0].size == (800, 480)
        assert pictures[0].tobytes() != pictures[1].tobytes()


def test_a_visitor_moves_the_buttons_and_enlarges_the_type(switch_on):
    gallery = switch_on(size=(1280, 720))
    gallery.sit_at(KNOCK)

    def choose(label):
        gallery.tap_button("Access", label, "Done")
        return gallery.point_of("Ante")

    def type_size():
        return next(w.size for w in gallery.kiosk.sheet.words if "one chip" in w.shown)

    assert gallery.point_of("Ante")[0] > 640 > choose("Left")[0]
    assert choose("Low")[1] > 600
    usual = type_size()
    choose("Large")
    assert type_size() > usual


def test_what_is_read_aloud_follows_the_table_and_the_language(switch_on):
    gallery = switch_on('languages = ["fr"]', can_speak=True)
    gallery.sit_at(KNOCK)
    language, text = gallery.kiosk.speech
    assert (language, "Chacun met un jeton" in text) == ("fr", True)


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")
@pytest.mark.parametrize("code", SHIPPED_CODES)
def test_espeak_has_a_voice_for_each_shipped_language(code):
    assert abs(spoken(Speech(code, "Poker")).astype(int)).max() > 1000

import shutil

import pytest

from beebpoker.hosts.kiosk.heartbeat import LEFT_BY_STAFF, RESTARTED_BY_STAFF
from tests.beebpoker import samples
from tests.beebpoker.hosts.kiosk.gallery import Gallery
from tests.beebpoker.hosts.kiosk.test_lockdown import CHORD, PIN
from tests.beebpoker.starting import KNOCK

CLOSED = PIN + '[hours]\nevery_day = "closed"'


def let_in(gallery):
    gallery.keys(*CHORD)
    gallery.tap_button(*"0451", "OK")
    return gallery


@pytest.mark.parametrize(
    ("label", "status"),
    [
        ("Leave the kiosk", LEFT_BY_STAFF),
        ("Restart", RESTARTED_BY_STAFF),
        ("Back to the visitors", None),
    ],
)
def test_the_ways_out_of_the_menu(switch_on, label, status):
    gallery = let_in(switch_on(PIN))
    gallery.tap_button(label)
    assert gallery.kiosk.exit_status == status
    assert label not in gallery.buttons()


def test_a_menu_that_is_left_open_closes_itself(switch_on):
    gallery = let_in(switch_on(PIN))
    gallery.tick(30)
    assert "Restart" not in gallery.buttons()


def test_it_shows_todays_counts_before_they_are_saved(switch_on):
    gallery = switch_on(PIN)
    gallery.tap()  # which alone is no visit
    gallery.walk_away()
    gallery.sit_at(KNOCK)
    words = let_in(gallery).words()
    assert "Visits today: 1\nPlays: 1. Matches finished: 0." in words
    assert "from 10:00\nknock 1" in words


def test_open_now_and_the_volume_outlast_a_restart_and_the_first_ends_at_midnight(
    switch_on, user_folder
):
    with Gallery(user_folder, CLOSED) as earlier:
        let_in(earlier).tap_button("Open now, until midnight", "Quieter", "Quieter")
    gallery = switch_on(CLOSED)
    gallery.tap()
    assert gallery.kiosk.volume == pytest.approx(0.5)
    gallery.tick(14 * 3600)
    assert not gallery.kiosk.open


@pytest.mark.parametrize(("in_settings", "heard"), [(70, 0.3), (90, 0.9)])
def test_choices_of_version_1_load_and_give_way_to_an_edited_volume(
    switch_on, user_folder, in_settings, heard
):
    user_folder.mkdir()
    shutil.copy(samples.sample("staff-version-1.json"), user_folder / "staff.json")
    gallery = switch_on(f"volume = {in_settings}\n{CLOSED}")
    gallery.tap()
    assert gallery.kiosk.volume == pytest.approx(heard)

from tests.beebpoker.hosts.kiosk.soak import SETTINGS, STEP, Soak, open_files, write_exhibits
from tests.beebpoker.hosts.kiosk.visitors import VISITORS


def test_one_visitor_of_each_kind_finds_no_way_out_and_leaves_nothing_behind(
    switch_on, user_folder, tmp_path_factory
):
    settings = f"idle_seconds = 10\ncountdown_seconds = 2\n{SETTINGS}"
    exhibits = write_exhibits(tmp_path_factory.mktemp("exhibits"))
    soak = Soak(switch_on(settings, step=STEP, files=exhibits), seed=1)
    files = open_files()
    for visitor in dict.fromkeys(VISITORS):
        soak.visit(visitor, inputs=14)
    soak.lull(21)
    assert soak.seen["resets"] == 1
    assert open_files() == files
    assert [path.name for path in user_folder.iterdir()] == ["counts.json"]

from beebpoker.arena.styles import survey
from pokerref.events import Game


def most(shares):
    return max(shares, key=shares.get)


def test_each_style_shows_in_draw():
    figures = survey(Game.DRAW, hands=2000)
    leaders = [most(figures[figure]) for figure in ("calls", "bluffs", "folds", "size")]
    assert leaders == ["Bert", "Cleo", "Dot", "Eddie"]


def test_in_stud_dot_folds_most_and_bert_less_than_ada():
    folds = survey(Game.STUD, hands=500)["folds"]
    assert most(folds) == "Dot"
    assert folds["Bert"] < folds["Ada"]

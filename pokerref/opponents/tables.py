"""The opponents' numbers. Written by `make opponents`."""

from pokerref.opponents.weights import Round, Weights

DRAW = Weights(
    rounds=(
        # call price lead reraise crowd heat bluff rebluff trap size behind pairing front
        Round(25, 5, 40, 109, 3, 76, 47, 8, 21, 8, 0, 0, 0),
        Round(0, 79, 62, 110, 15, 24, 28, 6, 24, 8, 0, 0, 0),
    ),
    worth=(14, 34, 70, 140, 176, 192, 208, 240, 250, 255),
    drawn=(12, 8, 12, 0, 0, 0),
    four_card_draw=76,
    force=56,
    trust=6,
    padding=32,
    small_pot=8,
)

STUD = Weights(
    rounds=(
        # call price lead reraise crowd heat bluff rebluff trap size behind pairing front
        Round(3, 20, 18, 145, 2, 38, 24, 20, 57, 5, 19, 3, 21),
        Round(2, 28, 15, 52, 0, 38, 40, 41, 50, 4, 37, 1, 9),
        Round(1, 27, 16, 79, 1, 35, 29, 24, 8, 6, 46, 1, 11),
        Round(13, 19, 41, 108, 7, 44, 41, 11, 18, 15, 255, 1, 11),
    ),
    worth=(18, 113, 221, 235, 245, 250, 252, 253, 254, 255),
    drawn=(0, 0, 0, 0, 0, 0),
    four_card_draw=0,
    force=112,
    trust=7,
    padding=9,
    small_pot=0,
)

"""The opponents' numbers. Written by `make opponents`."""

from pokerref.opponents.weights import Round, Weights

DRAW = Weights(
    rounds=(
        # call, price, lead, crowd, heat, bluff, size, behind, pairing
        Round(20, 11, 29, 3, 96, 50, 8, 0, 0),
        Round(31, 70, 69, 4, 37, 24, 28, 0, 0),
    ),
    worth=(24, 29, 70, 141, 176, 192, 208, 240, 250, 255),
    drawn=(3, 2, 2, 2, 0, 0),
    four_card_draw=57,
    force=56,
    trust=8,
    padding=141,
)

STUD = Weights(
    rounds=(
        # call, price, lead, crowd, heat, bluff, size, behind, pairing
        Round(11, 29, 55, 0, 69, 17, 29, 23, 1),
        Round(17, 69, 67, 15, 12, 59, 3, 10, 1),
        Round(11, 30, 115, 1, 2, 50, 18, 56, 2),
        Round(12, 34, 100, 2, 31, 17, 30, 255, 1),
    ),
    worth=(15, 171, 221, 235, 245, 250, 252, 253, 254, 255),
    drawn=(0, 0, 0, 0, 0, 0),
    four_card_draw=0,
    force=112,
    trust=50,
    padding=18,
)

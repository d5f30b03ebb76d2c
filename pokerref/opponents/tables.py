"""The opponents' numbers. Written by `make opponents`."""

from pokerref.opponents.weights import Round, Weights

DRAW = Weights(
    rounds=(
        # call, price, lead, crowd, heat, bluff, size, behind, pairing
        Round(11, 10, 24, 9, 62, 59, 8, 0, 0),
        Round(11, 58, 62, 0, 22, 59, 8, 0, 0),
    ),
    worth=(16, 35, 71, 130, 176, 192, 208, 240, 250, 255),
    drawn=(10, 5, 5, 3, 0, 0),
    four_card_draw=71,
    force=56,
    trust=13,
    padding=31,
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

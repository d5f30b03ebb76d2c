"""The opponents' numbers. Written by `make opponents`."""

from pokerref.opponents.weights import Round, Weights

DRAW = Weights(
    rounds=(
        # call, price, lead, crowd, heat, bluff, size, behind, pairing
        Round(14, 40, 36, 4, 24, 30, 12, 0, 0),
        Round(20, 40, 50, 6, 24, 30, 10, 0, 0),
    ),
    worth=(16, 32, 88, 128, 176, 192, 208, 240, 250, 255),
    drawn=(4, 2, 2, 1, 0, 0),
    four_card_draw=50,
    force=56,
    trust=48,
)

STUD = Weights(
    rounds=(
        # call, price, lead, crowd, heat, bluff, size, behind, pairing
        Round(14, 40, 60, 0, 16, 40, 10, 8, 2),
        Round(14, 40, 60, 0, 16, 30, 10, 16, 2),
        Round(14, 40, 70, 0, 16, 30, 10, 32, 2),
        Round(14, 40, 80, 0, 16, 30, 10, 255, 2),
    ),
    worth=(30, 130, 220, 235, 245, 250, 252, 253, 254, 255),
    drawn=(0, 0, 0, 0, 0, 0),
    four_card_draw=0,
    force=112,
    trust=48,
)

"""The nine kinds of hand, each with an example."""

from pokerref.cards import parse_cards
from pokerref.ranking import category_of, strength
from pyknock.art import cards
from pyknock.ega import Box, Canvas

LADDER = (
    "Th 9h 8h 7h 6h",
    "Qc Qd Qh Qs 3c",
    "8c 8d 8s Kh Ks",
    "Ac Jc 9c 4c 2c",
    "Qd Js Th 9c 8d",
    "5c 5d 5h As 7c",
    "Kc Kd 9h 9s 4d",
    "Jh Js Ad 8c 3h",
    "Ks Td 7c 4h 2s",
)


def draw_ladder(canvas: Canvas, box: Box, scale: int) -> None:
    for row, example in enumerate(LADDER):
        hand, y = parse_cards(example), box.y + row * box.height // len(LADDER)
        canvas.text(category_of(strength(hand)).label, box.x, y, scale=scale)
        for place, card in enumerate(hand):
            token = cards.token(card)
            token = token.resized(token.width * scale, token.height * scale)
            canvas.blit(token, box.right - (len(hand) - place) * (token.width + 2 * scale), y)

"""The reference engine: cards, ranking, rules and opponents. No I/O and no clock."""

from pokerref.cards import cards_text, parse_cards
from pokerref.ranking import Category, category_of, describe, strength

__all__ = ["Category", "cards_text", "category_of", "describe", "parse_cards", "strength"]

from typing import Annotated

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Meta, Struct

from beebpoker.core import schema


class Card(int):
    pass


class Bet(Struct, tag="bet", tag_field="event", forbid_unknown_fields=True):
    amount: Annotated[int, Meta(ge=1, le=9)]


class Deal(Struct, tag="deal", tag_field="event"):
    cards: list[Card]
    names: dict[str, bool] | None = None

    def __post_init__(self):
        if not self.cards:
            raise ValueError("cards is empty")


def card(_, value):
    if value != "Td":
        raise schema.must_be("a card", value)
    return Card(32)


@pytest.mark.parametrize(
    ("event", "message"),
    [
        ({"event": "bet", "amount": 10}, "[0].amount must be a whole number from 1 to 9, not 10"),
        ({"event": "bet"}, "[0].amount is missing"),
        ({"event": "bet", "amuont": 1}, "[0].amuont is not a field; did you mean amount?"),
        ({"event": "sneeze"}, '[0].event must be one of bet, deal, not "sneeze"'),
        ({"event": "deal", "cards": ["Td", "x"]}, '[0].cards[1] must be a card, not "x"'),
        ({"event": "deal", "cards": []}, "[0].cards is empty"),
        (
            {"event": "deal", "names": {"a": 1}},
            '[0].names must be an object in which each is true or false or null, not {"a": 1}',
        ),
        (7, "[0] must be an object, not 7"),
    ],
)
def test_a_mistake_is_named_with_what_was_wanted(event, message):
    with pytest.raises(schema.SchemaError) as refusal:
        schema.convert([event], list[Bet | Deal], card)
    assert str(refusal.value) == message


WORDS = st.sampled_from(["event", "bet", "deal", "cards", "names", "amount", "x` - at `$.y", "`"])
ANY_JSON = st.recursive(
    WORDS | st.integers() | st.none(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=3),
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from(["bet", "deal"]), st.dictionaries(WORDS, ANY_JSON, max_size=3))
def test_any_json_is_either_converted_or_refused_in_our_words(tag, fields):
    try:
        assert isinstance(schema.convert({"event": tag} | fields, Bet | Deal, card), Bet | Deal)
    except schema.SchemaError as refusal:
        assert "Expected" not in str(refusal)


def test_a_later_version_is_not_taken_for_damage():
    schema.check_version({"version": 2}, 2)
    with pytest.raises(schema.NewerVersionError, match="version 3 needs a later release") as later:
        schema.check_version(schema.parse_json('{"version": 3.0}'), 2)
    assert not isinstance(later.value, ValueError)

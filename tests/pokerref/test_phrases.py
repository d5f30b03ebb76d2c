import copy
import pickle
from gettext import NullTranslations

from pokerref import describe, parse_cards, strength
from pokerref.phrases import counted, joined, phrase, phrase_in, translated

FRENCH = {
    "{name} shows {hand}": "{name} montre {hand}",
    "Pair of {ranks}": "paire de {ranks}",
    "kings": "rois",
    "{count} card": ("{count} carte", "{count} cartes"),
    ("a button", "Draw"): "Piocher",
}
KINGS = describe(strength(parse_cards("Kd Kc 9s 4h 2c")))


class French:
    def gettext(self, message):
        return FRENCH.get(message, message)

    def ngettext(self, singular, plural, count):
        return FRENCH[singular][count > 1]

    def pgettext(self, context, message):
        return FRENCH[context, message]


def test_a_phrase_is_english_until_it_is_translated_with_the_phrases_inside_it():
    shown = phrase("{name} shows {hand}", name="Cleo {0}", hand=KINGS.lower())
    assert shown == translated(shown, NullTranslations()) == "Cleo {0} shows pair of kings"
    assert translated(shown, French()) == "Cleo {0} montre paire de rois"
    assert translated(KINGS, French()) == "Paire de rois"


def test_each_language_counts_in_its_own_way():
    none = counted("{count} card", "{count} cards", 0)
    assert (none, translated(none, French())) == ("0 cards", "0 carte")


def test_joined_phrases_are_translated_one_by_one_and_plain_text_is_left_alone():
    both = "> " + joined(", ", [phrase_in("a button", "Draw"), phrase("Draw"), "kings"]) + "."
    assert both == "> Draw, Draw, kings."
    assert translated(both, French()) == "> Piocher, Draw, kings."


def test_a_phrase_survives_a_journey_to_another_process():
    for same in pickle.loads(pickle.dumps(KINGS)), copy.deepcopy(KINGS):
        assert translated(same, French()) == "Paire de rois"

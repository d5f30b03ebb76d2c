"""Text as people save it, made into what a BBC Micro can be given: listings and key scripts."""

import re
import unicodedata

from bbc.media.decoding import decode, with_plain_line_ends
from bbc.media.file import MediaError

_CURLY_QUOTES = re.compile('"[^"\n]*"|[\u201c\u201d\u201e]')
_WINDOWS_QUOTES = re.compile("\x93([^\x93\x94]*)\x94")
_STRING_OR_HIGH_CODE = re.compile('("[^"\n]*")|[\x80-\xff]')
_PLAINER = str.maketrans(
    dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u00a0\u2007\u2009\u202f", " ")
    | dict.fromkeys("\ufeff\u200b", "")
    | {"\u2026": "...", "\u00a6": "|"}
)


def decode_text(data: bytes) -> str:
    """Lines end in "\\n", and each character is below 256. The pound sign is left as "£"."""
    return checked_text(plain_text(data))


def plain_text(data: bytes) -> str:
    """As `decode_text`, but characters that the BBC Micro lacks are left for the caller."""
    text, is_unicode = decode(data, eight_bit="latin-1")
    if "\0" in text:
        raise MediaError("it is not a text file")
    return _plainer(text) if is_unicode else _plainer_outside_strings(text)


def typeable(text: str) -> str:
    """Text with a word processor's characters made plain, and "\\n" at each line's end."""
    return checked_text(_plainer(with_plain_line_ends(text)))


def _plainer(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    return _CURLY_QUOTES.sub(_straighten, text).translate(_PLAINER)


def checked_text(text: str) -> str:
    if strange := re.search("[^\0-\xff]", text):
        line = text.count("\n", 0, strange.start()) + 1
        name = unicodedata.name(strange[0], f"U+{ord(strange[0]):04X}").lower()
        raise MediaError(f"line {line} has a character that the BBC Micro lacks ({name})")
    return text


def _plainer_outside_strings(text: str) -> str:
    """In a string, codes from 128 are teletext's colours and mosaics, and must stay as they are."""
    lines = text.split("\n")
    text = "\n".join(line if '"' in line else _WINDOWS_QUOTES.sub(r'"\1"', line) for line in lines)
    return _STRING_OR_HIGH_CODE.sub(lambda found: found[1] or found[0].translate(_PLAINER), text)


def _straighten(found: re.Match[str]) -> str:
    """A word processor's quotes. Inside a BASIC string, a quote is written twice."""
    return re.sub("[\u201c\u201d\u201e]", '""' if found[0][0] == '"' else '"', found[0])

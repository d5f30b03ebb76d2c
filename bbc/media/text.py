"""Text as people save it, made into what a BBC Micro can be given: listings and key scripts."""

import codecs
import re
import unicodedata

from bbc.media.file import MediaError

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_LINE_END = re.compile("\r\r\n|\r\n|\n\r|\r")  # *SPOOL writes LF CR
_END_OF_FILE = "\x1a"  # DOS editors add it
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
    text = _unicode_text(data)
    plain = _eight_bit_text(data) if text is None else _plainer(text)
    if "\0" in plain:
        raise MediaError("it is not a text file")
    return _checked(plain.removesuffix(_END_OF_FILE))


def typeable(text: str) -> str:
    """Text with a word processor's characters made plain, and "\\n" at each line's end."""
    return _checked(_plainer(text))


def _plainer(text: str) -> str:
    text = unicodedata.normalize("NFC", _LINE_END.sub("\n", text))
    return _CURLY_QUOTES.sub(_straighten, text).translate(_PLAINER)


def _checked(text: str) -> str:
    if strange := re.search("[^\0-\xff]", text):
        line = text.count("\n", 0, strange.start()) + 1
        name = unicodedata.name(strange[0], f"U+{ord(strange[0]):04X}").lower()
        raise MediaError(f"line {line} has a character that the BBC Micro lacks ({name})")
    return text


def _unicode_text(data: bytes) -> str | None:
    marked = (encoding for mark, encoding in _MARKS.items() if data.startswith(mark))
    encoding = next(marked, None) or _unmarked_utf16(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise MediaError(f"it is cut off, or is not valid {encoding.upper()} text") from None
    return None


def _eight_bit_text(data: bytes) -> str:
    """In a string, codes from 128 are teletext's colours and mosaics, and must stay as they are."""
    lines = _LINE_END.sub("\n", data.decode("latin-1")).split("\n")
    text = "\n".join(line if '"' in line else _WINDOWS_QUOTES.sub(r'"\1"', line) for line in lines)
    return _STRING_OR_HIGH_CODE.sub(lambda found: found[1] or found[0].translate(_PLAINER), text)


def _unmarked_utf16(data: bytes) -> str | None:
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _straighten(found: re.Match[str]) -> str:
    """A word processor's quotes. Inside a BASIC string, a quote is written twice."""
    return re.sub("[\u201c\u201d\u201e]", '""' if found[0][0] == '"' else '"', found[0])

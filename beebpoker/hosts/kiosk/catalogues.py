"""gettext's .po files: those that ship, and an operator's own."""

import contextlib
import io
import re
from importlib.resources import files
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message, mofile, pofile

from beebpoker.core.schema import must_be
from beebpoker.hosts.kiosk.lettering import in_the_font
from beebpoker.hosts.kiosk.settings_file import read_text

ENGLISH = "en"
SHIPPED = Path(str(files(__package__) / "translations"))
TEMPLATE = SHIPPED / "kiosk.pot"
_CODE = re.compile(r"([a-z]{2,3})(?:[_-]([a-z]{2}))?", re.I | re.A)
LONGEST_TRANSLATION = 2000


class Compiled(NamedTuple):
    name: str  # of the language, in itself
    catalogues: tuple[bytes, ...]  # .mo files, in the order in which they are asked
    unchecked: bool  # some of a model's translations are in use


def language_code(text: str) -> str:
    """In its usual spelling."""
    if not (found := _CODE.fullmatch(text.strip())):
        raise must_be('a code such as "cy" or "pt_BR"', text)
    return found[1].lower() + (f"_{found[2].upper()}" if found[2] else "")


def compile_language(own: Path) -> Compiled:
    """The operator's file, if it is there, over the shipped one of the same name."""
    code, shipped = own.stem, SHIPPED / own.name
    found = {path: _read(path, code) for path in (own, shipped) if path.exists()}
    if not found and code != ENGLISH:
        raise ValueError(f"there is no such file; --print-translations {code} starts one")
    keys = {path: {(each.id, each.context) for each in _used(found[path])} for path in found}
    unchecked = bool(keys.get(shipped, set()) - keys.get(own, set()))
    return Compiled(_name(code), tuple(map(_compiled, found.values())), unchecked)


def po_text(code: str) -> str:
    """For an operator to correct or to fill in."""
    if (shipped := SHIPPED / f"{code}.po").exists():
        return shipped.read_text(encoding="utf-8")
    with TEMPLATE.open("rb") as file:
        template = pofile.read_po(file)
    catalogue = Catalog(code, header_comment=f"# Save this as {code}.po, beside kiosk.toml.")
    catalogue.update(template, no_fuzzy_matching=True)
    catalogue.fuzzy = False
    written = io.BytesIO()
    pofile.write_po(written, catalogue)
    return written.getvalue().decode()


def placeholders(text: str) -> set[str]:
    try:
        fields = [field for _, *field in Formatter().parse(text) if field[0] is not None]
    except ValueError:
        raise ValueError("has a { or } without its partner") from None
    return {
        f"{{{name}{'!' * bool(how)}{how or ''}{':' * bool(spec)}{spec}}}"
        for name, spec, how in fields
    }


def forms(text: str | list[str] | tuple[str, ...] | None) -> tuple[str, ...]:
    """Of a message or its translation: one, or one for each kind of number."""
    return (text,) if isinstance(text, str) else tuple(text or ())


def _read(path: Path, code: str) -> Catalog:
    # It is text already, whatever its header says of the bytes that it was.
    text = re.sub(r"charset=[\w-]+", "charset=utf-8", read_text(path))
    try:
        catalogue = pofile.read_po(io.StringIO(text), code, charset="utf-8", abort_invalid=True)
    except pofile.PoFileError as error:
        raise ValueError(f"line {error.lineno + 1} is not as a .po file's should be") from None
    for message in _used(catalogue):
        try:
            _check(message)
        except ValueError as error:
            raise ValueError(f"the translation at line {message.lineno} {error}") from None
    return catalogue


def _used(catalogue: Catalog) -> list[Message]:
    return [each for each in catalogue if each.id and any(forms(each.string)) and not each.fuzzy]


def _check(message: Message) -> None:
    allowed = set().union(*map(placeholders, forms(message.id)))
    for text in forms(message.string):
        if len(text) > LONGEST_TRANSLATION:
            raise ValueError(f"is longer than {LONGEST_TRANSLATION} characters")
        if strangers := placeholders(text) - allowed:
            raise ValueError(f"has {min(strangers)}, which the English has not")
    drawn = tuple(map(in_the_font, forms(message.string)))
    message.string = drawn if message.pluralizable else drawn[0]


def _compiled(catalogue: Catalog) -> bytes:
    used = Catalog(catalogue.locale_identifier, fuzzy=False)
    used.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    for message in _used(catalogue):
        used[message.id] = message
    written = io.BytesIO()
    mofile.write_mo(written, used)
    return written.getvalue()


def _name(code: str) -> str:
    with contextlib.suppress(UnknownLocaleError, ValueError):
        name = in_the_font(Locale.parse(code).display_name or code)
        return name[0].upper() + name[1:]
    return code

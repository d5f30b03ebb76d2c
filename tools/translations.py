"""Gathers the kiosk's phrases into its template, and brings each language's file up to it."""

import io
import tomllib
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_file

from beebpoker.hosts.kiosk.catalogues import SHIPPED, TEMPLATE
from beebpoker.hosts.kiosk.settings import default_text

_ROOT = Path(__file__).parents[1]
_PACKAGES = "beebpoker", "pokerref", "pyknock"
_KEYWORDS = {"phrase": (1,), "phrase_in": ((1, "c"), 2), "counted": (1, 2)}
_HEADING = "# What the kiosk says. Written by `make translations`."


def template() -> Catalog:
    found = Catalog(project="beebpoker", header_comment=_HEADING, fuzzy=False)
    for path in sorted(path for name in _PACKAGES for path in (_ROOT / name).rglob("*.py")):
        for _, message, _, context in extract_from_file("python", path, _KEYWORDS):
            found.add(message, context=context)
    for panel in tomllib.loads(default_text())["panels"]:
        found.add(panel["title"])
        found.add(panel["text"])
    return found


def _read(path: Path) -> Catalog:
    return pofile.read_po(io.BytesIO(path.read_bytes()))


def _write(path: Path, catalogue: Catalog) -> None:
    """With no dates or line numbers, which would change it each time."""
    written = io.BytesIO()
    pofile.write_po(written, catalogue, width=100, no_location=True, ignore_obsolete=True)
    noise = b'"PO', b'"Generated', b'"Report', b'"Last-', b'"Language-Team', b'"Project'
    lines = written.getvalue().splitlines(keepends=True)
    path.write_bytes(b"".join(line for line in lines if not line.startswith(noise)))


def main() -> None:
    phrases = template()
    _write(TEMPLATE, phrases)
    for path in sorted(SHIPPED.glob("*.po")):
        catalogue = _read(path)
        catalogue.update(phrases, no_fuzzy_matching=True)
        _write(path, catalogue)


if __name__ == "__main__":
    main()

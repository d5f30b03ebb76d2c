"""Knock Poker's instructions, written out for the player to print."""

from pathlib import Path

import platformdirs

from beebpoker.core.storage import unused_name


def write_instructions(text: str) -> str:
    documents = platformdirs.user_documents_path()
    path = unused_name(documents if documents.is_dir() else Path.cwd(), "knock-poker", ".txt")
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        return f"Could not write {path}: {error.strerror}"
    return f"Written to {path}"

"""Knock Poker's file in the user's folder. No trouble with it ever stops a game."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import platformdirs

from beebpoker.storage import data_folder, set_aside, unused_name, write_atomically
from pyknock.knock.state import NewerVersionError, State

LARGEST_FILE = 1_000_000


class KnockStore:
    """`overrides` are settings for this run: they are stored only if the player changes them."""

    def __init__(self, overrides: dict[str, Any]) -> None:
        self.path = data_folder() / "knock.json"
        self._may_write = True
        self._notices: list[str] = []
        self._failing = False
        self.state = self._load()
        self._overrides = dict(overrides)
        self._stored = self.state.settings
        self.state.settings = replace(self._stored, **overrides)

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def save(self, state: State) -> bool:
        """Says whether it was written."""
        if not self._may_write:
            return False
        self._overrides = {
            name: value
            for name, value in self._overrides.items()
            if getattr(state.settings, name) == value
        }
        as_stored = {name: getattr(self._stored, name) for name in self._overrides}
        kept = replace(state, settings=replace(state.settings, **as_stored))
        try:
            write_atomically(self.path, kept.to_json().encode())
        except OSError as error:
            if not self._failing:
                self._notices.append(
                    f"Cannot write {self.path}: {error.strerror}. Playing without saving."
                )
            self._failing = True
        else:
            self._failing = False
        return not self._failing

    def _load(self) -> State:
        try:
            with self.path.open("rb") as file:
                return State.from_json(file.read(LARGEST_FILE))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave_alone(f"cannot be read: {error.strerror}")
        except NewerVersionError:
            self._leave_alone("is from a newer beebpoker")
        except ValueError as damage:
            try:
                moved = set_aside(self.path)
                self._notices.append(
                    f"The saved game is damaged ({damage}). It is kept as {moved}."
                )
            except OSError:
                self._leave_alone(f"is damaged ({damage})")
        return State()

    def _leave_alone(self, trouble: str) -> None:
        self._may_write = False
        self._notices.append(f"{self.path} {trouble}. Playing without saving.")


def write_instructions(text: str) -> str:
    documents = platformdirs.user_documents_path()
    path = unused_name(documents if documents.is_dir() else Path.cwd(), "knock-poker", ".txt")
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        return f"Could not write {path}: {error.strerror}"
    return f"Written to {path}"

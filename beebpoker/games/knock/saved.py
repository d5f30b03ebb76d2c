"""Knock Poker's file in the user's folder. No trouble with it ever stops a game."""

from dataclasses import replace
from typing import Any

from beebpoker.records.save_file import SaveFile
from pyknock.knock.state import State


class KnockSaveFile(SaveFile):
    """`overrides` are settings for this run: they are stored only if the player changes them."""

    def __init__(self, overrides: dict[str, Any]) -> None:
        super().__init__("knock.json")
        self.state = self.read(State.from_json) or State()
        self._overrides = dict(overrides)
        self._stored = self.state.settings
        self.state.settings = replace(self._stored, **overrides)

    def save(self, state: State) -> bool:
        """Says whether it was written."""
        self._overrides = {
            name: value
            for name, value in self._overrides.items()
            if getattr(state.settings, name) == value
        }
        as_stored = {name: getattr(self._stored, name) for name in self._overrides}
        kept = replace(state, settings=replace(state.settings, **as_stored))
        return self.write(kept.to_json().encode())

"""Solves every playbook from a fixed seed, and writes it for Python and for BASIC."""

from itertools import repeat
from pathlib import Path

from tools.opponents import writing
from tools.opponents.recipes import RECIPES
from tools.opponents.training import solved

SEED = 1
_ROOT = Path(__file__).parents[2]
_BASIC_FILES = {
    "DRAW": "draw/tables.txt",
    "DRAW_MATCH": "draw/match-tables.txt",
    "STUD": "stud/tables.txt",
}


def main() -> None:
    playbooks = dict(zip(RECIPES, map(solved, RECIPES.values(), repeat(SEED)), strict=True))
    files = {"pokerref/opponents/tables.py": writing.python_tables(playbooks)}
    for name, playbook in playbooks.items():
        files[f"basic_src/{_BASIC_FILES[name]}"] = writing.basic_tables(playbook)
    for name, text in files.items():
        (_ROOT / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()

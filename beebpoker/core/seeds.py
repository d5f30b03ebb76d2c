"""A seed for a game that was given none."""

import secrets

from pokerref.rnd import MAX_SEED


def fresh_seed() -> int:
    return secrets.randbelow(MAX_SEED) + 1

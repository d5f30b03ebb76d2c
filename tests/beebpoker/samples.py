"""Files that users have stored. A sample never moves, whichever test reads it."""

from pathlib import Path


def sample(name):
    (path,) = Path(__file__).parent.glob(f"*/{name}")
    return path

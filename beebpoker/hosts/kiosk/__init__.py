"""The museum kiosk.

`supervisor` keeps a `child` process alive. The child runs the `hardware`, which is the screen, the
inputs and the loudspeaker, round the `kiosk`, which decides what a visitor sees.
"""

from pathlib import Path

from beebpoker.core import storage


def kiosk_folder() -> Path:
    """For the counts, the log and the status."""
    return storage.data_folder() / "kiosk"

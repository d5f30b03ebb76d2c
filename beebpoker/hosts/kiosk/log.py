"""The kiosk's log: two files of bounded size. A log that cannot be written is no emergency."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

FILE_NAME = "kiosk.log"
LARGEST_FILE = 256 * 1024


class _Handler(RotatingFileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        try:
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        except OSError:
            return
        super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        pass


def open_log(folder: Path) -> logging.Logger:
    handler = _Handler(folder / FILE_NAME, "a", LARGEST_FILE, 1, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    log = logging.Logger("kiosk")
    log.addHandler(handler)
    return log

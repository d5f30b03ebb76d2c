"""The filing systems' errors, by the numbers and texts that programs know."""

from enum import Enum

from bbc.mos.kernel import MosError


class Error(Enum):
    """Raised by calling it: `raise Error.LOCKED()`."""

    ESCAPE = 0x11, "Escape"
    CATALOGUE_FULL = 0xBE, "Cat full"
    CANT_EXTEND = 0xBF, "Can't extend"
    TOO_MANY_OPEN = 0xC0, "Too many open"
    READ_ONLY = 0xC1, "Read only"
    OPEN = 0xC2, "Open"
    LOCKED = 0xC3, "Locked"
    EXISTS = 0xC4, "Exists"
    DISC_FULL = 0xC6, "Disk full"
    TAPE_FULL = 0xC6, "Tape full"
    NO_DISC = 0xC7, "Disk fault 18 at 00/00"
    BAD_OPTION = 0xCB, "Bad option"
    BAD_NAME = 0xCC, "Bad name"
    BAD_DRIVE = 0xCD, "Bad drive"
    BAD_DIRECTORY = 0xCE, "Bad dir"
    BAD_ATTRIBUTE = 0xCF, "Bad attribute"
    LOCKED_ON_TAPE = 0xD5, "Locked"
    NOT_FOUND = 0xD6, "Not found"
    FILE_NOT_FOUND = 0xD6, "File not found"
    SYNTAX = 0xDC, "Syntax: "
    CHANNEL = 0xDE, "Channel"
    END_OF_FILE = 0xDF, "EOF"
    BAD_ADDRESS = 0xFC, "Bad address"
    BAD_STRING = 0xFD, "Bad string"
    BAD_COMMAND = 0xFE, "Bad command"

    def __call__(self, detail: str = "") -> MosError:
        number, text = self.value
        return MosError(number, text + detail)

"""Tapes, discs, and the host's files that hold them."""

from bbc.media.disc import Boot, Disc
from bbc.media.file import BbcFile, MediaError
from bbc.media.opening import Media, open_media
from bbc.media.ssd import read_dsd, read_ssd, write_dsd, write_ssd
from bbc.media.tape import Tape
from bbc.media.uef import read_uef, write_uef
from bbc.media.wav import write_wav

__all__ = [
    "BbcFile",
    "Boot",
    "Disc",
    "Media",
    "MediaError",
    "Tape",
    "open_media",
    "read_dsd",
    "read_ssd",
    "read_uef",
    "write_dsd",
    "write_ssd",
    "write_uef",
    "write_wav",
]

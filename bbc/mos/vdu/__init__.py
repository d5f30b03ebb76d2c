"""The VDU driver: what OSWRCH does to screen memory and the video registers."""

from bbc.mos.vdu.driver import Vdu

__all__ = ["Vdu"]

"""The desktop host: a window, the keyboard and the loudspeaker.

Take pygame from here: imported directly, it prints a greeting on standard output.
"""

import os
import warnings

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # pygame's own use of pkg_resources
    import pygame

__all__ = ["pygame"]

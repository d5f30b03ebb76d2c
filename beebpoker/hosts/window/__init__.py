"""The desktop host: a window, the keyboard and the loudspeaker.

Take pygame from here: imported directly, it prints a greeting on standard output.
"""

import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Without this, Windows stretches and blurs the picture on a screen that is scaled.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
# pygame does just as well without pkg_resources, which is slow to import and prints a warning.
_hidden = sys.modules.setdefault("pkg_resources", None) is None  # type: ignore[arg-type]
try:
    import pygame
finally:
    if _hidden:
        del sys.modules["pkg_resources"]

__all__ = ["pygame"]

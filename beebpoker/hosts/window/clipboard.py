"""The desktop's clipboard, which pygame and pygame-ce reach in different ways."""

import sys

from beebpoker.hosts.window import pygame

_UNICODE = "text/plain;charset=utf-8"  # on Windows, it is UTF-16 under that name


def read() -> str:
    if hasattr(pygame.scrap, "get_text"):
        return str(pygame.scrap.get_text())
    pygame.scrap.init()
    data = pygame.scrap.get(_UNICODE)
    if data and sys.platform == "win32":
        return data.decode("utf-16-le", "replace").partition("\0")[0]
    data = data or pygame.scrap.get(pygame.SCRAP_TEXT) or b""
    return data.decode("utf-8", "replace").rstrip("\0")


def write(text: str) -> None:
    if hasattr(pygame.scrap, "put_text"):
        pygame.scrap.put_text(text)
        return
    pygame.scrap.init()
    if sys.platform == "win32":
        pygame.scrap.put(_UNICODE, f"{text}\0".replace("\n", "\r\n").encode("utf-16-le"))
    else:
        pygame.scrap.put(_UNICODE, text.encode())

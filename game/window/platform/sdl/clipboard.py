"""Copying and pasting text, which pygame and pygame-ce do differently."""

import sys

import pygame

_KIND = "text/plain;charset=utf-8"  # on Windows, pygame gives this name to UTF-16


def copy(text: str) -> bool:
    try:
        if put_text := getattr(pygame.scrap, "put_text", None):
            put_text(text)
        else:
            pygame.scrap.init()
            if sys.platform == "win32":  # pygame adds one zero byte, and UTF-16 ends with two
                pygame.scrap.put(_KIND, f"{text}\0".encode("utf-16-le"))
            else:
                pygame.scrap.put(_KIND, text.encode())
    except (pygame.error, NotImplementedError):
        return False
    return True


def paste() -> str:
    """The clipboard's text as one line. Empty if there is none."""
    try:
        if get_text := getattr(pygame.scrap, "get_text", None):
            text = get_text()
        else:
            pygame.scrap.init()
            data = pygame.scrap.get(_KIND) or b""
            text = data.decode("utf-16-le" if sys.platform == "win32" else "utf-8", "replace")
    except (pygame.error, NotImplementedError, UnicodeError):
        return ""
    return " ".join(text.replace("\0", "").split())

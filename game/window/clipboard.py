"""Copying text, which pygame and pygame-ce do differently."""

import sys

import pygame


def copy(text: str) -> bool:
    """False if this system offers no clipboard."""
    try:
        if put_text := getattr(pygame.scrap, "put_text", None):
            put_text(text)
        else:
            pygame.scrap.init()
            kind = pygame.SCRAP_TEXT if sys.platform == "win32" else "text/plain;charset=utf-8"
            pygame.scrap.put(kind, text.encode())
    except (pygame.error, NotImplementedError):
        return False
    return True

from functools import cache

import pygame
import pytest

from game.modes import hunt
from game.store.settings import Speed
from game.words import language
from tests.helpers import new_session
from tests.window.player import Player

_read_once = cache(pygame.image.load)


@pytest.fixture(autouse=True)
def quick_start(monkeypatch):
    """Decode each sprite once for the whole run."""
    monkeypatch.setattr(pygame.image, "load", _read_once)
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    yield
    pygame.quit()
    language.use(language.ENGLISH)


@pytest.fixture
def playing():
    """Open the window on a new game of a mode."""

    def open_on(setup=None, *, instant=False, seed=1):
        player = Player(new_session(setup or hunt.new(), seed=seed))
        if instant:
            player.context.settings.speed = Speed.INSTANT
        return player

    return open_on

"""Takes the README's pictures from the game itself: `python -m docs.pictures.make`."""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.rules import Cell, modes
from tests.helpers import new_session
from tests.window.player import Player

HERE = Path(__file__).parent


def photo(player, size=(1280, 720)):
    picture = player.picture()
    image = Image.frombytes("RGB", picture.get_size(), pygame.image.tobytes(picture, "RGB"))
    return image.resize(size, Image.Resampling.LANCZOS)


def open_window(session=None):
    player = Player(session)
    player.resize(1280, 720)
    return player


def title():
    player = open_window()
    player.wait(170)
    photo(player).save(HERE / "title.jpg", quality=88)


def hunt():
    player = open_window(new_session(modes.hunt()))
    opening = [(2, 2), (5, 7), (8, 3), (1, 8), (1, 9), (3, 8), (7, 7), (6, 4), (0, 1), (2, 5)]
    player.click_cells(*(Cell(*cell) for cell in [*opening, (3, 5), (4, 5), (5, 5)]))
    player.settle()
    frames = []
    for cell, count in [(Cell(6, 1), 14), (Cell(1, 5), 16), (Cell(0, 5), 46)]:
        player.click_cells(cell)
        for _ in range(count):
            player.wait(3)
            frames.append(photo(player, (960, 540)))
    first, *rest = frames
    first.save(HERE / "hunt.webp", save_all=True, append_images=rest, duration=50, quality=62)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", NAVAL_BATTLE_HOME=home)
        title()
        hunt()

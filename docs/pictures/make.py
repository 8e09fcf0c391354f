"""Takes the README's pictures from the game itself: `python -m docs.pictures.make`."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random

import pygame
from PIL import Image

from game.ai import shooter
from game.modes import campaign, hunt
from game.modes.arcade import choices
from game.modes.campaign.missions import missions
from game.rules import Cell, Rules
from game.rules.record import Seat, computer
from game.window.scenes.routes import ToReview
from tests.benchmarks.campaign import harbour_at
from tests.expert import Expert
from tests.helpers import battle_of, new_session, run_to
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


def hunt_in_motion():
    player = open_window(new_session(hunt.new()))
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


def duel_and_review():
    rules = replace(Rules.named("commanders"), echo=True)
    session = new_session(rules, Seat(), computer("captain"), seed=3)
    session.place(session.shuffle())
    player, mate = open_window(session), shooter("mate", 3)
    while not session.game.over:
        cell = mate.aim(session.game.sides[0].chart)
        player.click_cells(cell)
        player.settle()
        if session.game.sides[0].shots > 6 and len(session.game.chart(0).echoes) > 1:
            break
    photo(player).save(HERE / "duel.jpg", quality=88)
    player.go(ToReview(session.record))
    player.settle()
    player.keys("1")
    player.wait(20)
    photo(player).save(HERE / "review.jpg", quality=88)


def arcade():
    run = run_to(6, 3, ["raking-fire", "spread", "heavy-shells", "plotter", "grudge"])
    player = open_window(new_session(battle_of(run)))
    player.go(choices.course(run._replace(damage=4, score=21400), None))
    player.wait(30)
    photo(player).save(HERE / "arcade.jpg", quality=88)


def boss():
    id, expert = "the-kraken", Expert(4)
    setup = campaign.new(missions()[id], Random(4), harbour_at(id, 4).force)
    session = new_session(setup, seed=4)
    game = session.game
    while len(game.sides[0].sunk) < 3 or session.waiting:
        session.poll() if session.waiting else session.play(expert.move(game))
    player = open_window(session)
    player.wait(200)
    for _ in range(2):
        session.play(expert.move(game))
        player.settle()
    photo(player).save(HERE / "campaign.jpg", quality=88)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", NAVAL_BATTLE_HOME=home)
        hunt_in_motion()
        duel_and_review()
        arcade()
        boss()

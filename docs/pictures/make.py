"""Takes the README's pictures from the game itself: `python -m docs.pictures.make`."""

import os
import tempfile
from pathlib import Path
from random import Random

import pygame
from PIL import Image

from game.ai import shooter
from game.modes import campaign
from game.modes.arcade import choices
from game.modes.campaign.missions import missions
from game.rules import Board, Rules
from game.rules.echoes import steps
from game.rules.record import Seat, computer
from game.rules.ships import ship_cells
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


def echoes_in_motion():
    """Two rings cross, and the shot between them hits."""
    session = new_session(Rules.named("echo"), Seat(), computer("captain"), seed=3)
    session.place(session.shuffle())
    hulls, frames = ship_cells(session.game.target(0).layout), []
    inland = sorted(cell for cell in hulls if min(cell) > 1 and max(cell) < 8)

    def two_steps_from(target):
        ring = (cell for cell in Board() if steps(cell, target) == 2)
        return [cell for cell in ring if min(steps(cell, hull) for hull in hulls) == 2]

    target = max(inland, key=lambda cell: len(two_steps_from(cell)))
    first, *_, second = two_steps_from(target)
    player = open_window(session)
    for cell in first, second, target:
        player.click_cells(cell)
        for _ in range(26):
            player.wait(4)
            frames.append(photo(player, (800, 450)))
    start, *rest = frames
    start.save(HERE / "echo.webp", save_all=True, append_images=rest, duration=67, quality=60)


def review():
    session = new_session(Rules.named("echo"), Seat(), computer("captain"), seed=3)
    session.place(session.shuffle())
    player, mate = open_window(session), shooter("mate", 3)
    for _ in range(12):
        player.click_cells(mate.aim(session.game.sides[0].chart))
        player.settle()
    player.go(ToReview(session.record))
    player.settle()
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
        echoes_in_motion()
        review()
        arcade()
        boss()

"""A landing's pictures are made during the flight, and none of them is shown before its time."""

from unittest import mock

import pygame
import pytest

from game.modes import hunt
from game.rules import Cell
from game.window.board.effects import TORPEDO_TICKS
from game.window.draw.art import Art
from game.window.platform.loop import TICK
from tests.helpers import fire, new_session
from tests.window.player import Player


def about_to_sink_the_cruiser(monkeypatch, spare_seconds):
    monkeypatch.setattr("game.window.app._EASY_FRAME", spare_seconds)
    session = new_session(hunt.new())
    fire(session, Cell(1, 8))
    player = Player(session)
    player.resize(1280, 720)
    player.click_cells(Cell(1, 9))
    return player


def frames(player, count):
    for _ in range(count):
        player.app.frame(TICK)


@pytest.mark.parametrize(("spare_seconds", "ready"), [(60, True), (0, False)])
def test_the_blast_is_ready_when_it_lands_if_frames_have_time(monkeypatch, spare_seconds, ready):
    with mock.patch.object(Art, "frame", autospec=True, side_effect=Art.frame) as cut:
        player = about_to_sink_the_cruiser(monkeypatch, spare_seconds)
        frames(player, TORPEDO_TICKS - 1)
        monkeypatch.setattr("game.window.app._EASY_FRAME", 0)
        cut.reset_mock()
        frames(player, 8)
    assert player.scene.playback.position.sides[0].sunk
    assert ready == (not [call for call in cut.call_args_list if "explosion" in call.args[1]])


def test_it_changes_nothing_that_is_seen_or_heard(monkeypatch):
    films = []
    for spare_seconds in 60, 0:
        player, film = about_to_sink_the_cruiser(monkeypatch, spare_seconds), []
        with mock.patch.object(player.context.audio, "play") as heard:
            for _ in range(8):
                frames(player, 5)
                film.append((hash(pygame.image.tobytes(player.picture(), "RGB")), heard.call_count))
        films.append(film)
    assert films[0] == films[1]

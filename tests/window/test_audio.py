from array import array
from unittest import mock

import pygame
import pytest

from game.rules.board import Cell
from game.store.settings import Settings
from game.window.platform.audio import Audio
from game.window.platform.sdl import speakers
from tests.helpers import ROOT


@pytest.fixture
def mix(monkeypatch):
    """An Audio on a working device, and the volume that it last gave each channel."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    volumes, sounds = {}, []

    def channel(index):
        return mock.Mock(play=sounds.append, set_volume=lambda *lr: volumes.update({index: lr}))

    monkeypatch.setattr(pygame.mixer, "Channel", channel)
    settings = Settings(music_volume=10)
    assert speakers.start()
    return Audio(speakers, ROOT / "sounds", settings), settings, volumes, sounds


def test_with_no_audio_device_the_game_plays_on(playing):
    player = playing()
    player.click_cells(Cell(0, 5))
    player.settle()
    assert not player.context.audio.available
    assert player.sees("Hit!")


def test_effects_are_panned_and_vary(mix):
    audio, _, volumes, sounds = mix
    audio.play("splash", pan=0)
    audio.play("splash", pan=1)
    assert volumes[0][0] > 3 * volumes[0][1]
    assert volumes[1][1] > 3 * volumes[1][0]
    assert sounds[0] is not sounds[1]


def test_any_number_of_effects_and_the_music_stay_within_full_scale(mix):
    audio, _, volumes, sounds = mix
    for _ in range(20):
        audio.play("blast", pan=0)
    peaks = [max(map(abs, array("h", sound.get_raw()))) / 2**15 for sound in sounds]
    effects = sum(peak * volumes[channel][0] for channel, peak in enumerate(peaks))
    assert 0.9 < effects + pygame.mixer.music.get_volume() < 1


def test_mute_silences_effects_and_music(mix):
    audio, settings, volumes, _ = mix
    audio.music("theme")
    audio.play("blast")
    settings.muted = True
    audio.update()
    assert (volumes[0], pygame.mixer.music.get_volume()) == ((0, 0), 0)

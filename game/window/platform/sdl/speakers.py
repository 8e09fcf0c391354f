"""`Speakers`, on pygame's mixer."""

from array import array
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import mixer

from game.window.platform.interface import CHANNELS
from game.window.platform.loop import TICKS_PER_SECOND

_RATE = 44100


class SdlSound:
    def __init__(self, path: Path) -> None:
        self._sound = mixer.Sound(path)

    def peaks(self) -> list[float]:
        samples = array("h", self._sound.get_raw())[::2]  # effects are mono: one side will do
        step = _RATE // TICKS_PER_SECOND
        blocks = (samples[start : start + step] for start in range(0, len(samples), step))
        return [max(max(block), -min(block), 1) / 2**15 for block in blocks]

    def play(self, channel: int, left: float, right: float) -> None:
        # Starting a sound resets its channel's volume, so keep it silent until that is set.
        self._sound.set_volume(0)
        mixer.Channel(channel).play(self._sound)
        set_volume(channel, left, right)
        self._sound.set_volume(1)


def start() -> bool:
    """False if there is no audio device."""
    try:
        mixer.init(_RATE, -16, 2, 1024, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    mixer.set_num_channels(CHANNELS)
    return True


def load(path: Path) -> SdlSound | None:
    try:
        return SdlSound(path)
    except (pygame.error, OSError):
        return None  # a damaged sound is no reason to stop a game


def set_volume(channel: int, left: float, right: float) -> None:
    mixer.Channel(channel).set_volume(left, right)


def set_music_volume(volume: float) -> None:
    mixer.music.set_volume(volume)


def pause_music(paused: bool) -> None:
    if paused:
        mixer.music.pause()
    else:
        mixer.music.unpause()


def play_music(path: Path, then: Path | None) -> None:
    with suppress(pygame.error, OSError):
        mixer.music.load(path)
        if then:
            mixer.music.play()
            mixer.music.queue(then, loops=-1)
        else:
            mixer.music.play(loops=-1, fade_ms=600)

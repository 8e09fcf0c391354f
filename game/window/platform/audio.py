"""Effects and music. With no audio device, every method does nothing."""

import math
from array import array
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from random import Random

import pygame
from pygame import mixer

from game.store.settings import MAX_VOLUME, Settings
from game.window.platform.loop import TICKS_PER_SECOND

_RATE = 44100
_CHANNELS = 24
_MUSIC_SHARE = 0.36
_HEADROOM = 0.98
_RECOVERY = 0.02
_LATENCY_TICKS = 4
_COMMON = "tick click place rotate knock count streak pulse launch splash blast rumble gun"
"""Most games never play the rest, so those are not worth their memory until they are."""


class _Clip:
    def __init__(self, path: Path) -> None:
        self.sound = mixer.Sound(path)
        samples = array("h", self.sound.get_raw())[::2]  # effects are mono: one side will do
        step = _RATE // TICKS_PER_SECOND
        blocks = (samples[start : start + step] for start in range(0, len(samples), step))
        peaks = [max(max(block), -min(block), 1) / 2**15 for block in blocks]
        self.ceilings = list(accumulate(reversed(peaks), max))[::-1]
        """For each tick of the sound, the loudest that it will be from then on."""


@dataclass
class _Voice:
    clip: _Clip
    left: float
    right: float
    age: int = -_LATENCY_TICKS

    @property
    def ceiling(self) -> float:
        ceilings = self.clip.ceilings
        return ceilings[max(0, self.age)] if self.age < len(ceilings) else 0


class Audio:
    def __init__(self, folder: Path, settings: Settings) -> None:
        self._folder = folder
        self._settings = settings
        self._rng = Random()
        self._clips: dict[str, list[_Clip]] = {}
        self._unloaded: dict[str, list[Path]] = {}
        self._last: dict[str, _Clip] = {}
        self._voices: dict[int, _Voice] = {}
        self._gain = 1.0
        self._track: str | None = None
        try:
            mixer.init(_RATE, -16, 2, 1024, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self.available = False
            return
        self.available = True
        mixer.set_num_channels(_CHANNELS)
        for path in sorted(folder.glob("*_*.ogg")):
            self._unloaded.setdefault(path.stem.rpartition("_")[0], []).append(path)

    def preload(self) -> None:
        """So that a battle does not have to stop to decode them. Another thread may do it."""
        for name, paths in self._unloaded.items():
            while paths and name in _COMMON.split():
                self._load_variant(name)

    def _load_variant(self, name: str) -> None:
        try:
            clip = _Clip(self._unloaded[name].pop())
        except (pygame.error, OSError, IndexError):  # the last, if the other thread took it
            return  # a damaged sound is no reason to stop a game
        self._clips.setdefault(name, []).append(clip)

    def play(self, name: str, pan: float = 0.5) -> None:
        """Play a variant of an effect, never the same twice running. `pan` is 0 at the left."""
        if self._unloaded.get(name):
            self._load_variant(name)
        variants = self._clips.get(name)
        if not variants:
            return
        fresh = [clip for clip in variants if clip is not self._last.get(name)]
        clip = self._last[name] = self._rng.choice(fresh or variants)
        idle = (index for index in range(_CHANNELS) if index not in self._voices)
        index = next(idle, None)
        if index is None:
            index = min(self._voices, key=lambda busy: self._voices[busy].ceiling)
        turn = min(0.9, max(0.1, pan)) * math.pi / 2
        self._voices[index] = _Voice(clip, math.cos(turn), math.sin(turn))
        # Starting a sound resets its channel's volume, so keep it silent until it is mixed.
        clip.sound.set_volume(0)
        mixer.Channel(index).play(clip.sound)
        self._mix()
        clip.sound.set_volume(1)

    def music(self, name: str, then: str | None = None) -> None:
        """Loop a track; or play it once, and `then` loop another."""
        if not self.available or name == self._track:
            return
        self._track = then or name
        try:
            mixer.music.load(self._folder / f"{name}.ogg")
            self._mix()
            mixer.music.play(0 if then else -1, fade_ms=0 if then else 600)
            if then:
                mixer.music.queue(self._folder / f"{then}.ogg", loops=-1)
        except (pygame.error, OSError):
            return

    def suspend(self, suspended: bool) -> None:
        if self.available:
            (mixer.music.pause if suspended else mixer.music.unpause)()

    def update(self) -> None:
        if not self.available:
            return
        for voice in self._voices.values():
            voice.age += 1
        self._voices = {index: voice for index, voice in self._voices.items() if voice.ceiling}
        self._gain += _RECOVERY
        self._mix()

    def _mix(self) -> None:
        """A limiter: turn the effects down just enough that their sum can never clip."""
        on = 0 if self._settings.muted else 1 / MAX_VOLUME
        music = self._settings.music_volume * on * _MUSIC_SHARE
        mixer.music.set_volume(music)
        voices = self._voices.values()
        left = sum(voice.left * voice.ceiling for voice in voices)
        loudest = max(left, sum(voice.right * voice.ceiling for voice in voices), 0.01)
        wanted = self._settings.effects_volume * on
        self._gain = min(self._gain, wanted, (_HEADROOM - music) / loudest)
        for index, voice in self._voices.items():
            mixer.Channel(index).set_volume(voice.left * self._gain, voice.right * self._gain)

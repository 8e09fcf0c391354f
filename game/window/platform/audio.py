"""Which sounds play, and how loudly. With no speakers, every method does nothing."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from pathlib import Path
from random import Random

from game.store.settings import MAX_VOLUME, Settings
from game.window.platform.interface import CHANNELS, Chore, Sound, Speakers

_MUSIC_SHARE = 0.36
_HEADROOM = 0.98
_RECOVERY = 0.02
_LATENCY_TICKS = 4
_COMMON = "tick click place rotate knock count streak pulse launch splash blast rumble gun alarm"
"""Most games never play the rest, so those are not worth their memory until they are."""


class _Clip:
    def __init__(self, sound: Sound) -> None:
        self.sound = sound
        self.ceilings = list(accumulate(reversed(sound.peaks()), max))[::-1]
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
    def __init__(self, speakers: Speakers | None, folder: Path, settings: Settings) -> None:
        self._speakers = speakers
        self._folder = folder
        self._settings = settings
        self._rng = Random()
        self._clips: dict[str, list[_Clip]] = {}
        self._unloaded: dict[str, list[Path]] = {}
        self._last: dict[str, _Clip] = {}
        self._voices: dict[int, _Voice] = {}
        self._gain = 1.0
        self._track: str | None = None
        for path in sorted(folder.glob("*_*.ogg")):
            self._unloaded.setdefault(path.stem.rpartition("_")[0], []).append(path)

    @property
    def available(self) -> bool:
        return self._speakers is not None

    def chores(self) -> list[Chore]:
        """So that a battle does not have to stop to decode its sounds."""
        names = [name for name in _COMMON.split() for _ in self._unloaded.get(name, ())]
        return [partial(self._load_variant, name) for name in names]

    def _load_variant(self, name: str) -> None:
        try:
            path = self._unloaded[name].pop()
        except LookupError:  # asking first would race with a chore
            return
        if self._speakers and (sound := self._speakers.load(path)):
            self._clips.setdefault(name, []).append(_Clip(sound))

    def play(self, name: str, pan: float = 0.5) -> None:
        """Play a variant of an effect, never the same twice running. `pan` is 0 at the left."""
        self._load_variant(name)
        variants = self._clips.get(name)
        if not variants:
            return
        fresh = [clip for clip in variants if clip is not self._last.get(name)]
        clip = self._last[name] = self._rng.choice(fresh or variants)
        idle = (index for index in range(CHANNELS) if index not in self._voices)
        index = next(idle, None)
        if index is None:
            index = min(self._voices, key=lambda busy: self._voices[busy].ceiling)
        turn = min(0.9, max(0.1, pan)) * math.pi / 2
        voice = self._voices[index] = _Voice(clip, math.cos(turn), math.sin(turn))
        self._mix()
        clip.sound.play(index, voice.left * self._gain, voice.right * self._gain)

    def music(self, name: str, then: str | None = None) -> None:
        """Loop a track; or play it once, and `then` loop another."""
        if self._speakers and name != self._track:
            self._track = then or name
            self._mix()
            following = self._folder / f"{then}.ogg" if then else None
            self._speakers.play_music(self._folder / f"{name}.ogg", following)

    def suspend(self, suspended: bool) -> None:
        if self._speakers:
            self._speakers.pause_music(suspended)

    def update(self) -> None:
        for voice in self._voices.values():
            voice.age += 1
        self._voices = {index: voice for index, voice in self._voices.items() if voice.ceiling}
        self._gain += _RECOVERY
        self._mix()

    def _mix(self) -> None:
        """A limiter: turn the effects down just enough that their sum can never clip."""
        if not self._speakers:
            return
        step = 0 if self._settings.muted else 1 / MAX_VOLUME
        music = self._settings.music_volume * step * _MUSIC_SHARE
        self._speakers.set_music_volume(music)
        voices = self._voices.values()
        left = sum(voice.left * voice.ceiling for voice in voices)
        loudest = max(left, sum(voice.right * voice.ceiling for voice in voices), 0.01)
        wanted = self._settings.effects_volume * step
        self._gain = min(self._gain, wanted, (_HEADROOM - music) / loudest)
        for index, voice in self._voices.items():
            self._speakers.set_volume(index, voice.left * self._gain, voice.right * self._gain)

"""What the player has chosen, kept between runs."""

import json
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum

from game.files.store import Store

MAX_VOLUME = 10


class Speed(IntEnum):
    """Ticks of animation for each tick of the clock."""

    NORMAL = 1
    FAST = 2
    INSTANT = 1000


@dataclass
class Settings:
    """The field names are the names in the store."""

    effects_volume: int = 10
    music_volume: int = 7
    muted: bool = False
    full_screen: bool = False
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    high_contrast: bool = False
    admiral_learns: bool = True
    name: str = ""
    second_name: str = ""
    address: str = ""
    initials: str = "AAA"


class SettingsKeeper:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.settings = settings = Settings()
        for name, text in store.settings().items():
            with suppress(ValueError, TypeError, AttributeError):  # then the default stands
                setattr(settings, name, type(getattr(settings, name))(json.loads(text)))
        settings.effects_volume = min(MAX_VOLUME, max(0, settings.effects_volume))
        settings.music_volume = min(MAX_VOLUME, max(0, settings.music_volume))
        self._kept = dict(vars(settings))

    def keep(self) -> None:
        """Save only what has changed, so that two copies of the game do not undo each other."""
        now = vars(self.settings)
        if now != self._kept:
            changed = {k: json.dumps(value) for k, value in now.items() if value != self._kept[k]}
            self._store.save_settings(changed)
            self._kept = dict(now)

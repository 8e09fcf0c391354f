"""What the player has chosen, kept between runs."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum

from game.store import Store

MAX_VOLUME = 10
SITE_VARIABLE = "NAVAL_BATTLE_SITE"
_OF_THE_COMPUTER = (
    "effects_volume", "music_volume", "muted", "full_screen", "window_width", "window_height",
    "language",
)  # fmt: skip


class Speed(IntEnum):
    """Ticks of animation for each tick of the clock."""

    NORMAL = 1
    FAST = 2
    INSTANT = 1000


class TextSize(IntEnum):
    """Per cent."""

    NORMAL = 100
    LARGE = 125
    VERY_LARGE = 150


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
    text_size: TextSize = TextSize.NORMAL
    language: str = ""
    banter: bool = True
    signals: bool = True
    window_width: int = 0
    window_height: int = 0
    profile_name: str = ""
    livery: str = ""
    crest: str = ""
    relays: str = ""
    site: str = ""

    # The last choices on the setup screens, which check them before use.
    hunt_classic: bool = True
    hunt_torpedoes: int = 0
    practice_rules: str = ""
    duel_level: str = ""
    duel_rules: str = "echo yes"
    admiral_learns: bool = True
    commander: str = ""
    run_commander: str = ""
    puzzle_size: int = 0
    puzzle_grade: str = ""
    puzzle_draft: str = ""
    two_player_way: str = ""
    two_player_rules: str = "echo yes"
    listen_at: str = ""
    name: str = ""
    against: str = ""
    second_name: str = ""
    handicap: str = ""
    helped: int = 1
    handicap_strength: int = 1
    slow_game: bool = True
    address: str = ""
    initials: str = "AAA"

    @property
    def site_address(self) -> str:
        """Where links lead. A browser's is its own."""
        site = os.environ.get(SITE_VARIABLE) or self.site.strip()
        return site if "://" in site or not site else f"https://{site}"


class SettingsKeeper:
    def __init__(self, store: Store) -> None:
        self.settings = Settings()
        self._read(store)

    def switch(self, store: Store) -> None:
        """Take another profile's, but leave the window and the sound as they are."""
        self.keep()
        shared = {name: getattr(self.settings, name) for name in _OF_THE_COMPUTER}
        vars(self.settings).update(vars(Settings()))
        self._read(store)
        vars(self.settings).update(shared)

    def _read(self, store: Store) -> None:
        self._store, settings = store, self.settings
        for name, text in store.settings().items():
            with suppress(ValueError, TypeError, AttributeError, OverflowError):  # keep the default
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

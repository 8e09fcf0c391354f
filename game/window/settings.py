"""What the player can choose about sound and picture."""

from dataclasses import dataclass
from enum import Enum


class Speed(Enum):
    """Ticks of animation for each tick of the clock."""

    NORMAL = 1
    FAST = 2
    INSTANT = 1000


@dataclass
class Settings:
    effects_volume: int = 10
    music_volume: int = 7
    muted: bool = False
    full_screen: bool = False
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    high_contrast: bool = False


MAX_VOLUME = 10

"""All that the window asks of a machine. Every length here is in pixels.

Nothing here knows of panels, ships or scenes, so a new platform draws none of them again.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, Protocol, Self

from game.window.platform.events import Action, Device, Event, Point, Unsaved, WindowEvent
from game.window.platform.loop import LoopState

Colour = tuple[int, int, int, int]
Palette = Sequence[tuple[int, int, int]]
Size = tuple[int, int]
Pixel = tuple[int, int]
Area = tuple[int, int, int, int]
"""Left, top, width and height."""
Chore = Callable[[], object]
"""A short piece of preparation. It may be done at any time, on any thread, or never."""

USUAL_SIZE = 1280, 720
"""At this size, with normal text, a unit is a pixel."""
CHANNELS = 24
UNSEEN = 4  # of 255


class Rect(Protocol):
    """An `Area` that can do sums. A frame needs so many that the platform's own type does them.

    An empty one is false.
    """

    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...
    @property
    def w(self) -> int: ...
    @property
    def h(self) -> int: ...

    def __iter__(self) -> Iterator[int]: ...
    def move(self, dx: int, dy: int, /) -> Self: ...
    def inflate(self, dw: int, dh: int, /) -> Self: ...
    def clip(self, other: Self | Area, /) -> Self: ...
    def union(self, other: Self, /) -> Self: ...
    def contains(self, other: Self, /) -> bool: ...
    def fit(self, room: Area, /) -> Self: ...
    def collidelistall(self, others: list[Self], /) -> list[int]: ...


class Blend(Enum):
    """What becomes of the pixels that a bitmap is drawn on."""

    OVER = auto()
    REPLACE = auto()
    MULTIPLY = auto()
    """Their alpha stays as it was."""
    ADD = auto()
    """Their alpha stays as it was."""
    LEAST = auto()
    """Of each channel, alpha too."""


class Bitmap(Protocol):
    """Its pixels are freed with the last reference to it."""

    @property
    def size(self) -> Size: ...

    # These make another. A `part` may share its pixels, until it is copied.

    def part(self, area: Area) -> Self: ...
    def copy(self) -> Self: ...
    def scaled(self, size: Size, smooth: bool = True) -> Self: ...
    def transposed(self) -> Self: ...
    def turned(self, degrees_anticlockwise: float, zoom: float) -> Self: ...
    def faded(self, alpha: int) -> Self: ...

    # These are promises that let it be drawn faster. A platform may just return it.

    def opaque(self) -> Self:
        """Nothing shows through it."""

    def packed(self) -> Self:
        """It will be drawn on the screen often, and not changed or read again."""

    # These change it. A shape replaces the pixels that it covers, alpha too.

    def fill(self, colour: Colour, area: Area | None = None) -> None: ...
    def circle(self, colour: Colour, centre: Pixel, radius: int) -> None: ...
    def polygon(self, colour: Colour, corners: Sequence[Point]) -> None: ...
    def lines(self, colour: Colour, path: Sequence[Point], thickness: int) -> None: ...
    def draw(self, other: Self, at: Pixel = (0, 0), blend: Blend = Blend.OVER) -> None: ...

    def draw_parts(self, parts: Iterable[tuple[Self, Rect, Rect]], within: Rect) -> None:
        """Each is a bitmap, where to draw, and which part of it."""


class PaletteBitmap(Protocol):
    """Each pixel is one of 256 levels, to which any palette can give colours."""

    @property
    def palette(self) -> Palette: ...

    def square(self, number: int, side: int) -> Self:
        """One of a column of squares, scaled smoothly to a multiple of four."""

    def coloured(self, palette: Palette) -> Bitmap: ...


class Font(Protocol):
    @property
    def ascent(self) -> int: ...

    def has(self, letter: str) -> bool: ...
    def width(self, text: str) -> int: ...
    def render(self, text: str, colour: Colour) -> Bitmap: ...


class Graphics(Hashable, Protocol):
    """A file that cannot be loaded raises `WindowError`."""

    def rect(self, area: Area, /) -> Rect: ...
    def blank(self, size: Size) -> Bitmap: ...
    def load(self, path: Path) -> Bitmap: ...
    def load_with_palette(self, path: Path) -> PaletteBitmap: ...

    def load_strip(self, path: Path) -> tuple[Bitmap, list[Area]]:
        """A row of squares, and the part of each that has an alpha of `UNSEEN` or more."""

    def font(self, path: Path | None, size: int) -> Font:
        """With no path, the platform's own."""


class Sound(Protocol):
    def peaks(self) -> list[float]:
        """The loudest sample in each tick, from 0 to 1."""

    def play(self, channel: int, left: float, right: float) -> None: ...


class Speakers(Protocol):
    """So many `CHANNELS` for effects, and one for music. Volumes run from 0 to 1."""

    def load(self, path: Path) -> Sound | None: ...
    def set_volume(self, channel: int, left: float, right: float) -> None: ...
    def set_music_volume(self, volume: float) -> None: ...
    def pause_music(self, paused: bool) -> None: ...

    def play_music(self, path: Path, then: Path | None) -> None:
        """Fade a track in and loop it; or play it once, and `then` loop another."""


class Program(Protocol):
    """What a platform runs."""

    @property
    def context(self) -> LoopState: ...

    def guarded_frame(self, seconds: float) -> None: ...
    def chores(self) -> list[Chore]: ...
    def close(self) -> int: ...


class TextField(NamedTuple):
    area: Area
    text: str


class Platform(Protocol):
    @property
    def is_browser(self) -> bool:
        """Then it has a keyboard for a finger, but no direct play, and nothing to quit."""

    @property
    def keeps_for_good(self) -> bool:
        """False if it may clear the data folder to make room."""

    @property
    def density(self) -> float:
        """How many pixels make one of a usual monitor's, at the distance that it is held."""

    @property
    def graphics(self) -> Graphics: ...

    @property
    def screen(self) -> Bitmap:
        """It keeps its picture from one frame to the next."""

    @property
    def device(self) -> Device: ...

    def present(self, changed: list[Rect]) -> None: ...
    def open_speakers(self) -> Speakers | None: ...

    def events(self, to_units: Callable[[Pixel], Point]) -> Iterator[Event | WindowEvent | Unsaved]:
        """All since the last call. `device` follows them, one at a time."""

    def repeated(self) -> Action | None:
        """Call it every tick. A gamepad's direction that is held repeats, as a key does."""

    def accept_text(self, field: TextField | None) -> None:
        """Where text is being typed, if it is."""

    def copy(self, text: str) -> bool:
        """False if there is no clipboard."""

    def paste(self) -> None:
        """The clipboard's text comes as a `Pasted`."""

    def share(self, text: str) -> bool:
        """False if there is no share sheet."""

    def hand_over(self, file: Path) -> str:
        """Give the player a copy, as a download. Returns where it is. Raises OSError."""

    def ask_for_a_file(self) -> bool:
        """It comes as a `Drop`. False if the player can only drop one."""

    def run(self, program: Program) -> int:
        """Frames until it stops running, with its chores after the first. Then it is closed.

        Returns the exit status. Nothing follows this call, so it need not block.
        """

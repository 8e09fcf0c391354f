"""What a shot looks and sounds like. Nothing here knows or changes the state of a game."""

import math
from functools import partial
from random import Random

from game.files.settings import Settings
from game.rules import Cell
from game.rules.moves import Strike
from game.rules.ships import Placement
from game.window.board import effects
from game.window.board.grid import Grid
from game.window.board.timeline import Timeline
from game.window.board.weapon_effects import SHOWS
from game.window.draw import Box, Canvas, Point, clamp, theme
from game.window.platform.audio import Audio

SINKING_TICKS = 96
EXPLOSIONS = "explosion_1", "explosion_2"
POINTS_SIZES = 26, 32
_SHAKE_TICKS = 16
_FLASH_GAP = 21  # ticks, so never more than three flashes a second
_PAST_THE_FLASH = 4  # the explosion's first frame that is not white-hot


def blast_size(grid: Grid) -> float:
    """On a big board, blasts outgrow their cells so as to stay worth seeing."""
    return max(grid.cell, 30)


class ShotEffects:
    def __init__(self, grid: Grid, audio: Audio, settings: Settings) -> None:
        self.timeline = Timeline()
        self._air = Timeline()  # each layer is drawn over the one before
        self._points = Timeline()
        self._banners = Timeline()
        self._layers = self.timeline, self._air, self._banners, self._points
        self._grid = grid
        self._audio = audio
        self._settings = settings
        self._rng = Random()
        self._size = blast_size(grid)
        self._since_flash = _FLASH_GAP
        self._shake = (0.0, 0.0)  # when it began, and how hard
        self._banner_free = 0.0

    @property
    def busy(self) -> bool:
        return any(layer.busy for layer in self._layers)

    def update(self) -> None:
        self._since_flash += 1
        for layer in self._layers:
            layer.update(self._settings.speed)

    def draw(self, canvas: Canvas, blend: float) -> None:
        for layer in self._layers:
            layer.draw(canvas, blend)

    def shake(self, blend: float) -> Point:
        began, strength = self._shake
        age = self.timeline.present(blend) - began
        reach = strength * clamp(1 - age / _SHAKE_TICKS) ** 2
        return reach * math.sin(age * 1.9), reach * math.cos(age * 1.3)

    def torpedo(self, cell: Cell, ticks: float, from_above: bool) -> None:
        box, target = self._grid.box, self._point(cell)
        start = (box.centre[0] + target[0]) / 2, box.y if from_above else box.bottom
        self.timeline.add(effects.Torpedo(start, target, self._grid.cell, ticks))
        self._sound("launch", start)

    def strike(self, strike: Strike) -> list[float]:
        """Returns how many ticks each of the strike's reports takes to land."""
        show = SHOWS[strike.weapon]
        self._sound(show.sound, self._point(strike.cell))
        return show.start(self._air, self._grid, strike)

    def splash(self, cell: Cell) -> None:
        at = self._point(cell)
        self.timeline.add(effects.Flipbook("splash", at, 2 * self._size))
        self._sound("splash", at)

    def knock(self, cell: Cell) -> None:
        if cell in self._grid.board:
            self.timeline.add(effects.Pulse(self._grid.square(cell)))
        self._sound("knock", self._point(cell))

    def blast(self, cell: Cell) -> None:
        at = self._point(cell)
        flash = self._since_flash >= _FLASH_GAP and not self._settings.reduced_motion
        if flash:
            self._since_flash = 0
            self.timeline.add(effects.Flash(at, self._size))
        self._fireball(at, 3 * self._size, shards=10, first=0 if flash else _PAST_THE_FLASH)
        self._jolt(5)
        self._sound("blast", at)

    def sinking(self, wreck: Placement) -> None:
        """Blasts run along the hull, and the sea churns as it settles."""
        cells = wreck.cells[:: math.ceil(len(wreck.cells) / 6)]
        for index, cell in enumerate(cells):
            burst = partial(self._fireball, self._point(cell), 2.1 * self._size, 3, _PAST_THE_FLASH)
            self.timeline.call(12 + 6 * index, burst)
        for cell in cells * 2:
            x, y = self._grid.centre(cell)
            dx, dy = (self._rng.uniform(-0.45, 0.45) * self._grid.cell for _ in range(2))
            foam = effects.Flipbook("foam", (x + dx, y + dy), self._size, life=36)
            self.timeline.add(foam, self._rng.uniform(36, SINKING_TICKS - 36))
        self.timeline.call(SINKING_TICKS, lambda: None)  # stay busy until the wreck lies still
        self._jolt(9)
        self._banner(wreck)
        self._sound("rumble", self._grid.midships(wreck))

    def surfacing(self, placed: Placement) -> None:
        for cell in placed.cells[:: math.ceil(len(placed.cells) / 8)]:
            foam = effects.Flipbook("foam", self._grid.centre(cell), 1.5 * self._grid.cell)
            self.timeline.add(foam, self._rng.uniform(0, 14))

    def points(self, cell: Cell, points: int, streak_grew: bool) -> None:
        if streak_grew:
            self._audio.play("streak")
        x, y = self._point(cell)
        at = x, y - 0.5 * self._size
        self._points.clear()  # quick hits on neighbouring cells would overprint
        self._points.add(effects.Points(f"+{points:,}", at, POINTS_SIZES[points >= 1000]))

    def _banner(self, wreck: Placement) -> None:
        box = self._grid.box
        low = self._grid.midships(wreck)[1] < box.centre[1]  # keep clear of the wreck
        y = box.centre[1] + max(box.h * 0.33, 110) * (1 if low else -1)
        banner = effects.Banner(f"{wreck.ship.name.upper()} SUNK", self._ribbon(y))
        # Two quick sinkings take turns, but a third does not wait: the message line names it.
        wait = max(0, self._banner_free - self._banners.now)
        if wait < banner.life:
            self._banners.add(banner, wait)
            self._banner_free = self._banners.now + wait + banner.life - 8

    def _ribbon(self, y: float) -> Box:
        return Box.around((self._grid.box.centre[0], y), max(self._grid.box.w, 480), 54)

    def _fireball(self, at: Point, size: float, shards: int, first: int) -> None:
        rng = self._rng
        sheet = rng.choice(EXPLOSIONS)
        self.timeline.add(effects.Flipbook(sheet, at, size, 48 - 2 * first, first))
        for _ in range(shards):
            turn, reach = rng.uniform(0, math.tau), rng.uniform(0.8, 2.1) * self._size
            end = at[0] + reach * math.cos(turn), at[1] + reach * math.sin(turn)
            frame, spin, life = rng.randrange(6), rng.uniform(-25, 25), rng.uniform(26, 44)
            self.timeline.add(effects.Shard(at, end, self._size / 4, frame, spin, life))

    def _jolt(self, strength: float) -> None:
        if not self._settings.reduced_motion:
            self._shake = self.timeline.now, strength

    def _point(self, cell: Cell) -> Point:
        """A cell's centre. Any shot off the board lands just past its edge."""
        board = self._grid.board
        row, col = clamp(cell.row, -1, board.rows), clamp(cell.col, -1, board.cols)
        x, y = self._grid.centre(Cell(int(row), int(col)))
        edge = self._grid.box.inset(-16, -16)
        return clamp(x, edge.x, edge.right), clamp(y, edge.y, edge.bottom)

    def _sound(self, name: str, at: Point) -> None:
        self._audio.play(name, pan=at[0] / theme.SCREEN.w)

"""What a shot looks and sounds like. Nothing here knows or changes the state of a game."""

import math
from dataclasses import replace
from functools import partial
from random import Random

from game.rules import Board, Cell
from game.rules.echoes import Echo, steps
from game.rules.moves import Strike, aimed
from game.rules.ships import Placement
from game.rules.smoke import Smoke
from game.store.settings import Settings
from game.window.board import echoes, effects
from game.window.board.grid import Grid, Spot, midships, spot
from game.window.board.gunfire import Flight, Mount, Muzzle
from game.window.board.guns import COVER
from game.window.board.timeline import Timeline
from game.window.board.weapon_effects import MINE, NET, TRACER, show_of
from game.window.draw import Canvas, Colour, Point, clamp, theme
from game.window.draw.art import Icon
from game.window.platform.audio import Audio
from game.words import phrases
from game.words.language import tr

SINKING_TICKS = 96
_EXPLOSIONS = "explosion_1", "explosion_2"
_SHAKE_TICKS = 16
_CROSSING_TICKS = 14
_FLASH_GAP = 21  # ticks, so never more than three flashes a second
_PAST_THE_FLASH = 4  # the explosion's first frame that is not white-hot


class ShotEffects:
    def __init__(self, board: Board, audio: Audio | None, settings: Settings) -> None:
        self.timeline = Timeline()
        self.edges = 0.0, 1.0
        """Where the board begins and ends, as shares of the window's width, for its sounds."""
        self._air = Timeline()  # each layer is drawn over the one before
        self._points = Timeline()
        self._banners = Timeline()
        self._layers = self.timeline, self._air, self._banners, self._points
        self._overhead = Timeline()
        self._board = board
        self._audio = audio
        self._settings = settings
        self._since_flash = self._since_muzzle = self._since_bolt = _FLASH_GAP
        self._shake = (0.0, 0.0)  # when it began, and how hard
        self._banner_free = 0.0

    @property
    def busy(self) -> bool:
        return any(layer.busy for layer in (*self._layers, self._overhead))

    def update(self) -> None:
        self._since_flash += 1
        self._since_muzzle += 1
        self._since_bolt += 1
        for layer in (*self._layers, self._overhead):
            layer.update(self._settings.speed)

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        for layer in self._layers:
            layer.draw(canvas, grid, canvas.blend)

    def draw_overhead(self, canvas: Canvas, grid: Grid) -> None:
        """What crosses the rest of the screen, and so must be drawn after it."""
        self._overhead.draw(canvas, grid, canvas.blend)

    def shake(self, blend: float) -> Point:
        began, strength = self._shake
        age = (self.timeline.present(blend) - began) // 2 * 2  # each step repaints the board
        reach = strength * clamp(1 - age / _SHAKE_TICKS) ** 2 if age >= 0 else 0
        return reach * math.sin(age * 1.9), reach * math.cos(age * 1.3)

    def torpedo(self, cell: Cell, ticks: float, from_above: bool) -> None:
        target = self._spot(cell)
        start = (self._board.cols / 2 + target[0]) / 2, 0 if from_above else self._board.rows
        self.timeline.add(effects.Torpedo(start, target, ticks))
        self._sound("launch", start)

    def shell(self, gun: Mount, cell: Cell, ticks: float) -> None:
        self._muzzle(gun)
        self._overhead.add(Flight(gun, TRACER, cell, ticks))
        self._play("gun", pan=0.3)

    def strike(self, strike: Strike, gun: Mount | None) -> list[float]:
        """Returns how many ticks each of the strike's reports takes to land."""
        show, wait = show_of(strike.weapon), 0.0
        self._sound(show.sound, self._spot(strike.cell))
        if gun:
            self._muzzle(gun)
            if show.carrier:
                wait = _CROSSING_TICKS
                self._overhead.add(Flight(gun, show.carrier, strike.cell, wait))
        strike = replace(strike, reports=aimed(strike.reports))
        with self._air.later(wait):
            return [wait + ticks for ticks in show.start(self._air, self._board, strike)]

    def lightning(self, cell: Cell) -> None:
        if self._since_bolt >= _FLASH_GAP and not self._settings.reduced_motion:
            self._since_bolt = self._since_flash = 0
            self._air.add(effects.Bolt(spot(cell)))
        self._sound("thunder", spot(cell))

    def mine(self, cell: Cell) -> None:
        at = self._spot(cell)
        self._air.add(effects.Sprung(MINE, at))
        self.timeline.add(effects.Flipbook("splash", at, 4.4), 4)
        self._jolt(9)
        self._sound("mine", at)

    def net(self, cell: Cell) -> None:
        at = self._spot(cell)
        self._air.add(effects.Sprung(NET, at))
        self.timeline.add(effects.Flipbook("foam", at, 2))
        self._sound("net", at)

    def stopped(self, cell: Cell, by_ice: bool) -> None:
        at = self._spot(cell)
        self._air.add(effects.Sprung(Icon("thin_ice", 0) if by_ice else COVER, at))
        self.timeline.add(effects.Flipbook("foam", at, 2))
        self._sound("ram" if by_ice else "cover", at)

    def signal(self, sound: str, cells: tuple[Cell, ...]) -> None:
        for cell in cells:
            self.timeline.add(effects.Pulse(cell))
        self._play(sound, pan=0.3)

    def smoke(self, smoke: Smoke) -> None:
        """It rolls from one end of its stretch to the other."""
        for cell in filter(smoke.holds, self._board):
            delay = 2 * steps(smoke.first, cell)
            self._air.add(effects.Flipbook("foam", spot(cell), 1.6, life=36), delay)

    def splash(self, cell: Cell) -> None:
        at = self._spot(cell)
        self.timeline.add(effects.Flipbook("splash", at, 2))
        self._sound("splash", at)

    def echo(self, echo: Echo) -> None:
        if not self._settings.reduced_motion:
            self._air.add(echoes.Ripple(echo))
        self.timeline.call(6, partial(self._sound, echoes.SOUNDS[echo.range], spot(echo.cell)))

    def knock(self, cell: Cell) -> None:
        if cell in self._board:
            self.timeline.add(effects.Pulse(cell))
        self._sound("knock", self._spot(cell))

    def blast(self, cell: Cell, alarm: bool) -> None:
        at = self._spot(cell)
        flash = self._since_flash >= _FLASH_GAP and not self._settings.reduced_motion
        if flash:
            self._since_flash = 0
            self.timeline.add(effects.Flash(at))
        self._fireball(at, 3, shards=10, first=0 if flash else _PAST_THE_FLASH)
        self._jolt(5)
        self._sound("blast", at)
        if alarm:
            self._sound("alarm", at)

    def sinking(self, wreck: Placement, announced: bool) -> None:
        """Blasts run along the hull, and the sea churns as it settles."""
        cells = wreck.cells[:: math.ceil(len(wreck.cells) / 6)]
        for index, cell in enumerate(cells):
            burst = partial(self._fireball, spot(cell), 2.1, 3, _PAST_THE_FLASH)
            self.timeline.call(12 + 6 * index, burst)
        rng = _dice(midships(wreck))
        for x, y in map(spot, cells * 2):
            at = x + rng.uniform(-0.45, 0.45), y + rng.uniform(-0.45, 0.45)
            foam = effects.Flipbook("foam", at, 1, life=36)
            self.timeline.add(foam, rng.uniform(36, SINKING_TICKS - 36))
        self.timeline.call(SINKING_TICKS, lambda: None)  # stay busy until the wreck lies still
        self._jolt(9)
        if announced:
            name = phrases.ship_name(wreck.ship)
            said = tr("{limb} cut", limb=name) if wreck.ship.path else tr("{ship} sunk", ship=name)
            self.banner(said, theme.AMBER)
        self._sound("rumble", midships(wreck))

    def downfall(self, body: list[Cell]) -> None:
        """Blasts go over a boss twice, and then it goes up as one."""
        if not body:
            return
        for index, cell in enumerate(2 * body[:: math.ceil(len(body) / 6)]):
            burst = partial(self._fireball, spot(cell), 2.1, 3, _PAST_THE_FLASH)
            self.timeline.call(10 + 6 * index, burst)
        middle = spot(body[len(body) // 2])
        self.timeline.call(80, partial(self._fireball, middle, 6, 24, _PAST_THE_FLASH))
        self.timeline.call(80, partial(self._jolt, 12))
        self.timeline.call(80, partial(self._sound, "rumble", middle))

    def surfacing(self, placed: Placement) -> None:
        rng = _dice(midships(placed))
        for cell in placed.cells[:: math.ceil(len(placed.cells) / 8)]:
            self.timeline.add(effects.Flipbook("foam", spot(cell), 1.5), rng.uniform(0, 14))

    def points(self, cell: Cell, points: int, streak_grew: bool, combo: str) -> None:
        if streak_grew or combo:
            self._play("streak")
        self._points.clear()  # quick hits on neighbouring cells would overprint
        self._points.add(effects.Points(points, self._spot(cell), combo), 3)

    def _muzzle(self, gun: Mount) -> None:
        flash = self._since_muzzle >= _FLASH_GAP and not self._settings.reduced_motion
        if flash:
            self._since_muzzle = 0
        self._overhead.add(Muzzle(gun, flash))

    def banner(self, text: str, colour: Colour) -> None:
        banner = effects.Banner(text.upper(), colour)
        # Two quick sinkings take turns, but a third does not wait: the message line names it.
        wait = max(6, self._banner_free - self._banners.now)
        if wait <= banner.life + 6:
            self._banners.add(banner, wait)
            self._banner_free = self._banners.now + wait + banner.life

    def _fireball(self, at: Spot, size: float, shards: int, first: int) -> None:
        rng = _dice(at)
        sheet = rng.choice(_EXPLOSIONS)
        self.timeline.add(effects.Flipbook(sheet, at, size, 48 - 2 * first, first))
        for _ in range(shards):
            turn, reach = rng.uniform(0, math.tau), rng.uniform(0.8, 2.1)
            throw = reach * math.cos(turn), reach * math.sin(turn)
            frame, spin, life = rng.randrange(6), rng.uniform(-25, 25), rng.uniform(26, 44)
            self.timeline.add(effects.Shard(at, throw, frame, spin, life))

    def _jolt(self, strength: float) -> None:
        if not self._settings.reduced_motion:
            self._shake = self.timeline.now + 2, strength  # after the flash

    def _spot(self, cell: Cell) -> Spot:
        """A cell's centre. Any shot off the board lands just past its edge."""
        (x, y), board = spot(cell), self._board
        return clamp(x, -0.3, board.cols + 0.3), clamp(y, -0.3, board.rows + 0.3)

    def _sound(self, name: str, at: Spot) -> None:
        left, right = self.edges
        self._play(name, pan=left + (right - left) * at[0] / self._board.cols)

    def _play(self, name: str, pan: float = 0.5) -> None:
        if self._audio:
            self._audio.play(name, pan)


def _dice(at: Spot) -> Random:
    """The same for the same place, so that a rehearsal makes the pictures that will be shown."""
    return Random(str(at))

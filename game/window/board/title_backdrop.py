"""A fleet under fire, with the camera keeping pace, and shade on the left for a menu."""

import math
from random import Random

from game.files.settings import Settings
from game.rules.rule_sets import STANDARD_FLEET
from game.window.board.effects import Flipbook
from game.window.board.timeline import Timeline
from game.window.draw import Canvas, Point, theme

_HEADING = 27
_AHEAD = math.cos(math.radians(_HEADING)), -math.sin(math.radians(_HEADING))
_CURRENT = -1.0, 0.5  # the sea's travel each tick: whole pixels scroll smoothly
_CELL = 92
_STATIONS = ((1010, 372), (1076, 570), (800, 640), (850, 150), (1150, 150))
_WAKE_TICKS = 110


class TitleBackdrop:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._rng = Random()
        self._wakes = Timeline()
        self._shells = Timeline()
        for _ in range(_WAKE_TICKS):  # under way from the first frame
            self._churn()

    def update(self) -> None:
        if self._settings.reduced_motion:
            return
        self._churn()
        self._shells.update(1)
        if self._wakes.now % 75 == 0:
            self._shell(hit=self._wakes.now % 225 == 150)

    def _churn(self) -> None:
        self._wakes.update(1)
        if self._wakes.now % 9:
            return
        for ship, station in zip(STANDARD_FLEET, _STATIONS, strict=True):
            x, y = _along(station, 0.3 - ship.length / 2)
            at = x + self._rng.uniform(-4, 4), y + self._rng.uniform(-4, 4)
            self._wakes.add(Flipbook("foam", at, 84, _WAKE_TICKS, drift=_CURRENT))

    def _shell(self, hit: bool) -> None:
        index = self._rng.randrange(len(_STATIONS))
        reach = STANDARD_FLEET[index].length / 2 - 0.5
        x, y = _along(_STATIONS[index], self._rng.uniform(-reach, reach))
        if hit:  # the first frames are a flash, which has no place behind a menu
            self._shells.add(Flipbook("explosion_1", (x, y), 260, 56, 3, _CURRENT))
        else:
            side = self._rng.choice((-92, 92))
            at = x - _AHEAD[1] * side, y + _AHEAD[0] * side
            self._shells.add(Flipbook("splash", at, 170, 60, drift=_CURRENT))

    def draw(self, canvas: Canvas, frame: int, blend: float) -> None:
        blend = 0 if self._settings.reduced_motion else blend
        now = self._wakes.present(blend)
        canvas.sea(canvas.window, frame, (-_CURRENT[0] * now, -_CURRENT[1] * now))
        self._wakes.draw(canvas, blend)
        for ship, station in zip(STANDARD_FLEET, _STATIONS, strict=True):
            canvas.hull(ship, station, _CELL, angle=_HEADING)
        burning = _along(_STATIONS[1], -0.8)
        canvas.sprite("fire", frame % canvas.art.frames("fire"), burning, 2 * _CELL)
        self._shells.draw(canvas, blend)
        shade = canvas.window.part(0, 840 - canvas.window.x)
        canvas.wash(shade, theme.NIGHT, 235, 228, 220, 205, 170, 80, 0)


def _along(station: Point, cells: float) -> Point:
    return station[0] + _AHEAD[0] * cells * _CELL, station[1] + _AHEAD[1] * cells * _CELL

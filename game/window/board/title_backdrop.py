"""A fleet under way, and as a rule under fire, with the camera keeping pace."""

import math
from random import Random

from game.rules import Board
from game.rules.rule_sets import STANDARD_FLEET
from game.rules.ships import Fleet
from game.store.settings import Settings
from game.window.board.effects import Flipbook
from game.window.board.grid import Grid, Spot
from game.window.board.timeline import Timeline
from game.window.draw import Box, Canvas

_HEADING = 27
_AHEAD = math.cos(math.radians(_HEADING)), -math.sin(math.radians(_HEADING))
_CURRENT = -1 / 92, 0.5 / 92  # the sea's travel each tick, in cells
_STAGE = 7.0, 7.8  # in cells
_STATIONS = ((3.9, 4.05), (4.6, 6.2), (1.6, 6.95), (2.15, 1.65), (5.4, 1.65))
_WAKE_TICKS = 110
_SHORES = {"": (5, 19, 37, 255), "lagoon": (3, 39, 46, 255), "storm": (11, 20, 22, 255)}
"""The average of each sea's backdrop."""


class TitleBackdrop:
    def __init__(
        self, settings: Settings, fleet: Fleet = STANDARD_FLEET, peace: bool = False
    ) -> None:
        self._settings, self._peace = settings, peace
        self._fleet = sorted(fleet, key=lambda ship: -ship.length) if peace else fleet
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
        if self._wakes.now % 75 == 0 and not self._peace:
            self._shell(hit=self._wakes.now % 225 == 150)

    def _churn(self) -> None:
        self._wakes.update(1)
        if self._wakes.now % 9:
            return
        for ship, station in zip(self._fleet, _STATIONS, strict=False):
            x, y = _along(station, 0.3 - ship.length / 2)
            at = x + self._rng.uniform(-0.04, 0.04), y + self._rng.uniform(-0.04, 0.04)
            self._wakes.add(Flipbook("foam", at, 0.9, _WAKE_TICKS, drift=_CURRENT))

    def _shell(self, hit: bool) -> None:
        index = self._rng.randrange(len(_STATIONS))
        reach = self._fleet[index].length / 2 - 0.5
        x, y = _along(_STATIONS[index], self._rng.uniform(-reach, reach))
        if hit:  # the first frames are a flash, which has no place behind a menu
            self._shells.add(Flipbook("explosion_1", (x, y), 2.8, 56, 3, _CURRENT))
        else:
            side = self._rng.choice((-1, 1))
            at = x - _AHEAD[1] * side, y + _AHEAD[0] * side
            self._shells.add(Flipbook("splash", at, 1.85, 60, drift=_CURRENT))

    def draw(self, canvas: Canvas, box: Box, down: bool) -> None:
        """It comes out of the dark at its left edge, or else from its top `down`."""
        cell = min(130, box.w / _STAGE[0], 1.1 * box.h / _STAGE[1], max(box[2:]) / _STAGE[1])
        grid = Grid(Box.around(box.centre, _STAGE[0] * cell, _STAGE[1] * cell), cell, Board())
        blend = 0 if self._settings.reduced_motion else canvas.blend
        travelled, frame = self._wakes.present(blend) * cell, canvas.ambient_frame
        with canvas.clipped(box):
            canvas.sea(box, frame, (-_CURRENT[0] * travelled, -_CURRENT[1] * travelled))
            self._wakes.draw(canvas, grid, blend)
            for ship, station in zip(self._fleet, _STATIONS, strict=False):
                canvas.hull(
                    ship, grid.point(station), cell, angle=_HEADING, livery=self._settings.livery
                )
            burning = [] if self._peace else [grid.point(_along(_STATIONS[1], -0.8))]
            canvas.stamp("fire", frame % canvas.art.frames("fire"), burning, 2 * cell)
            self._shells.draw(canvas, grid, blend)
        shade = box.strip(0, min(120, box.h / 3)) if down else box.part(0, min(190, box.w / 2))
        shore = _SHORES.get(canvas.waters, _SHORES[""])
        shore = (0, 0, 0, 255) if canvas.high_contrast else shore
        canvas.wash(shade, shore, 255, 225, 150, 60, 0, down=down)


def _along(station: Spot, cells: float) -> Spot:
    return station[0] + _AHEAD[0] * cells, station[1] + _AHEAD[1] * cells

"""How each special weapon looks and sounds on its way in."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.rules import Board, Cell
from game.rules.content.armoury import UPGRADED
from game.rules.content.guns import GUNS
from game.rules.moves import Strike
from game.rules.ocean import Result
from game.rules.weapons import Weapon
from game.window.board import guns
from game.window.board.effects import Flipbook
from game.window.board.grid import Grid, Spot, spot
from game.window.board.timeline import Timeline
from game.window.draw import Canvas, between, ease_out, theme
from game.window.draw.art import Icon

SCOPE, DRUM, PLANE, SPOTTED = (Icon("weapons", frame) for frame in range(4))
TURRET, ROUNDS, BOMB, SEEKER, HARPOON, GRAPNEL, MINE, NET, TRACER = (
    Icon("abilities", frame) for frame in range(9)
)

FAN, FLARE, PROW, WHIRL, ROCKETS = (Icon("abilities", frame) for frame in range(9, 14))
_DRUM_TICKS = 18
_PLANE_TICKS_A_CELL = 4.5
_RUN_UP = 2


def heading(start: Spot, end: Spot) -> float:
    """The angle for a sprite that points to the right."""
    return math.degrees(math.atan2(start[1] - end[1], end[0] - start[0]))


class _Drum(NamedTuple):
    start: Spot
    target: Spot
    life: float = _DRUM_TICKS

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        share = age / self.life
        size = grid.cell * (0.6 + 0.1 * round(7 * math.sin(math.pi * share)))  # it is lobbed
        at = grid.point(between(self.start, self.target, share))
        canvas.sprite(*DRUM, at, size, angle=age * 20)


class _Plane(NamedTuple):
    start: Spot
    end: Spot
    life: float

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        x, y = between(self.start, self.end, age / self.life)
        opacity, angle = min(age, self.life - age) / 6, heading(self.start, self.end)
        canvas.glow(grid.point((x + 0.5, y + 0.5)), 2 * grid.cell, theme.NIGHT, opacity)
        canvas.sprite(*PLANE, grid.point((x, y)), 1.9 * grid.cell, opacity, angle)


class _Falling(NamedTuple):
    """It shrinks as it comes down. `sizes` are in cells."""

    icon: Icon
    start: Spot
    target: Spot
    life: float
    sizes: tuple[float, float]

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        share, (first, last) = age / self.life, self.sizes
        size = grid.cell * round(first + (last - first) * share, 1)
        at = grid.point(between(self.start, self.target, share))
        canvas.sprite(*self.icon, at, size, age / 3, heading(self.start, self.target))


class _Circling(NamedTuple):
    """A homing torpedo goes round its patch, and closes on what it finds."""

    centre: Spot
    target: Spot
    life: float = 42

    def _at(self, age: float) -> Spot:
        share = max(0, age) / self.life
        (x, y), turn = between(self.centre, self.target, share), 8 * share + 2
        return x + 1.6 * (1 - share**3) * math.cos(turn), y - 1.6 * (1 - share**3) * math.sin(turn)

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        for since in range(2, min(20, int(age)), 2):
            frame = since * canvas.art.frames("foam") // 20
            canvas.sprite("foam", frame, grid.point(self._at(age - since)), 0.6 * grid.cell)
        angle = heading(self._at(age), self._at(age + 1)) // 10 * 10
        canvas.sprite(*SEEKER, grid.point(self._at(age)), grid.cell, age / 4, angle)


class _Thrown(NamedTuple):
    """A grapnel, with its rope paying out behind it."""

    start: Spot
    target: Spot
    life: float = 30

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        hook = between(self.start, self.target, min(1, age / 16))
        for knot in range(16):
            x, y = between(self.start, hook, knot / 17)
            slack = 0.25 * math.sin(knot * 0.9) * (1 - age / self.life)
            canvas.glow(grid.point((x + slack, y)), 0.4 * grid.cell, theme.AMBER, 1)
        angle = heading(self.start, self.target)
        canvas.sprite(*GRAPNEL, grid.point(hook), 1.2 * grid.cell, angle=angle)


class _Swelling(NamedTuple):
    """It opens out over a cell, turning by `spin` degrees a tick, and fades."""

    icon: Icon
    at: Spot
    size: float
    spin: float
    life: float = 56

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        size = grid.cell * self.size * round(0.2 + 0.8 * ease_out(age / 24), 1)
        angle = self.spin * age // 15 * 15
        canvas.sprite(*self.icon, grid.point(self.at), size, (self.life - age) / 20, angle)


_Start = Callable[[Timeline, Board, Strike], list[float]]
"""It starts a picture, and says when each of the strike's reports lands."""


def _in_turn(strike: Strike, first: float, gap: float = 0) -> list[float]:
    """The reports land from the tick `first` on, with `gap` ticks between them."""
    return [first + gap * number for number in range(len(strike.reports))]


def _ping(timeline: Timeline, board: Board, strike: Strike) -> list[float]:
    timeline.add(Flipbook("sonar", spot(strike.cell), 4))
    return _in_turn(strike, 24)


def _lob(timeline: Timeline, board: Board, strike: Strike) -> list[float]:
    target = spot(strike.cell)
    timeline.add(_Drum((board.cols / 2, board.rows), target))
    timeline.add(Flipbook("splash", target, 3.6), _DRUM_TICKS + 6)
    return _in_turn(strike, 27)


def _fly(timeline: Timeline, board: Board, strike: Strike) -> list[float]:
    def over(step: int) -> Spot:
        row, col = strike.cell
        return spot(Cell(row, step) if strike.across else Cell(step, col))

    last = (board.cols if strike.across else board.rows) + _RUN_UP - 1
    life = (last + _RUN_UP) * _PLANE_TICKS_A_CELL
    timeline.add(_Plane(over(-_RUN_UP), over(last), life))
    steps = (report.cell.col if strike.across else report.cell.row for report in strike.reports)
    return [(step + _RUN_UP + 1.5) * _PLANE_TICKS_A_CELL for step in steps]


def _rain(icon: Icon, away: Spot, ticks: float, gap: float, sizes: tuple[float, float]) -> _Start:
    """One for each cell, from so far `away`, with `gap` ticks between them."""

    def start(timeline: Timeline, board: Board, strike: Strike) -> list[float]:
        for number, report in enumerate(strike.reports):
            x, y = target = spot(report.cell)
            falling = _Falling(icon, (x + away[0], y + away[1]), target, ticks, sizes)
            timeline.add(falling, gap * number)
        return _in_turn(strike, ticks, gap)

    return start


def _dive(timeline: Timeline, board: Board, strike: Strike) -> list[float]:
    x, y = spot(strike.cell)
    for side in -1, 1:
        timeline.add(_Plane((x - 3.5 * side, y - 3.5), (x + 3.5 * side, y + 3.5), 34), 4 + 4 * side)
    return _rain(BOMB, (0, -1), 28, 2, (1.3, 0.4))(timeline, board, strike)


def _home(timeline: Timeline, board: Board, strike: Strike) -> list[float]:
    first = strike.reports[0]
    found = strike.cell if first.result is Result.CLEAR else first.cell
    timeline.add(run := _Circling(spot(strike.cell), spot(found)))
    return _in_turn(strike, run.life)


def _spear(timeline: Timeline, board: Board, strike: Strike) -> list[float]:
    x, y = target = spot(strike.cell)
    timeline.add(_Falling(HARPOON, (x - 2.5, y - 2.5), target, 24, (3.2, 1.1)))
    return _in_turn(strike, 24, 6)


def _board(timeline: Timeline, board: Board, strike: Strike) -> list[float]:
    x, y = target = spot(strike.cell)
    timeline.add(_Thrown((x - 1.5, y + 3), target))
    for report in strike.reports[1:]:
        timeline.add(Flipbook("sonar", spot(report.cell), 2.5), 40)
    return _in_turn(strike, 28, 24)


def _swell(icon: Icon, size: float, ticks: float, gap: float = 0, spin: float = 0) -> _Start:
    """One picture over all the cells."""

    def start(timeline: Timeline, board: Board, strike: Strike) -> list[float]:
        timeline.add(_Swelling(icon, spot(strike.cell), size, spin))
        return _in_turn(strike, ticks, gap)

    return start


def _ram(timeline: Timeline, board: Board, strike: Strike) -> list[float]:
    (x, y), (dx, dy) = spot(strike.cell), (4, 0) if strike.across else (0, 4)
    timeline.add(_Falling(PROW, (x - dx, y - dy), (x + dx, y + dy), 48, (1.8, 1.8)))
    steps = (sum(report.cell) - sum(strike.cell) for report in strike.reports)
    return [22 + 6 * step for step in steps]


_light = _swell(FLARE, size=4, ticks=30)
_whirl = _swell(WHIRL, size=3.4, ticks=28, gap=3, spin=9)
_spread = _rain(SEEKER, (0, -3), 20, 3, (1, 1))


class Show(NamedTuple):
    icon: Icon = TRACER
    sound: str = "gun"
    start: _Start = _rain(TRACER, (0, -3), 14, 2, (1, 1))
    carrier: Icon | None = TRACER
    """What is seen to leave the ship."""
    key: str = ""
    """Where it is an arsenal's weapon. None is a letter that a typed target could start with."""
    from_edge: bool = False
    """Does it come in at the end of its line?"""


def _lunge(gun: str, sound: str) -> Show:
    """A part of a boss flies across, and comes down over all its marks."""
    icon = guns.icon(GUNS[gun])
    return Show(icon, sound, _swell(icon, size=3.2, ticks=20, gap=3), icon)


_SHOWS = {
    "sonar": Show(SCOPE, "sonar", _ping, None, "S"),
    "depth-charge": Show(DRUM, "charge", _lob, None, "X"),
    "air-strike": Show(PLANE, "plane", _fly, PLANE, "W", from_edge=True),
    "broadside": Show(TURRET, "broadside", _rain(TRACER, (-2, -3), 14, 2.5, (2.4, 1.2))),
    "raking-fire": Show(ROUNDS, "rattle", _rain(TRACER, (-4, -0.6), 9, 6, (1.3, 1.1))),
    "dive-bombers": Show(BOMB, "bombs", _dive, PLANE),
    "homing-torpedo": Show(SEEKER, "seeker", _home, SEEKER, "T"),
    "ship-killer": Show(HARPOON, "harpoon", _spear, HARPOON),
    "boarding": Show(GRAPNEL, "grapnel", _board, GRAPNEL),
    "rockets": Show(ROCKETS, "rockets", _rain(TRACER, (-3, -2), 16, 3, (1.8, 1)), ROCKETS),
    "spread": Show(FAN, "spread", _spread),
    "star-shell": Show(FLARE, "flare", _light),
    "ram": Show(PROW, "ram", _ram),
    "maelstrom": Show(WHIRL, "whirl", _whirl),
    "searchlight": Show(FLARE, "flare", _light),
    "glare": Show(FLARE, "owl", _light),
    "lance": Show(HARPOON, "harpoon", _ram, HARPOON),
    "tubes": Show(SEEKER, "spread", _spread, SEEKER),
    "mortar": Show(DRUM, "charge", _lob, DRUM),
    "bite": _lunge("bite", "barracuda"),
    "frenzy": _lunge("frenzy", "barracuda"),
    "wingbeat": _lunge("wingbeat", "flare"),
    "claw": _lunge("claw", "grapnel"),
    "stoop": _lunge("stoop", "owl"),
    "gore": _lunge("gore", "ram"),
    "stampede": _lunge("stampede", "walrus"),
    "grip": _lunge("grip", "grapnel"),
    "whirlpool": Show(WHIRL, "kraken", _whirl, WHIRL),
    "mines": Show(MINE),
    "nets": Show(NET),
}


def show_of(weapon: Weapon) -> Show:
    """An upgrade looks like its weapon, and one that has no art yet like gunfire."""
    return _SHOWS.get(weapon.id.removesuffix(UPGRADED), Show())

"""One ocean as it is shown, which runs a torpedo's flight behind the rules."""

from functools import partial

from game.files.settings import Settings
from game.rules import Cell
from game.rules.game import Shot
from game.rules.ocean import Result
from game.rules.ships import Layout, Placement
from game.rules.side import Side
from game.window.board.effects import TORPEDO_TICKS
from game.window.board.grid import Grid
from game.window.board.shot_effects import SINKING_TICKS, ShotEffects
from game.window.board.weapon_effects import SPOTTED
from game.window.draw import Canvas, Colour, art, clamp, ease_out, theme
from game.window.platform.audio import Audio

_SURFACING_TICKS = 40
_LIST_DEGREES = 14


class BoardView:
    """It draws from a `Side` alone, so it cannot show a ship that it was not handed."""

    def __init__(self, grid: Grid, side: Side, audio: Audio, settings: Settings) -> None:
        self.grid = grid
        self.side = side
        self.ships: Layout = ()
        """The ships that the viewer may see afloat."""
        self.latest: Cell | None = None
        self.effects = ShotEffects(grid, audio, settings)
        self._landed: list[Shot] = []
        self._last_landing = 0.0
        self._sank_at: dict[Placement, float] = {}
        self._surfaced_at: dict[Placement, float] = {}

    def launch(self, shots: list[Shot], incoming: bool) -> None:
        """Act out a turn. `incoming` shots come from the top, and show no points."""
        timeline, strike = self.effects.timeline, shots[0].strike
        delays = self.effects.strike(strike) if strike else [TORPEDO_TICKS] * len(shots)
        for shot, delay in zip(shots, delays, strict=True):
            # Nothing may overtake a slower weapon, or results would be told out of order.
            self._last_landing = max(self._last_landing, timeline.now + delay)
            ticks = self._last_landing - timeline.now
            timeline.call(ticks, partial(self._land, shot, incoming))
            if not strike:
                self.effects.torpedo(shot.report.cell, ticks, from_above=incoming)

    def update(self) -> list[Shot]:
        """One tick. Returns the shots that landed in it, whose results may now be told."""
        self._landed = []
        self.effects.update()
        return self._landed

    def _land(self, shot: Shot, incoming: bool) -> None:
        report = shot.report
        self.side = shot.side
        self.mark_latest(shot)
        if report.struck:
            self.effects.blast(report.cell)
        elif report.result is Result.REPEAT:
            self.effects.knock(report.cell)
        elif report.result not in (Result.CLEAR, Result.SPOTTED):
            self.effects.splash(report.cell)
        if report.wreck:
            self._sank_at[report.wreck] = self.effects.timeline.now
            self.effects.sinking(report.wreck)
        if shot.points and not incoming:
            streak_grew = 1 < shot.side.streak < shot.side.multiplier
            self.effects.points(report.cell, shot.points, streak_grew)
        self._landed.append(shot)

    def mark_latest(self, shot: Shot) -> None:
        cell = shot.report.cell
        self.latest = cell if cell in self.grid.board else None

    def reveal(self, survivors: Layout) -> None:
        for placed in survivors:
            if placed not in self.ships:
                self._surfaced_at[placed] = self.effects.timeline.now
                self.effects.surfacing(placed)
        self.ships = survivors

    def draw(self, canvas: Canvas, frame: int, blend: float, edge: Colour) -> None:
        """The sea and what lies on it."""
        with canvas.shifted(self.effects.shake(blend)):
            self.grid.draw_sea(canvas, frame, edge)
            now = self.effects.timeline.present(blend)
            self._draw_ships(canvas, now)
            self._draw_marks(canvas, frame, now)

    def draw_over(self, canvas: Canvas, blend: float, aim: Cell | None) -> None:
        """The reticle and the passing effects, which go over everything else."""
        if aim:
            canvas.sprite("marks", art.RETICLE, self.grid.centre(aim), self.grid.cell)
        self.effects.draw(canvas, blend)

    def _draw_ships(self, canvas: Canvas, now: float) -> None:
        grid = self.grid
        for cell in grid.board.islands:
            shape = (3 * cell.row + cell.col) % canvas.art.frames("islands")
            canvas.sprite("islands", shape, grid.centre(cell), 1.1 * grid.cell)
        for placed in self.ships:
            if placed not in self.side.sunk:
                age = now - self._surfaced_at.get(placed, -_SURFACING_TICKS)
                grid.draw_ship(canvas, placed, ease_out(age / _SURFACING_TICKS))
        for wreck in self.side.sunk:
            share = self._sunk_share(wreck, now)
            if canvas.high_contrast:
                canvas.outline(grid.footprint(wreck).inset(2, 2), theme.RED, 2, radius=6)
            if share < 0.45:  # the ship shows whole, then chars under the blasts
                grid.draw_ship(canvas, wreck, 1 if wreck in self.ships else share * 12)
            settled = round(ease_out((share - 0.45) / 0.55) * 14) / 14
            # Long ships list less, so that their ends stay in their own cells.
            lean = _LIST_DEGREES / max(2, wreck.ship.length) * (-1) ** wreck.ship.number
            canvas.hull(
                wreck.ship,
                grid.midships(wreck),
                grid.cell,
                across=wreck.across,
                wrecked=True,
                opacity=clamp((share - 0.2) / 0.25),
                angle=lean * settled,
                zoom=1 - settled * 0.14 / max(2, wreck.ship.length),
            )

    def _sunk_share(self, wreck: Placement, now: float) -> float:
        return clamp((now - self._sank_at.get(wreck, -SINKING_TICKS)) / SINKING_TICKS)

    def _draw_marks(self, canvas: Canvas, frame: int, now: float) -> None:
        chart, centre, size = self.side.chart, self.grid.centre, self.grid.cell
        burning = list(chart.hits)
        smoking: list[Cell] = []
        for wreck in self.side.sunk:
            if self._sunk_share(wreck, now) < 0.4:
                burning += wreck.cells
            else:
                smoking += wreck.cells[len(wreck.cells) % 2 :: 2 + len(wreck.cells) // 4]
        canvas.stamp("marks", art.MISS, map(centre, chart.misses), max(size, min(size * 1.4, 36)))
        if chart.spotted:
            canvas.stamp("weapons", SPOTTED, map(centre, chart.spotted), size)
        for sheet, cells in (("smoke", smoking), ("fire", burning)):
            frames = canvas.art.frames(sheet)
            for cell in sorted(cells):  # each out of step with its neighbours
                step = (frame + 7 * cell.row + 3 * cell.col) % frames
                canvas.sprite(sheet, step, centre(cell), 2 * size)
        canvas.stamp("marks", art.HIT, map(centre, chart.hits), size)
        canvas.stamp("marks", art.HIT, map(centre, chart.wrecks), max(size * 0.46, 15))
        if self.latest:
            canvas.sprite("marks", art.LATEST, centre(self.latest), size)

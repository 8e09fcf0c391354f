"""One ocean as it is shown, which runs a torpedo's flight behind the rules."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.rules import Board, Cell, Chart
from game.rules.content.former import COMBOS
from game.rules.echoes import Echo, steps
from game.rules.game import Shot
from game.rules.guns import Threat, urgency
from game.rules.ocean import Result
from game.rules.puzzles.puzzle import Puzzle
from game.rules.ships import Layout, Placement
from game.rules.side import Side
from game.rules.twists import LIGHTNING
from game.store.settings import Settings
from game.window.board import bosses, echoes, guns, honours, scenery, traces
from game.window.board.effects import TORPEDO_TICKS, Flipbook
from game.window.board.grid import Grid, GridBlock, sea_frame, spot
from game.window.board.gunfire import Mount
from game.window.board.puzzles.counts import draw_counts
from game.window.board.shot_effects import SINKING_TICKS, ShotEffects
from game.window.board.weapon_effects import MINE, SPOTTED
from game.window.draw import Box, Canvas, Colour, Replay, art, clamp, ease_out, theme
from game.window.draw.art import Icon
from game.window.platform.audio import Audio
from game.words.language import tr, tr_data
from game.words.notation import Notation

_SURFACING_TICKS = 40
_TWIST_TICKS = 14


class Sight(NamedTuple):
    """All that a board draws, so it cannot show a ship that it was not handed."""

    side: Side
    ships: Layout = ()
    """Those that the viewer may see afloat."""
    livery: str = ""
    starred: frozenset[int] = frozenset()
    """The numbers of the ships that the game turns on."""
    defences: tuple[Icon, frozenset[Cell]] | None = None
    aim: Cell | None = None
    edge: Colour = theme.LINE
    forward: bool | None = None
    """Of two at a shared screen, one comes forward and the other falls back."""
    calm: bool = False
    """Its sea is slower, and moves between another's steps, so that no frame paints both."""
    scored: bool = True
    """Do points rise from a hit?"""
    figures: bool = False
    """Do the `aids` write in the cells? The rings then have no signs."""
    enemy: Side | None = None
    """Whose guns, and whose body, are on this ocean."""
    threats: tuple[Threat, ...] = ()
    """They thicken their smoke on the `enemy`'s ocean, and on the player's they are marked."""
    singled_out: int | None = None
    """The ship whose gun the player has chosen. The others' smoke and marks give way."""
    aids: Callable[[Canvas, Grid], None] | None = None
    """What a scene draws over the marks, and under the reticle and the effects."""


class _Spreading(NamedTuple):
    echo: Echo
    since: float
    cleared: frozenset[Cell]


class BoardView(GridBlock):
    """It draws the latest `Sight` that it was shown, and acts out shots over it."""

    def __init__(
        self,
        board: Board,
        side: Side,
        notation: Notation | None,
        audio: Audio | None,
        settings: Settings,
        puzzle: Puzzle | None,
    ) -> None:
        super().__init__(board, notation, counted=bool(puzzle))
        self.sight = Sight(side)
        self.effects = ShotEffects(self.grid.board, audio, settings)
        self._settings, self._puzzle = settings, puzzle
        self._replay = Replay()
        self._landed: list[Shot] = []
        self._chart, self._silenced = side.chart, side.silenced
        self._ripples: list[_Spreading] = []
        self._sank_at: dict[Placement, float] = {}
        self._surfaced_at: dict[Placement, float] = {}

    def show(self, sight: Sight) -> None:
        self.sight, self.lit = sight, sight.aim

    def understudy(self) -> "BoardView":
        """A silent copy as it stands, with nothing under way."""
        sight = self.sight._replace(aim=None, aids=None)
        board, settings = self.grid.board, self._settings
        copy = BoardView(board, sight.side, self.notation, None, settings, self._puzzle)
        copy.grid, copy.sight = self.grid, sight
        return copy

    def launch(self, shots: list[Shot], incoming: bool, gun: Mount | None, ticks: float) -> float:
        """Act out a turn, from a `gun` if one is in view. `incoming` shots show no points.

        Results are told in order, so none lands before `ticks`. Returns when the last does.
        """
        timeline, strike, aim = self.effects.timeline, shots[0].strike, shots[0].report.cell
        delays, before = self.effects.strike(strike, gun) if strike else [], ""
        for shot in shots:
            if not (cause := shot.report.cause):
                ticks = max(ticks, delays.pop(0) if shot.strike else TORPEDO_TICKS)
                aim = shot.report.cell
            elif cause != before:  # a twist's work comes all at once, after what set it off
                ticks += _TWIST_TICKS
                if cause == LIGHTNING.id:
                    timeline.call(ticks - 4, partial(self.effects.lightning, aim))
            before = cause
            timeline.call(ticks, partial(self._land, shot, incoming))
            if gun and shot.torpedo:
                self.effects.shell(gun, shot.report.cell, ticks)
            elif shot.torpedo:
                self.effects.torpedo(shot.report.cell, ticks, from_above=incoming)
        return ticks

    def update(self) -> list[Shot]:
        """One tick. Returns the shots that landed in it, whose results may now be told."""
        self._landed = []
        self.effects.update()
        return self._landed

    def _land(self, shot: Shot, incoming: bool) -> None:
        report = shot.report
        self._follow_echoes(shot)
        if report.struck:
            self.effects.blast(report.cell, alarm=incoming)
        elif report.result is Result.MINE:
            self.effects.mine(report.cell)
        elif report.result is Result.NET:
            self.effects.net(report.cell)
        elif report.result in (Result.ICE, Result.COVERED):
            self.effects.stopped(report.cell, report.result is Result.ICE)
        elif report.result is Result.REPEAT:
            self.effects.knock(report.cell)
        elif report.result not in (Result.CLEAR, Result.SPOTTED):
            self.effects.splash(report.cell)
        if report.wreck:
            self._sank_at[report.wreck] = self.effects.timeline.now
            self.effects.sinking(report.wreck, announced=not (incoming or self._puzzle))
            if (boss := self.sight.enemy) and boss.force.body and not shot.side.chart.afloat:
                self.effects.downfall(sorted(shot.side.chart.plated))
        if shot.points and self.sight.scored and not incoming:
            streak_grew = 1 < shot.side.streak < shot.side.multiplier
            combos = [tr_data(each.name) for each in COMBOS if each.id in shot.side.acted]
            words = "".join([*combos, *self._of_the_gun(shot)][-1:]).upper()
            points = 0 if self.sight.enemy else shot.points  # they would bury what matters there
            self.effects.points(report.cell, points, streak_grew, words)
        self._landed.append(shot)

    def _of_the_gun(self, shot: Shot) -> list[str]:
        before, self._silenced, ship = self._silenced, shot.side.silenced, shot.report.ship
        if shot.side.earned:
            return [tr("+{number} charge", number=shot.side.earned)]
        if before < self._silenced:
            return [tr("Silenced")]
        battery = ship and shot.position.sides[-1].battery(ship.number)
        held = tr("Delayed") if shot.side.force.stagger else tr("Held")
        return [held] if battery and shot.torpedo and not battery.gun.steady else []

    def _follow_echoes(self, shot: Shot) -> None:
        before, self._chart = self._chart, shot.side.chart
        timeline = self.effects.timeline
        for echo in set(before.echoes).difference(self._chart.echoes):
            timeline.add(echoes.Explained(echo))
        if shot.report.echo:
            echo = Echo(shot.report.cell, shot.report.echo)
            self.effects.echo(echo)
            if not self._settings.reduced_motion:
                ripple = _Spreading(echo, timeline.now, self._chart.misses - before.misses)
                self._ripples.append(ripple)
                arrival = echo.range * echoes.TICKS_A_STEP
                timeline.call(arrival, partial(self._ripples.remove, ripple))

    def _reached(self, now: float) -> Chart:
        """The chart without what a ripple has still to come to."""
        chart = self.sight.side.chart
        for echo, since, cleared in self._ripples:
            front = (now - since) / echoes.TICKS_A_STEP
            ahead = {cell for cell in cleared if steps(echo.cell, cell) > front}
            heard = tuple(each for each in chart.echoes if each != echo)
            chart = replace(chart, misses=chart.misses - ahead, echoes=heard)
        return chart

    def spot(self, cell: Cell) -> None:
        self.effects.timeline.add(Flipbook("sonar", spot(cell), 2.5))

    def surface(self, placed: Placement) -> None:
        self._surfaced_at[placed] = self.effects.timeline.now
        self.effects.surfacing(placed)

    def place(self, canvas: Canvas, box: Box) -> None:
        super().place(canvas, box)
        self.effects.edges = (
            self.grid.box.x / canvas.window.w,
            self.grid.box.right / canvas.window.w,
        )

    def draw(self, canvas: Canvas) -> None:
        grid, sight, now = self.grid, self.sight, self.effects.timeline.present(canvas.blend)
        wrecks = [(wreck, self._sunk_share(wreck, now)) for wreck in sight.side.sunk]
        reached, shake = self._reached(now), self.effects.shake(canvas.blend)
        surfacing = any(now - at <= _SURFACING_TICKS for at in self._surfaced_at.values())
        moment = (
            canvas.ambient_frame,
            canvas.waters,
            self._settings.reduced_motion,
            surfacing and now,
        )
        state = grid, sight._replace(aids=None), self.lit, wrecks, reached, shake, moment
        self._replay.draw(canvas, state, partial(self._draw_ocean, canvas, now, wrecks, reached))
        if sight.aids:
            sight.aids(canvas, grid)
        if self.lit and all(echo.cell != self.lit for echo in reached.echoes):
            canvas.stamp("marks", art.RETICLE, [grid.centre(self.lit)], grid.cell)
        self.effects.draw(canvas, grid)

    def _draw_ocean(
        self, canvas: Canvas, now: float, wrecks: list[tuple[Placement, float]], reached: Chart
    ) -> None:
        """All that is under the effects. It changes in only one frame of three."""
        grid, sight, frame = self.grid, self.sight, canvas.ambient_frame
        batteries = sight.enemy.guns if sight.enemy else ()
        harmful = [each.battery.ship for each in sorted(sight.threats, key=urgency) if each.harms]
        foremost = sight.singled_out or next(iter(harmful), None)
        hiding = reached.smoke if reached.afloat and not sight.ships else ()
        smokes = tuple(
            each.narrowed(reached.hits_on(each.ship), reached.empty | reached.wrecks)
            for each in hiding
        )
        self.draw_labels(canvas)
        if self._puzzle:
            draw_counts(canvas, grid, self._puzzle, None, None)
        with canvas.shifted(self.effects.shake(canvas.blend)):
            grid.draw_sea(canvas, sight.edge, sight.calm)
            for smoke in smokes:
                if smoke.ship.number == foremost:
                    guns.draw_haze(canvas, grid, smoke)
            if not self._puzzle:  # there, open sea is what has been worked out
                echoes.draw_cleared(canvas, grid, _cleared(reached, sight.side))
            for smoke in sorted(smokes, key=lambda each: each.ship.number == foremost):
                guns.draw_edge(canvas, grid, smoke, smoke.ship.number == foremost)
            self._draw_ships(canvas, now, wrecks)
            guns.draw_ice(canvas, grid, sight.side.ice - reached.misses)
            if canvas.waters in scenery.FALLING and not self._settings.reduced_motion:
                scenery.draw_weather(canvas, grid.box, canvas.waters, sea_frame(canvas, sight.calm))
            self._draw_marks(canvas, frame, wrecks)
            if reached.echoes:
                signs = not (sight.figures or sight.ships)  # they would bury the ships
                heard = replace(sight.side.chart, echoes=reached.echoes)
                echoes.draw_echoes(canvas, grid, heard, sight.aim, signs, lines=not smokes)
        guns.draw_labels(canvas, grid, () if sight.figures else smokes, batteries)
        beat = 1 if self._settings.reduced_motion else round(1 + math.sin(frame / 2))
        if not sight.enemy:
            shown = [t for t in sight.threats if t.battery.ship == sight.singled_out]
            for threat in sorted(shown or sight.threats, key=lambda each: (each.harms, each.hits)):
                guns.draw_threat(canvas, grid, threat, beat)
        if sight.forward:
            canvas.outline(grid.box.inset(-6, -6), sight.edge, 7, 8)
        elif sight.forward is not None:
            canvas.wash(grid.box, theme.faded(theme.NIGHT, 150))

    def _draw_ships(
        self, canvas: Canvas, now: float, wrecks: list[tuple[Placement, float]]
    ) -> None:
        grid, sight = self.grid, self.sight
        boss = sight.enemy.force if sight.enemy and sight.enemy.force.body else None
        for placed in sight.ships:
            if placed in sight.side.sunk:
                continue
            age = now - self._surfaced_at.get(placed, -_SURFACING_TICKS)
            if boss:
                bosses.draw_limb(canvas, grid, boss, placed, ease_out(age / _SURFACING_TICKS))
                continue
            grid.draw_ship(canvas, placed, ease_out(age / _SURFACING_TICKS), sight.livery)
            if placed.ship.number in sight.starred:
                canvas.stamp(*honours.STAR, [grid.midships(placed)], 0.7 * grid.cell)
        for wreck, share in wrecks:
            if boss:
                bosses.draw_limb(
                    canvas, grid, boss, wreck, round(min(0.2 + share * 8, 1, 1.6 - 1.2 * share), 1)
                )
            else:
                traces.draw_wreck(canvas, grid, wreck, share, wreck in sight.ships, sight.livery)
        if boss:
            sunk = sum(share for wreck, share in wrecks if wreck.ship == boss.fleet[0])
            bosses.draw_body(canvas, grid, boss, sight.side.chart, sunk)

    def _sunk_share(self, wreck: Placement, now: float) -> float:
        age = now - self._sank_at.get(wreck, -SINKING_TICKS)
        return clamp(age // 2 * 2 / SINKING_TICKS)

    def _draw_marks(
        self, canvas: Canvas, frame: int, wrecks: list[tuple[Placement, float]]
    ) -> None:
        grid, sight, chart = self.grid, self.sight, self.sight.side.chart
        burning = list(chart.hits)
        smoking: list[Cell] = []
        for wreck, share in wrecks:
            if share < 0.4:
                burning += wreck.cells
            else:
                smoking += wreck.cells[len(wreck.cells) % 2 :: 2 + len(wreck.cells) // 4]
        traces.draw_water_marks(
            canvas,
            grid,
            sight.side.splashes,
            frozenset() if self._puzzle else chart.spotted,
            guns.SEEN if sight.side.force.guns else SPOTTED,
        )
        if sight.side.mines:
            canvas.stamp(*MINE, map(grid.centre, sorted(sight.side.mines)), 0.4 * grid.cell)
        if sight.defences:
            unsprung = [cell for cell in sorted(sight.defences[1]) if chart.mark(cell) == "."]
            grid.draw_defences(canvas, sight.defences[0], unsprung)
        for sheet, cells in (("smoke", smoking), ("fire", burning)):
            traces.draw_fires(
                canvas, grid, sheet, tuple(sorted(cells)), frame % canvas.art.frames(sheet)
            )
        traces.draw_hit_marks(canvas, grid, chart, None if self._puzzle else sight.side.latest)
        if not sight.ships and (len(chart.named) > 1 or not sight.enemy):
            traces.draw_names(canvas, grid, chart, armed=bool(sight.enemy))


def _cleared(chart: Chart, side: Side) -> frozenset[Cell]:
    """With echoes, all that is done with goes dark. Otherwise a miss's own mark is enough."""
    return chart.misses | chart.wrecks if chart.echo else chart.misses - side.splashes

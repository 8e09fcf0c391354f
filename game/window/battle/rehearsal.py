"""Draws unseen, in quiet frames, what a first sinking would otherwise have to make all at once."""

from collections.abc import Callable, Iterator
from functools import partial
from string import ascii_letters, digits

from game.rules.ships import Ship
from game.window import theme
from game.window.battle import cards, effects, frame, pyrotechnics
from game.window.battle.grid import Grid
from game.window.battle.timeline import Effect
from game.window.draw.canvas import Canvas
from game.window.geometry import Box

_NOWHERE = Box(-1e4, -1e4, 0, 0)


class Rehearsal:
    """`fleet` gives the box of each ship's card."""

    def __init__(self, grid: Grid, fleet: dict[Ship, Box], armed: bool) -> None:
        self._script = partial(_script, grid, fleet, armed)
        self._canvas: Canvas | None = None
        self._steps: Iterator[Callable[[Canvas], None]] = iter(())

    def step(self, canvas: Canvas) -> None:
        """One picture. A new canvas has empty caches, so it starts again."""
        if canvas is not self._canvas:
            self._canvas, self._steps = canvas, self._script()
        if draw := next(self._steps, None):
            with canvas.clipped(_NOWHERE):
                draw(canvas)


def _script(grid: Grid, fleet: dict[Ship, Box], armed: bool) -> Iterator[Callable[[Canvas], None]]:
    at, size = (0, 0), pyrotechnics.blast_size(grid)
    shows: list[tuple[Effect, float]] = [
        *((effects.Torpedo(at, (0, size), grid.cell), age) for age in range(0, 24, 8)),
        *((effects.Points(f"+,{digits}", at, height), 0) for height in pyrotechnics.POINTS_SIZES),
        (effects.Flash(at, size), 0),
        (effects.Banner("SUNK", Box(0, 0, max(grid.box.w, 480), 54)), 20),
        *((effects.Flipbook(sheet, at, 3 * size), 0) for sheet in pyrotechnics.EXPLOSIONS),
    ]
    if armed:
        shows += [(effects.Flipbook(sheet, at, size), 0) for sheet in ("sonar", "weapons")]
    for effect, age in shows:
        yield partial(effect.draw, age=age)
    for start in range(0, len(ascii_letters), 13):  # a font draws each letter once, slowly
        letters = ascii_letters[start : start + 13]
        yield partial(frame.message, text=f"{letters}!.", colour=theme.TEXT)
        yield partial(Canvas.shout, text=letters.upper(), box=Box(0, 0, 480, 28), colour=theme.TEXT)
    for ship, card in fleet.items():
        for across in (True, False):
            hull = partial(
                Canvas.hull, ship=ship, at=at, cell=grid.cell, across=across, opacity=0.5
            )
            yield hull
            yield partial(hull, wrecked=True)
        if card.w < frame.RIGHT.w:
            yield partial(cards.draw_tile, box=card, ship=ship, sunk=True, pips=False)
        else:
            yield partial(cards.draw_card, box=card, ship=ship, sunk=True)

"""Draws unseen, in quiet frames, what a first sinking would otherwise have to make all at once."""

from collections.abc import Iterator
from functools import partial
from string import ascii_letters, digits

from game.rules import Rules
from game.window.board import effects, frame, shot_effects
from game.window.board.grid import Grid
from game.window.board.timeline import Effect
from game.window.draw import Box, Canvas, Painter, theme

_NOWHERE = Box(-1e4, -1e4, 0, 0)


class WarmUp:
    """`sunk_cards` draw each ship's card as it will look once the ship is sunk."""

    def __init__(self, grid: Grid, rules: Rules, sunk_cards: list[Painter]) -> None:
        self._script = partial(_script, grid, rules, sunk_cards)
        self._canvas: Canvas | None = None
        self._steps: Iterator[Painter] = iter(())

    def step(self, canvas: Canvas) -> None:
        """One picture. A new canvas has empty caches, so it starts again."""
        if canvas is not self._canvas:
            self._canvas, self._steps = canvas, self._script()
        if draw := next(self._steps, None):
            with canvas.clipped(_NOWHERE):
                draw(canvas)


def _script(grid: Grid, rules: Rules, sunk_cards: list[Painter]) -> Iterator[Painter]:
    at, size = (0, 0), shot_effects.blast_size(grid)
    shows: list[tuple[Effect, float]] = [
        *((effects.Torpedo(at, (0, size), grid.cell), age) for age in range(0, 24, 8)),
        *((effects.Points(f"+,{digits}", at, height), 0) for height in shot_effects.POINTS_SIZES),
        (effects.Flash(at, size), 0),
        (effects.Banner("SUNK", Box(0, 0, max(grid.box.w, 480), 54)), 20),
        *((effects.Flipbook(sheet, at, 3 * size), 0) for sheet in shot_effects.EXPLOSIONS),
    ]
    if rules.arsenal:
        shows += [(effects.Flipbook(sheet, at, size), 0) for sheet in ("sonar", "weapons")]
    for effect, age in shows:
        yield partial(effect.draw, age=age)
    for start in range(0, len(ascii_letters), 13):  # a font draws each letter once, slowly
        letters = ascii_letters[start : start + 13]
        yield frame.message(f"{letters}!.", theme.TEXT).draw
        yield partial(
            Canvas.outlined_text, text=letters.upper(), box=Box(0, 0, 480, 28), colour=theme.TEXT
        )
    for ship in rules.fleet:
        for across in (True, False):
            hull = partial(
                Canvas.hull, ship=ship, at=at, cell=grid.cell, across=across, opacity=0.5
            )
            yield hull
            yield partial(hull, wrecked=True)
    yield from sunk_cards

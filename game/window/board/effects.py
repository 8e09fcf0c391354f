"""Short-lived pictures. Each is a pure function of its age in ticks, and of where its grid is."""

import math
from itertools import pairwise
from typing import NamedTuple

from game.rules import Cell
from game.window.board.grid import Grid, Spot
from game.window.draw import Box, Canvas, Colour, Face, art, between, clamp, ease_out, theme
from game.words.language import digits

TORPEDO_TICKS = 18


class Flipbook(NamedTuple):
    """A strip's frames from `first` on, shown once, while drifting by `drift` cells each tick."""

    sheet: str
    at: Spot
    size: float
    """In `Grid.blast`s."""
    life: float = 48
    first: int = 0
    drift: Spot = (0, 0)

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        frame = self.first + int(age / self.life * (canvas.art.frames(self.sheet) - self.first))
        at = self.at[0] + self.drift[0] * age, self.at[1] + self.drift[1] * age
        canvas.sprite(self.sheet, frame, grid.point(at), self.size * grid.blast)


class Torpedo(NamedTuple):
    """The run to the target, and the wake that lingers after it."""

    start: Spot
    target: Spot
    run: float = TORPEDO_TICKS

    @property
    def life(self) -> float:
        return self.run + 24

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        start, target = grid.point(self.start), grid.point(self.target)
        size = max(grid.cell, min(36, 1.2 * grid.blast))
        puffs = max(2, int(math.dist(start, target) / size * 4))
        frames = canvas.art.frames("foam")
        for puff in range(puffs):
            since = age - self.run * puff / puffs
            if 0 <= since < 24:
                at = between(start, target, puff / puffs)
                canvas.sprite("foam", int(since / 24 * frames), at, size * 0.62)
        if age < self.run:
            share = age / self.run
            angle = math.degrees(math.atan2(start[1] - target[1], target[0] - start[0]))
            at = between(start, target, share)
            canvas.sprite("marks", art.TORPEDO, at, size * 0.9, angle=angle)
            canvas.sprite("marks", art.RETICLE, target, grid.cell * round(0.8 - 0.4 * share, 1))


class Shard(NamedTuple):
    """Debris, thrown out and slowing."""

    start: Spot
    throw: Spot
    """In `Grid.blast`s."""
    frame: int
    spin: float
    life: float

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        share, (x, y), size = age / self.life, grid.point(self.start), grid.blast
        reach = size * ease_out(share)
        at = x + self.throw[0] * reach, y + self.throw[1] * reach
        canvas.sprite("debris", self.frame, at, size / 4, 3 - 3 * share, self.spin * age // 30 * 30)


class Pulse(NamedTuple):
    """A cell that says 'here, already'."""

    cell: Cell
    life: float = 26

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        swell, square = math.sin(math.pi * age / self.life), grid.square(self.cell)
        canvas.rim(square, theme.AMBER, square.w / 2, swell)
        canvas.outline(square.inset(-5 * swell, -5 * swell), theme.AMBER, 2, 5)


class Sprung(NamedTuple):
    """A hidden defence that shows itself."""

    icon: art.Icon
    at: Spot
    life: float = 44

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        size = grid.blast * round(0.8 + 1.2 * ease_out(age / 12), 1)
        canvas.sprite(*self.icon, grid.point(self.at), size, (self.life - age) / 14)


class Flash(NamedTuple):
    """Firelight on the water round a blast."""

    at: Spot
    life: float = 12

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        strength = 0.8 * (1 - age // 2 * 2 / self.life)
        canvas.glow(grid.point(self.at), 4 * grid.blast, theme.AMBER_LIT, strength)


class Bolt(NamedTuple):
    """Lightning, from the top of the board down to a cell."""

    at: Spot
    life: float = 22

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        (x, y), strength = self.at, 1.4 * (1 - age / self.life)
        joints = [(x, y), *((x + 0.5 * (-1) ** n + 0.25 * n, y - 0.9 * n) for n in range(1, 6))]
        with canvas.clipped(grid.box):
            for start, end in pairwise(joints):
                for step in range(14):
                    at = grid.point(between(start, end, step / 14))
                    canvas.glow(at, 0.4 * grid.blast, theme.TEXT, strength)
            canvas.glow(grid.point(self.at), 4 * grid.cell, theme.CYAN, 0.6 * strength)


class Points(NamedTuple):
    """A score that floats up from a cell."""

    points: int
    at: Spot
    combo: str = ""
    life: float = 58

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        (x, y), size = grid.point(self.at), 32 if self.points >= 1000 else 26
        if self.combo:
            half = canvas.measure(self.combo, 24, Face.TITLE)[0] / 2
            x = clamp(x, grid.box.x + half, grid.box.right - half)
        y = max(y - grid.blast / 2 - 34 * ease_out(age / self.life), grid.box.y - size / 2)
        box, opacity = Box.around((x, y), 260, size), (self.life - age) / 14
        if self.points:
            canvas.outlined_text(f"+{digits(self.points)}", box, size, theme.AMBER, opacity)
        if self.combo:
            over = box.moved(0, -size if self.points else 0)
            canvas.outlined_text(self.combo, over, 24, theme.CYAN, opacity)


class Banner(NamedTuple):
    """A ribbon that slides along the top of a board, where it hides no cell, to name a wreck."""

    text: str
    colour: Colour
    life: float = 70

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        sea = grid.box
        ribbon = Box.around((sea.centre[0], sea.y - 13), max(sea.w, min(400, sea.h)), 28)
        leaving = clamp((age - self.life + 10) / 10) ** 2
        box = ribbon.moved(ribbon.w * (ease_out(age / 12) - 1 + leaving), 0)
        with canvas.clipped(ribbon):
            canvas.wash(box, theme.NIGHT, 0, 215, 235, 235, 215, 0)
            for top in (0, box.h - 2):
                canvas.wash(box.strip(top, 2), self.colour, 0, 255, 255, 0)
            canvas.outlined_text(self.text, box.inset(box.w / 16, 0), 20, self.colour)

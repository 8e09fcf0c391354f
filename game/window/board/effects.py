"""Short-lived pictures. Each is a pure function of its age in ticks."""

import math
from typing import NamedTuple

from game.window.draw import Box, Canvas, Colour, Point, art, between, clamp, ease_out, theme

TORPEDO_TICKS = 18


class Flipbook(NamedTuple):
    """A strip's frames from `first` on, shown once, while drifting by `drift` each tick."""

    sheet: str
    at: Point
    size: float
    life: float = 48
    first: int = 0
    drift: Point = (0, 0)

    def draw(self, canvas: Canvas, age: float) -> None:
        frame = self.first + int(age / self.life * (canvas.art.frames(self.sheet) - self.first))
        at = self.at[0] + self.drift[0] * age, self.at[1] + self.drift[1] * age
        canvas.sprite(self.sheet, frame, at, self.size)


class Torpedo(NamedTuple):
    """The run to the target, and the wake that lingers after it."""

    start: Point
    target: Point
    cell: float
    run: float = TORPEDO_TICKS

    @property
    def life(self) -> float:
        return self.run + 24

    def draw(self, canvas: Canvas, age: float) -> None:
        size = max(self.cell, 36)
        puffs = max(2, int(math.dist(self.start, self.target) / size * 5))
        frames = canvas.art.frames("foam")
        for puff in range(puffs):
            since = age - self.run * puff / puffs
            if 0 <= since < 24:
                at = between(self.start, self.target, puff / puffs)
                canvas.sprite("foam", int(since / 24 * frames), at, size * 0.62)
        if age < self.run:
            share = age / self.run
            dx, dy = self.target[0] - self.start[0], self.target[1] - self.start[1]
            angle = math.degrees(math.atan2(-dy, dx))
            at = between(self.start, self.target, share)
            canvas.sprite("marks", art.TORPEDO, at, size * 0.9, angle=angle)
            canvas.sprite("marks", art.RETICLE, self.target, self.cell * (0.8 - 0.4 * share))


class Shard(NamedTuple):
    """Debris, thrown out and slowing."""

    start: Point
    end: Point
    size: float
    frame: int
    spin: float
    life: float

    def draw(self, canvas: Canvas, age: float) -> None:
        share = age / self.life
        at = between(self.start, self.end, ease_out(share))
        canvas.sprite(
            "debris", self.frame, at, self.size, 3 - 3 * share, self.spin * age // 30 * 30
        )


class Pulse(NamedTuple):
    """A cell that says 'here, already'."""

    square: Box
    life: float = 26

    def draw(self, canvas: Canvas, age: float) -> None:
        swell = math.sin(math.pi * age / self.life)
        canvas.rim(self.square, theme.AMBER, self.square.w / 2, swell)
        canvas.outline(self.square.inset(-5 * swell, -5 * swell), theme.AMBER, 2, radius=5)


class Flash(NamedTuple):
    """Firelight on the water round a blast."""

    at: Point
    cell: float
    life: float = 12

    def draw(self, canvas: Canvas, age: float) -> None:
        canvas.glow(self.at, 5 * self.cell, theme.AMBER_LIT, 0.8 * (1 - age / self.life))


class Points(NamedTuple):
    """Words that float up from a cell."""

    text: str
    at: Point
    size: float
    colour: Colour = theme.AMBER
    life: float = 58

    def draw(self, canvas: Canvas, age: float) -> None:
        at = self.at[0], self.at[1] - 34 * ease_out(age / self.life)
        opacity = (self.life - age) / 14
        canvas.outlined_text(self.text, Box.around(at, 260, self.size), self.colour, opacity)


class Banner(NamedTuple):
    """A ribbon that slides across a board to name a sunk ship."""

    text: str
    box: Box
    life: float = 84

    def draw(self, canvas: Canvas, age: float) -> None:
        leaving = clamp((age - self.life + 10) / 10) ** 2
        box = self.box.moved(self.box.w * (ease_out(age / 12) - 1 + leaving), 0)
        with canvas.clipped(self.box):
            canvas.wash(box, theme.NIGHT, 0, 215, 235, 235, 215, 0)
            for top in (0, box.h - 2):
                canvas.wash(box.strip(top, 2), theme.RED, 0, 255, 255, 0)
            canvas.outlined_text(self.text, Box.around(box.centre, box.w - 60, 28), theme.TEXT)

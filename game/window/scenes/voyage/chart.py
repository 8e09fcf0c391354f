"""One sea of the campaign, with its missions along a route."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from game.modes.campaign.missions import Mission
from game.modes.campaign.voyage import Voyage
from game.rules.content.refits import FIRST_SHIPS
from game.rules.ships import Ship
from game.store.settings import Settings
from game.window.board import heraldry, honours, scenery
from game.window.board.grid import sea_frame
from game.window.draw import Box, Canvas, Colour, Face, Point, between, clamp, kept, theme
from game.window.widgets import Block
from game.window.widgets.fields import Field
from game.words.language import tr_data

_EMBLEMS = {
    "hunt": honours.SIGHT,
    "duel": honours.CUTLASSES,
    "escort": honours.BUCKLER,
    "behind": honours.FLAG,
    "puzzle": honours.JIGSAW,
    "boss": honours.CUTLASSES,
}
_NAMES_FROM = 620  # a narrower chart has no room for them


class SeaChart(Field):
    """A click chooses a mission. Left and Right go along the route, from sea to sea."""

    def __init__(
        self,
        voyage: Voyage,
        chosen: Mission,
        choose: Callable[[Mission], object],
        settings: Settings,
    ) -> None:
        super().__init__("chart", "", Block())
        self._voyage, self._chosen, self._choose = voyage, chosen, choose
        self._settings = settings
        self._missions = voyage.in_sea(chosen.rules.sea)

    @property
    def _disc(self) -> float:
        return clamp(min(self.box.w / 10, self.box.h / 5), 34, 72) // 1

    def place_of(self, mission: Mission) -> Point:
        """A mission of an earlier sea lies off the left edge."""
        area, (across, down) = self.box.inset(self._disc / 3, 0), mission.at
        if mission not in self._missions:
            return self.box.x, self.box.centre[1]
        return area.x + across * area.w, area.y + (down - 0.03) * area.h

    def click(self, at: Point) -> None:
        nearest = min(self._missions, key=lambda each: math.dist(at, self.place_of(each)))
        if math.dist(at, self.place_of(nearest)) < max(1.2 * self._disc, 30):
            self._choose(nearest)

    def step(self, direction: int) -> None:
        every = list(self._voyage.missions.values())
        self._choose(every[(every.index(self._chosen) + direction) % len(every)])

    def draw(self, canvas: Canvas) -> None:
        with charted(canvas, self.box, self._settings):
            for mission in self._missions:
                self._draw_routes(canvas, mission)
        for mission in self._missions:
            self._draw_mission(canvas, mission)

    def _draw_routes(self, canvas: Canvas, mission: Mission) -> None:
        """The main route is always drawn, and a way round a mission only once it can be taken."""
        for number, id in enumerate(mission.after):
            sailed, start = self._voyage.is_won(id), self.place_of(self._voyage.missions[id])
            if sailed or not number:
                draw_route(canvas, start, self.place_of(mission), sailed, main=not number)

    def _draw_mission(self, canvas: Canvas, mission: Mission) -> None:
        (x, y), side, voyage = self.place_of(mission), self._disc, self._voyage
        disc, is_open = Box.around((x, y), side, side), voyage.is_open(mission)
        chosen = mission is self._chosen
        if chosen:
            canvas.glow((x, y), 2.4 * side, theme.AMBER, 0.8)
            ship, berth = (
                Ship(1, *FIRST_SHIPS[0]),
                (x, disc.y - side * (0.6 if mission.boss else 0.2)),
            )
            canvas.hull(ship, berth, side / 2.6, livery=self._settings.livery)
        edge = theme.AMBER if chosen else theme.TEXT if is_open else theme.FAINT
        canvas.panel(disc, theme.RAISED if is_open else theme.NIGHT, edge, 3, side / 2)
        if mission.boss:
            frame, opacity = int(voyage.is_won(mission.id)), 1 if is_open else 0.55
            canvas.sprite(mission.boss, frame, (x, y - side / 6), 1.5 * side, opacity)
        elif mission.character and is_open:
            canvas.stamp(*heraldry.crest(mission.character), [(x, y)], 0.8 * side)
        else:
            emblem = _EMBLEMS[mission.type] if is_open else honours.PADLOCK
            canvas.stamp(*emblem, [(x, y)], 0.62 * side)
        if voyage.has_pennant(mission.id):
            canvas.stamp(*honours.FLAG, [(disc.right, disc.y + side / 5)], 0.6 * side)
        stars = disc.strip(side - 4, side / 2.8)
        if is_open:
            honours.draw_stars(voyage.stars(mission.id), canvas, stars.inset(-4, 0))
        if self.box.w >= _NAMES_FROM and self.box.h >= 320:
            width = min(0.25 * self.box.w, 2 * (x - self.box.x) - 16, 2 * (self.box.right - x) - 16)
            top = (stars if is_open else disc).bottom + 4
            ink = theme.AMBER if chosen else theme.TEXT if is_open else theme.DIM
            draw_name(canvas, tr_data(mission.name), (x, top), width, ink)


@contextmanager
def charted(canvas: Canvas, box: Box, settings: Settings) -> Iterator[None]:
    """The sea and its coasts go under what is drawn meanwhile, and the weather over it."""
    frame = sea_frame(canvas)
    canvas.sea(box, frame)
    with canvas.clipped(box):
        _draw_coasts(canvas, box, canvas.waters)
        yield
    if not settings.reduced_motion:
        scenery.draw_weather(canvas, box, canvas.waters, frame)
    canvas.rim(box, theme.VEIL, 26)
    canvas.outline(box, theme.LINE, 2, 4)


@kept
def draw_name(canvas: Canvas, name: str, top: Point, width: float, ink: Colour) -> None:
    if canvas.fits(name, Face.BOLD, width, 40):
        w, h = canvas.measure(name, theme.SMALLEST_TEXT, Face.BOLD, width)
        label = Box(top[0] - w / 2 - 1, top[1], w + 2, h + 2)
        canvas.panel(label.inset(-5, -1), theme.VEIL, theme.VEIL)
        canvas.text(name, label, theme.SMALLEST_TEXT, ink, "centre", Face.BOLD)


@kept
def draw_route(canvas: Canvas, start: Point, end: Point, sailed: bool, main: bool) -> None:
    dots, size = max(1, int(math.dist(start, end) / 14)), 7 if main else 4
    colour = theme.AMBER if sailed else theme.DIM
    for dot in range(dots):
        box = Box.around(between(start, end, dot / dots), size, size)
        canvas.pill(box.inset(-1, -1), theme.NIGHT)  # or it would be lost on the ice
        canvas.pill(box, colour)


@kept
def _draw_coasts(canvas: Canvas, box: Box, sea: str) -> None:
    """Land along the top and the bottom, clear of the route."""
    rng = Random(sea)
    for number in range(16):
        size = min(box.w, box.h) * rng.choice([0.12, 0.17, 0.24]) // 1
        inland = rng.uniform(-0.2, 0.2) * size
        at = box.x + rng.random() * box.w, box.y + inland if number % 2 else box.bottom - inland
        scenery.draw_land(canvas, scenery.land(sea), [(rng.randrange(12), at)], size)
    if sea in ("night", "storm"):  # the land is painted in sunshine
        canvas.wash(box, theme.NIGHT, 190, *[0] * 5, 190, down=True)

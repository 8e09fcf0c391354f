"""Choosing the way through one sea of a run."""

import math
from collections.abc import Callable
from functools import partial

from game.play.ending import Course, Waypoint
from game.rules.content.refits import FIRST_SHIPS
from game.rules.guns import Battery
from game.rules.ships import Ship
from game.store.settings import Settings
from game.window.board import guns, heraldry, honours
from game.window.board.perks import ICONS, perk_tokens
from game.window.board.refits import weapon_tokens
from game.window.draw import Box, Canvas, Point, clamp, theme
from game.window.platform.events import Action, Event
from game.window.scenes import Context, Scene, To
from game.window.scenes.voyage import chart
from game.window.widgets import Beside, Block, Panel, Row, Stack, Text, Wrap, caption, heading, page
from game.window.widgets.about import Token
from game.window.widgets.fields import Field
from game.words import phrases
from game.words.language import tr, tr_data


class CourseScene(Scene):
    """Any place can be looked at, but only the next can be sailed to."""

    def __init__(self, context: Context, course: Course) -> None:
        super().__init__(context)
        self.course = course
        self.chosen = next(each for each in course.waypoints if each.take)
        self.controls.start_at("chart")

    @property
    def sea(self) -> str:
        return self.course.sea

    def enter(self) -> None:
        self.context.audio.music(self.sea)

    def handle(self, event: Event) -> None:
        on_chart = isinstance(self.controls.focus, _Ways)
        super().handle(Action.ACCEPT if on_chart and event is Action.SELECT else event)

    def _choose(self, waypoint: Waypoint) -> None:
        self.chosen = waypoint

    def _sail(self) -> None:
        if self.chosen.take:
            self.go(self.chosen.take())

    def layout(self, room: Box) -> Block:
        course = self.course
        ways = _Ways(course, self.chosen, self._choose, self.context.settings)
        ways.tall(200, 900).wants(max(300, 0.5 * room.w))
        about = self._about().wide(max(250, min(420, 0.27 * room.w)))
        held = Beside(weapon_tokens(course.fleet), perk_tokens(course.fleet.perks))
        sail = page.forward(tr("Set sail"), self._sail, enabled=bool(self.chosen.take))
        body, back = Stack(Beside(ways, about), held), page.back(self.leads(To.BACK))
        return page.page(room, course.title, course.note, body, back, sail)

    def _about(self) -> Block:
        chosen, rules = self.chosen, self.chosen.rules
        sort = tr("Hard battle") if chosen.hard else tr("Battle") if rules else ""
        sort = tr("Boss") if rules and rules.force(1).body else sort
        crest = heraldry.picture(heraldry.crest(chosen.who), 48) if chosen.who else None
        label = caption(sort, theme.RED if chosen.hard else theme.DIM, "left")
        name = Stack(label, heading(chosen.name, 26, theme.AMBER), gap=0)
        enemy = rules.force(1) if rules else None
        ships = {ship.number: ship for ship in enemy.fleet} if enemy else {}
        armed = (_gunner(ships[each.ship], each) for each in (enemy.guns if enemy else ()))
        return Panel(
            Stack(
                Row(crest, name.wants(120), gap=4),
                Text(chosen.about, theme.SMALL_TEXT),
                Wrap(*armed, gap=0, across=2),
                Text(chosen.prize, theme.SMALL_TEXT, theme.AMBER),
                Text(phrases.sea_rule(rules), theme.SMALLEST_TEXT, theme.CYAN) if rules else None,
                gap=theme.SMALL_GAP,
            )
        )


def _gunner(ship: Ship, battery: Battery) -> Block:
    words = Text(f"{phrases.ship_name(ship)}: {tr_data(battery.gun.name)}", theme.SMALLEST_TEXT)
    line = Row(heraldry.picture(guns.icon(battery.gun), 24), words.wants(100), gap=6)
    return Token(f"about_{ship.number}", line, partial(heraldry.about_gun, battery, theme.AMBER))


class _Ways(Field):
    """A click chooses a place. Left and Right go from one to the next."""

    def __init__(
        self,
        course: Course,
        chosen: Waypoint,
        choose: Callable[[Waypoint], None],
        settings: Settings,
    ) -> None:
        super().__init__("chart", "", Block())
        self._waypoints, self._chosen, self._choose = course.waypoints, chosen, choose
        self._settings = settings

    @property
    def _disc(self) -> float:
        return clamp(min(self.box.w / 10, self.box.h / 6), 32, 72) // 1

    def place_of(self, waypoint: Waypoint) -> Point:
        across, down = waypoint.at
        return self.box.x + across * self.box.w, self.box.y + down * self.box.h

    def click(self, at: Point) -> None:
        self._choose(min(self._waypoints, key=lambda each: math.dist(at, self.place_of(each))))

    def step(self, direction: int) -> None:
        every = self._waypoints
        self._choose(every[(every.index(self._chosen) + direction) % len(every)])

    def _ahead(self) -> list[Waypoint]:
        """Those that can still be reached."""
        ahead = [each for each in self._waypoints if each.take]
        for each in ahead:  # it grows
            ahead += [to for n in each.onward if (to := self._waypoints[n]) not in ahead]
        return ahead

    def draw(self, canvas: Canvas) -> None:
        ahead = self._ahead()
        with chart.charted(canvas, self.box, self._settings):
            for start in self._waypoints:
                for end in (self._waypoints[number] for number in start.onward):
                    lit = start.sailed and (end.sailed or bool(end.take))
                    ends = self.place_of(start), self.place_of(end)
                    chart.draw_route(canvas, *ends, lit, main=lit or start in ahead)
        for waypoint in self._waypoints:
            self._draw_waypoint(canvas, waypoint, waypoint in ahead)
        for here in [each for each in self._waypoints if each.sailed][-1:]:
            ship, livery = Ship(1, *FIRST_SHIPS[0]), self._settings.livery
            canvas.hull(ship, self.place_of(here), self._disc / 2.2, livery=livery)

    def _draw_waypoint(self, canvas: Canvas, waypoint: Waypoint, ahead: bool) -> None:
        at, side, opacity = self.place_of(waypoint), self._disc, 1 if ahead else 0.3
        disc, chosen = Box.around(at, side, side), waypoint is self._chosen
        if chosen or waypoint.take:
            canvas.glow(
                at, 2.4 * side, theme.AMBER if chosen else theme.TEXT, 0.8 if chosen else 0.5
            )
        edge = theme.AMBER if chosen else theme.TEXT if waypoint.take else theme.FAINT
        fill = theme.DANGER_DARK if waypoint.hard else theme.RAISED
        canvas.panel(disc, fill if ahead else theme.NIGHT, edge, 3, side / 2)
        if waypoint.rules and waypoint.rules.force(1).body:
            canvas.sprite(waypoint.who, 0, at, 1.7 * side)
            return
        icon = heraldry.crest(waypoint.who) if waypoint.who else ICONS["port"]
        canvas.sprite(*icon, at, 0.74 * side // 1, opacity)
        if waypoint.hard:
            canvas.sprite(*honours.CUTLASSES, (disc.right - 3, disc.y + 6), side // 1.7, opacity)
        if ahead and (waypoint.hard or not waypoint.who) and self.box.h >= 320:
            name, ink = (tr("Hard"), theme.RED) if waypoint.hard else (waypoint.name, theme.CYAN)
            chart.draw_name(canvas, name, (at[0], disc.bottom + 4), self.box.w / 5, ink)

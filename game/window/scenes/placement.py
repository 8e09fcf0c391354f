"""Arranging a fleet, by dragging, by clicking or by keys."""

import math
from collections.abc import Callable

from game.files.fleet import SHIPPED
from game.play.layout_editor import LayoutEditor
from game.play.session import Session
from game.rules import Cell
from game.rules.refusals import IllegalPlacement, NoLayout
from game.rules.ships import Ship
from game.window.board import cards, frame
from game.window.draw import Box, Canvas, Point, art, theme
from game.window.platform import events
from game.window.platform.events import ARROWS, NOWHERE, Event, Key
from game.window.scenes import Context, Scene, To
from game.window.widgets import Action, Button, buttons
from game.words import phrases
from game.words.language import tr_count
from game.words.refusals import explain

_DRAG = 10
_KEYS = "Arrow keys move. Space picks up and sets down. Tab takes the next ship. Right click turns."


class PlacementScene(Scene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        rules = session.rules
        self.editor = LayoutEditor(rules)
        self.grid = frame.grid(session.rules.board, session.kind.notation)
        slots = cards.card_boxes(frame.RIGHT, len(rules.fleet))
        self.dock = dict(zip(rules.fleet, slots, strict=True))
        self.cursor: Cell | None = None
        self.message = "Drag a ship from the dock to the sea, or press Shuffle.", theme.TEXT
        self._pointer = NOWHERE
        self._pressed_at: Point | None = None
        self._held_before: Ship | None = None
        tools = [
            Action("put_back", "Put back", "Del", self._return_to_dock),
            Action("undo", "Undo", "Z", lambda: self._change(self.editor.undo)),
            Action("clear", "Clear", "C", lambda: self._change(lambda: self.editor.replace(()))),
            Action("rotate", "Rotate", "R", self._rotate),
            Action("shuffle", "Shuffle", "S", self._shuffle),
        ]
        start, menu = frame.button_boxes(2)
        self._start = Button("start", start, "", "", self._begin)
        pause = Button("menu", menu, "Menu", "Esc", self.leads(To.PAUSE))
        boxes = frame.LEFT.strip(0, 260).rows(len(tools), theme.GAP)
        self.offer([*buttons(boxes, tools), self._start, pause], menu=False)
        self.controls["undo"].repeats = self.controls["shuffle"].repeats = True
        self._refresh_buttons()

    def enter(self) -> None:
        self.context.audio.music("sea")

    def handle(self, event: Event) -> None:
        if not self.controls.handle(event):
            self._arrange(event)
        self._refresh_buttons()

    def _arrange(self, event: Event) -> None:
        match event:
            case events.Move(at):
                self._pointer, self.cursor = at, self.grid.cell_at(at)
            case events.Press(at):
                self._press(at)
            case events.Release(at):
                self._release(at)
            case events.RightClick() | events.Wheel():
                self._rotate()
            case Key(name) if name in ARROWS:
                self._pointer, self.cursor = NOWHERE, self.grid.stepped(self.cursor, ARROWS[name])
            case Key("Tab", shift):
                self._take_next(-1 if shift else 1)
            case Key("Space" | "Enter"):
                self._use_key()
            case Key("Backspace") if self.editor.held:  # a Mac's delete key
                self._return_to_dock()
            case Key("*") if self._start.enabled:
                self._begin()

    def _press(self, at: Point) -> None:
        editor = self.editor
        self._pointer, self.cursor = at, self.grid.cell_at(at)
        self._pressed_at, self._held_before = at, editor.held
        if ship := self._docked_at(at):
            editor.take(ship, cards.cell_under(self.dock[ship], ship, at))
            self._say_held()
        elif not editor.held and self.cursor and editor.lift(self.cursor):
            self._say_held()

    def _release(self, at: Point) -> None:
        """A drag or a second click sets the ship down. After a first click it stays in hand."""
        pressed_at, self._pressed_at = self._pressed_at, None
        if not (pressed_at and self.editor.held):
            return
        self.cursor = self.grid.cell_at(at)
        dragged = math.dist(pressed_at, at) > _DRAG
        second_click = self.editor.held == self._held_before
        from_dock = frame.RIGHT.holds(pressed_at)
        if self.cursor:
            if dragged or second_click:
                self._set_down()
        elif frame.RIGHT.holds(at):
            if second_click or not from_dock:
                self._return_to_dock()
            else:
                self.editor.take(self.editor.held)  # a click takes it by its bottom-left cell

    def _use_key(self) -> None:
        if self.editor.held and self.cursor:
            self._set_down()
            if not self.editor.held and self.editor.waiting:
                self.editor.take(self.editor.waiting[0])
                self.cursor = self.editor.room_from(self.cursor)
        elif self.cursor and self.editor.lift(self.cursor):
            self._say_held()
        elif self.editor.waiting or self.editor.held:
            self._take_next(0 if self.editor.held else 1)

    def _take_next(self, step: int) -> None:
        fleet, editor = self.session.rules.fleet, self.editor
        ships = [ship for ship in fleet if ship in (editor.waiting or fleet) or ship == editor.held]
        editor.take(ships[(ships.index(editor.held) + step) % len(ships) if editor.held else 0])
        self.cursor = self.cursor or self.grid.stepped(None, (0, 0))
        self._say_held()

    def _docked_at(self, at: Point) -> Ship | None:
        return next((ship for ship, box in self.dock.items() if box.holds(at)), None)

    def _say_held(self) -> None:
        assert self.editor.held
        self.message = f"Where does the {self.editor.held.name} go?", theme.TEXT
        self.context.audio.play("click")

    def _set_down(self) -> None:
        ghost = self.editor.ghost(self.cursor) if self.cursor else None
        if not ghost:
            return
        try:
            self.editor.set_down(ghost)
        except IllegalPlacement as refusal:
            self._refuse(refusal)
        else:
            self.message = phrases.placed(ghost.ship), theme.CYAN
            self.context.audio.play("place", self.grid.midships(ghost)[0] / theme.SCREEN.w)

    def _refuse(self, reason: Exception) -> None:
        self.message = explain(reason), theme.RED
        self.context.audio.play("knock")

    def _rotate(self) -> None:
        """Turn the ship in hand; or the one at the cursor; or the next one to be taken."""
        next_way = self.editor.across
        in_place = not self.editor.held and self.cursor and self.editor.lift(self.cursor)
        self.editor.turn(self.cursor)
        self.context.audio.play("rotate")
        if in_place:
            self._set_down()
            if not self.editor.held:
                self.editor.across = next_way
        elif not self.editor.held:
            way = "across" if self.editor.across else "up and down"
            self.message = f"The next ship will lie {way}.", theme.TEXT

    def _return_to_dock(self) -> None:
        self._change(lambda: self.editor.replace(self.editor.resting))

    def _shuffle(self) -> None:
        try:
            self._change(lambda: self.editor.replace(self.session.shuffle()))
        except NoLayout as reason:
            self._refuse(reason)
        else:
            self.context.audio.play("place")

    def _change(self, change: Callable[[], None]) -> None:
        change()
        left = len(self.editor.waiting)
        text = (
            f"{tr_count('{count} ship', '{count} ships', left)} to place."
            if left
            else "The fleet is ready."
        )
        self.message = text, theme.TEXT

    def _begin(self) -> None:
        self.session.place(self.editor.layout)
        self.go(To.GAME)

    def _refresh_buttons(self) -> None:
        editor, start = self.editor, self._start
        self.controls["put_back"].enabled = editor.held is not None
        self.controls["undo"].enabled = editor.can_undo
        self.controls["clear"].enabled = bool(editor.layout)
        start.enabled = not (editor.waiting and self.session.rules.all_ships)
        start.primary = not editor.waiting
        start.key = "*" if start.enabled and (editor.held or editor.waiting) else "Enter"
        if start.enabled and editor.waiting:
            placed = tr_count("{count} ship", "{count} ships", len(editor.layout))
            start.label = f"Start with {placed}" if editor.layout else "End with no ships"
        else:
            start.label = "Start"

    def draw(self, canvas: Canvas, blend: float) -> None:
        kind, editor, path = self.session.kind, self.editor, self.session.kind.fleet_file
        source = f"From {path.name}" if path and path != SHIPPED else ""
        placer = self.session.seats[self.session.placer or 0].name
        title, status = placer if self.session.shared else kind.title, self.session.status
        canvas.regions(
            self,
            frame.heading(frame.LEFT, title, kind.subtitle),
            frame.heading(frame.RIGHT, "Dock", source),
            frame.message(*((status, theme.AMBER) if status else self.message)),
            frame.footer(_KEYS),
            self.grid.labels(self.cursor),
        )
        for ship, box in self.dock.items():
            hot = ship == editor.held or box.holds(self._pointer)
            edge = theme.AMBER if hot else theme.LINE if ship in editor.waiting else theme.FAINT
            cards.draw_card(canvas, box, ship, away=ship not in editor.waiting, edge=edge)
        self.controls.draw(canvas)
        edge = theme.AMBER if editor.held else theme.LINE
        self.grid.draw_sea(canvas, self.context.ambient_frame, edge)
        for placed in editor.layout:
            self.grid.draw_ship(canvas, placed, 0.25 if placed.ship == editor.held else 1)
        self._draw_hand(canvas)

    def _draw_hand(self, canvas: Canvas) -> None:
        grid, editor = self.grid, self.editor
        if self.cursor and (ghost := editor.ghost(self.cursor)):
            fits = editor.fits(ghost)
            colour = theme.CYAN if fits else theme.RED
            with canvas.clipped(grid.box.inset(-40, -40)):
                canvas.panel(grid.footprint(ghost), theme.faded(colour, 110), colour, 2, 5)
                grid.draw_ship(canvas, ghost, 1 if fits else 0.55)
            if not fits:  # a shape as well as a colour: the sign for no entry
                side = max(18, 0.6 * grid.cell)
                sign = Box.around(grid.centre(self.cursor), side, side)
                canvas.panel(sign, theme.RED, theme.TEXT, 2, radius=side / 2)
                canvas.pill(Box.around(sign.centre, 0.62 * side, 0.18 * side), theme.TEXT)
        elif ghost := editor.ghost(Cell(0, 0)):  # off the board, and still held by the same cell
            (x, y), (grip_x, grip_y) = grid.midships(ghost), grid.centre(Cell(0, 0))
            at = self._pointer[0] + x - grip_x, self._pointer[1] + y - grip_y
            canvas.hull(ghost.ship, at, grid.cell, across=ghost.across, opacity=0.85)
        elif self.cursor:
            canvas.sprite("marks", art.RETICLE, grid.centre(self.cursor), grid.cell)

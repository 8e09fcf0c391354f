"""Arranging a fleet, by dragging, by clicking or by directions."""

import math
from collections.abc import Callable

from game.play.layout_editor import LayoutEditor
from game.play.session import Session
from game.rules import Cell
from game.rules.refusals import IllegalPlacement, NoLayout
from game.rules.ships import Layout, Ship
from game.window.board import Grid, frame, heraldry
from game.window.board.cards import CardLook, FleetCards
from game.window.board.grid import stepped
from game.window.board.layout_view import LayoutView
from game.window.draw import Box, Colour, Point, theme
from game.window.platform import events
from game.window.platform.events import DIRECTIONS, NOWHERE, Action, Device, Event, Key
from game.window.scenes import Context, Scene, To, prompts
from game.window.scenes.routes import ToDefences
from game.window.widgets import Block, Button, Image, Stack
from game.words import phrases
from game.words.language import tr, tr_count, tr_later
from game.words.refusals import explain

_DRAG = 10
_LIFT = 64
_HINTS = {
    Device.DESK: tr_later(
        "Arrow keys move. Space picks up and sets down. Tab takes the next ship."
    ),
    Device.TOUCH: tr_later("Drag a ship, or tap it and then a cell."),
    Device.GAMEPAD: tr_later("A picks up and sets down. RB takes the next ship."),
}


class PlacementScene(Scene):
    has_board = True

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.editor = LayoutEditor(session.rules, session.force.fleet)
        livery = "" if session.shared else context.settings.livery
        self.board = LayoutView(self.editor, session.mode.notation, livery, session.force.vital)
        self.dock = FleetCards(self.editor.fleet, self._card_look, handled=True)
        self.message: tuple[str, Colour] = "", theme.TEXT
        self._awards = context.store.awards()
        self._pointer = NOWHERE
        self._pressed_at: Point | None = None
        self._from_dock = self._dragging = False
        self._held_before: Ship | None = None
        if session.rules.has_guns:  # there is a battle every few minutes
            self.editor.replace(session.shuffle())
            self.message = tr("Your fleet is deployed. Move any ship, or press Start."), theme.TEXT

    @property
    def grid(self) -> Grid:
        return self.board.grid

    @property
    def cursor(self) -> Cell | None:
        return self.board.lit

    def enter(self) -> None:
        self.context.audio.music(self.session.rules.sea or "sea")

    # The screen

    def layout_state(self) -> object:
        return self.editor.layout, bool(self.editor.held)

    def layout(self, room: Box) -> Block:
        session, mode, path = self.session, self.session.mode, self.session.mode.setup.fleet_file
        placer = phrases.player_name(session.seats[session.placer or 0])
        title = placer if session.shared else tr(mode.title)
        orders = prompts.orders(mode, self._awards, brief=True)
        left = frame.Column(title, mode.briefing().subtitle, orders)
        source = tr("From {file}", file=path.name) if path else ""
        self.dock = FleetCards(self.editor.fleet, self._card_look, handled=True)
        middle = Stack(frame.message(room, self._words), self.board, gap=0)
        dock, hint = frame.Column(tr("Dock"), source, self.dock), tr(_HINTS[self.context.device])
        screen = frame.around(room, middle, left, dock, self._buttons(), hint)
        in_hand = Image(lambda canvas, _: self.board.draw_carried(canvas, self._pointer))
        return Block(screen, in_hand)

    def _words(self) -> tuple[str, Colour]:
        if status := self.session.opponent.contact.status:
            return status, theme.AMBER
        if self.message[0]:
            return self.message
        if self.context.device is Device.GAMEPAD:
            return tr("Press A to take a ship from the dock, or choose Shuffle."), theme.TEXT
        return tr("Drag a ship from the dock to the sea, or press Shuffle."), theme.TEXT

    def _card_look(self, ship: Ship) -> CardLook:
        waiting = ship in self.editor.waiting
        hot = ship == self.editor.held or self.dock.cards[ship].holds(self._pointer)
        edge = theme.AMBER if hot else theme.LINE if waiting else theme.FAINT
        carries = heraldry.carried(self.session.force, ship)
        return CardLook(away=not waiting, edge=edge, carries=carries)

    @property
    def _may_start(self) -> bool:
        return self.session.rules.drill or not self.editor.waiting

    def _buttons(self) -> list[Button]:
        editor, label = self.editor, tr("Start")
        if self._may_start and editor.waiting:
            label = tr_count(
                "Start with {count} ship", "Start with {count} ships", len(editor.layout)
            )
            label = label if editor.layout else tr("End with no ships")
        key = "*" if self._may_start and (editor.held or editor.waiting) else Action.ACCEPT
        untouched = not (editor.layout or editor.held)
        undo, clear = lambda: self._change(editor.undo), lambda: self._replace(())
        return [
            Button("shuffle", tr("Shuffle"), "S", self._shuffle, primary=untouched, repeats=True),
            Button("rotate", tr("Rotate"), Action.TURN, self._rotate),
            Button(
                "put_back", tr("Put back"), Action.DELETE, self._put_back, enabled=bool(editor.held)
            ),
            Button("undo", tr("Undo"), "Z", undo, enabled=editor.can_undo, repeats=True),
            Button("clear", tr("Clear"), "C", clear, enabled=bool(editor.layout)),
            Button(
                "start",
                label,
                key,
                self._begin,
                primary=not editor.waiting,
                enabled=self._may_start,
            ),
            Button("menu", tr("Menu"), Action.BACK, self.leads(To.PAUSE)),
        ]

    # Input

    def handle(self, event: Event) -> None:
        if event in (Action.NEXT, Action.PREVIOUS) and not self.controls.focus:
            self._take_next(1 if event is Action.NEXT else -1)
        elif not self.controls.handle(event):
            self._arrange(event)

    def _arrange(self, event: Event) -> None:
        match event:
            case events.Motion(at, touch) if self._pressed_at or not touch:
                self._pointer = self._grip(at, touch)
                self.board.lit = self.grid.cell_at(self._pointer)
            case events.Press(at):
                self._press(at)
            case events.Release(at, touch):
                self._release(at, self._grip(at, touch))
                self._pointer = NOWHERE if touch else at
            case events.Wheel():
                self._rotate()
            case Action() if event in DIRECTIONS:
                cursor = stepped(self.grid.board, self.cursor, DIRECTIONS[event])
                self._pointer, self.board.lit = NOWHERE, cursor
            case Action.SELECT | Action.ACCEPT:
                self._select()
            case Action.BACKSPACE if self.editor.held:  # a Mac's delete key
                self._put_back()
            case Key("*") if self._may_start:
                self._begin()

    def _grip(self, at: Point, touch: bool) -> Point:
        """Where the ship in hand is held. A dragged one rides above the finger, to be seen."""
        if touch and self._pressed_at and self.editor.held:
            self._dragging = self._dragging or math.dist(self._pressed_at, at) > _DRAG
        return (at[0], at[1] - _LIFT) if touch and self._dragging else at

    def _press(self, at: Point) -> None:
        editor = self.editor
        ship = self.dock.ship_at(at) if self.controls.map.shows(self.dock, at) else None
        self._pointer, self.board.lit = at, self.grid.cell_at(at)
        self._dragging = False
        self._pressed_at, self._held_before, self._from_dock = at, editor.held, ship is not None
        if ship:
            self.controls.hold_still()
            editor.take(ship, self.dock.cell_under(ship, at))
            self._say_held()
        elif not editor.held and self.cursor and editor.lift(self.cursor):
            self._say_held()

    def _release(self, at: Point, grip: Point) -> None:
        """A drag or a second click sets the ship down. After a first click it stays in hand."""
        pressed_at, self._pressed_at = self._pressed_at, None
        if not (pressed_at and self.editor.held):
            return
        self.board.lit = self.grid.cell_at(grip)
        dragged = self._from_dock or self._dragging or math.dist(pressed_at, at) > _DRAG
        second_click = self.editor.held == self._held_before
        if self.cursor:
            if dragged or second_click:
                self._set_down()
        elif self.controls.map.shows(self.dock, at):
            if second_click or not self._from_dock:
                self._put_back()
            else:
                self.editor.take(self.editor.held)  # a click takes it by its bottom-left cell

    def _select(self) -> None:
        editor = self.editor
        if editor.held and self.cursor:
            self._set_down()
            if not editor.held and editor.waiting:
                editor.take(editor.waiting[0])
                self.board.lit = editor.room_from(self.cursor)
        elif self.cursor and editor.lift(self.cursor):
            self._say_held()
        elif editor.waiting or editor.held:
            self._take_next(0 if editor.held else 1)

    # What the player does

    def _take_next(self, step: int) -> None:
        fleet, editor = self.editor.fleet, self.editor
        ships = [ship for ship in fleet if ship in (editor.waiting or fleet) or ship == editor.held]
        editor.take(ships[(ships.index(editor.held) + step) % len(ships) if editor.held else 0])
        self.board.lit = stepped(self.grid.board, self.cursor)
        self._say_held()

    def _say_held(self) -> None:
        assert self.editor.held
        name = phrases.ship_name(self.editor.held)
        self.message = tr("Where does the {ship} go?", ship=name), theme.TEXT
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
            self.context.audio.play("place", 0.3 + 0.4 * ghost.start.col / self.grid.board.cols)

    def _refuse(self, reason: Exception) -> None:
        self.message = explain(reason), theme.RED
        self.context.audio.play("knock")

    def _rotate(self) -> None:
        """Turn the ship in hand; or the one at the cursor; or the next one to be taken."""
        editor, next_way = self.editor, self.editor.across
        in_place = not editor.held and self.cursor and editor.lift(self.cursor)
        editor.turn(self.cursor)
        self.context.audio.play("rotate")
        if in_place:
            self._set_down()
            if not editor.held:
                editor.across = next_way
        elif not (editor.held and (self.cursor or self._pointer != NOWHERE)):  # nothing shows it
            across = tr("The next ship will lie across.")
            down = tr("The next ship will lie up and down.")
            self.message = across if editor.across else down, theme.TEXT

    def _put_back(self) -> None:
        self._replace(self.editor.resting)

    def _shuffle(self) -> None:
        try:
            self._replace(self.session.shuffle())
        except NoLayout as reason:
            self._refuse(reason)
        else:
            self.context.audio.play("place")

    def _replace(self, layout: Layout) -> None:
        self._change(lambda: self.editor.replace(layout))

    def _change(self, change: Callable[[], None]) -> None:
        change()
        left = len(self.editor.waiting)
        text = tr_count("{count} ship to place.", "{count} ships to place.", left)
        self.message = text if left else tr("The fleet is ready."), theme.TEXT

    def _begin(self) -> None:
        if self.session.force.defence:
            self.go(ToDefences(self.editor.layout))
            return
        self.session.place(self.editor.layout)
        self.go(To.GAME)

"""The last step of placing, for a commander with a secret defence."""

from game.play.session import Session
from game.rules import Cell
from game.rules.ships import Layout
from game.rules.weapons import Defence
from game.window.board import Grid, GridBlock, frame, heraldry
from game.window.board.grid import stepped
from game.window.board.weapon_effects import show_of
from game.window.draw import Box, Canvas, Colour, art, theme
from game.window.platform.events import DIRECTIONS, Action, Event, Motion, Press
from game.window.scenes import Context, Scene, To
from game.window.widgets import Block, Button, Image, Stack, Text, page
from game.words import phrases
from game.words.language import tr, tr_data


class DefenceScene(Scene):
    """They start out laid at random. Choosing a cell moves the oldest there."""

    has_board = True

    def __init__(self, context: Context, session: Session, layout: Layout) -> None:
        super().__init__(context)
        assert session.force.commander and session.force.defence
        self.session, self._layout = session, layout
        self._commander, self._defence = session.force.commander, session.force.defence
        self._board = GridBlock(session.rules.board, session.mode.notation)
        self._refused = False
        self.cells: list[Cell] = []
        self._shuffle()

    @property
    def grid(self) -> Grid:
        return self._board.grid

    def _shuffle(self) -> None:
        laid = self._defence.laid_at_random(self.grid.board, self._layout, self.session.rng)
        self.cells = sorted(laid)

    def layout(self, room: Box) -> Block:
        defence, force = self._defence, self.session.force
        (carrier,) = (force.carrier(each) for each in force.abilities if each.weapon == defence)
        ship = phrases.ship_name(carrier) if carrier else ""
        about = Stack(
            Text(tr_data(defence.summary)),
            Text(tr("They are lost if the {ship} sinks.", ship=ship), colour=theme.DIM),
        )
        left = frame.Column(tr_data(defence.name), "", about)
        crest = heraldry.picture(heraldry.crest(self._commander.id), 60, 220)
        right = frame.Column(tr_data(self._commander.name), "", crest)
        sea = Block(self._board, Image(self._draw_fleet))
        buttons = [
            Button("shuffle", tr("Shuffle"), "S", self._shuffle, repeats=True),
            page.forward(tr("Start"), self._begin),
            page.back(self.leads(To.BACK)),
        ]
        middle = Stack(frame.message(room, self._words), sea, gap=0)
        return frame.around(room, middle, left, right, buttons)

    def _words(self) -> tuple[str, Colour]:
        return _advice(self._defence), theme.RED if self._refused else theme.TEXT

    def _draw_fleet(self, canvas: Canvas, box: Box) -> None:
        grid = self.grid
        for placed in self._layout:
            grid.draw_ship(canvas, placed, livery=self.context.settings.livery)
        grid.draw_defences(canvas, show_of(self._defence).icon, self.cells)
        if self._board.lit:
            canvas.stamp("marks", art.RETICLE, [grid.centre(self._board.lit)], grid.cell)

    def handle(self, event: Event) -> None:
        if self.controls.handle(event):
            return
        match event:
            case Motion(at, touch=False):
                self._board.lit = self.grid.cell_at(at)
            case Press(at) if cell := self.grid.cell_at(at):
                self._lay(cell)
            case Action() if event in DIRECTIONS:
                self._board.lit = stepped(self.grid.board, self._board.lit, DIRECTIONS[event])
            case Action.SELECT if self._board.lit:
                self._lay(self._board.lit)

    def _lay(self, cell: Cell) -> None:
        """Choosing one that is laid takes it up, so that it is the one to move."""
        self._refused = cell not in self._defence.places(self.grid.board, self._layout)
        self.context.audio.play("knock" if self._refused else "place")
        if cell in self.cells:
            self.cells.remove(cell)
        elif not self._refused:
            self.cells = [*self.cells, cell][-self._defence.count :]

    def layout_state(self) -> object:
        return self._refused

    def _begin(self) -> None:
        self.session.place(self._layout, frozenset(self.cells))
        self.go(To.GAME)


def _advice(defence: Defence) -> str:
    if defence.on_ships:
        return tr("Choose a cell of a ship to move a net there.")
    return tr("Choose a cell of open water to move a mine there.")

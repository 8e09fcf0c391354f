"""Copying a puzzle in from print."""

from functools import partial

from game.modes import puzzles
from game.play.jobs import Job
from game.play.puzzles.transcript import LENGTHS, SIDES, Transcript
from game.rules import Cell
from game.rules.puzzles.puzzle import BLANK, GIVENS
from game.window.board import frame
from game.window.board.puzzles.pieces import draw_given
from game.window.board.puzzles.sheet_view import SheetLook, SheetView
from game.window.board.puzzles.tally import FleetTally
from game.window.draw import Box, Canvas, Colour, Face, theme
from game.window.platform.events import DIRECTIONS, Action, Device, Event, Key, Press
from game.window.scenes import Context, Scene, To
from game.window.scenes.routes import ToConfirm
from game.window.widgets import (
    Block,
    Button,
    CardButton,
    Image,
    Row,
    Slider,
    Stack,
    Text,
    Wrap,
    page,
)
from game.words.language import tr
from game.words.notation import LETTER_NUMBER


class EntryScene(Scene):
    has_board = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.draft = Transcript(context.settings)
        self._new_board()

    def _new_board(self) -> None:
        puzzle = self.draft.puzzle
        self.board = SheetView(puzzle.board, SheetLook(puzzle, puzzle.start), LETTER_NUMBER)
        self.board.lit = puzzle.lanes[0].place

    @property
    def _cursor(self) -> Cell:
        return self.board.lit or Cell(0, 0)

    @property
    def _on_a_count(self) -> bool:
        return self._cursor not in self.draft.puzzle.board

    def layout_state(self) -> object:
        return self.draft.puzzle, self._on_a_count

    def layout(self, room: Box) -> Block:
        draft, side = self.draft, len(self.draft.puzzle.rows)
        self.board.look = SheetLook(draft.puzzle, draft.puzzle.start)
        middle = Stack(frame.message(room, self._words), self.board, gap=0)
        asked = ToConfirm(
            tr("Start again?"), tr("The counts and givens will go."), tr("Clear"), draft.clear
        )
        facts = Stack(
            Slider("size", tr("Size"), "S", SIDES, side, self._resize),
            Text(tr("The fleet. Press a ship for one more."), theme.SMALL_TEXT, theme.DIM),
            Wrap(*map(self._ships, LENGTHS), gap=4),
            gap=theme.SMALL_GAP,
        )
        left = frame.Column(tr("Your own"), "", facts)
        right = frame.Column("", "", self._palette())
        buttons = [
            Button("forward", tr("Play"), "P", self._play, primary=True),
            Button("clear", tr("Clear"), "X", self.leads(asked)),
            page.back(self.leads(To.BACK)),
        ]
        return frame.around(room, middle, left, right, buttons)

    def _ships(self, length: int) -> Button:
        count, add = self.draft.puzzle.lengths.count(length), partial(self.draft.add_ship, length)
        hull = Stack(FleetTally([length]).tall(12, 12), centred=True).wide(12 * length)
        label = Row(hull, Text(f"× {count}", face=Face.BOLD, align="right").wants(30), gap=2)
        return Button(f"ships_{length}", label, "", add, lit=count > 0, repeats=True)

    def _words(self) -> tuple[str, Colour]:
        if self._on_a_count:
            return tr("Give this line’s count. The next one follows."), theme.TEXT
        return tr("Choose a cell, and then what is printed in it."), theme.TEXT

    def _palette(self) -> Block:
        faces: dict[str, Block] = {
            sign: Image(partial(_draw_sign, sign)).tall(30) for sign in GIVENS
        }
        if self._on_a_count:
            numbers = map(str, range(len(self.draft.puzzle.rows) + 1))
            faces = {n: Text(n, face=Face.BOLD, align="centre") for n in numbers}
        keys = (
            CardButton(f"put_{each}", face, "", partial(self._put, each), repeats=True).wide(48)
            for each, face in faces.items()
        )
        return Wrap(*keys, gap=4)

    def handle(self, event: Event) -> None:
        if self.controls.handle(event):
            return
        match event:
            case Press(at) if place := self.board.place_at(at):
                self.board.lit = place
            case Action() if event in DIRECTIONS:
                self.board.step(*DIRECTIONS[event])
            case Action.SELECT:
                self._cycle(1)
            case Action.TURN if self.context.device is Device.GAMEPAD:
                self._cycle(-1)
            case Action.DELETE | Action.BACKSPACE if not self._on_a_count:
                self._put(BLANK)
            case Action.ACCEPT:
                self._play()
            case Key(name) if name.isdigit() == self._on_a_count:
                if name.isdigit() or name.lower() in GIVENS:
                    self._put(name.lower())

    def _put(self, choice: str) -> None:
        if self._on_a_count:
            self.board.lit = self.draft.count(self._cursor, int(choice))
        else:
            self.draft.give(self._cursor, choice)

    def _cycle(self, step: int) -> None:
        """For a gamepad, which would otherwise go to and fro between the board and the buttons."""
        puzzle, place = self.draft.puzzle, self._cursor
        if lane := next((lane for lane in puzzle.lanes if lane.place == place), None):
            self.draft.count(place, (lane.wanted + step) % (lane.cells.bit_count() + 1))
        else:
            index = GIVENS.index(dict(puzzle.givens).get(place, BLANK))
            self.draft.give(place, GIVENS[(index + step) % len(GIVENS)])

    def _resize(self, side: int) -> None:
        self.draft.resize(side)
        self._new_board()

    def _play(self) -> None:
        self.go(Job(puzzles.brought(self.draft.puzzle)))


def _draw_sign(sign: str, canvas: Canvas, box: Box) -> None:
    square = Box.around(box.centre, 32, 32)
    if sign == BLANK:
        canvas.panel(square.inset(3, 3), theme.PAPER, theme.PAPER_LINE, 1, 0.5)
    else:
        draw_given(canvas, square, sign)

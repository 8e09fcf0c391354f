"""From what the player does to marks on a puzzle. It neither lays out nor draws."""

from game.play.puzzles import pen
from game.play.puzzles.pen import Stroke
from game.play.puzzles.sheet import Sheet
from game.rules import Cell
from game.rules.puzzles.puzzle import BLANK, SHIP, WATER, Marks
from game.window.board.puzzles.sheet_view import SheetView
from game.window.draw import clamp
from game.window.platform.audio import Audio
from game.window.platform.events import DIRECTIONS, NOWHERE, Action, Event, Motion, Press, Release
from game.words.language import tr, tr_count


class Marking:
    def __init__(self, sheet: Sheet, view: SheetView, audio: Audio) -> None:
        self._sheet, self._view, self._audio = sheet, view, audio
        self.pen = WATER
        """The mark that a first click makes."""
        self.stroke: Stroke | None = None
        self.remark = ""

    @property
    def marks(self) -> Marks:
        """With the stroke in hand."""
        sheet = self._sheet
        return self.stroke.over(sheet.puzzle, sheet.marks) if self.stroke else sheet.marks

    def handle(self, event: Event) -> None:
        view = self._view
        match event:
            case Motion(at) if self.stroke and at != NOWHERE:
                self._reach(self.stroke, at)
            case Motion(at, touch=False):
                view.lit = view.place_at(at)
            case Press(at, touch) if place := view.place_at(at):
                view.lit = None if touch else place
                self._begin(place, pen.after(self._mark_at(place), self.pen))
            case Release(at) if self.stroke:
                self._reach(self.stroke, at)
                self.finish()
            case Action() if event in DIRECTIONS:
                view.step(*DIRECTIONS[event])
            case Action.SELECT | Action.ACCEPT | Action.TURN if not view.lit:
                view.lit = Cell(0, 0) if event is not Action.TURN else None
            case Action.SELECT | Action.ACCEPT if view.lit:
                self._dab(view.lit, pen.after(self._mark_at(view.lit), self.pen))
            case Action.TURN if view.lit:
                mark = pen.other(self.pen)
                self._dab(view.lit, BLANK if self._mark_at(view.lit) == mark else mark)
            case Action.DELETE | Action.BACKSPACE if view.lit and view.lit in view.grid.board:
                self._dab(view.lit, BLANK)

    def _mark_at(self, cell: Cell) -> str:
        return pen.mark_at(self._sheet.marks, cell)

    def _dab(self, place: Cell, mark: str) -> None:
        self._begin(place, mark)
        self.finish()

    def _begin(self, place: Cell, mark: str) -> None:
        self.finish()
        self.remark = ""
        if place not in self._sheet.puzzle.board:
            self._fill(place)
            return
        free = self._sheet.is_free(place)  # a drag may still start from a given
        self.stroke = Stroke(place, mark if free else self.pen, place)
        self._audio.play("place" if free and mark == SHIP else "click")

    def _reach(self, stroke: Stroke, at: tuple[float, float]) -> None:
        grid = self._view.grid
        row = int(clamp((at[1] - grid.box.y) / grid.cell, 0, grid.board.rows - 1))
        col = int(clamp((at[0] - grid.box.x) / grid.cell, 0, grid.board.cols - 1))
        if stroke.end != (row, col):
            stroke.end = Cell(row, col)
            self._view.lit = self._view.lit and stroke.end
            self._audio.play("tick")

    def finish(self) -> None:
        stroke, marks, self.stroke = self.stroke, self.marks, None
        self._sheet.write(marks)
        on_a_given = stroke and stroke.end == stroke.start and not self._sheet.is_free(stroke.start)
        if stroke and on_a_given and not self._sheet.unfold(stroke.start):
            self.remark = tr("That cell is given.")

    def _fill(self, place: Cell) -> None:
        lane = next(lane for lane in self._sheet.puzzle.lanes if lane.place == place)
        missing = lane.wanted - (lane.cells & self.marks.ships).bit_count()
        filled = self._sheet.fill(lane)
        self._audio.play("rotate" if filled else "knock")
        if missing > 0 and not filled:
            self.remark = tr_count(
                "That line still needs {count} ship cell.",
                "That line still needs {count} ship cells.",
                missing,
            )

"""Choosing a puzzle: today's, a new one, or the player's own."""

from functools import cache
from random import Random

from game.formats.move_text import BadText
from game.formats.puzzle_file import read_code
from game.modes import puzzles
from game.modes.daily import today
from game.play.jobs import Job
from game.rules.puzzles.making import new_puzzle
from game.rules.puzzles.masks import cells_of, mask_of
from game.rules.puzzles.solving import EASY, GRADES, HARD, MEDIUM, found_ships
from game.store import history
from game.window.board.puzzles.sheet_view import SheetLook, SheetView
from game.window.draw import Box, theme
from game.window.scenes import Context, Scene, To
from game.window.scenes.routes import ToSavedGame
from game.window.widgets import (
    Block,
    Button,
    Choice,
    FirstFit,
    Row,
    Stack,
    Text,
    TextBox,
    bound,
    page,
)
from game.words.language import tr, tr_later
from game.words.puzzles import GRADE_NAMES, clock

_LONGEST_CODE = 400  # with the words that it was sent in
_SEARCHED = 20  # of the latest puzzles, for one to go on with
_NEEDS = {
    EASY: tr_later("The counts, the givens, and that ships never touch are enough."),
    MEDIUM: tr_later("You must also ask where each ship still fits."),
    HARD: tr_later("You must also try a cell in your head, and see a rule break."),
}


class PuzzleSetup(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        settings = self._settings = context.settings
        settings.puzzle_size, settings.puzzle_grade = puzzles.chosen(settings)
        self._times = history.times(context.store, puzzles.MODE)
        self._day, self.code = today(), ""
        recent = history.History(context.store, puzzles.MODE).recent(_SEARCHED)
        self._left = next((game for game in recent if game.state == "open"), None)
        self._tried = puzzles.tried_on(context.store, self._day)

    def layout(self, room: Box) -> Block:
        size, grade = puzzles.chosen(self._settings)
        sizes = {each: str(each) for each in puzzles.SIZES}
        grades = {each: tr(GRADE_NAMES[each]) for each in GRADES}
        times = self._times.get(puzzles.level_of(size, size, grade))
        best = tr("Your best: {time}", time=clock(times.best)) if times else ""
        note = tr("Copy one in from print, or drop its file here")
        choices = Stack(
            Choice("size", tr("Size"), "S", sizes, *bound(self._settings, "puzzle_size"), 120),
            Choice("grade", tr("Grade"), "G", grades, *bound(self._settings, "puzzle_grade"), 120),
            Text(f"{tr(_NEEDS[grade])} {best}", theme.SMALL_TEXT, theme.DIM, lines=2),
            self._going_on(),
            Button("today", tr("Today’s puzzle"), "T", self._play_todays, note=self._about_today()),
            Button("own", tr("Your own"), "O", self.leads(To.PUZZLE_ENTRY), note=note),
            TextBox("code", tr("A code"), "C", self.code, self._type, _LONGEST_CODE, ""),
            centred=True,
        )
        look = _sample(size)
        picture = SheetView(look.puzzle.board, look).wants(300)
        body: Block = Row(choices.wants(420), picture, gap=30) if room.w >= 900 else choices
        if page.shape(room) is page.WindowShape.TALL:
            body = FirstFit(Stack(picture.tall(300), choices), choices)
        task = tr("Find the fleet from the counts. There is one solution, and no need to guess.")
        start = page.forward(tr("New puzzle"), self._play_a_new_one)
        if self.code.strip():
            start = page.forward(tr("Open the code"), self._play_the_code)
        return page.page(room, tr("Puzzle"), task, body, page.back(self.leads(To.BACK)), start)

    def _going_on(self) -> Button | None:
        if not (left := self._left) or left == self._tried:
            return None
        about = f"{puzzles.level_name(left.level)}, {clock(left.seconds)}"
        return Button("go_on", tr("Go on"), "U", self.leads(ToSavedGame(left.id)), note=about)

    def _about_today(self) -> str:
        if self._tried and self._tried.state == "open":
            return tr("Go on from {time}", time=clock(self._tried.seconds))
        if self._tried:
            return tr("Solved in {time}", time=clock(self._tried.seconds))
        size, grade = puzzles.due_on(self._day)
        return puzzles.level_name(puzzles.level_of(size, size, grade))

    def _play_todays(self) -> None:
        new = Job(puzzles.of_the_day(self._day))
        self.go(ToSavedGame(self._tried.id, otherwise=new) if self._tried else new)

    def _type(self, text: str) -> None:
        self.code = text

    def _play_the_code(self) -> None:
        try:
            self.go(Job(puzzles.brought(read_code(self.code))))
        except BadText as error:
            self.context.notice.say(f"{tr('A code')}: {error}.")

    def _play_a_new_one(self) -> None:
        self.go(Job(puzzles.new(*puzzles.chosen(self._settings), self.context.rng)))


@cache
def _sample(size: int) -> SheetLook:
    """One that is half done."""
    puzzle, ships = Job(new_puzzle(size, EASY, Random(size))).finish()
    done = mask_of(cell for cell in cells_of(puzzle.sea) if sum(cell) < size - 1)
    marks = puzzle.start.plus(done & ships, done & ~ships)
    return SheetLook(puzzle, marks, found_ships(puzzle, marks))

"""Choosing a puzzle: today's, a new one, or the player's own."""

from functools import cache, partial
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
from game.window.board import heraldry, honours
from game.window.board.puzzles.sheet_view import SheetLook, SheetView
from game.window.draw import Box, theme
from game.window.scenes import Context, To
from game.window.scenes.routes import ToSavedGame
from game.window.scenes.setup import rules_form
from game.window.scenes.setup.scene import Form, SetupScene
from game.window.widgets import (
    Block,
    Button,
    Choice,
    Panel,
    PictureChoice,
    Stack,
    Text,
    TextBox,
    bound,
    heading,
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


class PuzzleSetup(SetupScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        settings = self._settings = context.settings
        settings.puzzle_size, settings.puzzle_grade = puzzles.chosen(settings)
        self._times = history.times(context.store, puzzles.MODE)
        self._day, self.code, self.way = today(), "", "new"
        recent = history.History(context.store, puzzles.MODE).recent(_SEARCHED)
        self._left = next((game for game in recent if game.state == "open"), None)
        self._tried = puzzles.tried_on(context.store, self._day)

    def form(self, room: Box) -> Form:
        size, grade = puzzles.chosen(self._settings)
        level, look = puzzles.level_of(size, size, grade), _sample()
        own = tr("Copy one in from print, or drop its file here")
        leaf = heading(str(self._day.day), 120, theme.AMBER, "centre").tall(40, 400)
        cards = {
            "new": (
                tr("New puzzle"),
                puzzles.level_name(level),
                SheetView(look.puzzle.board, look),
            ),
            "today": (tr("Today’s puzzle"), self._about_today(), Panel(Stack(leaf, centred=True))),
            "own": (tr("Your own"), own, Panel(heraldry.picture(honours.JIGSAW, 40, 400), pad=30)),
        }
        task = tr("Find the fleet from the counts. There is one solution, and no need to guess.")
        ways = PictureChoice("way", task, "W", cards, *bound(self, "way"), page.is_phone(room))
        about = self._about(level, grade) if self.way == "new" else ""
        usual = Stack(self._going_on(), ways, rules_form.footnote(about))
        options = partial(self._options, level, grade) if self.way == "new" else None
        plays = {"today": self._play_todays, "own": self.leads(To.PUZZLE_ENTRY)}
        start = page.forward(tr("Play"), plays.get(self.way, self._play_a_new_one))
        if self.in_options and self.code.strip():
            start = page.forward(tr("Open the code"), self._play_the_code)
        return Form(tr("Puzzle"), usual, options, start)

    def _about(self, level: str, grade: str) -> str:
        times = self._times.get(level)
        best = tr("Your best: {time}", time=clock(times.best)) if times else ""
        return f"{tr(_NEEDS[grade])} {best}"

    def _options(self, level: str, grade: str) -> Block:
        sizes = {each: str(each) for each in puzzles.SIZES}
        grades = {each: tr(GRADE_NAMES[each]) for each in GRADES}
        lines = Stack(
            Choice("size", tr("Size"), "S", sizes, *bound(self._settings, "puzzle_size"), 120),
            Choice("grade", tr("Grade"), "G", grades, *bound(self._settings, "puzzle_grade"), 120),
            Text(self._about(level, grade), theme.SMALL_TEXT, theme.DIM, lines=2),
            TextBox("code", tr("A code"), "C", self.code, self._type, _LONGEST_CODE, ""),
        )
        return Panel(lines)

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
def _sample() -> SheetLook:
    """One that is half done."""
    size = 6
    puzzle, ships = Job(new_puzzle(size, EASY, Random(size))).finish()
    done = mask_of(cell for cell in cells_of(puzzle.sea) if sum(cell) < size - 1)
    marks = puzzle.start.plus(done & ships, done & ~ships)
    return SheetLook(puzzle, marks, found_ships(puzzle, marks))

"""Puzzles: made afresh, made for a date, or brought by the player."""

from dataclasses import replace
from datetime import date
from random import Random

from game.formats.puzzle_file import code_of
from game.play import deeds
from game.play.ending import Ending, Step
from game.play.jobs import Job
from game.play.mode import Briefing, Listing, Mode, Played
from game.play.puzzles.checking import only_solution
from game.play.setup import Setup
from game.rules.puzzles.games import placed, puzzle_of, rules_of
from game.rules.puzzles.making import FLEETS, new_puzzle
from game.rules.puzzles.masks import Mask
from game.rules.puzzles.puzzle import Puzzle
from game.rules.puzzles.solving import EASY, GRADES, HARD, MEDIUM, grade_of
from game.rules.thinking import Thinking
from game.store import Filing, Store, history
from game.store.history import SavedGame
from game.store.settings import Settings
from game.words.language import tr, tr_later
from game.words.notation import LETTER_NUMBER
from game.words.puzzles import GRADE_NAMES, clock

MODE = "puzzle"
OWN = "own"
"""The player may know such a puzzle, so its times are kept apart, as if it were a grade."""
COLUMNS = {**{grade: GRADE_NAMES[grade] for grade in GRADES}, OWN: tr_later("Your own")}
SIZES = range(min(FLEETS), max(FLEETS) + 1)
_WEEK = (7, EASY), (8, EASY), (8, MEDIUM), (9, MEDIUM), (10, MEDIUM), (8, HARD), (10, HARD)
"""From Monday."""

Making = Thinking[Setup]


def chosen(settings: Settings) -> tuple[int, str]:
    """The last size and grade, if they are still on offer."""
    size, grade = settings.puzzle_size, settings.puzzle_grade
    return size if size in SIZES else SIZES[0], grade if grade in GRADES else EASY


def new(size: int, grade: str, rng: Random) -> Making:
    return _setup(*(yield from new_puzzle(size, grade, rng)), grade)


def due_on(day: date) -> tuple[int, str]:
    return _WEEK[day.weekday()]


def of_the_day(day: date) -> Making:
    setup = yield from new(*due_on(day), Random(f"naval-battle puzzle {day}"))
    return replace(setup, variant=_dated(day))


def tried_on(store: Store, day: date) -> SavedGame | None:
    return history.first_try(store, _dated(day))


def _dated(day: date) -> str:
    return f"{due_on(day)[1]} {day}"


def brought(puzzle: Puzzle) -> Making:
    """Raises Unsolvable."""
    solution = yield from only_solution(puzzle)
    grade = yield from grade_of(puzzle, solution)
    return _setup(puzzle, solution, f"{grade} {OWN}")


def _setup(puzzle: Puzzle, solution: Mask, variant: str) -> Setup:
    layout = placed(solution)
    return Setup(MODE, rules_of(puzzle, layout), variant=variant, hidden=layout)


def level_of(rows: int, cols: int, grade: str) -> str:
    """Times are kept by it."""
    return f"{rows} × {cols} {grade}"


def level_name(level: str) -> str:
    size, _, grade = level.rpartition(" ")
    return tr("{size}, {grade}", size=size, grade=tr((GRADE_NAMES | COLUMNS).get(grade, "?")))


class Puzzles(Mode):
    title = tr_later("Puzzle")
    notation = LETTER_NUMBER
    needs_window = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._grade, _, day = setup.variant.partition(" ")
        if self._grade not in GRADE_NAMES or not setup.rules.puzzle:
            raise ValueError(f"{setup.variant!r} is no puzzle")
        self._day = None if day in ("", OWN) else date.fromisoformat(day)
        self._size = setup.rules.board.rows, setup.rules.board.cols
        self._level = level_of(*self._size, OWN if day == OWN else self._grade)

    def briefing(self, played: Played | None = None) -> Briefing:
        name = level_name(level_of(*self._size, self._grade))
        return Briefing(f"{self._day}: {name}" if self._day else name, "")

    def filing(self, played: Played) -> Filing:
        """It has a time, and no points. One with a hint is kept apart."""
        filing = super().filing(played)
        assisted = filing.assisted or deeds.hints(played.game) > 0
        day = self.setup.variant if self._day and played.counts else ""
        return replace(filing, level=self._level, score=0, assisted=assisted, day=day)

    @classmethod
    def listing(cls, game: SavedGame) -> Listing:
        name = level_name(game.level)
        return Listing(game.state, name, name, "", game.seconds)

    def ending(self, played: Played) -> Ending:
        ending, filing = super().ending(played), self.filing(played)
        facts, summary, note = ending.facts, ending.summary, ""
        if times := history.times(played.store, MODE).get(self._level):
            facts = [*facts, (tr("Best time"), clock(times.best))]
            if times.games > 1 and times.best == filing.seconds and not filing.assisted:
                summary = tr("Your best time yet for this size and grade!")
        if filing.assisted:
            note = tr("Only a first try with no hint counts towards your times.")
        code = code_of(puzzle_of(self.rules, played.game.target(0).layout))
        what = f"{self.briefing().subtitle}, {clock(filing.seconds)}"
        share = tr("Naval Battle puzzle ({about})", about=what)
        steps = [Step("again", tr("Another puzzle")), Step("copy", tr("Copy the puzzle"))]
        steps.append(Step("puzzles", tr("Size and grade")))
        return replace(
            ending, summary=summary, facts=facts, note=note, steps=steps, share=f"{share}\n{code}"
        )

    def making_another(self, rng: Random) -> Job[Setup]:
        size = min(SIZES, key=lambda size: abs(size - self.rules.board.rows))
        return Job(new(size, self._grade if self._grade in GRADES else HARD, rng))

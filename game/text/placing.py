"""Placing a fleet by answering questions."""

from collections.abc import Callable
from typing import TypeVar

from game.play.mode import Mode
from game.play.session import Session
from game.rules import Cell
from game.rules.layouts.placing import place
from game.rules.ocean import Ocean
from game.rules.refusals import IllegalPlacement
from game.rules.ships import Layout, Placement, Ship
from game.text import boards
from game.text.console import STOP, UNDO, Console
from game.words import phrases
from game.words.notation import latin_capitals
from game.words.refusals import explain

T = TypeVar("T")


class _Interruption(Exception):
    """The player answered `*` or `undo`, in place of an answer."""


def place_fleet(session: Session, console: Console) -> Layout:
    """Ask until every ship is placed, or the player stops."""
    mode, rules = session.mode, session.rules
    layout: Layout = ()
    print(_instructions(mode))
    while len(layout) < len(rules.fleet):
        print()
        print(boards.revealed(Ocean(rules.board, layout), mode.notation))
        waiting = [ship for ship in rules.fleet if all(placed.ship != ship for placed in layout)]
        for ship in waiting:
            print(f"{ship.number:>3}  {ship.name} (length {ship.length})")
        try:
            new = _Interview(mode, console).placement()
            layout = place(rules, layout, new)
        except _Interruption as command:
            if str(command) == STOP:
                return layout if rules.drill else session.shuffle()
            print(f"Took back the {layout[-1].ship.name}." if layout else "No ship is placed yet.")
            layout = layout[:-1]
        except IllegalPlacement as refusal:
            print(explain(refusal))
        else:
            print(phrases.placed(new.ship))
    return layout


def _instructions(mode: Mode) -> str:
    stop = "go on with the ships so far" if mode.rules.drill else "place the whole fleet at random"
    return (
        f"Give each ship's type, H or V, and its {_corner(mode)} cell as {mode.notation.form}.\n"
        f"Answer in turn, or on one line: 1 H {mode.notation.example}. "
        f"Answer {STOP} to {stop}, or '{UNDO}' to take a ship back."
    )


def _corner(mode: Mode) -> str:
    return "bottom-left" if mode.notation.origin_at_bottom else "top-left"


class _Interview:
    """The three questions for one ship. One line may answer several of them."""

    def __init__(self, mode: Mode, console: Console) -> None:
        self.mode = mode
        self.console = console
        self.words: list[str] = []

    def placement(self) -> Placement:
        notation, board = self.mode.notation, self.mode.rules.board
        ship = self._answer(f"Type (1 to {len(self.mode.rules.fleet)}):", self._ship, words=1)
        across = self._answer("H or V:", _across, words=1)
        row, col = self._answer(
            f"Its {_corner(self.mode)} cell:", lambda text: notation.parse(text, board), words=None
        )
        if notation.origin_at_bottom and not across:
            row -= ship.length - 1
        return Placement(ship, Cell(row, col), across)

    def _answer(self, question: str, read: Callable[[str], T], words: int | None) -> T:
        """Read the next `words` words (None: all that are left), asking until they make sense."""
        while True:
            self.words = self.words or self.console.ask(question, _instructions(self.mode)).split()
            taken = self.words[:words]
            self.words = self.words[len(taken) :]
            if (command := " ".join(taken).lower()) in (STOP, UNDO):
                raise _Interruption(command)
            try:
                return read(" ".join(taken))
            except ValueError as error:
                print(error)
                self.words = []

    def _ship(self, text: str) -> Ship:
        fleet = self.mode.rules.fleet
        for ship in fleet:
            if text.rstrip(",").lstrip("0") == str(ship.number):
                return ship
        raise ValueError(f"There is no such type. Give a number from 1 to {len(fleet)}.")


def _across(text: str) -> bool:
    word = latin_capitals(text.rstrip(","))
    if word not in ("H", "V", "HORIZONTAL", "VERTICAL"):
        raise ValueError("Give H for horizontal or V for vertical.")
    return word.startswith("H")

"""From pointer and keys to moves. It reads the game, and neither plays nor draws."""

from string import ascii_uppercase
from typing import NamedTuple

from game.play.session import Session
from game.rules import Cell
from game.rules.game import Shot
from game.rules.moves import Strike, Volley
from game.rules.refusals import IllegalMove, Reason
from game.rules.weapons import Weapon
from game.window.board import BoardView
from game.window.draw import Colour, theme
from game.window.platform.events import ARROWS, Event, Key, Move, Press, RightClick, Wheel
from game.words import phrases
from game.words.notation import MalformedTarget
from game.words.refusals import explain

_LONGEST_TARGET = 14


class Remark(NamedTuple):
    """What to say, and to play, about an input."""

    text: str = ""
    colour: Colour = theme.TEXT
    sound: str = ""


Reply = Remark | Shot | None
"""A shot here is a free one, which is answered without being played."""


def _refusal(text: str) -> Remark:
    return Remark(text, theme.AMBER, "knock")


class Aiming:
    def __init__(self, session: Session, boards: list[BoardView]) -> None:
        assert session.game
        self._session, self._game, self._boards = session, session.game, boards
        self.aim: Cell | None = None
        self.typed = ""
        self.marks: list[Cell] = []
        """Targets chosen but not yet fired at: part of a salvo, or clicks made out of turn."""
        self.weapon: Weapon | None = None
        """What the next click sends, if not a torpedo."""
        self.across = True
        self._order: Strike | Volley | None = None

    @property
    def board(self) -> BoardView:
        return self._boards[self._session.shooter]

    @property
    def salvo_ready(self) -> bool:
        idle = self._session.waiting or self._session.over
        return not idle and len(self.marks) == self._game.shots_due

    def handle(self, event: Event) -> Reply:
        grid = self.board.grid
        match event:
            case Move(at):
                return self._aim_at(grid.cell_at(at))
            case Press(at) if cell := grid.cell_at(at):
                self.aim, self.typed = cell, ""
                return self._choose(cell)
            case Press(at) if any(board.grid.cell_at(at) for board in self._boards):
                return _refusal("This is the ocean to fire at.")
            case RightClick() | Wheel() | Key("R") if self.weapon:
                return self._turn_weapon()
            case Key(name) if name in ARROWS:
                self.typed = ""
                return self._aim_at(grid.stepped(self.aim or self.board.latest, ARROWS[name]))
            case Key("Backspace") if not self.typed:
                self.undo()
            case Key(name) if (typed := self._typed_with(name)) is not None:
                self.typed = typed[:_LONGEST_TARGET]
                cell = self._typed_cell()
                return self._aim_at(cell if cell and cell in grid.board else None)
            case Key("Enter") if self.typed:
                cell, self.typed = self._typed_cell(), ""
                return self._choose(cell) if cell else _refusal(grid.notation.advice)
            case Key("Enter") if self._game.rules.salvo and self.salvo_ready:
                self.order_salvo()
            case Key("Enter" | "Space") if self.aim:
                return self._choose(self.aim)
            case Key("Enter" | "Space"):
                return self._aim_at(grid.stepped(None, (0, 0)))
        return None

    def _aim_at(self, cell: Cell | None) -> Reply:
        moved, self.aim = cell and cell != self.aim, cell
        return Remark(sound="tick") if moved else None

    def _typed_with(self, key: str) -> str | None:
        """Any character that could be part of a target is typing. None for other keys."""
        if key == "Backspace":
            return self.typed[:-1]
        if key == "Space":
            return self.typed + " " if self.typed else None
        letters = ascii_uppercase if self.board.grid.notation.has_letters else ""
        return self.typed + key if len(key) == 1 and key in f"0123456789,-{letters}" else None

    def _typed_cell(self) -> Cell | None:
        try:
            return self.board.grid.notation.parse(self.typed, self.board.grid.board)
        except MalformedTarget:
            return None

    def _choose(self, cell: Cell) -> Reply:
        game, session = self._game, self._session
        if game.over:
            return None
        if self.weapon:
            try:
                game.check(strike := Strike(self.weapon, cell, self.across))
            except IllegalMove as reason:
                return _refusal(explain(reason))
            self._order, self.weapon = strike, None
        elif game.sides[session.shooter].torpedoes == 0:
            return _refusal(explain(IllegalMove(Reason.NO_TORPEDO_LEFT)))
        elif free := game.free_shot(session.shooter, cell):
            # Water marked by a sinking that has yet to land must not give that sinking away.
            return None if game.rules.marks_water and self.board.side.chart.is_open(cell) else free
        elif cell in self.marks:
            if game.rules.salvo or session.remote:  # the computer answers too soon for that
                self.marks.remove(cell)
                return Remark("That mark is taken back.")
        elif game.rules.salvo and self.salvo_ready:
            return _refusal("Every shot is aimed. Press Fire, or undo one.")
        else:
            self.marks.append(cell)
            if game.rules.salvo and game.shots_due > 1:
                text = "All aimed. Press Fire." if self.salvo_ready else "Mark another cell."
                return Remark(text, sound="rotate")
            if session.remote and session.waiting:
                return Remark("Kept for your turn. Choose it again to cancel.")
        return None

    def arm(self, weapon: Weapon) -> Reply:
        """Choosing the weapon in hand puts it away again, or first turns it."""
        if weapon is self.weapon and weapon.turns and self.across:
            return self._turn_weapon()
        self.weapon, self.across = None if weapon is self.weapon else weapon, True
        summary = phrases.WEAPON_SUMMARIES[weapon] + " R or right click turns it." * weapon.turns
        return Remark(summary if self.weapon else "Back to torpedoes.", theme.CYAN)

    def _turn_weapon(self) -> Reply:
        self.across = not self.across
        return Remark(sound="rotate")

    def undo(self) -> None:
        del self.marks[-1:]

    def order_salvo(self) -> None:
        if self.salvo_ready:
            self._order, self.marks = Volley(tuple(self.marks)), []

    def next_move(self) -> Strike | Volley | None:
        """What may be played now. A salvo of more than one waits for its order."""
        move, self._order = self._order, None
        if not move and self.marks and not (self._session.waiting or self._session.over):
            if self._game.rules.salvo:
                del self.marks[self._game.shots_due :]  # a ship sank while they were aimed
            move = Volley((self.marks.pop(0),)) if self._game.shots_due == 1 else None
        if move and self._session.shared:  # hit or miss, or the reticle would tell which
            self.aim = None
        return move

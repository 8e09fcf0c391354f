"""From what the player does to moves. It reads the game, and neither plays nor draws."""

from string import ascii_uppercase
from typing import NamedTuple

from game.rules import Cell
from game.rules.game import Shot
from game.rules.moves import Strike, Volley
from game.rules.refusals import IllegalMove, Reason
from game.rules.side import Side
from game.rules.weapons import Weapon
from game.window.board import BoardView
from game.window.board.grid import stepped
from game.window.draw import Colour, theme
from game.window.platform.events import DIRECTIONS, Action, Device, Event, Key, Motion, Press, Wheel
from game.window.scenes.battle.playback import Playback
from game.words.language import tr, tr_data, tr_later
from game.words.notation import MalformedTarget
from game.words.refusals import explain

_LONGEST_TARGET = 14
_TURNING = {
    Device.DESK: tr_later("R or right click turns it."),
    Device.TOUCH: tr_later("Its button turns it."),
    Device.GAMEPAD: tr_later("X turns it."),
}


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
    def __init__(self, playback: Playback) -> None:
        self._playback, self._session, self._game = playback, playback.session, playback.game
        self.aim: Cell | None = None
        self.notation = self._session.mode.notation
        self.tapped: Cell | None = None
        """A finger has aimed here, and a second tap will fire."""
        self.typed = ""
        self.marks: list[Cell] = []
        """Targets chosen but not yet fired at: part of a salvo, or clicks made out of turn."""
        self.weapon: Weapon | None = None
        """What the next click sends, if not a torpedo."""
        self._turned_across: bool | None = None
        """None until the player turns the weapon in hand."""
        self._order: Strike | Volley | None = None

    @property
    def board(self) -> BoardView:
        return self._playback.boards[self._session.shooter]

    @property
    def side(self) -> Side:
        """The shooter's, as it is on screen."""
        return self._playback.position.sides[self._session.shooter]

    @property
    def across(self) -> bool:
        """Left to itself, a weapon lies along the ship that it is aimed at."""
        if self._turned_across is not None:
            return self._turned_across
        aim, chart = self.aim, self.side.chart
        if not (aim and self.weapon and self.weapon.turns):
            return True
        known = [cell for cell in aim.beside() if cell in chart.hits | chart.spotted]
        if known:
            return any(cell.row == aim.row for cell in known)
        smokes = [each for each in chart.smoke if each.holds(aim)]
        return not any(each.first.col == each.last.col for each in smokes)

    @property
    def salvo_ready(self) -> bool:
        idle = self._session.waiting or self._session.over
        return not idle and len(self.marks) == self._game.shots_due

    def twists_at(self, aim: Cell) -> dict[str, list[Cell]]:
        """The cells that the next torpedo is sure to act on besides its own, by twist."""
        rules, side = self._game.rules, self._game.sides[self._session.shooter]
        twists = rules.twists(side.force)
        return {twist.id: twist.reach(rules.board, aim, side.fired + 1) for twist in twists}

    def handle(self, event: Event) -> Reply:
        grid = self.board.grid
        match event:
            case Motion(at, touch=False):
                return self._aim_at(grid.cell_at(at))
            case Press(at, touch) if cell := grid.cell_at(at):
                self.aim, self.typed = cell, ""
                at_once = self.weapon or self._game.shots_due == 1  # a mark waits for Fire
                self.tapped = cell if touch and at_once and cell != self.tapped else None
                return Remark(sound="tick") if self.tapped else self._choose(cell)
            case Press(at) if any(board.grid.cell_at(at) for board in self._playback.boards):
                return _refusal(tr("This is the ocean to fire at."))
            case Action.TURN | Wheel() | Key("R") if self.weapon:
                return self._turn_weapon()
            case Action() if event in DIRECTIONS:
                self.typed = ""
                return self._aim_at(
                    stepped(grid.board, self.aim or self.side.latest, DIRECTIONS[event])
                )
            case Action.BACKSPACE if not self.typed:
                self.undo()
            case _ if (typed := self._typed_with(event)) is not None:
                self.typed = typed[:_LONGEST_TARGET]
                cell = self._typed_cell()
                return self._aim_at(cell if cell and cell in grid.board else None)
            case Action.ACCEPT if self.typed:
                cell, self.typed = self._typed_cell(), ""
                return self._choose(cell) if cell else _refusal(self.notation.advice)
            case Action.ACCEPT if self._game.rules.several_shots and self.salvo_ready:
                self.order_salvo()
            case Action.ACCEPT | Action.SELECT if self.aim:
                return self._choose(self.aim)
            case Action.ACCEPT | Action.SELECT:
                return self._aim_at(stepped(grid.board, None))
        return None

    def _aim_at(self, cell: Cell | None) -> Reply:
        moved, self.aim, self.tapped = cell and cell != self.aim, cell, None
        return Remark(sound="tick") if moved else None

    def _typed_with(self, event: Event) -> str | None:
        """Any character that could be part of a target is typing. None for anything else."""
        letters = ascii_uppercase if self.notation.has_letters else ""
        match event:
            case Action.BACKSPACE:
                return self.typed[:-1]
            case Action.SELECT if self.typed:
                return self.typed + " "
            case Key(name) if name in f"0123456789,-{letters}":
                return self.typed + name
        return None

    def _typed_cell(self) -> Cell | None:
        try:
            return self.notation.parse(self.typed, self.board.grid.board)
        except MalformedTarget:
            return None

    def _choose(self, cell: Cell) -> Reply:
        game, session = self._game, self._session
        if game.over:
            return None
        if self.weapon and session.waiting:
            return _refusal(tr("Wait for your turn to use that."))
        if self.weapon:
            try:
                game.check(strike := Strike(self.weapon, cell, self.across))
            except IllegalMove as reason:
                return _refusal(explain(reason))
            self._order, self.weapon, self.marks = strike, None, []
        elif game.sides[session.shooter].torpedoes == 0:
            return _refusal(explain(IllegalMove(Reason.NO_TORPEDO_LEFT)))
        elif free := game.free_shot(session.shooter, cell):
            # Water marked by a sinking that has yet to land must not give that sinking away.
            return None if game.rules.marks_water and self.side.chart.is_open(cell) else free
        elif cell in self.marks:
            if game.rules.several_shots or session.online:  # the computer answers too soon for that
                self.marks.remove(cell)
                return Remark(tr("That mark is taken back."))
        elif game.rules.several_shots and self.salvo_ready:
            return _refusal(tr("Every shot is aimed. Press Fire, or undo one."))
        else:
            self.marks.append(cell)
            if game.rules.several_shots and game.shots_due > 1:
                text = (
                    tr("All aimed. Press Fire.") if self.salvo_ready else tr("Mark another cell.")
                )
                return Remark(text, sound="rotate")
            if session.online and session.waiting:
                return Remark(tr("Kept for your turn. Choose it again to cancel."))
        return None

    def arm(self, weapon: Weapon, device: Device) -> Reply:
        """Choosing the weapon in hand puts it away again, or first turns it."""
        if weapon is self.weapon and weapon.turns and self._turned_across is None:
            return self._turn_weapon()
        summary = tr_data(weapon.summary)
        try:
            self._game.option(self._session.shooter, weapon)
        except IllegalMove as reason:
            self.weapon = None
            return _refusal(f"{summary} {explain(reason)}")
        self.weapon, self._turned_across = None if weapon is self.weapon else weapon, None
        if weapon.turns:
            summary += " " + tr(_TURNING[device])
        return Remark(summary if self.weapon else tr("Back to torpedoes."), theme.CYAN)

    def _turn_weapon(self) -> Reply:
        self._turned_across = not self.across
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
            if self._game.rules.several_shots:
                del self.marks[self._game.shots_due :]  # a ship sank while they were aimed
            move = Volley((self.marks.pop(0),)) if self._game.shots_due == 1 else None
        if move and self._session.shared:  # hit or miss, or the reticle would tell which
            self.aim = None
        return move

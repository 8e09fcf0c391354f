"""One game, from its first shot to its outcome."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.board import Cell
from game.rules.chart import Chart
from game.rules.modes import Mode
from game.rules.ocean import Ocean, Report, Result
from game.rules.placing import check_layout
from game.rules.ships import Layout
from game.rules.standing import TORPEDO_BONUS, Standing


class Outcome(Enum):
    """How a game ended for player 0."""

    WON = auto()
    LOST = auto()
    CLEARED = auto()
    """A drill in which every ship was sunk."""
    STOPPED = auto()
    """Ended early, or a drill with no ship to shoot at."""


class IllegalMove(ValueError):
    """A move that the rules do not allow now."""


@dataclass(frozen=True)
class Shot:
    """The event that a shot causes: all that a front end needs to show it."""

    player: int
    report: Report
    points: int
    standing: Standing
    """The shooter's standing once the shot has landed."""
    free: bool = False
    """True if the shot cost nothing and changed nothing."""


class Game:
    """A mode's rules applied to one layout for each player.

    Players count from 0. Each shoots at the next one's ships, so a lone player shoots at the
    only layout there is. `oceans` and `standings` are both listed by who is shooting.
    """

    def __init__(self, mode: Mode, *layouts: Layout, first: int = 0) -> None:
        if len(layouts) != mode.players:
            raise ValueError(f"{mode.name} needs a layout for each of {mode.players} players")
        self.mode = mode
        self.turn = first
        self.oceans: list[Ocean] = []
        self.standings: list[Standing] = []
        for layout in (*layouts[1:], layouts[0]):
            check_layout(mode, layout)
            lengths = tuple(placed.ship.length for placed in layout)
            self.oceans.append(Ocean(mode.board, layout))
            self.standings.append(Standing(Chart(mode.board, lengths, mode.touching)))
        self._earned = 0
        self._stopped = not all(layouts)

    @property
    def ocean(self) -> Ocean:
        """The ocean that player 0 shoots at."""
        return self.oceans[0]

    @property
    def standing(self) -> Standing:
        """Player 0's standing."""
        return self.standings[0]

    def rival(self, player: int) -> int:
        return (player + 1) % self.mode.players

    @property
    def shots_due(self) -> int:
        """How many cells the player whose turn it is must fire at, together."""
        if not self.mode.salvo:
            return 1
        own_ships = len(self.standings[self.rival(self.turn)].chart.afloat)
        return min(self._earned or own_ships, len(self.standings[self.turn].chart.unknown()))

    def free_shot(self, player: int, cell: Cell) -> Shot | None:
        """The answer to a shot that would cost nothing, or None if it would count."""
        standing = self.standings[player]
        on_board = cell in self.mode.board
        if not self.mode.free_repeats or (on_board and standing.chart.mark(cell) == "."):
            return None
        report = Report(cell, Result.REPEAT if on_board else Result.OFF_BOARD)
        return Shot(player, report, 0, standing, free=True)

    def fire(self, *cells: Cell) -> list[Shot]:
        """Play the turn. One free shot is answered and changes nothing. Raises IllegalMove."""
        if self.outcome:
            raise IllegalMove("the game is over")
        free = [shot for cell in cells if (shot := self.free_shot(self.turn, cell))]
        if free and len(cells) == 1:
            return free
        if free or len(set(cells)) != len(cells) or len(cells) != self.shots_due:
            raise IllegalMove(f"this turn takes {self.shots_due} of the cells not yet fired at")
        shots = [self._count(self.oceans[self.turn].fire(cell)) for cell in cells]
        self._earned = sum(shot.report.struck for shot in shots) if self.mode.hit_again else 0
        if not self._earned:
            self.turn = self.rival(self.turn)
        return shots

    def _count(self, report: Report) -> Shot:
        before = self.standings[self.turn]
        after = self.standings[self.turn] = before.after(report, self.mode.marks_water)
        return Shot(self.turn, report, after.score - before.score, after)

    def stop(self) -> None:
        """End the game early. One that is already over keeps its outcome."""
        if not self.outcome:
            self._stopped = True

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        if self._stopped:
            return Outcome.STOPPED
        if not self.standing.chart.afloat:
            return Outcome.CLEARED if self.mode.drill else Outcome.WON
        if self.torpedoes_left == 0 or not self.standings[-1].chart.afloat:
            return Outcome.LOST
        return None

    @property
    def torpedoes_left(self) -> int | None:
        budget = self.mode.torpedoes
        return None if budget is None else budget - self.standing.shots

    @property
    def bonus(self) -> int:
        """Points for the torpedoes that a winner did not need."""
        return TORPEDO_BONUS * (self.torpedoes_left or 0) if self.outcome is Outcome.WON else 0

"""One game, from its first shot to its outcome."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.board import Cell
from game.rules.chart import Chart
from game.rules.modes import Mode
from game.rules.moves import Move, Resignation, Stop, Strike, Volley
from game.rules.ocean import Ocean, Report, Result
from game.rules.placing import check_layout
from game.rules.remote_ocean import RemoteOcean, absurdity
from game.rules.ships import Layout
from game.rules.standing import Standing, torpedo_bonus
from game.rules.weapons import Weapon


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
    strike: Strike | None = None
    """The special weapon that it is part of. None for a torpedo."""


class Game:
    """A mode's rules applied to one layout for each player; None for one kept elsewhere.

    Players count from 0. Each shoots at the next one's ships, so a lone player shoots at the
    only layout there is. `oceans` and `standings` are both listed by who is shooting.
    """

    def __init__(self, mode: Mode, *layouts: Layout | None, first: int = 0) -> None:
        self.mode = mode
        self.turn = first
        self.moves: list[Move] = []
        self.turns: list[list[Shot]] = []
        self.arsenal = list(mode.arsenal)
        self.oceans: list[Ocean] = []
        self.standings: list[Standing] = []
        for layout in (*layouts[1:], layouts[0]):
            if layout is not None:
                check_layout(mode, layout)
            ships = mode.fleet if layout is None else [placed.ship for placed in layout]
            lengths = tuple(ship.length for ship in ships)
            chart = Chart(mode.board, lengths, mode.touching, misses=mode.islands)
            self.oceans.append(
                RemoteOcean(mode.board) if layout is None else Ocean(mode.board, layout)
            )
            self.standings.append(Standing(chart, score=mode.opening_score))
        self._earned = 0
        self._called_off = Outcome.STOPPED if () in layouts else None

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

    # What may be done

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
        if not self.mode.free_repeats or standing.chart.is_open(cell):
            return None
        result = Result.REPEAT if cell in self.mode.board else Result.OFF_BOARD
        report = Report(cell, Result.ISLAND if cell in self.mode.islands else result)
        return Shot(player, report, 0, standing, free=True)

    def check_volley(self, *cells: Cell) -> None:
        """Raise IllegalMove unless these cells make a whole turn that counts."""
        self._check_unfinished()
        if self.torpedoes_left == 0:
            raise IllegalMove("no torpedo is left")
        free = any(self.free_shot(self.turn, cell) for cell in cells)
        if free or len(set(cells)) != len(cells) or len(cells) != self.shots_due:
            raise IllegalMove(f"this turn takes {self.shots_due} of the cells not yet fired at")

    def _check_unfinished(self) -> None:
        if self.outcome:
            raise IllegalMove("the game is over")

    # Moves. Each raises IllegalMove, and then has changed nothing.

    def fire(self, *cells: Cell) -> list[Shot]:
        """Play a turn of torpedoes. One free shot is answered, and is not a move."""
        self._check_unfinished()
        if len(cells) == 1 and (free := self.free_shot(self.turn, cells[0])):
            return [free]
        self.check_volley(*cells)
        reports = tuple(self.oceans[self.turn].fire(cell) for cell in cells)
        self.moves.append(Volley(reports))
        shots = [self._count(report, None) for report in reports]
        self.turns.append(shots)
        self._earned = sum(report.struck for report in reports) if self.mode.hit_again else 0
        if not self._earned:
            self.turn = self.rival(self.turn)
        return shots

    def use(self, weapon: Weapon, cell: Cell, across: bool = True) -> list[Shot]:
        self._check_unfinished()
        if weapon not in self.arsenal:
            raise IllegalMove(f"no {weapon.name.lower()} is left")
        cells = weapon.footprint(self.standing.chart, cell, across)
        if not cells:
            raise IllegalMove("there is nothing left to find there")
        self.arsenal.remove(weapon)
        strike = Strike(weapon, cell, across, tuple(weapon.effect(self.ocean, cells)))
        self.moves.append(strike)
        self.turns.append([self._count(report, strike) for report in strike.reports])
        return self.turns[-1]

    def stop(self) -> None:
        """End the game with no winner. One that is already over keeps its outcome."""
        if not self.outcome:
            self.moves.append(Stop())
            self._called_off = Outcome.STOPPED

    def resign(self, player: int) -> None:
        if not self.outcome:
            self.moves.append(Resignation(player))
            self._called_off = Outcome.WON if player else Outcome.LOST

    def replay(self, move: Move) -> list[Shot]:
        """Make a move whose answers are already known. They must be true, where that shows."""
        self._check_unfinished()
        shots: list[Shot] = []
        match move:
            case Volley(reports):
                cells = [report.cell for report in reports]
                self.check_volley(*cells)
                if isinstance(ocean := self.oceans[self.turn], RemoteOcean):
                    if why := absurdity(self.standings[self.turn], self.mode, reports):
                        raise IllegalMove(why)
                    ocean.tell(reports)
                shots = self.fire(*cells)
            case Strike(weapon, cell, across):
                shots = self.use(weapon, cell, across)
            case Stop():
                self.stop()
            case Resignation(player):
                self.resign(player)
        if self.moves[-1] != move:  # the one refusal that leaves the true move made
            raise IllegalMove("that answer does not match the layout")
        return shots

    def _count(self, report: Report, strike: Strike | None) -> Shot:
        before = self.standings[self.turn]
        after = before.after(report, self.mode.marks_water, torpedo=strike is None)
        self.standings[self.turn] = after
        return Shot(self.turn, report, after.score - before.score, after, strike=strike)

    # The position

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        if self._called_off:
            return self._called_off
        if not self.standing.chart.afloat:
            return Outcome.CLEARED if self.mode.drill else Outcome.WON
        unarmed = self.torpedoes_left == 0 and not any(weapon.damages for weapon in self.arsenal)
        return Outcome.LOST if unarmed or not self.standings[-1].chart.afloat else None

    @property
    def torpedoes_left(self) -> int | None:
        return self.mode.torpedoes_left(len(self.standing.sunk), self.standing.torpedoes_fired)

    @property
    def bonus(self) -> int:
        """Points for the torpedoes that a winner did not need, unless a next wave will."""
        spare = self.outcome is Outcome.WON and not self.mode.wave
        return torpedo_bonus(self.mode.torpedoes or 0) * (self.torpedoes_left or 0) * spare

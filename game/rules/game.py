"""One game, from its first shot to its outcome."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from game.rules.answers import absurdity, answer
from game.rules.board import Cell
from game.rules.chart import Chart
from game.rules.command import Command
from game.rules.content.commanders import Orders, check_orders
from game.rules.content.seas import sea_of
from game.rules.content.weapons import Weapon
from game.rules.layouts.placing import check_layout
from game.rules.moves import Move, Resignation, Stop, Strike, Volley, aimed
from game.rules.ocean import Ocean, Report, Result
from game.rules.refusals import IllegalMove, Reason
from game.rules.rule_sets import Rules
from game.rules.ships import Layout
from game.rules.side import Side, torpedo_bonus


class Outcome(Enum):
    """How a game ended for one player."""

    WON = auto()
    LOST = auto()
    CLEARED = auto()
    """Every ship was sunk, in a game that has no winner."""
    STOPPED = auto()
    """Ended early, or with no ship to shoot at."""


@dataclass(frozen=True)
class Shot:
    """The event that a shot causes: all that a front end needs to show it."""

    player: int
    report: Report
    points: int
    side: Side
    """The shooter's side once the shot has landed."""
    free: bool = False
    """True if the shot cost nothing and changed nothing."""
    strike: Strike | None = None
    """The special weapon that it is part of. None for a torpedo, and for what a twist did."""
    charges: tuple[int, ...] = ()
    """Each player's once it has landed, where there are commanders."""

    @property
    def torpedo(self) -> bool:
        return not (self.strike or self.report.cause)


class Game:
    """Rules applied to one layout for each player; None for a layout that is kept elsewhere.

    Players count from 0. Each shoots at the next one's ships, so a lone player shoots at the
    only layout there is. A move that is refused raises a ValueError, and changes nothing.
    """

    def __init__(
        self,
        rules: Rules,
        layouts: Sequence[Layout | None],
        first: int = 0,
        orders: Sequence[Orders | None] = (),
    ) -> None:
        if len(layouts) not in (1, 2) or first not in range(len(layouts)):
            raise IllegalMove(Reason.WRONG_PLAYERS)
        self.rules = rules
        self.turn = first
        self.moves: list[Move] = []
        self.turns: list[list[Shot]] = []
        """The shots that counted, move by move."""
        commanded = rules.commanders and len(layouts) == 2
        fleets = [rules.of(player).fleet for player in (0, 1)]
        self.command = Command(fleets, orders, first) if commanded else None
        self.oceans = [self._ocean(player, layout) for player, layout in enumerate(layouts)]
        """Each player's own. One that is kept elsewhere looks empty, and answers on trust."""
        self._elsewhere = [layout is None for layout in layouts]
        self.sides = [self._side(p, layouts[self.rival(p)]) for p in range(len(layouts))]
        self._earned = 0
        self._helped = False
        self._turns_lost = [0] * len(layouts)
        self._resigned: int | None = None
        self._stopped = not all(side.chart.afloat for side in self.sides)
        self.over = self.outcome(0) is not None

    def _ocean(self, player: int, layout: Layout | None) -> Ocean:
        board, command = self.rules.board, self.command
        if command and layout is not None:
            check_orders(command.orders[player], board, layout)
        guard = command.guard(player) if command else None
        mines = sea_of(self.rules.sea).mines(board, layout or ())
        return Ocean(board, layout or (), self.rules.names_hits, guard, mines)

    def _side(self, player: int, target: Layout | None) -> Side:
        rules = self.rules.shooting(player).of(self.rival(player))
        if target is not None:
            check_layout(rules, target)
        ships = rules.fleet if target is None else [placed.ship for placed in target]
        chart = Chart(rules.board, tuple(ship.length for ship in ships), rules.touching)
        for cell in () if player else rules.shown - rules.board.islands:
            chart = chart.after(self.target(player).look(cell))
        return Side(chart, rules.torpedoes, rules.arsenal, score=rules.opening_score)

    # How things stand

    def rival(self, player: int) -> int:
        return (player + 1) % len(self.oceans)

    def target(self, player: int) -> Ocean:
        """The ocean that `player` shoots at."""
        return self.oceans[self.rival(player)]

    def chart(self, player: int) -> Chart:
        """What `player` knows of the ocean that they shoot at."""
        return self.sides[player].chart

    def outcome(self, player: int) -> Outcome | None:
        """None while the game goes on."""
        if self._stopped:
            return Outcome.STOPPED
        won = Outcome.WON if self.rules.has_winner else Outcome.CLEARED
        for each, side in enumerate(self.sides):
            if not side.chart.afloat or any(w.ship.number in self.rules.vital for w in side.sunk):
                return won if each == player else Outcome.LOST
            slipped = self.rules.puzzle and side.shots > side.hits
            if side.is_unarmed or slipped or each == self._resigned:
                return Outcome.LOST if each == player else won
        return None

    @property
    def winner(self) -> int | None:
        """None while the game goes on, or if nobody won."""
        return next((p for p in range(len(self.sides)) if self.outcome(p) is Outcome.WON), None)

    def bonus(self, player: int) -> int:
        """Points for the torpedoes that a winner did not need."""
        spare = self.sides[player].torpedoes if self.winner == player else 0
        return torpedo_bonus(self.rules.torpedoes or 0) * (spare or 0)

    # What may be done

    @property
    def shots_due(self) -> int:
        """How many cells the player whose turn it is must fire at, together."""
        rules = self.rules
        if not rules.several_shots:
            return 1
        usual = len(self.chart(self.rival(self.turn)).afloat) if rules.salvo else rules.shots
        return min(self._earned or usual, len(self.chart(self.turn).unknown()))

    def free_shot(self, player: int, cell: Cell) -> Shot | None:
        """The answer to a shot that would cost nothing, or None if it would count."""
        side, board = self.sides[player], self.rules.board
        if not self.rules.free_repeats or side.chart.is_open(cell):
            return None
        result = Result.REPEAT if cell in board else Result.OFF_BOARD
        report = Report(cell, Result.ISLAND if cell in board.islands else result)
        return Shot(player, report, 0, side, free=True)

    def check(self, move: Move) -> None:
        """Raise IllegalMove unless the move may be made now, and would count."""
        side = self.sides[self.turn]
        if self.over:
            raise IllegalMove(Reason.GAME_OVER)
        match move:
            case Volley() if side.torpedoes == 0:
                raise IllegalMove(Reason.NO_TORPEDO_LEFT)
            case Volley(cells):
                free = any(self.free_shot(self.turn, cell) for cell in cells)
                if free or not len(set(cells)) == len(cells) == self.shots_due:
                    raise IllegalMove(Reason.WRONG_TARGETS, due=self.shots_due)
            case Strike(weapon, cell, across):
                self.check_weapon(self.turn, weapon)
                if not weapon.footprint(side.chart, cell, across):
                    raise IllegalMove(Reason.NOTHING_TO_FIND)

    def check_weapon(self, player: int, weapon: Weapon) -> None:
        """Raise IllegalMove unless the player has it, and can pay for it."""
        if weapon in self.sides[player].arsenal:
            return
        if not self.command:
            raise IllegalMove(Reason.NO_SUCH_WEAPON)
        self.command.check(player, weapon, lost=self.sides[self.rival(player)].sunk)

    def given_away(self, strike: Strike) -> Cell | None:
        """What it would show of the ship that fires it: the middle of the cells still unknown."""
        if not (self.command and strike.weapon.gives_away):
            return None
        ship = self.command.ship(self.turn, self.command.ability(self.turn, strike.weapon))
        own = [cell for p in self.oceans[self.turn].layout if p.ship == ship for cell in p.cells]
        claimed = [strike.shows] if strike.shows and self._elsewhere[self.turn] else []
        seen = self.chart(self.rival(self.turn))
        hidden = [cell for cell in own or claimed if cell in seen.board and seen.mark(cell) == "."]
        return hidden[len(hidden) // 2] if hidden else None

    # Moves

    def fire(self, *targets: tuple[int, int]) -> list[Shot]:
        """Play a turn of torpedoes. One free shot is answered, and is not a move."""
        cells = tuple(Cell(*target) for target in targets)
        if len(cells) == 1 and not self.over and (free := self.free_shot(self.turn, cells[0])):
            return [free]
        return self.play(Volley(cells))

    def play(self, move: Move) -> list[Shot]:
        """Make any move. If it comes with its reports they must be true, where that shows."""
        self.check(move)
        if isinstance(move, Stop):
            self._stopped = True
        elif isinstance(move, Resignation):
            self._resigned = move.player
        else:
            return self._attack(move)
        self.moves.append(move)
        self.over = True
        return []

    def _attack(self, move: Volley | Strike) -> list[Shot]:
        answered = replace(move, reports=self._answer(move))
        if isinstance(answered, Strike):
            answered = replace(answered, shows=self.given_away(answered))
        self.moves.append(answered)
        self.turns.append(shots := self._land(answered))
        self.over = self.outcome(0) is not None
        self._pass_the_turn(aimed(answered.reports))
        if move.reports and move != answered:  # the one refusal that leaves the true move made
            raise IllegalMove(Reason.FALSE_ANSWER)
        return shots

    def _answer(self, move: Volley | Strike) -> tuple[Report, ...]:
        side, rival = self.sides[self.turn], self.rival(self.turn)
        if self._elsewhere[rival]:
            guard = self.command.guard(rival) if self.command else None
            strike = move if isinstance(move, Strike) else None
            if reason := absurdity(side, self.rules, move.reports, strike, guard):
                raise IllegalMove(reason)
            return move.reports
        return answer(move, side, self.rules.shooting(self.turn), self.oceans[rival])

    def _land(self, move: Volley | Strike) -> list[Shot]:
        player, side, command = self.turn, self.sides[self.turn], self.command
        strike = move if isinstance(move, Strike) else None
        weapon = strike.weapon if strike else None
        if weapon and weapon in side.arsenal:
            side = side.without(weapon)
        elif command:
            command.fired(player, weapon)
        shots, rules = [], self.rules.shooting(player)
        for report in move.reports:
            before, side = side, side.after(report, rules, not (strike or report.cause))
            if command and report.struck:
                command.struck(player)
            points, charges = side.score - before.score, command.charges if command else ()
            part_of = None if report.cause else strike
            shots.append(Shot(player, report, points, side, strike=part_of, charges=charges))
        self.sides[player] = side
        if strike and strike.shows:
            rival, seen = self.rival(player), Report(strike.shows, Result.SPOTTED)
            self.sides[rival] = self.sides[rival].after(seen, self.rules, torpedo=False)
        return shots

    def _pass_the_turn(self, reports: tuple[Report, ...]) -> None:
        self._turns_lost[self.turn] += sum(report.result is Result.MINE for report in reports)
        self._earned = sum(report.struck for report in reports) if self.rules.hit_again else 0
        if not self._earned:
            if self.rules.handicap == ("shots", self.turn):
                self._helped ^= True
                self._turns_lost[self.rival(self.turn)] += self._helped
            self.turn = self.rival(self.turn)
            while self._turns_lost[self.turn]:
                self._turns_lost[self.turn] -= 1
                self.turn = self.rival(self.turn)

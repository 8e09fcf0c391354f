"""One game, from its first shot to its outcome."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from game.rules import gunnery
from game.rules.answers import absurdity, answer
from game.rules.board import Cell
from game.rules.chart import Chart
from game.rules.guns import Battery, Threat, to_cover
from game.rules.layouts.placing import check_layout
from game.rules.moves import (
    Aim,
    Barrage,
    Cover,
    Move,
    Pencil,
    Recourse,
    Resignation,
    Stop,
    Strike,
    Volley,
    aimed,
)
from game.rules.ocean import Ocean, Report, Result, Trap
from game.rules.position import Option, Position
from game.rules.refusals import IllegalMove, IllegalPlacement, Reason
from game.rules.rule_sets import Rules
from game.rules.ships import Layout
from game.rules.side import Side, torpedo_bonus
from game.rules.weapons import Defence, Weapon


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
    position: Position
    """Once the shot has landed."""
    free: bool = False
    """True if the shot cost nothing and changed nothing."""
    strike: Strike | None = None
    """The special weapon that it is part of. None for a torpedo, and for what a twist did."""

    @property
    def side(self) -> Side:
        return self.position.sides[self.player]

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
        defences: Sequence[frozenset[Cell]] = (frozenset(), frozenset()),
    ) -> None:
        if len(layouts) not in (1, 2) or first not in range(len(layouts)):
            raise IllegalMove(Reason.WRONG_PLAYERS)
        self.rules = rules
        self.turn = first
        self.moves: list[Move] = []
        self.turns: list[list[Shot]] = []
        """The shots that counted, move by move."""
        self.oceans = [self._ocean(p, layout, defences[p]) for p, layout in enumerate(layouts)]
        """Each player's own. One that is kept elsewhere looks empty, and answers on trust."""
        self._elsewhere = [layout is None for layout in layouts]
        self.sides = [self._side(p, layouts[self.rival(p)]) for p in range(len(layouts))]
        if rules.has_guns:
            self.turn = 1 if self.due else 0
        self._earned = 0
        self._turns_taken, self._turns_lost = [0] * len(layouts), [0] * len(layouts)
        self._resigned: int | None = None
        self._stopped = not all(side.chart.afloat for side in self.sides)
        self.over = self.outcome(0) is not None

    def _ocean(self, player: int, layout: Layout | None, defences: frozenset[Cell]) -> Ocean:
        rules, force = self.rules, self.rules.force(player)
        if layout is None:
            return Ocean(rules.board, ())
        check_layout(rules, layout, player)
        traps: dict[Cell, Trap] = {}
        for ability in force.abilities:
            if isinstance(defence := ability.weapon, Defence):
                laid = [cell for cell in defence.places(rules.board, layout) if cell in defences]
                trap = Trap(defence.answer, force.carrier(ability))
                traps |= dict.fromkeys(laid[: defence.count], trap)
        if defences != traps.keys():
            raise IllegalPlacement(Reason.BAD_DEFENCES)
        traps |= dict.fromkeys(rules.waters.mines(rules.board, layout), Trap(Result.MINE))
        land = rules.board.islands.union(force.body.armour(rules.board) if force.body else ())
        return Ocean(replace(rules.board, islands=land), layout, rules.names_hits, traps, rules.ice)

    def _side(self, player: int, target: Layout | None) -> Side:
        rules, force = self.rules, self.rules.force(player)
        theirs, ocean = rules.force(self.rival(player)), self.target(player)
        ships = theirs.fleet if target is None else [placed.ship for placed in target]
        lengths = tuple(ship.length for ship in ships)
        chart = Chart(ocean.board, lengths, rules.touching, echo=rules.echo)
        sighted = ocean.sightings(force.scouts, theirs.vital, bool(force.guns))
        for cell in force.shown.union(sighted) - ocean.board.islands:
            chart = chart.after(ocean.look(cell))
        second = player != self.turn and not rules.has_guns
        side = Side(force, chart, force.torpedoes, force.arsenal, score=force.score)
        side = replace(side, guns=force.guns, ice=rules.ice - ocean.board.islands)
        return side.charged(1 if second else force.first_charge)

    # How things stand

    def rival(self, player: int) -> int:
        return (player + 1) % len(self.oceans)

    def target(self, player: int) -> Ocean:
        """The ocean that `player` shoots at."""
        return self.oceans[self.rival(player)]

    def chart(self, player: int) -> Chart:
        """What `player` knows of the ocean that they shoot at."""
        return self.sides[player].chart

    @property
    def position(self) -> Position:
        return Position(tuple(self.sides))

    def shots(self, player: int | None = None) -> list[Shot]:
        """All that have counted, or only one player's."""
        return [shot for turn in self.turns for shot in turn if player in (None, shot.player)]

    def outcome(self, player: int) -> Outcome | None:
        """None while the game goes on."""
        if self._stopped:
            return Outcome.STOPPED
        won = Outcome.CLEARED if self.rules.drill else Outcome.WON
        for each, side in enumerate(self.sides):
            theirs = self.rules.force(self.rival(each))
            vital = any(wreck.ship.number in theirs.vital for wreck in side.sunk)
            if vital or not side.chart.afloat or 0 < theirs.endurance <= side.hits:
                return won if each == player else Outcome.LOST
            slipped = self.rules.puzzle and side.shots > side.hits
            if side.is_unarmed or slipped or each == self._resigned:
                return Outcome.LOST if each == player else won
        return None

    @property
    def winner(self) -> int | None:
        """None while the game goes on, or if nobody won."""
        return next((p for p in range(len(self.sides)) if self.outcome(p) is Outcome.WON), None)

    @property
    def due(self) -> Battery | None:
        """The gun that must fire, or take aim, before the player's next turn."""
        return gunnery.due(self.sides[0], self.sides[-1])

    @property
    def threats(self) -> list[Threat]:
        return gunnery.threats(self.sides[-1], self.oceans[0].layout)

    def bonus(self, player: int) -> int:
        """Points for the torpedoes that a winner did not need."""
        spare = self.sides[player].torpedoes if self.winner == player else 0
        return torpedo_bonus(self.rules.force(player).torpedoes or 0) * (spare or 0)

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
        side, board = self.sides[player], self.chart(player).board
        if self.rules.drill or side.chart.is_open(cell):
            return None
        result = Result.REPEAT if cell in board else Result.OFF_BOARD
        report = Report(cell, Result.ISLAND if cell in board.islands else result)
        return Shot(player, report, 0, self.position, free=True)

    def check(self, move: Move) -> None:
        """Raise IllegalMove unless the move may be made now, and would count."""
        side = self.sides[self.turn]
        if self.over:
            raise IllegalMove(Reason.GAME_OVER)
        match move:
            case Pencil() | Recourse() if not self.rules.puzzle:
                raise IllegalMove(Reason.NOT_A_PUZZLE)
            case Aim() | Barrage():
                if not (due := self.due) or bool(due.aim) != isinstance(move, Barrage):
                    raise IllegalMove(Reason.NOT_DUE)
            case Volley() | Strike() | Cover() if self.due:
                raise IllegalMove(Reason.NOT_DUE)
            case Cover(ship) if not (side.force.cover and to_cover(self.threats, ship)):
                raise IllegalMove(Reason.NOTHING_TO_COVER)
            case Cover() if (cost := side.force.cover) > side.charge:
                raise IllegalMove(Reason.NOT_ENOUGH_CHARGE, cost=cost, charge=side.charge)
            case Volley() if side.torpedoes == 0:
                raise IllegalMove(Reason.NO_TORPEDO_LEFT)
            case Volley(cells):
                free = any(self.free_shot(self.turn, cell) for cell in cells)
                if free or not len(set(cells)) == len(cells) == self.shots_due:
                    raise IllegalMove(Reason.WRONG_TARGETS, due=self.shots_due)
            case Strike(weapon, cell, across):
                self.option(self.turn, weapon)
                if not weapon.footprint(side.chart, cell, across):
                    plated = cell in side.chart.plated and weapon.damages
                    raise IllegalMove(Reason.PLATED if plated else Reason.NOTHING_TO_FIND)

    def options(self, player: int) -> list[Option]:
        """Every weapon that the player began with, and whether it can be used now."""
        return self.position.options(player)

    def option(self, player: int, weapon: Weapon) -> Option:
        """Raises IllegalMove unless the player has it, and can pay for it."""
        alike = [each for each in self.options(player) if each.weapon == weapon]
        option = max(alike, key=lambda each: each.ready, default=None)
        if option and option.ready and not isinstance(weapon, Defence):
            return option
        if option and option.ship and not option.left:
            raise IllegalMove(Reason.ABILITY_LOST, ship=option.ship)
        if option and option.cost and not option.left:
            raise IllegalMove(Reason.NOT_YET_RIGGED)
        if self.sides[player].reloading:
            raise IllegalMove(Reason.ONCE_A_TURN)
        if option and option.cost > (charge := self.sides[player].charge):
            raise IllegalMove(Reason.NOT_ENOUGH_CHARGE, cost=option.cost, charge=charge)
        raise IllegalMove(Reason.NO_SUCH_WEAPON)

    def given_away(self, strike: Strike) -> Cell | None:
        """What it would show of the ship that fires it: the middle of the cells still unknown."""
        if not strike.weapon.gives_away:
            return None
        ship = self.option(self.turn, strike.weapon).ship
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
        elif isinstance(move, Volley | Strike):
            return self._attack(move)
        elif isinstance(move, Cover | Aim | Barrage):
            return self._work_guns(move)
        self.moves.append(move)
        self.over = self.outcome(0) is not None
        return []

    def _attack(self, move: Volley | Strike) -> list[Shot]:
        answered = replace(move, reports=self._answer(move))
        if isinstance(answered, Strike):
            answered = replace(answered, shows=self.given_away(answered))
        self.moves.append(answered)
        self._pay_for(answered)
        shots = self._land(answered.reports, answered if isinstance(answered, Strike) else None)
        if self.rules.has_guns:
            self.sides[:] = gunnery.after_moving(self.sides[0], self.sides[1], answered, self.rules)
            self._pass_to_the_guns()
        else:
            self._pass_the_turn(aimed(answered.reports))
        if move.reports and move != answered:  # the one refusal that leaves the true move made
            raise IllegalMove(Reason.FALSE_ANSWER)
        return shots

    def _answer(self, move: Volley | Strike) -> tuple[Report, ...]:
        side, rival = self.sides[self.turn], self.rival(self.turn)
        if self._elsewhere[rival]:
            strike = move if isinstance(move, Strike) else None
            if reason := absurdity(side, self.rules, move.reports, strike, self.rules.force(rival)):
                raise IllegalMove(reason)
            return move.reports
        return answer(move, side, self.rules, self.oceans[rival])

    def _pay_for(self, move: Volley | Strike) -> None:
        player, rival, sides = self.turn, self.rival(self.turn), self.sides
        strike = move if isinstance(move, Strike) else None
        if not strike:
            sides[player] = sides[player].charged(0 if self.rules.has_guns else 1)
        elif (option := self.option(player, strike.weapon)).cost:
            sides[player] = sides[player].charged(-option.cost)
        else:
            sides[player] = sides[player].without(strike.weapon)
        if strike and strike.shows:
            seen = sides[rival].chart.after(Report(strike.shows, Result.SPOTTED))
            sides[rival] = replace(sides[rival], chart=seen)

    def _land(self, reports: tuple[Report, ...], strike: Strike | None) -> list[Shot]:
        player, rival, sides, shots = self.turn, self.rival(self.turn), self.sides, []
        for report in reports:
            score = sides[player].score
            sides[player] = sides[player].after(report, self.rules, not (strike or report.cause))
            if report.struck and not self.rules.has_guns:  # so that a side can come back
                sides[rival] = sides[rival].charged(1)
            if report.wreck and player == 0 and self.rules.has_guns:
                sides[:] = gunnery.after_sinking(sides[0], sides[1], self.oceans)
            points, part_of = sides[player].score - score, None if report.cause else strike
            shots.append(Shot(player, report, points, self.position, strike=part_of))
        if shots:
            self.turns.append(shots)
        self.over = self.outcome(0) is not None
        return shots

    def _work_guns(self, move: Cover | Aim | Barrage) -> list[Shot]:
        (own, rival), due, shots, claimed = self.sides, self.due, [], move
        if isinstance(move, Aim) and due:
            aiming = replace(due, aim=move.cell, across=move.across)
            self.sides[:] = gunnery.after_aiming(own, rival, aiming, self.rules, self.oceans[1])
        elif due and due.aim:
            move = Barrage(gunnery.barrage(due, rival, self.oceans[0]))
            self.sides[1] = rival.with_battery(due.reloaded(rival.force.haste))
            shots = self._land(move.reports, Strike(due.gun, due.aim, due.across, move.reports))
            self.sides[0] = gunnery.after_barrage(self.sides[0], due.gun, move.reports)
        elif isinstance(move, Cover) and (threat := to_cover(self.threats, move.ship)):
            self.sides[:] = gunnery.after_covering(own, rival, threat.battery, self.oceans[1])
        self.moves.append(move)
        self._pass_to_the_guns()
        if claimed not in (move, Barrage()):
            raise IllegalMove(Reason.FALSE_ANSWER)
        return shots

    def _pass_to_the_guns(self) -> None:
        self.turn = 1 if self.due else 0
        self.oceans[1].hushed = gunnery.is_hushed(self.sides[1])

    def _pass_the_turn(self, reports: tuple[Report, ...]) -> None:
        player = self.turn
        self._turns_lost[player] += sum(report.result is Result.MINE for report in reports)
        self._earned = sum(report.struck for report in reports) if self.rules.hit_again else 0
        if self._earned:
            return
        self._turns_taken[player] += 1
        taken, force = self._turns_taken[player], self.rules.force(player)
        if taken % force.turns or (force.extra_turn_after and not taken % force.extra_turn_after):
            self._turns_lost[self.rival(player)] += 1
        self.turn = self.rival(player)
        while self._turns_lost[self.turn]:
            self._turns_lost[self.turn] -= 1
            self.turn = self.rival(self.turn)

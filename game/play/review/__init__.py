"""A finished game, shot by shot: how good each choice was, and how kind the sea."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby

from game.play.jobs import Chances, par
from game.play.review.faults import Fault, fault_of
from game.rules import Board, Cell, Chart
from game.rules.game import Shot
from game.rules.moves import Strike
from game.rules.ocean import Result
from game.rules.record import Record
from game.rules.ships import ship_cells
from game.rules.side import Side
from game.rules.thinking import Thinking

_NEGLIGIBLE = 0.02  # so close to the best, in chance of a hit, is as good as the odds can tell
_A_FAIR_AIM = 0.85  # of the best, which the admiral only estimates
_LEFT_WAITING = Fault.SPOTTED, Fault.SHIP_WAITING, Fault.CROSSING, Fault.OFF_THE_RING
_STOPPED = Result.NET, Result.ICE
_A_HABIT = 0.3  # hits lost to one fault


@dataclass(frozen=True)
class Turn:
    """One of the player's turns."""

    before: Side
    shots: list[Shot]
    enemy: Side | None = None
    """As it stood, if it has guns."""

    @property
    def torpedoes(self) -> list[Shot]:
        return [shot for shot in self.shots if shot.torpedo]


@dataclass(frozen=True)
class Judgement:
    """A turn against the odds as they stood. None is judged by rough odds.

    A weapon is judged only against other aims for that weapon, and its best counts as one hit.
    """

    odds: Chances
    rough: bool = False
    best: tuple[Cell, ...] = ()
    taken: float = 0
    """The hits to expect from the cells that were chosen."""
    possible: float = 0
    """The hits to expect from the best cells."""
    hits: int = 0
    luck: float = 0
    """Hits made, less hits expected. A weapon has none."""
    fault: Fault | None = None
    """What was wrong, if the turn was clearly worse than the best."""
    repeat: bool = False
    """Is it the same chance that an earlier turn was blamed for passing up?"""

    @property
    def blamed(self) -> bool:
        return bool(self.fault) and not self.repeat

    @property
    def cost(self) -> float:
        return 0 if self.repeat else self.possible - self.taken


class Review:
    """`turns` are there at once. The rest fills in as `thinking` is run."""

    def __init__(self, record: Record, player: int = 0) -> None:
        self.record, self.player = record, player
        self.turns: list[Turn] = []
        self.judgements: list[Judgement] = []
        self.exposure: float | None = None
        """Of the player's own fleet, if anyone was looking for it."""
        self.par: int | None = None
        game, armed = record.opening(), record.rules.has_guns
        for move in record.moves:
            before, enemy = game.sides[player], game.sides[-1] if armed else None
            if (shots := game.play(move)) and shots[0].player == player and not (armed and player):
                self.turns.append(Turn(before, shots, enemy))
        self.layout = game.target(player).layout
        self.hulls = ship_cells(self.layout)
        self.own_layout = record.layouts[player] if len(record.seats) > 1 else None
        self.final = game.sides[player]

    @property
    def progress(self) -> float:
        return len(self.judgements) / len(self.turns) if self.turns else 1

    def thinking(self) -> Thinking[bool]:
        from game.ai.hiding import exposure

        if self.record.rules.has_guns:  # the guns decide more than hiding or par would say
            return (yield from self.judging())
        if self.own_layout:
            self.exposure = exposure(self.record.rules, self.own_layout)
        yield from self.judging()
        # Par is for torpedoes alone, so it says nothing of a game with other weapons.
        plain = not any(turn.shots[0].strike for turn in self.turns)
        if self.layout and plain and not self.record.rules.puzzle:
            self.par = yield from par(self.record.rules, self.layout, self.player)
        return True

    def judging(self) -> Thinking[bool]:
        """The part of `thinking` that judges the turns."""
        passed_up: set[Cell] = set()
        for chart, (first, *rest) in groupby(self.turns, key=lambda turn: turn.before.chart):
            odds, rough = yield from self._odds(first.before)  # once, however many were repeats
            for turn in first, *rest:
                if rough or (turn.enemy and turn.shots[0].strike):
                    judged = Judgement(odds, rough)
                elif strike := turn.shots[0].strike:
                    judged = yield from _judge_strike(chart, odds, strike)
                else:
                    judged = _counted_once(_judge(turn, odds), chart, passed_up)
                self.judgements.append(judged)
                yield
        return True

    def _odds(self, side: Side) -> Thinking[tuple[Chances, bool]]:
        """And whether they are rough."""
        from game.ai.odds import ImpossibleChart, estimate, named

        chart = side.chart
        if self.record.rules.has_guns:
            return (yield from named.estimate(side, self.record.rules))
        if self.record.rules.puzzle:  # reasoning would have left no doubt
            return _certainties(chart.board, self.hulls), False
        try:
            return (yield from estimate(chart))
        except ImpossibleChart:  # after a false answer
            return [[0.0] * chart.board.cols] * chart.board.rows, True

    def skill(self) -> float | None:
        """The hits to expect from the shots taken, as a share of the best's.

        None if no turn could be judged.
        """
        if not any(each.possible for each in self.judgements):
            return None
        counted = [each for each in self.judgements if not each.repeat]
        possible = sum(each.possible for each in counted)
        return sum(each.taken for each in counted) / possible if possible else 1

    def luck(self) -> float:
        """Hits made, less hits expected."""
        return sum(each.luck for each in self.judgements)

    def costliest(self) -> list[int]:
        """The three turns that gave up the most, worst first."""
        costly = [number for number, each in enumerate(self.judgements) if each.blamed]
        return sorted(costly, key=lambda turn: -self.judgements[turn].cost)[:3]

    def habit(self) -> tuple[Fault, int, float] | None:
        """The repeated fault that cost most, with its number of turns and the hits that it lost."""
        turns = Counter(each.fault for each in self.judgements if each.fault and each.blamed)
        habits = [
            (fault, count, sum(each.cost for each in self.judgements if each.fault is fault))
            for fault, count in turns.items()
            if count > 1
        ]
        worst = max(habits, key=lambda habit: habit[2], default=None)
        return worst if worst and worst[2] >= _A_HABIT else None


def _certainties(board: Board, hulls: frozenset[Cell]) -> Chances:
    return [[float((row, col) in hulls) for col in range(board.cols)] for row in range(board.rows)]


def _judge(turn: Turn, odds: Chances) -> Judgement:
    hits = sum(shot.report.struck or shot.report.result in _STOPPED for shot in turn.torpedoes)
    cells = [shot.report.cell for shot in turn.torpedoes]
    judged = judge_cells(turn.before.chart, odds, cells, hits)
    if judged.fault is Fault.SHIP_WAITING and turn.before.force.mounted:
        # Only a new ship earns charge, and a weapon can finish the one that waits.
        return replace(judged, best=tuple(cells), possible=judged.taken, fault=None)
    return judged


def judge_cells(chart: Chart, odds: Chances, cells: list[Cell], hits: int) -> Judgement:
    def chance(cell: Cell) -> float:
        return odds[cell.row][cell.col] if chart.is_open(cell) else 0

    # A shot into smoke answers that gun, so it is judged against the other answers.
    smokes = [each for each in chart.smoke if each.holds(cells[0])]
    others = [c for c in chart.unknown() if not smokes or any(each.holds(c) for each in smokes)]
    best = tuple(sorted(others, key=chance, reverse=True)[: len(cells)])
    taken, possible = sum(map(chance, cells)), sum(map(chance, best))
    fault = None
    if possible - taken >= _NEGLIGIBLE:  # in a salvo, the worst shot answers for the rest
        worst, missed = min(cells, key=chance), next(cell for cell in best if cell not in cells)
        fault = fault_of(chart, worst, chance(worst), missed)
    return Judgement(odds, False, best, taken, possible, hits, hits - taken, fault)


def _counted_once(judged: Judgement, chart: Chart, passed_up: set[Cell]) -> Judgement:
    """A clue that is left waiting is one mistake, however many turns it waits."""
    if judged.fault not in _LEFT_WAITING:
        return judged
    best = judged.best[0]
    beside = (cell for cell in best.beside() if cell in chart.hits)
    clues = {best, *beside, *(echo.cell for echo in chart.echoes_on(best))}
    repeat = not passed_up.isdisjoint(clues)
    passed_up |= clues
    return replace(judged, repeat=repeat)


def _judge_strike(chart: Chart, odds: Chances, strike: Strike) -> Thinking[Judgement]:
    from game.ai.strikes import compared

    share, best = yield from compared(chart, strike)
    fault = Fault.POOR_AIM if share < _A_FAIR_AIM else None
    return Judgement(odds, best=(best.cell,), taken=share, possible=1, fault=fault)

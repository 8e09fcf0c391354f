"""A finished game, shot by shot: how good each choice was, and how kind the sea."""

from collections.abc import Generator
from dataclasses import dataclass
from itertools import accumulate

from game.play.jobs import Odds, par
from game.play.kinds import kind_of
from game.rules import Cell
from game.rules.game import Shot
from game.rules.ocean import Report
from game.rules.record import Record
from game.rules.side import Side
from game.words import phrases
from game.words.language import tr, tr_count, tr_later

_GRADES = (
    (0.9, tr_later("Superb aim: the shots were {percent} as good as the best ones.")),
    (0.75, tr_later("Good aim: the shots were {percent} as good as the best ones.")),
    (0.55, tr_later("Fair aim: the shots were {percent} as good as the best ones.")),
    (0, tr_later("Wild aim: the shots were {percent} as good as the best ones.")),
)


@dataclass(frozen=True)
class Step:
    """One of the player's turns."""

    before: Side
    shots: list[Shot]

    @property
    def torpedoes(self) -> list[Shot]:
        return [shot for shot in self.shots if not shot.strike]


@dataclass(frozen=True)
class Judgement:
    """A turn against the odds as they stood. Only torpedoes are judged."""

    odds: Odds
    best: list[Cell]
    taken: float
    """The hits to expect from the cells that were chosen."""
    possible: float
    """The hits to expect from the best cells."""
    hits: int

    @property
    def cost(self) -> float:
        return self.possible - self.taken

    @property
    def luck(self) -> float:
        return self.hits - self.taken


class Review:
    """`steps` are there at once; `judgements` and `par` fill in as `thinking` is run."""

    NEGLIGIBLE = 0.02
    """A shot this close to the best, in chance of a hit, is as good as the odds can tell."""

    def __init__(self, record: Record, player: int = 0) -> None:
        self.record = record
        self.kind = kind_of(record)
        self._is_you = phrases.is_you(record.seats, player)
        self._name = phrases.called(record.seats, player, 12)
        self.steps: list[Step] = []
        self.judgements: list[Judgement] = []
        self.par: int | None = None
        game = record.opening()
        for move in record.moves:
            before = game.sides[player]
            if (shots := game.play(move)) and shots[0].player == player:
                self.steps.append(Step(before, shots))
        self.layout = game.target(player).layout
        self.final = game.sides[player]

    @property
    def progress(self) -> float:
        return len(self.judgements) / len(self.steps) if self.steps else 1

    def thinking(self, with_par: bool = True) -> Generator[None, None, bool]:
        from game.ai.odds import ImpossibleChart, estimate

        for step in self.steps:
            chart = step.before.chart
            try:
                odds = yield from estimate(chart, quick=True)
            except ImpossibleChart:  # after a false answer, or on a very tight board
                odds = [[0.0] * chart.board.cols for _ in range(chart.board.rows)]
            self.judgements.append(_judge(step, odds))
            yield
        if self.layout and with_par:
            self.par = yield from par(self.record.rules, self.layout)
        return True

    def skill_so_far(self) -> list[float]:
        """After each turn: the hits to expect from the shots taken, as a share of the best's."""
        taken = accumulate(each.taken for each in self.judgements)
        possible = accumulate(each.possible for each in self.judgements)
        return [got / most if most else 1 for got, most in zip(taken, possible, strict=True)]

    def skill(self) -> float:
        return self.skill_so_far()[-1]

    def luck(self) -> float:
        """Hits made, less hits expected."""
        return sum(each.luck for each in self.judgements)

    def costliest(self) -> list[int]:
        """The three turns that gave up the most, worst first."""
        costly = [turn for turn, each in enumerate(self.judgements) if each.cost >= self.NEGLIGIBLE]
        return sorted(costly, key=lambda turn: -self.judgements[turn].cost)[:3]

    # In plain words

    def skill_words(self) -> str:
        skill = self.skill()
        grade = next(sentence for least, sentence in _GRADES if skill >= least)
        return tr(grade, percent=_percent(skill))

    def luck_words(self) -> str:
        hits, luck = sum(each.hits for each in self.judgements), self.luck()
        usual = f"{hits - luck:.0f}"
        if luck > 1.5:
            return tr_count(
                "Lucky: {count} hit, where such shots usually make {usual}.",
                "Lucky: {count} hits, where such shots usually make {usual}.",
                hits,
                usual=usual,
            )
        if luck < -1.5:
            return tr_count(
                "Unlucky: {count} hit, where such shots usually make {usual}.",
                "Unlucky: {count} hits, where such shots usually make {usual}.",
                hits,
                usual=usual,
            )
        return tr_count(
            "Ordinary luck: {count} hit, where such shots usually make {usual}.",
            "Ordinary luck: {count} hits, where such shots usually make {usual}.",
            hits,
            usual=usual,
        )

    def par_words(self) -> str:
        if self.par is None:
            return ""
        needs = tr_count(
            "The admiral sinks this same fleet in {count} shot.",
            "The admiral sinks this same fleet in {count} shots.",
            self.par,
        )
        if self.final.chart.afloat:
            you, other = tr_later("You fired {number}."), tr_later("{name} fired {number}.")
        else:
            you, other = tr_later("You took {number}."), tr_later("{name} took {number}.")
        did = tr(you if self._is_you else other, name=self._name, number=self.final.shots)
        return f"{needs} {did}"

    def turn_words(self, turn: int) -> str:
        step = self.steps[turn]
        if strike := step.shots[0].strike:
            weapon = tr(phrases.WEAPON_NAMES[strike.weapon])
            return tr("{weapon}: {result}", weapon=weapon, result=phrases.strike(step.shots))
        if turn >= len(self.judgements):
            return tr("Working out the odds…")
        judged = self.judgements[turn]
        if len(step.shots) > 1:
            expected, best = f"{judged.taken:.1f}", f"{judged.possible:.1f}"
            return tr(
                "The salvo had {expected} hits to expect, and the best {best}. It made {hits}.",
                expected=expected,
                best=best,
                hits=judged.hits,
            )
        if judged.cost < self.NEGLIGIBLE:
            better = tr("No shot was clearly better.")
        else:
            best = self.kind.notation.name(judged.best[0], self.record.rules.board)
            percent = _percent(judged.possible)
            better = tr("Best was {cell}, at {percent}.", cell=best, percent=percent)
        return f"{self._shot_words(step.shots[0].report, judged.taken)} {better}"

    def _shot_words(self, report: Report, chance: float) -> str:
        board = self.record.rules.board
        if report.cell not in board:
            you = tr_later("You fired at a cell off the board ({percent} chance) and missed.")
            other = tr_later("{name} fired at a cell off the board ({percent} chance) and missed.")
        elif report.struck:
            you = tr_later("You fired at {cell} ({percent} chance) and hit.")
            other = tr_later("{name} fired at {cell} ({percent} chance) and hit.")
        else:
            you = tr_later("You fired at {cell} ({percent} chance) and missed.")
            other = tr_later("{name} fired at {cell} ({percent} chance) and missed.")
        cell, percent = self.kind.notation.name(report.cell, board), _percent(chance)
        return tr(you if self._is_you else other, name=self._name, cell=cell, percent=percent)


def _percent(share: float) -> str:
    return f"{share:.0%}"


def _judge(step: Step, odds: Odds) -> Judgement:
    chart, torpedoes = step.before.chart, step.torpedoes

    def chance(cell: Cell) -> float:
        return odds[cell.row][cell.col] if chart.is_open(cell) else 0

    best = sorted(chart.unknown(), key=chance, reverse=True)[: len(torpedoes)]
    taken = sum(chance(shot.report.cell) for shot in torpedoes)
    hits = sum(shot.report.struck for shot in torpedoes)
    return Judgement(odds, best, taken, sum(map(chance, best)), hits)

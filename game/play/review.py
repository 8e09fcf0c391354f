"""A finished game, shot by shot: how good each choice was, and how kind the sea."""

from collections.abc import Generator
from dataclasses import dataclass
from itertools import accumulate

from game.play.jobs import Odds, par
from game.play.kinds import kind_of
from game.rules import Cell
from game.rules.game import Shot
from game.rules.record import Record
from game.rules.side import Side
from game.words import phrases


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
        self._who = phrases.called(record.seats, player, 12)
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
        grades = (0.9, "Superb"), (0.75, "Good"), (0.55, "Fair"), (0, "Wild")
        grade = next(word for least, word in grades if skill >= least)
        return f"{grade} aim: the shots were {skill:.0%} as good as the best ones."

    def luck_words(self) -> str:
        hits, luck = sum(each.hits for each in self.judgements), self.luck()
        mood = "Lucky" if luck > 1.5 else "Unlucky" if luck < -1.5 else "Ordinary luck"
        made = phrases.count(hits, "hit")
        return f"{mood}: {made}, where such shots usually make {hits - luck:.0f}."

    def par_words(self) -> str:
        if self.par is None:
            return ""
        did = f"{self._who} {'fired' if self.final.chart.afloat else 'took'}"
        needs = phrases.count(self.par, "shot")
        return f"The admiral sinks this same fleet in {needs}. {did} {self.final.shots}."

    def turn_words(self, turn: int) -> str:
        step, rules = self.steps[turn], self.record.rules
        if strike := step.shots[0].strike:
            return f"{phrases.WEAPON_NAMES[strike.weapon]}: {phrases.strike(step.shots)}"
        if turn >= len(self.judgements):
            return "Working out the odds…"
        judged, report = self.judgements[turn], step.shots[0].report
        if len(step.shots) > 1:
            expected = f"{judged.taken:.1f} hits to expect, and the best {judged.possible:.1f}"
            return f"The salvo had {expected}. It made {judged.hits}."
        taken = self.kind.notation.name(report.cell, rules.board)
        if report.cell not in rules.board:
            taken = "a cell off the board"
        said = f"{self._who} fired at {taken} ({judged.taken:.0%} chance) and "
        said += "hit." if report.struck else "missed."
        if judged.cost < self.NEGLIGIBLE:
            return f"{said} No shot was clearly better."
        best = self.kind.notation.name(judged.best[0], rules.board)
        return f"{said} Best was {best}, at {judged.possible:.0%}."


def _judge(step: Step, odds: Odds) -> Judgement:
    chart, torpedoes = step.before.chart, step.torpedoes

    def chance(cell: Cell) -> float:
        return odds[cell.row][cell.col] if chart.is_open(cell) else 0

    best = sorted(chart.unknown(), key=chance, reverse=True)[: len(torpedoes)]
    taken = sum(chance(shot.report.cell) for shot in torpedoes)
    hits = sum(shot.report.struck for shot in torpedoes)
    return Judgement(odds, best, taken, sum(map(chance, best)), hits)

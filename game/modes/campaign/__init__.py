"""A mission of the campaign, as a game to play."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from game.modes.campaign.lessons import LESSONS
from game.modes.campaign.missions import Mission, missions
from game.modes.campaign.voyage import star_award
from game.play.mode import Ending, Goal, Kind, Listing, Played, Step, Tip
from game.play.rivals import HABITS
from game.rules import Cell, Chart, Game, puzzles, random_layout
from game.rules.content.commanders import BOSSES, COMMANDERS, Commander
from game.rules.game import Outcome
from game.rules.record import Record, Seat
from game.store.history import SavedGame
from game.words import phrases
from game.words.language import tr, tr_data, tr_later
from game.words.notation import LETTER_NUMBER


@dataclass(frozen=True, kw_only=True)
class Campaign(Kind):
    id, title = "campaign", tr_later("Campaign")
    notation = LETTER_NUMBER
    needs_window = True
    mission: Mission

    @classmethod
    def new(cls, mission: Mission, rng: Random) -> Self:
        """The enemy is hidden anew each time, so even a puzzle is never the same twice."""
        theirs = mission.rules.of(1)
        layout = HABITS[mission.habit].layout(theirs, rng) or random_layout(theirs, rng)
        longest = sorted(layout, key=lambda placed: -placed.ship.length)[: mission.spotted]
        shown = frozenset(rng.choice(placed.cells) for placed in longest)
        if theirs.puzzle:
            shown |= puzzles.clues(theirs.board, layout, mission.by_fit, rng)
        seats = Seat(), *filter(None, [mission.rival])
        rules, first = replace(mission.rules, shown=shown), int(mission.rival_starts)
        return cls(rules, seats, first=first, hidden=layout, mission=mission)

    @classmethod
    def restore(cls, record: Record, private: dict[str, Any]) -> Self:
        """A mission that this release lacks can still be finished and reviewed, for no stars."""
        rival, rules = (*record.seats, None)[1], replace(record.rules, shown=frozenset())
        unknown = Mission(record.variant, record.variant, rules, rival=rival)
        mission = missions().get(record.variant, unknown)
        return cls(record.rules, record.seats, first=record.first, mission=mission)

    def commander(self, player: int) -> Commander | None:
        return BOSSES.get(self.mission.boss) if player else COMMANDERS.get(self.mission.commander)

    @property
    def subtitle(self) -> str:
        return tr_data(self.mission.name)

    @property
    def story(self) -> str:
        return tr_data(self.mission.briefing)

    def briefing(self, played: Played) -> str:
        return f"{self._task()}."

    def _task(self) -> str:
        rules = self.rules
        if rules.puzzle:
            return tr("Sink every ship without a miss")
        for ship in rules.fleet:
            if ship.number in rules.vital and ship.number > rules.split:
                return tr("Sink the {ship}", ship=phrases.ship_name(ship))
            if ship.number in rules.vital:
                return tr("Win with the {ship} afloat", ship=phrases.ship_name(ship))
        return tr("Sink every ship")

    def goals(self, won: set[str], game: Game | None = None) -> list[Goal]:
        mission = self.mission
        words = [self._task(), *(star.words(mission.rules, game) for star in mission.stars)]
        return [Goal(each, star_award(self.mission.id, n) in won) for n, each in enumerate(words)]

    def tip(self, game: Game) -> Tip | None:
        return next(filter(None, (LESSONS[name](game) for name in self.mission.lessons)), None)

    def habitual_shot(self, chart: Chart, rng: Random) -> Cell | None:
        return HABITS[self.mission.habit].shot(chart, rng)

    @property
    def variant(self) -> str:
        return self.mission.id

    def awards(self, played: Played) -> list[str]:
        mission = self.mission
        if played.outcome is not Outcome.WON or not (mission.stars and played.counts):
            return []
        met = [True, *(star.met(played.game) for star in mission.stars)]
        stars = [star_award(mission.id, n) for n, each in enumerate(met) if each]
        return [*stars, f"sea {self.rules.sea}", *[f"crest {mission.boss}"] * bool(mission.boss)]

    @classmethod
    def listing(cls, game: SavedGame) -> Listing:
        mission = missions().get(game.variant)
        name = tr_data(mission.name) if mission else game.variant
        return super().listing(game)._replace(progress=name, rival=name)

    def ending(self, played: Played) -> Ending:
        ending, won = super().ending(played), played.outcome is Outcome.WON
        steps = [Step("voyage", tr("Sail on")), Step("again", tr("Play again"))]
        if not won:
            steps = [Step("again", tr("Try again")), Step("voyage", tr("The chart"))]
        lost = [w.ship for w in played.game.sides[-1].sunk if w.ship.number in self.rules.vital]
        if lost and not won:
            why = tr("The {ship} is lost.", ship=phrases.ship_name(lost[0]))
            ending = replace(ending, summary=why)
        elif self.rules.puzzle and played.outcome is Outcome.LOST:
            ending = replace(ending, summary=tr("A miss. The next try has a new chart."))
        return replace(ending, steps=steps)

    def next_game(self, finished: bool, rng: Random) -> Kind:
        return Campaign.new(self.mission, rng)

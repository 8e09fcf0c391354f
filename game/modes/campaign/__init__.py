"""A mission of the campaign, as a game to play."""

from dataclasses import replace
from random import Random

from game.modes.campaign.lessons import LESSONS
from game.modes.campaign.missions import Mission, missions
from game.modes.campaign.voyage import STARS_A_MISSION, star_award
from game.play.ending import Ending, Step
from game.play.mode import Briefing, Goal, Listing, Mode, Played, Tip
from game.play.rivals import HABITS
from game.play.setup import Setup
from game.rules import Game, puzzles, random_layout
from game.rules.game import Outcome
from game.rules.record import Seat
from game.store.history import SavedGame
from game.words import phrases
from game.words.language import tr, tr_data, tr_later
from game.words.notation import LETTER_NUMBER

_MEDALS = {
    "navigator": ("puzzle", 1),
    "four-seas": ("boss", 1),
    "constellation": ("", STARS_A_MISSION),
}
"""Each is for so many stars in every mission of one type, or of any."""


def new(mission: Mission, rng: Random) -> Setup:
    """The enemy is hidden anew each time, so even a puzzle is never the same twice."""
    rules = mission.rules
    layout = HABITS[mission.habit].layout(rules, rng) or random_layout(rules, rng, player=1)
    longest = sorted(layout, key=lambda placed: -placed.ship.length)[: mission.spotted]
    shown = frozenset(rng.choice(placed.cells) for placed in longest)
    if rules.puzzle:
        shown |= puzzles.clues(rules.board, layout, mission.by_fit, rng)
    forces = replace(rules.forces[0], shown=shown), *rules.forces[1:]
    return replace(preview(mission), rules=replace(rules, forces=forces), hidden=layout)


def preview(mission: Mission) -> Setup:
    """Enough to describe it by."""
    seats = (Seat(), mission.rival) if mission.rival else (Seat(),)
    return Setup("campaign", mission.rules, seats, mission.id, int(mission.rival_starts))


class Campaign(Mode):
    title = tr_later("Campaign")
    notation = LETTER_NUMBER
    needs_window = True

    def __init__(self, setup: Setup) -> None:
        """A mission that this release lacks can still be finished and reviewed, for no stars."""
        super().__init__(setup)
        rules, rival = setup.rules.without_commanders(), (*setup.seats, None)[1]
        unknown = Mission(setup.variant, setup.variant, rules, rival=rival)
        self.mission = missions().get(setup.variant, unknown)
        self.quirk = HABITS[self.mission.habit]

    def briefing(self, played: Played | None = None) -> Briefing:
        mission = self.mission
        return Briefing(tr_data(mission.name), f"{self._task()}.", tr_data(mission.briefing))

    def _task(self) -> str:
        if self.rules.puzzle:
            return tr("Sink every ship without a miss")
        own = self.rules.force(0) if len(self.seats) > 1 else None
        for force in self.rules.forces:
            for ship in (each for each in force.fleet if each.number in force.vital):
                if force is own:
                    return tr("Win with the {ship} afloat", ship=phrases.ship_name(ship))
                return tr("Sink the {ship}", ship=phrases.ship_name(ship))
        return tr("Sink every ship")

    def goals(self, won: set[str], game: Game | None = None) -> list[Goal]:
        mission = self.mission
        first, *others = (star_award(mission.id, n) in won for n in range(STARS_A_MISSION))
        stars = zip(mission.stars, others, strict=False)
        return [Goal(self._task(), first), *(s.goal(mission.rules, had, game) for s, had in stars)]

    def tip(self, game: Game) -> Tip | None:
        return next(filter(None, (LESSONS[name](game) for name in self.mission.lessons)), None)

    def awards(self, played: Played) -> list[str]:
        mission = self.mission
        if played.outcome is not Outcome.WON or not mission.stars:
            return []
        met = [True, *(star.met(played.game) for star in mission.stars)]
        awards = [star_award(mission.id, n) for n, each in enumerate(met) if each]
        awards.append(f"sea {self.rules.sea}")
        if mission.boss:
            awards.append(f"crest {mission.boss}")
        won = {*played.store.awards(), *awards}
        for medal, (type, stars) in _MEDALS.items():
            wanted = (id for id, each in missions().items() if type in ("", each.type))
            if all(star_award(id, star) in won for id in wanted for star in range(stars)):
                awards.append(f"medal {medal}")
        return awards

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
        vital = self.rules.force(0).vital
        lost = [wreck.ship for wreck in played.game.sides[-1].sunk if wreck.ship.number in vital]
        if lost and not won:
            why = tr("The {ship} is lost.", ship=phrases.ship_name(lost[0]))
            ending = replace(ending, summary=why)
        elif self.rules.puzzle and played.outcome is Outcome.LOST:
            ending = replace(ending, summary=tr("A miss. The next try has a new chart."))
        return replace(ending, steps=steps)

    def next_game(self, finished: bool, rng: Random) -> Setup:
        return new(self.mission, rng)

"""A mission of the campaign, as a game to play."""

from dataclasses import replace
from functools import partial
from random import Random

from game.modes.campaign.former import FORMER
from game.modes.campaign.harbour import Harbour
from game.modes.campaign.missions import Mission, missions
from game.modes.campaign.voyage import STARS_A_MISSION, Voyage, pennant_award, star_award
from game.play import deeds, lessons
from game.play.ending import Ending, Offer, Step
from game.play.jobs import Job
from game.play.mode import Briefing, Goal, Listing, Mode, Played, Tip
from game.play.refits import making_room, offering
from game.play.rivals import HABITS, hidden_layout, own_layout
from game.play.setup import Setup
from game.rules import Game, Rules
from game.rules.content.refits import MOST_SHIPS, REFITS, Refit
from game.rules.force import Force
from game.rules.game import Outcome
from game.rules.puzzles.games import hulls
from game.rules.puzzles.making import givens_for
from game.rules.record import Seat
from game.rules.refitting import as_fitted, force_of
from game.store.history import SavedGame
from game.words import phrases
from game.words.language import tr, tr_count, tr_data, tr_later
from game.words.notation import LETTER_NUMBER

_MEDALS = {
    "navigator": ("puzzle", 1),
    "four-seas": ("boss", 1),
    "constellation": ("", STARS_A_MISSION),
}
"""Each is for so many stars in every mission of one type, or of any."""
_HARDER = " harder"


def new(mission: Mission, rng: Random, fleet: Force | None = None, harder: bool = False) -> Setup:
    """The enemy is hidden anew each time, so even a puzzle is never the same twice."""
    return _hidden(mission, preview(mission, fleet, harder), rng)


def _hidden(mission: Mission, setup: Setup, rng: Random) -> Setup:
    rules, habit = setup.rules, HABITS[mission.habit]
    layout = hidden_layout(rules, habit, rng)
    longest = sorted(layout, key=lambda placed: -placed.ship.length)[: mission.spotted]
    shown = frozenset(rng.choice(placed.cells) for placed in longest)
    force = replace(rules.forces[0], shown=shown)
    if rules.puzzle:
        givens = Job(givens_for(rules.board, hulls(layout), mission.by_fit, rng)).finish()
        force = replace(force, shown=shown.union(givens), shaped=frozenset(givens))
    forces = force, *rules.forces[1:]
    own = own_layout(rules, habit, rng) if rules.has_guns else None
    return replace(setup, rules=replace(rules, forces=forces), hidden=layout, own=own)


def preview(mission: Mission, fleet: Force | None = None, harder: bool = False) -> Setup:
    """Enough to describe it by. The player's own `fleet` sails wherever there are guns."""
    rules, variant = mission.rules, mission.id
    if rules.has_guns:
        rules = _joined_by(fleet or force_of([]), mission)
    if rules.has_guns and harder:
        enemy, variant = rules.force(1), variant + _HARDER
        guns = tuple(replace(each, count=max(1, each.count - 1)) for each in enemy.guns)
        rules = rules.with_force(1, guns=guns, haste=enemy.haste + 1)
    seats = (Seat(), mission.rival) if mission.rival else (Seat(),)
    return Setup("campaign", rules, seats, variant, int(mission.rival_starts))


def _joined_by(fleet: Force, mission: Mission) -> Rules:
    given, enemy = mission.rules.forces
    fleet = replace(
        fleet,
        fleet=fleet.fleet + tuple(ship for ship in given.fleet if ship.number > MOST_SHIPS),
        vital=given.vital,
        arsenal=given.arsenal,
        twists=fleet.twists + given.twists,
        first_charge=fleet.first_charge + given.first_charge,
        cover=0 if "cover" in mission.withheld else fleet.cover,
        mounted=() if "weapons" in mission.withheld else fleet.mounted,
    )
    return replace(mission.rules, forces=(fleet, enemy))


def refit_on_offer(harbour: Harbour) -> Offer | None:
    def take(refit: Refit) -> Offer | None:
        if held := [as_fitted(each, harbour.owned) for each in harbour.in_the_way_of(refit)]:
            which = making_room(refit, held, tr("It will wait in harbour."), partial(swap, refit))
            if refit.sort == "perk" and harbour.can_buy("berth"):
                price = harbour.price("berth") or 0
                label = tr_count("Make room: {count} star", "Make room: {count} stars", price)
                purse = tr_count("{count} star to spend", "{count} stars to spend", harbour.purse)
                return which._replace(
                    note=f"{which.note} {purse}.", skip=(label, partial(take_with_a_berth, refit))
                )
            return which
        harbour.take(refit)
        return None

    def take_with_a_berth(refit: Refit) -> None:
        harbour.buy("berth")
        harbour.take(refit)

    def swap(refit: Refit, old: Refit) -> None:
        harbour.take(refit, REFITS[old.improves or old.id])

    cards = [offering(refit, partial(take, refit)) for refit in harbour.offer]
    perks = sum(each.sort == "perk" for each in harbour.aboard)
    room = tr("Perks: {held} of {most}", held=perks, most=harbour.room("perk"))
    kept = tr("It is yours for the whole voyage.")
    title, note = tr("Choose a refit"), f"{kept} {room}."
    if harbour.trophies_owed:
        title = tr("A trophy")
    elif harbour.owed > 1:
        note = tr(
            "Your earlier wins have earned refits. Still to choose: {number}.", number=harbour.owed
        )
    return Offer(title, note, cards, harbour.force.perks) if cards else None


def mission_in(variant: str) -> str:
    """Its id."""
    return variant.removesuffix(_HARDER)


def _name_of(id: str) -> str:
    return missions()[id].name if id in missions() else FORMER.get(id, id)


class Campaign(Mode):
    title = tr_later("Campaign")
    notation = LETTER_NUMBER
    needs_window = True

    def __init__(self, setup: Setup) -> None:
        """A mission that this release lacks can still be finished, for its first star."""
        super().__init__(setup)
        rules, rival = setup.rules.without_commanders(), (*setup.seats, None)[1]
        id = mission_in(setup.variant)
        self.mission = missions().get(id) or Mission(id, _name_of(id), rules, rival=rival)
        self.harder = id != setup.variant
        self.quirk, self.character = HABITS[self.mission.habit], self.mission.character

    def briefing(self, played: Played | None = None) -> Briefing:
        mission, name = self.mission, tr_data(self.mission.name)
        name = tr("{mission}, harder", mission=name) if self.harder else name
        return Briefing(name, f"{self._task()}.", tr_data(mission.briefing))

    def _task(self) -> str:
        if self.rules.puzzle:
            return tr("Work out where every ship lies")
        if body := self.rules.force(1).body:
            return tr("Beat {boss}", boss=tr_data(body.name))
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

    def tip(self, game: Game, won: set[str]) -> Tip | None:
        return lessons.tip(game, won) if self.mission.stars else None

    def awards(self, played: Played) -> list[str]:
        mission = self.mission
        awards = lessons.learnt(played.game) if not self.rules.puzzle else []
        if played.outcome is not Outcome.WON:
            return awards
        met = [True, *(star.met(played.game) for star in mission.stars)]
        awards += [star_award(mission.id, n) for n, each in enumerate(met) if each]
        if self.harder:
            awards.append(pennant_award(mission.id))
        awards.append(f"sea {self.rules.sea}")
        if boss := self.rules.force(1).boss:
            awards.append(f"crest {boss}")
        won = {*played.store.awards(), *awards}
        for medal, (type, stars) in _MEDALS.items():
            wanted = (id for id, each in missions().items() if type in ("", each.type))
            if all(star_award(id, star) in won for id in wanted for star in range(stars)):
                awards.append(f"medal {medal}")
        return awards

    @classmethod
    def listing(cls, game: SavedGame) -> Listing:
        name = tr_data(_name_of(mission_in(game.variant)))
        return super().listing(game)._replace(progress=name, rival=name)

    def ending(self, played: Played) -> Ending:
        ending, won = super().ending(played), played.outcome is Outcome.WON
        steps = [Step("voyage", tr("Sail on")), Step("again", tr("Play again"))]
        if won and self.mission is Voyage(played.store).finale:
            steps = [Step("homecoming", tr("Sail home"))]
        elif won and Harbour(played.store).offer:
            steps[0] = Step("voyage", tr("Choose a refit"))
        elif not won:
            steps = [Step("again", tr("Try again")), Step("voyage", tr("The chart"))]
        if self.rules.has_guns:
            ending = replace(ending, facts=deeds.facts(played.game))
        if won and (body := self.rules.force(1).body):
            ending = replace(ending, summary=tr("{boss} is beaten!", boss=tr_data(body.name)))
        vital = self.rules.force(0).vital
        lost = [wreck.ship for wreck in played.game.sides[-1].sunk if wreck.ship.number in vital]
        if lost and not won:
            why = tr("The {ship} is lost.", ship=phrases.ship_name(lost[0]))
            ending = replace(ending, summary=why)
        return replace(ending, steps=steps)

    def next_game(self, finished: bool, rng: Random) -> Setup:
        """With the same fleet."""
        return _hidden(self.mission, self.setup, rng)

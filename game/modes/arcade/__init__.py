"""Arcade: a run of battles across three seas, with a card and a route to choose after each."""

from dataclasses import replace
from random import Random

from game.modes.arcade import choices, former, route
from game.modes.arcade.kits import KITS, TIERS
from game.modes.arcade.run import LEGS_A_SEA, SEAS_A_RUN, SEEDS, Leg, Run
from game.play import deeds, lessons
from game.play.ending import Ending, Logbook, Offer, Step
from game.play.mode import Briefing, Listing, Mode, Played, Tip
from game.play.setup import Setup
from game.rules import Game
from game.rules.content.armoury import COMMANDERS
from game.rules.content.bodies import BODIES
from game.rules.game import Outcome
from game.store import Filing, Store
from game.store.history import History, SavedGame
from game.words import phrases
from game.words.language import digits, tr, tr_data, tr_later
from game.words.notation import EITHER

RUNS, ENDLESS, FORMER = "cruise", "endless", "run"
"""The store's categories. Scores compare only within one."""
_LAST = SEAS_A_RUN * LEGS_A_SEA
_A_CELL, _A_SPARE_TURN, _UNSCATHED = 100, 50, 500  # points


def new(seed: int, commander: str = "lion", tier: int = 1) -> Setup:
    run = Run(seed % 10**12, commander, tier, refits=KITS[commander].refits)
    return choices.sailing(run, route.ways_on(run)[0])


def top_ten(store: Store, category: str = RUNS) -> list[SavedGame]:
    return History(store, category).best(10)


def open_run(store: Store) -> SavedGame | None:
    """The latest run, if it is still going."""
    latest = [run for each in (RUNS, ENDLESS, FORMER) for run in History(store, each).recent(1)]
    run = max(latest, key=lambda run: run.played, default=None)
    return run if run and run.state == "open" else None


def name_of(leg: Leg) -> str:
    if named := BODIES.get(leg.who) or route.RIVALS.get(leg.who):
        return tr_data(named.name)
    return tr(former.WAVES.get(leg.who, former.WAVES["patrol"]))


class Arcade(Mode):
    """Each battle is a game of its own."""

    title = tr_later("Arcade")
    notation = EITHER
    needs_window = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.run = run = Run.parse(setup.variant)
        self.wave, self.leg = len(run.battles), run.route[-1]
        self.is_former = self.leg.row is None
        self.is_finale = run.depth == _LAST and not run.former_waves
        self.category = FORMER if run.former_waves else ENDLESS if run.depth > _LAST else RUNS
        self.quirk = route.habit_of(self.leg)._replace(seed=run.lot(len(run.route), "boss"))
        self.character = self.leg.who if self.leg.who in route.RIVALS else ""

    def briefing(self, played: Played | None = None) -> Briefing:
        rival, name = route.RIVALS.get(self.leg.who), name_of(self.leg)
        if self.is_former:
            subtitle = tr("Wave {wave}: {name}", wave=self.wave, name=name)
            return Briefing(subtitle, phrases.sea_rule(self.rules))
        subtitle = tr("Battle {number}: {name}", number=self.wave, name=name)
        story = tr(rival.story) if rival else ""
        advice = tr(KITS[self.run.commander].advice) if self.wave == 1 else ""
        return Briefing(subtitle, f"{subtitle}. {story}", f"{story} {advice}".strip())

    def tip(self, game: Game, won: set[str]) -> Tip | None:
        return None if self.is_former else lessons.tip(game, won)

    def awards(self, played: Played) -> list[str]:
        won, awards = played.outcome is Outcome.WON, []
        if (self.wave if won else self.wave - 1) >= 10:
            awards.append("medal long-haul")
        if self.is_former:
            return awards
        if won:
            awards += [f"commander {id}" for id, kit in KITS.items() if kit.done(played.game)]
        if won and self.is_finale and self.run.tier < len(TIERS):
            awards.append(f"tier {self.run.tier + 1}")
        return awards + lessons.learnt(played.game)

    def points(self, game: Game) -> int:
        """Only wrecks, speed and safety count, so nothing is gained by putting off a sinking."""
        own, enemy = game.sides[0], self.rules.force(1)
        points = _A_CELL * sum(wreck.ship.length for wreck in own.sunk)
        if game.winner == 0:
            cells = sum(ship.length for ship in enemy.fleet)
            points = _A_CELL * cells + _A_SPARE_TURN * max(0, 2 * cells - deeds.turns(game))
            points += 0 if deeds.hits_taken(game) else _UNSCATHED
        stakes = 2 if enemy.body else 1.5 if self.leg.hard else 1
        return round(points * stakes * (1 + (self.run.tier - 1) / 5))

    def run_after(self, game: Game) -> Run:
        if self.is_former:
            return former.sailing_on(self.run, game.sides[0])
        score, damage = self.run.score + self.points(game), self.run.damage + deeds.hits_taken(game)
        run = self.run._replace(score=score, damage=damage)
        return choices.after_a_boss(run) if self.rules.force(1).body else run

    def _score(self, game: Game) -> int:
        return game.sides[0].score if self.is_former else self.run.score + self.points(game)

    def filing(self, played: Played) -> Filing:
        """A battle that is won stays open until the next begins, since its run does."""
        filing = super().filing(played)
        state = "open" if filing.state == "won" and not self.is_finale else filing.state
        score = self._score(played.game)
        return replace(
            filing, category=self.category, wave=self.wave, state=state, level="", score=score
        )

    @classmethod
    def listing(cls, game: SavedGame) -> Listing:
        """The shots are only its last battle's."""
        state = "over" if game.state == "lost" else game.state
        shots = "" if state in ("over", "won") else super().listing(game).shots
        progress = tr("battle {number}", number=game.wave)
        return Listing(state, progress, tr("Battle {number}", number=game.wave), shots, game.wave)

    def next_game(self, finished: bool, rng: Random) -> Setup:
        return new(rng.randrange(SEEDS), self.run.commander, self.run.tier)

    def ending(self, played: Played) -> Ending:
        ending, won = super().ending(played), played.outcome is Outcome.WON
        score = self._score(played.game)
        if won and not self.is_finale:
            facts, steps = deeds.facts(played.game), [Step("prize", tr("Choose a card"))]
            return replace(ending, score=score, facts=facts, steps=steps, offer=self._prize(played))
        best = top_ten(played.store, self.category)
        place = next((n for n, each in enumerate(best, 1) if each.id == played.slot.id), None)
        facts = [
            (tr("Battles won"), str(self.wave if won else self.wave - 1)),
            (tr("Top ten"), tr("Number {place}", place=place) if place else "–"),
            (tr("Seed"), str(self.run.seed)),
        ]
        if not self.run.former_waves:
            facts.insert(0, (tr_data(COMMANDERS[self.run.commander].name), self._tier))
        legs = tuple((leg.sea, leg.who, name_of(leg)) for leg in self.run.battles)
        unsigned = bool(place and not best[place - 1].initials)
        return replace(
            ending,
            score=score,
            headline=tr("The run is won") if won else tr("Run over"),
            summary=self._summary(played),
            facts=facts,
            steps=[Step("logbook", tr("The logbook"))],
            share=self._share(score),
            logbook=Logbook(legs, best, unsigned, self._prize(played) if won else None),
        )

    @property
    def _tier(self) -> str:
        return tr("Tier {number}", number=self.run.tier)

    def _prize(self, played: Played) -> Offer:
        run, title = self.run_after(played.game), tr("Battle {number} won", number=self.wave)
        note = tr("{points} points.", points=digits(run.score - self.run.score))
        if self.is_former:
            note = tr("The rules have changed, so your perks are refitted for guns.")
        return choices.prize(run, played.slot.id, title, note)

    def _summary(self, played: Played) -> str:
        if played.outcome is Outcome.WON:
            return tr("Three seas are crossed, and the storm is over.")
        if resigned := phrases.resignation(played.record):
            return resigned
        if self.is_former:
            return tr("The run ends in wave {wave}.", wave=self.wave)
        return tr(
            "{rival} ends the run. You sailed into that battle with {hull} of {most} hull.",
            rival=name_of(self.leg),
            hull=self.run.hull,
            most=self.run.most_hull,
        )

    def _share(self, score: int) -> str:
        said = tr(
            "Naval Battle: {points} points, battle {number}.",
            points=digits(score),
            number=self.wave,
        )
        if self.run.former_waves:  # its seed now gives another run
            return said
        kit = f"{tr_data(COMMANDERS[self.run.commander].name)}, {self._tier}."
        command = f"naval-battle play arcade --seed {self.run.seed}"
        return " ".join([said, kit, tr("Try the same run: {command}", command=command)])

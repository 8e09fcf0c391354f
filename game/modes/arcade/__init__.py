"""Arcade: a chain of waves, with a card and a route to choose after each."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from game.modes.arcade import prizes, waves
from game.modes.arcade.prizes import Prize, Stores
from game.modes.arcade.run import SEEDS, Leg, Run
from game.play.ending import Ending, Logbook, Offer, Offering, Step, Way
from game.play.mode import Briefing, Listing, Mode, Played
from game.play.rivals import Quirk
from game.play.setup import Setup
from game.rules import Game, random_layout
from game.rules.game import Outcome
from game.store import Filing, Store
from game.store.history import History, SavedGame
from game.words import phrases
from game.words.language import digits, tr, tr_count, tr_data, tr_later
from game.words.notation import EITHER


def new(seed: int) -> Setup:
    run = Run(seed % 10**12)
    return sailing(run, waves.ways_on(run)[0], Stores(weapons=prizes.ARMOURY[:3] * 2))


def sailing(run: Run, leg: Leg, stores: Stores, follows: int | None = None) -> Setup:
    """The wave at `leg`, after the `run` so far."""
    run = run._replace(route=(*run.route, leg))
    rules, rng, held = waves.rules_of(run), run.dice((leg, "fleet")), stores.perks
    layout = random_layout(rules, rng, player=1)
    longest = sorted(layout, key=lambda placed: -placed.ship.length)
    own, *others = rules.forces
    torpedoes = (own.torpedoes or 0) + sum(perk.torpedoes for perk in held)
    own = replace(
        own,
        torpedoes=max(1, torpedoes) + stores.torpedoes,
        arsenal=stores.topped_up().weapons,
        twists=held + own.twists,
        score=stores.score,
        shown=frozenset(rng.choice(p.cells) for p in longest[: sum(k.spots for k in held)]),
    )
    rules = replace(rules, forces=(own, *others))
    return Setup("run", rules, waves.seats_of(run), str(run), hidden=layout, follows=follows)


def top_ten(store: Store) -> list[SavedGame]:
    return History(store, "run").best(10)


def open_run(store: Store) -> SavedGame | None:
    """The latest run, if it is still going."""
    return next((run for run in History(store, "run").recent(1) if run.state == "open"), None)


class Arcade(Mode):
    """Each wave is a game of its own."""

    title = tr_later("Arcade")
    notation = EITHER
    needs_window = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.run = Run.parse(setup.variant)
        self.wave, self.quirk = len(self.run.route), Quirk(seed=self.run.lot("boss"))

    def briefing(self, played: Played | None = None) -> Briefing:
        leg = self.run.route[-1]
        story = tr(waves.plan_of(leg).risk)
        task = story if self.wave > 1 else tr("Sink every ship before your torpedoes run out.")
        subtitle = tr("Wave {wave}: {name}", wave=self.wave, name=waves.name_of(leg))
        return Briefing(subtitle, f"{task} {phrases.sea_rule(self.rules)}", story)

    def awards(self, played: Played) -> list[str]:
        cleared = self.wave if played.outcome is Outcome.WON else self.wave - 1
        return ["medal long-haul"] if cleared >= 10 else []

    def filing(self, played: Played) -> Filing:
        """A cleared wave is still open, since its run is. Its spare torpedoes are no bonus."""
        filing, score = super().filing(played), played.game.sides[0].score
        state = "open" if filing.state == "won" else filing.state
        return replace(filing, wave=self.wave, state=state, level="", score=score)

    @classmethod
    def listing(cls, game: SavedGame) -> Listing:
        """Every run ends in a loss, and the shots are only its last wave's."""
        state = "over" if game.state == "lost" else game.state
        shots = "" if state == "over" else super().listing(game).shots
        progress, rival = tr("wave {wave}", wave=game.wave), tr("Wave {wave}", wave=game.wave)
        return Listing(state, progress, rival, shots, game.wave)

    def next_game(self, finished: bool, rng: Random) -> Setup:
        return new(rng.randrange(SEEDS))

    # Between waves

    def run_after(self, game: Game) -> Run:
        points = max((sum(s.points for s in t if not s.player) for t in game.turns), default=0)
        better = points > self.run.best_points
        return self.run._replace(best_points=points, best_wave=self.wave) if better else self.run

    def stores_after(self, game: Game) -> Stores:
        prize = prizes.prize_for(self.run, self.rules.force().perks)
        return prizes.left_over(game.sides[0]).given(prize)

    def _offer(self, played: Played) -> Offer:
        run, stores = self.run_after(played.game), self.stores_after(played.game)
        won = prizes.prize_for(run, self.rules.force().perks)
        note = (
            tr_count(
                "{points} point.", "{points} points.", stores.score, points=digits(stores.score)
            ),
            tr_count(
                "{count} torpedo to carry over.",
                "{count} torpedoes to carry over.",
                stores.torpedoes,
            ),
            tr("The rest became points.") if stores.score > played.game.sides[0].score else "",
            tr("Your prize: {prize}.", prize=won.name),
            _what_goes(prizes.left_over(played.game.sides[0]), won),
            tr("Choose one card."),
        )
        cards = [
            _card(prize, stores, partial(_ways, run, stores.given(prize), played.slot.id))
            for prize in prizes.cards(run, stores.perks)
        ]
        title = tr("Wave {wave} cleared", wave=self.wave)
        return Offer(title, " ".join(filter(None, note)), cards, stores.perks)

    # The end

    def ending(self, played: Played) -> Ending:
        ending, run = super().ending(played), self.run_after(played.game)
        if played.outcome is Outcome.WON:
            return replace(ending, offer=self._offer(played))
        why = tr("Nothing is left to fire. The run ends in wave {wave}.", wave=self.wave)
        if not played.game.sides[0].is_unarmed:
            why = tr("Your flagship is lost. The run ends in wave {wave}.", wave=self.wave)
        best = top_ten(played.store)
        place = next((n for n, each in enumerate(best, 1) if each.id == played.slot.id), None)
        facts = [
            (tr("Waves cleared"), str(self.wave - 1)),
            (
                tr("Best move"),
                tr(
                    "{points} in wave {wave}",
                    points=digits(run.best_points),
                    wave=run.best_wave or 1,
                ),
            ),
            (tr("Top ten"), tr("Number {place}", place=place) if place else "–"),
            (tr("Seed"), str(run.seed)),
        ]
        share = tr(
            "Naval Battle: {points} points, wave {wave}. Try the same run: {command}",
            points=digits(ending.score),
            wave=self.wave,
            command=f"naval-battle play arcade --seed {run.seed}",
        )
        unsigned = place and not best[place - 1].initials
        last = Step("sign", tr("Sign the top ten")) if unsigned else Step("again", tr("Play again"))
        route = tuple((leg.sea, leg.plan, waves.name_of(leg)) for leg in run.route)
        return replace(
            ending,
            headline=tr("Run over"),
            summary=phrases.resignation(played.record) or why,
            facts=facts,
            steps=[Step("logbook", tr("The logbook")), Step("again", tr("Play again"))],
            share=share,
            logbook=Logbook(route, last),
        )


def _card(prize: Prize, stores: Stores, take: Callable[[], Offer]) -> Offering:
    if perk := prize.perk:
        old = prize.replaces
        trade = tr("Replaces {perk}.", perk=tr_data(old.name)) if old else ""
        price = f"{phrases.price(perk)} {trade}".strip()
        return Offering(perk, prize.name, tr_data(perk.summary), price, take)
    held = tr(
        "You hold {number} of at most {most} weapons.",
        number=len(stores.weapons),
        most=prizes.MOST_WEAPONS,
    )
    held = _what_goes(stores, prize) or held
    return Offering(prize.weapons[0], prize.name, tr_data(prize.weapons[0].summary), held, take)


def _what_goes(stores: Stores, prize: Prize) -> str:
    gone = prizes.listed(stores.pushed_out(prize))
    return tr("The rack is full, so you lose: {weapons}.", weapons=gone) if gone else ""


def _ways(run: Run, stores: Stores, saved: int | None) -> Offer:
    cards = [_way(Arcade(sailing(run, leg, stores, saved))) for leg in waves.ways_on(run)]
    title = tr("Wave {wave}: which way?", wave=len(run.route) + 1)
    return Offer(title, tr("The prize is yours if you clear the wave."), cards, stores.perks)


def _way(wave: Arcade) -> Offering:
    leg, rules = wave.run.route[-1], wave.rules
    prize = prizes.prize_for(wave.run, rules.force().perks)
    about = (
        wave.briefing().story,
        tr_count(
            "{count} torpedo for {rows} × {columns}.",
            "{count} torpedoes for {rows} × {columns}.",
            rules.force().torpedoes or 0,
            rows=rules.board.rows,
            columns=rules.board.cols,
        ),
        phrases.sea_rule(rules),
    )
    won = tr("Prize: {prize}.", prize=prize.name)
    if prize.perk:
        won = f"{won} {tr_data(prize.perk.summary)} {phrases.price(prize.perk)}".strip()
    name = tr("{name}, {sea}", name=waves.name_of(leg), sea=phrases.sea_name(leg.sea))
    picture = Way(rules, waves.plan_of(leg).risky)
    return Offering(picture, name, " ".join(about), won, lambda: wave.setup)

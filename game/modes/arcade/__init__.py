"""Arcade: a chain of waves, with a card and a route to choose after each."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any, Self

from game.modes.arcade import prizes, waves
from game.modes.arcade.prizes import Prize, Stores
from game.modes.arcade.run import SEEDS, Run, Stop
from game.modes.arcade.top_ten import Waves, top_ten
from game.play.mode import Card, Ending, Kind, Logbook, Offer, Played, Step, Way
from game.rules import Game, random_layout
from game.rules.content.commanders import BOSSES, UNAIDED, Commander
from game.rules.content.weapons import ARMOURY, WEAPONS, Weapon
from game.rules.game import Outcome
from game.rules.record import Record
from game.words import perks, phrases, seas
from game.words.commanders import tool_summary
from game.words.language import digits, tr, tr_count


@dataclass(frozen=True, kw_only=True)
class Arcade(Waves):
    id = "run"

    run: Run

    @classmethod
    def new(cls, seed: int) -> Self:
        run = Run(seed % 10**12)
        return cls.sailing(run, waves.ways_on(run)[0], Stores(weapons=WEAPONS * 2))

    @classmethod
    def sailing(cls, run: Run, stop: Stop, stores: Stores, follows: int | None = None) -> Self:
        """The wave at `stop`, after the `run` so far."""
        run = run._replace(route=(*run.route, stop))
        rules, rng, held = waves.rules_of(run), run.dice((stop, "fleet")), stores.perks
        layout = random_layout(rules.of(1), rng)
        longest = sorted(layout, key=lambda placed: -placed.ship.length)
        stores = stores.topped_up()
        torpedoes = (rules.torpedoes or 0) + sum(perk.torpedoes for perk in held)
        rules = replace(
            rules,
            torpedoes=max(1, torpedoes) + stores.torpedoes,
            arsenal=stores.weapons,
            perks=held,
            opening_score=stores.score,
            shown=frozenset(rng.choice(p.cells) for p in longest[: sum(k.spots for k in held)]),
        )
        seats, wave = waves.seats_of(run), len(run.route)
        return cls(rules, seats, follows=follows, hidden=layout, wave=wave, run=run)

    @classmethod
    def restore(cls, record: Record, private: dict[str, Any]) -> Self:
        run = Run.parse(record.variant)
        return cls(record.rules, record.seats, wave=len(run.route), run=run)

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        return tuple(weapon for weapon in ARMOURY if weapon in self.rules.arsenal)

    def commander(self, player: int) -> Commander | None:
        return BOSSES.get(self.run.route[-1].plan) if player else UNAIDED

    def dice(self, usual: Random) -> Random:
        return self.run.dice("boss")

    @property
    def subtitle(self) -> str:
        return tr("Wave {wave}: {name}", wave=self.wave, name=waves.name_of(self.run.route[-1]))

    @property
    def story(self) -> str:
        return tr(waves.plan_of(self.run.route[-1]).risk)

    def briefing(self, played: Played) -> str:
        first = tr("Sink every ship before your torpedoes run out.")
        return f"{self.story if self.wave > 1 else first} {seas.rule(self.rules.sea)}"

    @property
    def variant(self) -> str:
        return str(self.run)

    def next_game(self, finished: bool, rng: Random) -> Kind:
        return Arcade.new(rng.randrange(SEEDS))

    # Between waves

    def run_after(self, game: Game) -> Run:
        points = max((sum(s.points for s in t if not s.player) for t in game.turns), default=0)
        better = points > self.run.best_points
        return self.run._replace(best_points=points, best_wave=self.wave) if better else self.run

    def stores_after(self, game: Game) -> Stores:
        prize = prizes.prize_for(self.run, self.rules.perks)
        return prizes.left_over(game.sides[0], self.rules).given(prize)

    def offer(self, played: Played) -> Offer | None:
        if played.outcome is not Outcome.WON:
            return None
        run, stores = self.run_after(played.game), self.stores_after(played.game)
        won = prizes.prize_for(run, self.rules.perks)
        note = (
            tr_count(
                "{points} point.", "{points} points.", stores.score, points=digits(stores.score)
            ),
            tr_count(
                "{count} torpedo to carry over.",
                "{count} torpedoes to carry over.",
                stores.torpedoes,
            ),
            tr("The rest became points.") * (stores.score > played.game.sides[0].score),
            tr("Your prize: {prize}.", prize=won.name),
            _what_goes(prizes.left_over(played.game.sides[0], self.rules), won),
            tr("Choose one card."),
        )
        cards = [
            _card(prize, stores, partial(_ways, run, stores.given(prize), played.slot.id))
            for prize in prizes.cards(run, stores.perks)
        ]
        title = tr("Wave {wave} cleared", wave=self.wave)
        return Offer(title, " ".join(filter(None, note)), "", cards, stores.perks)

    # The end

    def ending(self, played: Played) -> Ending:
        ending, run = super().ending(played), self.run_after(played.game)
        why = tr("Nothing is left to fire. The run ends in wave {wave}.", wave=self.wave)
        if not played.game.sides[0].is_unarmed:
            why = tr("Your flagship is lost. The run ends in wave {wave}.", wave=self.wave)
        best = top_ten(played.store, self.id)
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
        route = tuple((stop.sea, stop.plan, waves.name_of(stop)) for stop in run.route)
        return replace(
            ending,
            headline=tr("Run over"),
            summary=phrases.resignation(played.record) or why,
            facts=facts,
            steps=[Step("logbook", tr("The logbook")), Step("again", tr("Play again"))],
            share=share,
            logbook=Logbook(route, self.last_step(played)),
        )


def _card(prize: Prize, stores: Stores, take: Callable[[Random], Offer]) -> Card:
    if perk := prize.perk:
        old = prize.replaces
        trade = tr("Replaces {perk}.", perk=perks.name(old.id)) if old else ""
        price = f"{perks.price(perk)} {trade}".strip()
        return Card(perk, prize.name, perks.summary(perk.id), price, take)
    held = tr(
        "You hold {number} of at most {most} weapons.",
        number=len(stores.weapons),
        most=prizes.MOST_WEAPONS,
    )
    held = _what_goes(stores, prize) or held
    return Card(prize.weapons[0], prize.name, tool_summary(prize.weapons[0]), held, take)


def _what_goes(stores: Stores, prize: Prize) -> str:
    gone = prizes.listed(stores.pushed_out(prize))
    return tr("The rack is full, so you lose: {weapons}.", weapons=gone) if gone else ""


def _ways(run: Run, stores: Stores, saved: int | None, rng: Random) -> Offer:
    cards = [_way(Arcade.sailing(run, stop, stores, saved)) for stop in waves.ways_on(run)]
    title = tr("Wave {wave}: which way?", wave=len(run.route) + 1)
    return Offer(title, tr("The prize is yours if you clear the wave."), "", cards, stores.perks)


def _way(wave: Arcade) -> Card:
    stop, rules = wave.run.route[-1], wave.rules
    prize = prizes.prize_for(wave.run, rules.perks)
    about = (
        wave.story,
        tr_count(
            "{count} torpedo for {rows} × {columns}.",
            "{count} torpedoes for {rows} × {columns}.",
            rules.torpedoes or 0,
            rows=rules.board.rows,
            columns=rules.board.cols,
        ),
        seas.rule(stop.sea),
    )
    won = tr("Prize: {prize}.", prize=prize.name)
    if prize.perk:
        won = f"{won} {perks.summary(prize.perk.id)} {perks.price(prize.perk)}".strip()
    name = tr("{name}, {sea}", name=waves.name_of(stop), sea=seas.name(stop.sea))
    picture = Way(rules.of(1), wave.commander(1), waves.plan_of(stop).risky)
    return Card(picture, name, " ".join(about), won, lambda rng: wave)

"""What a mission can ask for, beyond the win. Each has a number, or a ship's."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from game.play import deeds
from game.play.mode import Goal
from game.rules import Game, Rules
from game.words.language import tr, tr_count
from game.words.phrases import ship_name


def _most_left(game: Game) -> int:
    """Torpedoes, if every one from now on were to hit."""
    side = game.sides[0]
    to_hit = sum(side.chart.afloat) - len(side.chart.hits)
    helped = side.arsenal or game.rules.twists(side.force)
    earned = side.force.bounty * len(side.chart.afloat)
    return (side.torpedoes or 0) + earned - (0 if helped else to_hit)


def _one_at_a_time(game: Game, _: int) -> bool:
    ships = [game.target(0).ship_at(s.report.cell) for s in game.shots(0) if s.report.struck]
    return len(list(groupby(ships))) == len(set(ships))


def _every_limb(game: Game, _: int) -> bool:
    enemy, cut = game.rules.force(1), {wreck.ship for wreck in game.sides[0].sunk}
    return all(ship in cut or ship.number in enemy.vital for ship in enemy.fleet)


def _longest_first(game: Game, _: int) -> bool:
    lengths = [wreck.ship.length for wreck in game.sides[0].sunk]
    lengths += game.chart(0).afloat
    return lengths == sorted(lengths, reverse=True)


def _take_at_most(hits: int, _: Rules) -> str:
    if not hits:
        return tr("Take no hit")
    return tr_count("Take at most {count} hit", "Take at most {count} hits", hits)


def _lose_at_most(ships: int, _: Rules) -> str:
    if not ships:
        return tr("Lose no ship")
    return tr_count("Lose at most {count} ship", "Lose at most {count} ships", ships)


def _name_of(number: int, rules: Rules) -> str:
    ships = (ship for force in rules.forces for ship in force.fleet)
    return next(ship_name(ship) for ship in ships if ship.number == number)


class Condition(NamedTuple):
    met: Callable[[Game, int], bool]
    words: Callable[[int, Rules], str]
    about_a_ship: bool = False
    counter: Callable[[Game], int] | None = None
    """What is being counted, so that a player can see how they stand."""
    failed: Callable[[Game, int], bool] | None = None
    """Is it out of reach? With none, it is as soon as it is not `met`."""
    sealed: bool = False
    """Once it is met, can nothing take it away?"""


def _at_least(count: Callable[[Game], int], words: Callable[[int, Rules], str]) -> Condition:
    return Condition(
        lambda game, least: count(game) >= least,
        words,
        counter=count,
        failed=lambda *_: False,
        sealed=True,
    )


def _at_most(count: Callable[[Game], int], words: Callable[[int, Rules], str]) -> Condition:
    return Condition(lambda game, most: count(game) <= most, words, counter=count)


CONDITIONS = {
    "rings": _at_least(
        deeds.shots_on_rings,
        lambda n, _: tr_count("Follow {count} echo", "Follow {count} echoes", n),
    ),
    "misses": _at_most(
        deeds.misses,
        lambda n, _: tr_count(
            "Miss with at most {count} torpedo", "Miss with at most {count} torpedoes", n
        ),
    ),
    "damage": _at_most(deeds.hits_taken, _take_at_most),
    "silence": _at_least(
        deeds.guns_silenced,
        lambda n, _: tr_count(
            "Sink {count} gun while it is aimed", "Sink {count} guns while they are aimed", n
        ),
    ),
    "covers": _at_least(
        deeds.covers, lambda n, _: tr_count("Cover {count} time", "Cover {count} times", n)
    ),
    "no-cover": Condition(lambda game, _: not deeds.covers(game), lambda *_: tr("Never cover")),
    "hints": _at_most(
        deeds.hints,
        lambda n, _: tr_count("Take at most {count} hint", "Take at most {count} hints", n),
    ),
    "no-hints": Condition(lambda game, _: not deeds.hints(game), lambda *_: tr("Take no hint")),
    "no-weapons": Condition(
        lambda game, _: not deeds.weapons_fired(game), lambda *_: tr("Fire no weapon")
    ),
    "finds": _at_least(
        deeds.finds,
        lambda n, _: tr_count(
            "Find {count} enemy with a torpedo", "Find {count} enemies with torpedoes", n
        ),
    ),
    "weapon-sinkings": _at_least(
        deeds.weapon_sinkings,
        lambda n, _: tr_count(
            "Finish {count} enemy with a weapon", "Finish {count} enemies with weapons", n
        ),
    ),
    "under-ice": Condition(
        lambda game, least: deeds.cells_under_ice(game) >= least,
        lambda n, _: tr_count(
            "Moor with {count} cell under the ice", "Moor with {count} cells under the ice", n
        ),
        counter=deeds.cells_under_ice,
        sealed=True,
    ),
    "every-limb": Condition(
        _every_limb,
        lambda *_: tr("Cut every limb"),
        failed=lambda *_: False,
        sealed=True,
    ),
    "turns": Condition(
        lambda game, most: deeds.turns(game) <= most,
        lambda n, _: tr_count("Win within {count} turn", "Win within {count} turns", n),
        counter=deeds.turns,
        failed=lambda game, most: deeds.turns(game) >= most and game.winner != 0,
    ),
    "spare": Condition(
        lambda game, least: (game.sides[0].torpedoes or 0) >= least,
        lambda n, _: tr_count("Have {count} torpedo left", "Have {count} torpedoes left", n),
        failed=lambda game, least: _most_left(game) < least,
    ),
    "streak": _at_least(
        deeds.longest_streak,
        lambda n, _: tr_count("Hit {count} time in a row", "Hit {count} times in a row", n),
    ),
    "weapon-hits": _at_least(
        deeds.weapon_hits,
        lambda n, _: tr_count(
            "Make {count} hit with special weapons", "Make {count} hits with special weapons", n
        ),
    ),
    "lightning-hits": _at_least(
        deeds.lightning_hits,
        lambda n, _: tr_count(
            "Make {count} hit with lightning", "Make {count} hits with lightning", n
        ),
    ),
    "no-mines": Condition(lambda game, _: not game.sides[0].mines, lambda *_: tr("Strike no mine")),
    "lose": Condition(lambda game, most: len(game.sides[-1].sunk) <= most, _lose_at_most),
    "one-at-a-time": Condition(
        _one_at_a_time, lambda *_: tr("Sink each ship before you hit another")
    ),
    "longest-first": Condition(
        _longest_first, lambda *_: tr("Sink them from the longest to the shortest")
    ),
    "sink-first": Condition(
        lambda game, ship: [wreck.ship.number for wreck in game.sides[0].sunk[:1]] == [ship],
        lambda n, rules: tr("Sink the {ship} first", ship=_name_of(n, rules)),
        about_a_ship=True,
        failed=lambda game, ship: any(w.ship.number != ship for w in game.sides[0].sunk[:1]),
        sealed=True,
    ),
    "unharmed": Condition(
        lambda game, ship: any(placed.ship.number == ship for placed in game.oceans[0].unharmed),
        lambda n, rules: tr("Keep the {ship} unharmed", ship=_name_of(n, rules)),
        about_a_ship=True,
    ),
}


class Star(NamedTuple):
    condition: str
    number: int

    def met(self, game: Game) -> bool:
        return CONDITIONS[self.condition].met(game, self.number)

    def goal(self, rules: Rules, won: bool, game: Game | None) -> Goal:
        """With a `game`, it is lit or crossed out as soon as that is settled."""
        condition = CONDITIONS[self.condition]
        words = condition.words(self.number, rules)
        if won or not game:
            return Goal(words, won)
        if condition.counter and self.number:
            count = condition.counter(game)
            words = (
                f"{words} ({min(self.number, count) if condition.sealed else count}/{self.number})"
            )
        failed = condition.failed(game, self.number) if condition.failed else not self.met(game)
        return Goal(words, condition.sealed and self.met(game), failed)

"""Plays Arcade as one of the computer's levels would, with no session and no store."""

from dataclasses import replace
from random import Random
from statistics import fmean

from game.ai.hiding import hidden_defences
from game.ai.player import Player
from game.ai.spending import Hand, hand_of
from game.ai.thinking import finish
from game.modes import arcade
from game.modes.arcade import prizes, waves
from game.rules import Game, random_layout
from game.rules.moves import Stop, Strike, Volley

WAVES_A_PERK_LASTS = 6
A_PERK = 3  # torpedoes a wave, on average
SHORT = 5  # torpedoes
A_WEAPON = 3.5  # torpedoes


class Runner:
    """It takes either route at random. Weapons keep, so it uses them when it may run short."""

    def __init__(self, level, seed, chooses=False, armed=True):
        self._seed, self._chooses, self._armed = seed, chooses, armed
        self._player, self._rng = Player(level, seed), Random(seed)

    def move(self, game):
        side, chart = game.sides[0], game.chart(0)
        wanted = self._armed and (
            side.torpedoes <= SHORT or len(side.arsenal) == prizes.MOST_WEAPONS
        )
        move = finish(self._player.think(chart, 1, hand_of(game) if wanted else Hand()))
        if isinstance(move, Volley) and not side.torpedoes:
            weapon = next(weapon for weapon in side.arsenal if weapon.damages)
            return Strike(weapon, move.cells[0]) if self._armed else Stop()
        return move

    def play(self, wave):
        layouts, defences = [wave.hidden], [frozenset()]
        if level := wave.seats[-1].level:
            layouts.insert(0, random_layout(wave.rules, self._rng))
            defences.append(hidden_defences(level, wave.rules, wave.hidden, self._rng))
            rival = Player(level, self._rng.getrandbits(32))
        game = Game(wave.rules, layouts, defences=defences)
        while not game.over:
            theirs = game.turn and finish(rival.think(game.chart(1), 1, hand_of(game)))
            game.play(theirs or self.move(game))
        return game

    def card(self, run, stores, cards):
        stop, bare = waves.ways_on(run)[0]._replace(plan="patrol"), None

        def gain(card):
            if card.perk:  # twenty games are few, so they count for only half
                usual = 0 if card.replaces else A_PERK
                return WAVES_A_PERK_LASTS * fmean(
                    [worth(run, stop, stores.given(card)) - bare, usual]
                )
            return A_WEAPON * (len(stores.given(card).weapons) - len(stores.weapons))

        by_lot = self._rng.choice(cards)
        bare = self._chooses and worth(run, stop, stores)
        return max(cards, key=gain) if self._chooses else by_lot

    def run(self):
        """Each wave's game."""
        wave, games = arcade.new(self._seed), []
        while games.append(game := self.play(wave)) or game.winner == 0:
            mode = arcade.Arcade(wave)
            run, stores = mode.run_after(game), mode.stores_after(game)
            stores = stores.given(self.card(run, stores, prizes.cards(run, stores.perks)))
            wave = arcade.sailing(run, self._rng.choice(waves.ways_on(run)), stores)
        return games


def worth(run, stop, stores, games=20):
    """The torpedoes that `mate` has to spare on such a wave, with other fleets than the real one.

    It is lent them one at a time when it runs out, and then the figure is below zero.
    """

    def spare(seed):
        wave = arcade.sailing(
            run._replace(seed=-1 - seed), stop, stores._replace(torpedoes=4, weapons=())
        )
        game, player, lent = Game(wave.rules, [wave.hidden]), Player("mate", seed), 0
        while game.winner is None:
            if not game.sides[0].torpedoes:
                game.sides[0], game.over, lent = (
                    replace(game.sides[0], torpedoes=1),
                    False,
                    lent + 1,
                )
            game.play(finish(player.think(game.chart(0), 1, hand_of(game))))
        return game.sides[0].torpedoes - lent

    return fmean(map(spare, range(games)))

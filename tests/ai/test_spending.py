from random import Random

import pytest
from numpy.random import default_rng

from game.ai import spending
from game.ai.admiral import weigh
from game.ai.player import Player
from game.ai.spending import Hand, hand_of
from game.rules import Board, Game, Rules, random_layout
from game.rules.content.armoury import COMMANDERS, WEAPONS
from game.rules.moves import Strike
from game.rules.position import Option
from game.rules.record import LEVELS
from game.rules.ships import fleet_of
from game.rules.thinking import finish
from tests.ai.support import chart_of
from tests.rules.support import commanded, defences_of

OPEN = ["." * 10] * 10
ONE_HIT = [*OPEN[:4], "....XX....", *OPEN[5:]]


def choice(rows, *options, charge=4):
    worth = finish(weigh(chart_of("5 4 3 3 2", *rows), default_rng(1)))
    held = (Option(weapon, cost, None, 1, cost <= charge) for weapon, cost in options)
    hand = Hand(tuple(held), charge)
    return spending.when_worth_it(worth, hand)


def test_the_admiral_keeps_a_ship_killer_until_it_has_found_a_ship():
    options = (WEAPONS["ship-killer"], 2), (WEAPONS["homing-torpedo"], 4)
    assert choice(OPEN, *options, charge=2) is None
    assert choice([*OPEN[:4], "....+.....", *OPEN[5:]], *options, charge=2).cell == (4, 4)


def test_it_rakes_along_a_damaged_ship():
    strike = choice(ONE_HIT, (WEAPONS["raking-fire"], 1))
    assert strike.across and strike.cell.row == 4


def test_it_searches_where_nothing_is_known():
    rows = [*["O" * 10] * 5, *OPEN[5:]]
    assert choice(rows, (WEAPONS["dive-bombers"], 2)).cell.row in (6, 7, 8)


def test_it_saves_for_a_better_ability_only_while_it_has_one():
    rows, cheap = ["O" * 10, *OPEN[1:]], (WEAPONS["air-strike"], 5)
    assert choice(rows, cheap, (WEAPONS["dive-bombers"], 6), charge=5) is None
    assert choice(rows, cheap, charge=5)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "rules",
    [
        Rules(commanders=True),
        Rules(Board(6, 1), commanders=True).with_fleet(fleet_of([(2, "Tug")])),
        Rules(Board(8, 8), touching=False, marks_water=True, salvo=True, commanders=True),
    ],
)
def test_every_level_plays_every_commander_legally(level, rules):
    rng, names, users = Random(1), list(COMMANDERS), set()
    for pair in names[:2], names[2:]:
        layouts = [random_layout(rules, rng) for _ in pair]
        led = commanded(rules, *pair)
        game = Game(led, layouts, defences=defences_of(led, layouts, rng))
        player = Player(level, 1)
        while not game.over:
            name = pair[game.turn]
            move = finish(player.think(game.chart(game.turn), game.shots_due, hand_of(game)))
            game.play(move)
            users |= {name} if isinstance(move, Strike) else set()
    assert users == set(names) or rules != Rules(commanders=True)

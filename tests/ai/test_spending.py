from random import Random

import pytest
from numpy.random import default_rng

from game.ai import spending
from game.ai.admiral import weigh
from game.ai.player import Player
from game.ai.spending import Hand, Option, hand_of
from game.ai.thinking import finish
from game.rules import Board, Game, Rules, random_layout
from game.rules.content import weapons
from game.rules.content.armoury import COMMANDERS, random_orders
from game.rules.moves import Strike
from game.rules.record import LEVELS
from game.rules.ships import fleet_of
from tests.ai.support import chart_of

OPEN = ["." * 10] * 10
ONE_HIT = [*OPEN[:4], "....XX....", *OPEN[5:]]


def choice(rows, *options, charge=4):
    worth = finish(weigh(chart_of("5 4 3 3 2", *rows), default_rng(1)))
    hand = Hand(tuple(Option(weapon, cost, False) for weapon, cost in options), charge)
    return spending.when_worth_it(worth, hand)


def test_the_admiral_keeps_a_ship_killer_until_it_has_found_a_ship():
    options = (weapons.SHIP_KILLER, 2), (weapons.HOMING_TORPEDO, 4)
    assert choice(OPEN, *options, charge=2) is None
    assert choice([*OPEN[:4], "....+.....", *OPEN[5:]], *options, charge=2).cell == (4, 4)


def test_it_rakes_along_a_damaged_ship():
    strike = choice(ONE_HIT, (weapons.RAKING_FIRE, 1))
    assert strike.across and strike.cell.row == 4


def test_it_searches_where_nothing_is_known():
    rows = [*["O" * 10] * 5, *OPEN[5:]]
    assert choice(rows, (weapons.DIVE_BOMBERS, 2)).cell.row in (6, 7, 8)


def test_it_saves_for_a_better_ability_only_while_it_has_one():
    rows, cheap = ["O" * 10, *OPEN[1:]], (weapons.AIR_STRIKE, 5)
    assert choice(rows, cheap, (weapons.DIVE_BOMBERS, 6), charge=5) is None
    assert choice(rows, cheap, charge=5)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "rules",
    [
        Rules(commanders=True),
        Rules(Board(6, 1), fleet_of([(2, "Tug")]), commanders=True),
        Rules(Board(8, 8), touching=False, marks_water=True, salvo=True, commanders=True),
    ],
)
def test_every_level_plays_every_commander_legally(level, rules):
    rng, names, users = Random(1), list(COMMANDERS), set()
    for pair in names[:2], names[2:]:
        layouts = [random_layout(rules, rng) for _ in pair]
        orders = [
            random_orders(COMMANDERS[name], rules.board, layout, rng)
            for name, layout in zip(pair, layouts, strict=True)
        ]
        game, player = Game(rules, layouts, orders=orders), Player(level, 1)
        while not game.over:
            name = pair[game.turn]
            move = finish(player.think(game.chart(game.turn), game.shots_due, hand_of(game)))
            game.play(move)
            users |= {name} if isinstance(move, Strike) else set()
    assert users == set(names) or rules != Rules(commanders=True)

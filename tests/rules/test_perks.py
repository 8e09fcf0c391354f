from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import Cell, Game, Rules, random_layout
from game.rules.content.armoury import WEAPONS
from game.rules.content.former import COMBOS, FORMER_PERKS
from game.rules.moves import Strike
from game.rules.ocean import Result
from game.rules.ships import fleet_of
from tests.helpers import changed, lying

FLEET = fleet_of([(4, "Long"), (3, "Middling"), (2, "Short")])
LONG, MIDDLING, SHORT = [(1, c) for c in range(1, 5)], [(3, 1), (4, 1), (5, 1)], [(3, 5), (3, 6)]
WATER = [(row, col) for row in (9, 8, 7) for col in range(10)]


def after(cells, *perks, torpedoes=30, combos=(), **changes):
    held = tuple(FORMER_PERKS[id] for id in perks)
    rules = changed(Rules(), fleet=FLEET, torpedoes=torpedoes, twists=held + combos, **changes)
    game = Game(rules, [lying(rules, (1, 1, "H"), (3, 1, "V"), (3, 5, "H"))])
    for cell in cells:
        game.fire(cell)
    return game


def caused(game):
    return {s.report.cell: s.report.result for turn in game.turns for s in turn if s.report.cause}


def water(*cells):
    return dict.fromkeys(cells, Result.CLEAR)


@pytest.mark.parametrize(
    ("perk", "cells", "effect"),
    [
        ("hydrophone", [*WATER[:3], (0, 1)], {(1, 1): Result.SPOTTED}),
        ("ping", SHORT, water((2, 5), (2, 6), (3, 4), (3, 7), (4, 5), (4, 6))),
        ("spotter", [(3, 5)], {(3, 6): Result.SPOTTED} | water((2, 5), (3, 4), (4, 5))),
        ("prisoners", MIDDLING, {(3, 5): Result.SPOTTED}),
        ("coastwatcher", [(5, 5), (0, 7)], water((0, 6), (0, 8))),
        ("searchlight", [*WATER[:13], (6, 0)], water(*((6, col) for col in range(1, 10)))),
        ("twin-tubes", [*WATER[:3], (8, 8)], {(1, 1): Result.HIT}),
        ("shrapnel", [*WATER[:9], (0, 0)], {(1, 1): Result.HIT}),
        ("wildfire", LONG[:2], {(1, 3): Result.HIT}),
        ("flooding", LONG[:3], {(1, 4): Result.SUNK}),
    ],
)
def test_a_perk_acts_when_it_says_and_not_before(perk, cells, effect):
    assert caused(after(cells[:-1], perk)) == {}
    assert caused(after(cells, perk)) == effect


@pytest.mark.parametrize(
    ("perk", "cells", "earned"),
    [
        ("hot-streak", LONG[:3], 1),
        ("salvage", SHORT, 1),
        ("patience", WATER[:6], 2),
        ("last-stand", [*WATER[:26], *LONG[:2]], 2),
        ("gambler", SHORT, 3),
        ("gambler", WATER[:5], -4),
    ],
)
def test_a_perk_pays_when_it_says_and_not_before(perk, cells, earned):
    assert after(cells[:-1], perk).sides[0].torpedoes == 31 - len(cells)
    side = after(cells, perk).sides[0]
    assert (side.torpedoes, side.acted) == (30 - len(cells) + earned, (perk,))


def test_perks_set_each_other_off():
    side = after([LONG[1]], "spotter", "fire-control", "flooding", "scavenger").sides[0]
    assert ([wreck.ship.name for wreck in side.sunk], side.torpedoes) == (["Long"], 29 + 3)


def test_fire_control_strikes_what_a_sonar_finds():
    game = after([], "fire-control", arsenal=(WEAPONS["sonar"],))
    game.play(Strike(WEAPONS["sonar"], Cell(0, 0), True))
    assert caused(game) == {(1, 1): Result.HIT}


def test_the_last_sinking_pays_nothing():
    assert after([*LONG, *MIDDLING, *SHORT], "salvage").sides[0].torpedoes == 30 - 9 + 2


@pytest.mark.parametrize(
    ("cells", "perks", "torpedoes", "combos"),
    [
        (SHORT, [], 30, ("clean-kill",)),
        ([SHORT[0], WATER[0], SHORT[1]], [], 30, ()),
        ([*LONG, *SHORT], [], 30, ("rampage",)),
        ([LONG[0], WATER[0], *LONG[1:3]], ["flooding"], 30, ("chain",)),
        ([*LONG, *MIDDLING, SHORT[0], WATER[0], SHORT[1]], [], 12, ("whisker",)),
    ],
)
def test_a_combo_adds_points(cells, perks, torpedoes, combos):
    games = (after(cells, *perks, torpedoes=torpedoes, combos=on) for on in ((), COMBOS))
    plain, side = (game.sides[0] for game in games)
    assert side.acted == combos
    assert (side.score > plain.score) == bool(combos)


@given(st.lists(st.sampled_from(list(FORMER_PERKS)), unique=True), st.integers(0, 10**6))
def test_whatever_the_build_the_chart_tells_the_truth(perks, seed):
    rng = Random(seed)
    rules = replace(after([], *perks).rules, sea=rng.choice(["night", "storm"]))
    game = Game(rules, [layout := random_layout(rules, rng)])
    while not game.over:
        game.fire(rng.choice(game.chart(0).unknown()))
    chart, hulls = game.chart(0), {cell for placed in layout for cell in placed.cells}
    assert chart.occupied <= hulls and hulls.isdisjoint(chart.misses)
    struck = [shot.report.cell for turn in game.turns for shot in turn if shot.report.struck]
    assert len(struck) == len(set(struck)) == game.sides[0].hits

from random import Random

import pytest

from game.rules import Cell, Game, Rules, random_layout
from game.rules.content.armoury import COMMANDERS, WEAPONS
from game.rules.moves import Strike
from game.rules.ocean import Result
from game.rules.refusals import IllegalMove, IllegalPlacement
from game.rules.side import MAX_CHARGE
from tests.helpers import any_move, lying, refused
from tests.rules.support import commanded, defences_of

RULES = Rules.named("commanders")
IN_ROWS = lying(RULES, *[(row, 0, "H") for row in (0, 2, 4, 6, 8)])
"""The carrier, battleship, cruiser, destroyer and submarine."""


def duel(ours, theirs="albatross", defended=(), charge=MAX_CHARGE):
    """Both sides have fired at the two columns on the right until they had that much charge."""
    rules = commanded(RULES, ours, theirs)
    game = Game(rules, [IN_ROWS, IN_ROWS], defences=(frozenset(), frozenset(defended)))
    while game.sides[0].charge < charge:
        wait(game)
        wait(game)
    return game


def charges(position):
    return [side.charge for side in position.sides]


def wait(game):
    game.fire(max(game.chart(game.turn).unknown(), key=lambda cell: cell.col))


def use(game, weapon, row, col, across=True):
    return [shot.report for shot in game.play(Strike(weapon, Cell(row, col), across))]


def test_there_are_four_commanders_with_three_abilities_each_and_a_last_resort():
    tools = [{ability.weapon for ability in each.abilities} for each in COMMANDERS.values()]
    assert [len(each) for each in tools] == [4] * 4 and len(set().union(*tools)) >= 9


def test_a_torpedo_earns_a_charge_and_so_does_a_hit_taken():
    game = duel("lion", charge=0)
    before = charges(game)
    assert charges(game.fire((0, 0))[0].position) == [before[0] + 1, before[1] + 1]


def test_an_ability_takes_the_turn_and_its_cost():
    game, ability = duel("wolf"), COMMANDERS["wolf"].abilities[0]
    use(game, WEAPONS["sonar"], 1, 6)
    assert (game.turn, game.sides[0].charge) == (1, MAX_CHARGE - ability.cost)


def test_an_ability_must_be_ones_own_and_paid_for():
    game = duel("lion", charge=0)
    with refused(IllegalMove, "takes a charge of ., and you have 0"):
        use(game, WEAPONS["broadside"], 5, 5)
    with refused(IllegalMove, "No such weapon"):
        use(game, WEAPONS["sonar"], 5, 5)
    assert not game.moves


def test_an_ability_goes_down_with_its_ship():
    game = duel("wolf")
    for cell in IN_ROWS[3].cells:
        wait(game)
        game.fire(cell)
    with refused(IllegalMove, "went down with the Destroyer"):
        use(game, WEAPONS["sonar"], 5, 5)


def test_a_broadside_strikes_fifteen_cells_and_gives_away_another_cell_each_time():
    game = duel("lion")
    assert len(use(game, WEAPONS["broadside"], 2, 2)) == 15
    assert game.chart(1).spotted == {Cell(2, 2)}
    while game.turn or game.sides[0].charge < MAX_CHARGE:
        wait(game)
    use(game, WEAPONS["broadside"], 6, 4, across=False)
    assert len(game.chart(1).spotted) == 2 and game.chart(1).spotted < set(IN_ROWS[1].cells)


@pytest.mark.parametrize(
    ("aim", "across", "cells"),
    [
        ((2, 1), True, [(2, 2), (2, 3), (2, 4), (2, 0)]),
        ((2, 1), False, [(3, 1), (1, 1)]),
        ((1, 1), False, [(1, 1)]),
    ],
)
def test_raking_fire_spreads_for_as_long_as_it_hits(aim, across, cells):
    game = duel("lion")
    game.fire((2, 1))
    wait(game)
    assert [report.cell for report in use(game, WEAPONS["raking-fire"], *aim, across)] == cells


def test_raking_fire_cannot_start_from_a_miss():
    with refused(IllegalMove, "nothing left to find"):
        use(duel("lion"), WEAPONS["raking-fire"], 0, 9)


def test_dive_bombers_strike_both_diagonals():
    cells = [report.cell for report in use(duel("albatross"), WEAPONS["dive-bombers"], 4, 5)]
    assert len(cells) == 9 and all(abs(row - 4) == abs(col - 5) for row, col in cells)


def test_a_homing_torpedo_hits_once_or_clears_its_diamond():
    assert [r.result for r in use(duel("wolf"), WEAPONS["homing-torpedo"], 1, 1)] == [Result.HIT]
    cleared = use(duel("wolf"), WEAPONS["homing-torpedo"], 4, 6)
    assert [report.result for report in cleared] == [Result.CLEAR] * 13


def test_a_ship_killer_sinks_what_it_hits_and_does_nothing_else():
    game = duel("wolf")
    assert use(game, WEAPONS["ship-killer"], 0, 2)[-1].wreck == IN_ROWS[0]
    wait(game)
    assert [report.result for report in use(game, WEAPONS["ship-killer"], 1, 2)] == [Result.MISS]


@pytest.mark.parametrize(("row", "spotted"), [(0, {(4, 1)}), (4, {(6, 1)}), (1, set())])
def test_a_boarding_party_that_hits_spots_the_smallest_unharmed_ship(row, spotted):
    game = duel("urchin")
    use(game, WEAPONS["boarding"], row, 0)
    assert game.chart(0).spotted == spotted


def test_a_mine_costs_the_shooter_a_turn():
    game, turns = duel("lion", "urchin", [Cell(1, 1)], charge=0), []
    assert game.fire((1, 1))[0].report.result is Result.MINE
    for _ in range(4):
        turns.append(game.turn)
        wait(game)
    assert turns == [1, 1, 0, 1]


def test_a_net_stops_one_hit_and_shows_the_ship():
    game = duel("wolf", "lion", [Cell(2, 1)])
    assert [report.result for report in use(game, WEAPONS["ship-killer"], 2, 1)] == [Result.NET]
    assert game.chart(0).spotted == {Cell(2, 1)}
    wait(game)
    assert game.fire((2, 1))[0].report.result is Result.HIT


def test_a_defence_goes_down_with_its_ship():
    game = duel("lion", "urchin", [Cell(1, 1)], charge=0)
    layer = game.rules.force(1).carrier(COMMANDERS["urchin"].abilities[2])
    for cell in IN_ROWS[layer.number - 1].cells:
        game.fire(cell)
        wait(game)
    assert game.fire((1, 1))[0].report.result is Result.MISS


@pytest.mark.parametrize(
    ("commander", "cells"),
    [
        ("urchin", [(0, 0)]),
        ("lion", [(1, 1)]),
        ("wolf", [(1, 1)]),
        ("urchin", [(1, n) for n in range(9)]),
    ],
)
def test_defences_must_be_the_commanders_own_and_lie_where_they_can(commander, cells):
    with refused(IllegalPlacement, "cannot have defences"):
        duel("lion", commander, [Cell(*cell) for cell in cells])


@pytest.mark.parametrize("seed", range(24))
def test_in_any_game_the_charts_stay_true_and_the_charge_in_bounds(seed):
    rng = Random(seed)
    switches = {name: rng.random() < 0.3 for name in ("salvo", "hit_again", "names_hits")}
    rules = Rules(commanders=True, **switches)
    layouts = [random_layout(rules, rng) for _ in range(2)]
    rules = commanded(rules, *rng.choices(list(COMMANDERS), k=2))
    defences = defences_of(rules, layouts, rng)
    game = Game(rules, layouts, seed % 2, defences)
    while not game.over:
        game.play(any_move(game, rng))
        assert all(0 <= charge <= MAX_CHARGE for charge in charges(game))
    for player in 0, 1:
        chart, hulls = game.chart(player), {c for p in layouts[1 - player] for c in p.cells}
        assert chart.occupied | chart.wrecks <= hulls and hulls.isdisjoint(chart.misses)
    trusting = Game(rules, [layouts[0], None], seed % 2, defences)
    for move in game.moves:
        trusting.play(move)
    assert (trusting.sides, trusting.winner) == (game.sides, game.winner)


@pytest.mark.parametrize("name", COMMANDERS)
def test_rockets_come_only_once_an_ability_is_lost_and_never_go(name):
    rules = Rules.named("commanders").with_force(0, commander=COMMANDERS[name])
    game = Game(rules, [random_layout(rules, Random(1))] * 2)
    rockets, carriers = WEAPONS["rockets"], {o.ship for o in game.options(0) if o.cost}
    for placed in game.oceans[0].layout[:-1]:
        for cell in placed.cells:
            game.turn = 1
            game.fire(cell)
            lost = any(wreck.ship in carriers for wreck in game.sides[1].sunk)
            assert [bool(o.left) for o in game.options(0) if o.weapon == rockets] == [lost]
    assert game.option(0, rockets).ready

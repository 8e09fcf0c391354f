import pytest

from game.play import deeds
from game.rules import Cell, Game
from game.rules.content.armoury import WEAPONS
from game.rules.content.refits import REFITS
from game.rules.moves import Aim, Cover, Strike
from game.rules.refitting import force_of
from game.rules.ships import Placement
from game.rules.twists import POWDER
from game.words import phrases
from tests.rules.test_guns import ENEMY, HIDDEN, WATER, battle, turn


@pytest.mark.parametrize(
    ("id", "at", "hits"),
    [
        ("depth-charge", Cell(1, 1), (2, 3)),
        ("air-strike", Cell(1, 7), (1, 2)),
        ("homing-torpedo", Cell(2, 2), (1, 2)),
        ("spread", Cell(3, 3), (0, 1)),
    ],
)
def test_an_upgraded_weapon_does_more(id, at, hits):
    for refits, expected in zip(([id], [id, f"{id}-ii"]), hits, strict=True):
        game = battle(refits=["bunkers", *refits[id == "depth-charge" :]])
        game.play(Strike(game.options(0)[-1].weapon, at))
        assert game.sides[0].hits == expected


def test_an_upgrade_does_nothing_without_its_card():
    assert force_of([REFITS["crows-nest-ii"]]) == force_of([])


def test_powder_blasts_what_lies_beside_a_wreck():
    rules = battle().rules.with_force(0, twists=(POWDER,))
    close = HIDDEN[0], Placement(ENEMY[1], Cell(2, 1), True)
    game = Game(rules, [battle().oceans[0].layout, close])
    game.play(Aim(Cell(7, 5)))
    for cell in close[1].cells:
        turn(game, cell)
    assert game.chart(0).hits == {Cell(1, 1), Cell(1, 2)}


FOUND, MISSED = HIDDEN[0].cells[0], Cell(0, 1)


@pytest.mark.parametrize(
    ("perk", "moves", "charge"),
    [
        ("cross-bearing", [MISSED, Cell(1, 0), FOUND], 9),
        ("dead-reckoning", [FOUND], 3 + 3 + 2),
        ("dead-reckoning", [MISSED, FOUND], 3 + 3),
        ("prize-money", [Strike(WEAPONS["depth-charge"], MISSED)], 3 - 3 + 2),
        ("prize-crew", HIDDEN[1].cells, 3 + 3 + 1),
        ("drill", [Cover(), *WATER], 3 - 2),
        ("grudge", WATER, 3 + 3),
        ("decoys", WATER, 3),
        ("decoys", [Cover(), *WATER], 3 - 2),
    ],
)
def test_perks_that_earn_charge(perk, moves, charge):
    game = battle(refits=[perk])
    for move in moves:
        turn(game, move)
    assert game.sides[0].charge == charge


def test_decoys_are_paid_for_a_barrage_that_falls_wide():
    game = battle(refits=["decoys", "decoys-ii"], count=1, at=Cell(7, 5))
    turn(game, WATER[0])
    assert game.sides[0].charge == 3 + 2 * 2 and len(game.rules.force().perks) == 1


def test_perks_that_play_with_clues_and_guns():
    game = battle(refits=["close-ear", "follow-through"])
    turn(game, Cell(4, 5))
    assert game.chart(0).spotted == {Cell(5, 5)}
    turn(game, Cell(5, 5))
    assert game.sides[0].sunk == (HIDDEN[1],)
    game = battle(refits=["plotter"])
    turn(game, FOUND)
    assert game.chart(0).spotted == {Cell(1, 2)} and Cell(2, 1) in game.chart(0).misses
    game = battle(refits=["range-finder", "early-warning"], count=5)
    turn(game, Cover())
    assert game.chart(0).spotted < set(HIDDEN[0].cells) and len(game.chart(0).spotted) == 1


def test_a_ship_that_a_perk_finishes_for_a_weapon_counts_as_the_weapons():
    game = battle(refits=["bunkers", "incendiary"])
    turn(game, Strike(WEAPONS["depth-charge"], Cell(4, 5)))
    assert game.shots(0)[-1].report.cause and deeds.weapon_sinkings(game) == 1


def test_drill_gives_a_charge_back_for_covering_a_large_barrage():
    game = battle("turret", count=1, refits=["drill"])
    for move in Cover(), WATER[0]:
        turn(game, move)
    assert game.sides[0].charge == 3 - 2 + 1


def test_water_that_a_homing_torpedo_clears_is_not_told_as_shots():
    game = battle(refits=["homing-torpedo", "homing-torpedo-ii"])
    shots = game.play(Strike(WEAPONS["homing-torpedo-ii"], Cell(3, 5)))
    assert len(shots) == 13 and phrases.strike(shots) == "A hit."


def test_a_ship_that_a_perk_spots_is_not_told_as_the_weapons_doing():
    game = battle(refits=["prisoners"])
    shots = game.play(Strike(WEAPONS["depth-charge"], Cell(5, 5)))
    assert game.chart(0).spotted
    assert phrases.strike(shots) == "2 hits from 5 shots. Sunk: Cruiser."

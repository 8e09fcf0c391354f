from dataclasses import replace
from random import Random

import pytest

from game.ai import gunner
from game.formats import records
from game.formats.move_text import move_text, read_move
from game.formats.rules import read_rules, rules_lines
from game.modes import campaign
from game.modes.campaign.missions import missions
from game.play import deeds
from game.rules import Board, Cell, Game, Rules
from game.rules.chart_text import BadLine
from game.rules.content.armoury import WEAPONS
from game.rules.content.guns import GUNS
from game.rules.content.refits import REFITS
from game.rules.force import Force
from game.rules.guns import Battery
from game.rules.moves import Aim, Barrage, Cover, Strike, Volley
from game.rules.ocean import Result
from game.rules.refitting import force_of
from game.rules.refusals import IllegalMove
from game.rules.ships import Placement, fleet_of
from game.rules.smoke import Smoke
from game.rules.thinking import finish
from tests.benchmarks.campaign import harbour_at
from tests.campaigner import Follower
from tests.helpers import lying, new_session, play_on, refused

ENEMY = fleet_of([(3, "Destroyer"), (2, "Cruiser")], first=6)
HIDDEN = Placement(ENEMY[0], Cell(1, 1), True), Placement(ENEMY[1], Cell(5, 5), False)
WATER = [Cell(7, 0), Cell(0, 7), Cell(7, 7)]
ARMED = [id for id, each in missions().items() if each.rules.has_guns]


def battle(gun="battery", count=3, refits=(), at=Cell(0, 1), **rules):  # noqa: B008
    """The Destroyer's gun is aimed at the Resolute, which lies along the top."""
    own = force_of([REFITS[id] for id in ("depth-charge", *refits)])
    enemy = Force(ENEMY, guns=(Battery(6, GUNS[gun], count),))
    rules = Rules(
        Board(8, 8), (own, enemy), echo=True, names_hits=True, **{"sea": "lagoon"} | rules
    )
    game = Game(rules, [lying(rules, (0, 0, "H"), (3, 0, "H"), (6, 0, "H")), HIDDEN])
    game.play(Aim(at))
    return game


def turn(game, move):
    game.play(Volley((move,)) if isinstance(move, Cell) else move)
    while game.due and not game.over:
        game.play(Barrage() if game.due.aim else Aim(Cell(3, 1)))


def count(game):
    return game.sides[1].guns[0].count


def test_a_gun_strikes_the_cells_that_it_marked_when_its_count_runs_out():
    game = battle()
    (threat,) = game.threats
    assert threat.on_ships == threat.marks == (Cell(0, 0), Cell(0, 1), Cell(0, 2))
    for cell, left in zip(WATER, (2, 1, GUNS["battery"].reload), strict=False):
        assert not game.sides[1].hits
        turn(game, cell)
        assert count(game) == left
    assert game.chart(1).hits == set(threat.marks) and game.sides[0].charge == 3


def test_a_hit_holds_it_and_only_a_find_earns_charge_and_a_sinking_silences_it():
    game = battle()
    for cell in HIDDEN[0].cells[:2]:
        turn(game, cell)
    assert (count(game), game.sides[0].charge) == (3, 6)
    turn(game, HIDDEN[1].cells[0])
    assert count(game) == 2
    turn(game, HIDDEN[0].cells[2])
    assert (game.sides[1].guns, game.chart(0).smoke, game.sides[0].silenced) == ((), (), 1)


@pytest.mark.parametrize(
    ("gun", "refits", "left"), [("turret", [], 2), ("battery", ["heavy-shells"], 4)]
)
def test_how_far_a_hit_holds_it(gun, refits, left):
    game = battle(gun, refits=refits)
    turn(game, HIDDEN[0].cells[0])
    assert count(game) == left


def test_a_weapon_takes_no_turn_holds_no_gun_and_forfeits_the_find():
    game = battle(refits=["bunkers", "sonar"])
    turn(game, Strike(WEAPONS["depth-charge"], Cell(1, 0)))
    assert (count(game), game.sides[0].charge, game.turn, deeds.forfeits(game)) == (3, 3, 0, 1)
    with refused(IllegalMove, "One weapon a turn"):
        game.play(Strike(WEAPONS["sonar"], Cell(5, 5)))
    turn(game, HIDDEN[0].cells[1])
    assert (game.sides[0].charge, deeds.finds(game)) == (3, 0)


def test_a_gun_that_sinks_before_it_aims_does_not_count_as_silenced():
    game = battle(count=1)
    turn(game, WATER[0])  # it fires, and starts to reload
    for cell in HIDDEN[0].cells:
        turn(game, cell)
    assert (game.sides[1].guns, game.sides[0].silenced) == ((), 0)


@pytest.mark.parametrize(("haste", "left"), [(1, 4), (9, 2)])
def test_haste_shortens_a_reload_but_leaves_time_to_answer(haste, left):
    game = battle(count=1)
    game.sides[1] = replace(game.sides[1], force=replace(game.sides[1].force, haste=haste))
    game.fire(WATER[0])
    game.play(Barrage())
    assert count(game) == left


def test_smoke_narrows_to_what_a_damaged_ship_could_reach():
    smoke = Smoke(ENEMY[0], Cell(0, 0), Cell(7, 7))
    one, two = frozenset([Cell(3, 3)]), frozenset([Cell(3, 3), Cell(3, 4)])
    assert smoke.narrowed(one, frozenset()) == Smoke(ENEMY[0], Cell(1, 1), Cell(5, 5))
    assert smoke.narrowed(two, frozenset()) == Smoke(ENEMY[0], Cell(3, 2), Cell(3, 5))


def test_a_silent_gun_marks_its_cells_and_makes_no_smoke():
    game = battle("tubes")
    assert game.threats[0].hits == 3 and not game.chart(0).smoke


@pytest.mark.parametrize(("refits", "left"), [([], 2), (["shock"], 3)])
def test_the_last_gun_takes_aim_at_once_and_a_shock_wave_puts_guns_back(refits, left):
    game = battle(refits=refits)
    game.sides[1] = replace(
        game.sides[1], guns=(*game.sides[1].guns, Battery(7, GUNS["battery"], 20))
    )
    for cell in HIDDEN[0].cells:
        turn(game, cell)
    assert game.threats[0].battery.count == left


def test_cover_stops_one_gun_and_of_two_at_once_the_worse():
    game = battle(count=1, at=Cell(6, 1))
    worse = Battery(7, GUNS["battery"], 1, aim=Cell(0, 1))
    game.sides[1] = replace(game.sides[1], guns=(*game.sides[1].guns, worse))
    turn(game, Cover())
    assert [threat.hits for threat in game.threats] == [2, 0]


def test_the_player_may_cover_another_gun_but_not_one_that_is_harmless():
    game = battle(count=1, at=Cell(6, 1))
    worse = Battery(7, GUNS["battery"], 1, aim=Cell(0, 1))
    game.sides[1] = replace(game.sides[1], guns=(*game.sides[1].guns, worse))
    turn(game, read_move(move_text(Cover(6)), game))
    assert [threat.hits for threat in game.threats] == [0, 3]
    with refused(IllegalMove, "Nothing is coming"):
        game.play(Cover(6))


@pytest.mark.parametrize(("refits", "most"), [([], 2), (["range-finder-ii"], 3)])
def test_a_range_finder_spots_only_so_often(refits, most):
    game = battle(refits=["range-finder", *refits])
    aimed = game.sides[1]
    for _ in range(3):
        game.sides[:] = replace(game.sides[0], charge=9), aimed
        game.play(Cover())
    assert len(game.chart(0).spotted) == most


def test_once_every_ship_has_smoke_no_ring_lies_outside_it():
    game = battle(count=3)
    for cell in HIDDEN[1].cells:
        turn(game, cell)
    game.fire(Cell(3, 2))
    assert game.chart(0).ring(game.chart(0).echoes[-1]) == [Cell(1, 2)]


def test_cover_costs_charge_and_no_turn_and_tells_the_rival_nothing():
    game = battle(count=1)
    before = game.chart(1)
    turn(game, Cover())
    assert (count(game), game.sides[0].charge) == (1, 1)
    with refused(IllegalMove, "Nothing is coming"):
        game.play(Cover())
    turn(game, WATER[0])
    assert game.chart(1) == before and {s.report.result for s in game.shots(1)} == {Result.COVERED}


@pytest.mark.parametrize("how", [{"gun": "lance"}, {"at": Cell(7, 5)}])
def test_charge_is_not_wasted_on_a_lance_or_a_miss(how):
    with refused(IllegalMove, "Nothing is coming"):
        battle(**how).play(Cover())


def test_neither_side_can_move_out_of_turn():
    game = battle(count=1)
    for move in Barrage(), Aim(Cell(0, 0)):
        with refused(IllegalMove, "out of turn"):
            game.play(move)
    game.fire(WATER[0])
    for move in Volley((WATER[1],)), Cover(), Aim(Cell(0, 0)):
        with refused(IllegalMove, "out of turn"):
            game.play(move)


def test_the_battle_is_lost_with_the_last_of_the_hull():
    game = battle(count=1)
    while not game.over:
        assert game.sides[1].hits < 5
        turn(game, next(c for c in game.chart(0).unknown() if not game.target(0).ship_at(c)))
    assert game.winner == 1 and game.chart(1).afloat


def test_ice_stops_one_shot_on_either_side_but_not_a_lance():
    ice = frozenset([Cell(0, 0), Cell(0, 1), Cell(1, 1)])
    for gun, hits in ("battery", 1), ("lance", 3):
        game = battle(gun, count=1, sea="ice", ice=ice)
        assert game.threats[0].hits == hits
        turn(game, Cell(1, 1))
        assert game.sides[1].hits == hits and game.chart(0).spotted == {Cell(1, 1)}
        assert game.fire(Cell(1, 1))[0].report.result is Result.HIT


def test_ice_that_a_gun_has_broken_shelters_no_longer():
    game = battle(count=1, sea="ice", ice=frozenset([Cell(0, 0), Cell(0, 1)]))
    for cell in WATER[0], WATER[1]:
        turn(game, cell)
    game.fire(WATER[2])
    game.play(Aim(Cell(0, 1)))
    assert game.threats[0].on_ships == (Cell(0, 0), Cell(0, 1))


def test_in_the_gale_a_hit_blows_the_aim_east():
    game = battle(sea="storm", at=Cell(0, 3))
    hits = [game.threats[0].hits]
    for cell in HIDDEN[0].cells[:2]:
        turn(game, cell)
        hits.append(game.threats[0].hits)
    assert hits == [2, 1, 0]


def test_wings_drown_echoes_only_while_they_are_aimed():
    game = battle("wingbeat", count=1)
    for cell in Cell(4, 4), Cell(4, 6):
        turn(game, cell)
    assert [shot.report.echo for shot in game.shots(0)] == [0, 2]


@pytest.mark.parametrize(("at", "charge"), [(Cell(0, 1), 0), (Cell(7, 5), 3)])
def test_a_grip_that_hits_takes_the_charge(at, charge):
    game = battle("grip", count=1, at=at)
    turn(game, WATER[0])
    assert game.sides[0].charge == charge


def test_charge_starts_no_higher_than_it_can_go():
    rules = battle().rules.with_force(0, first_charge=13)
    assert Game(rules, [battle().oceans[0].layout, HIDDEN]).sides[0].charge == 9


def positions(id, seed):
    """Each time that it is the player's move."""
    fleet = harbour_at(id, seed).force
    session = new_session(campaign.new(missions()[id], Random(seed), fleet), seed=seed)
    game, player = play_on(session, turns=0).game, Follower(seed)
    while not game.over:
        if not session.waiting:
            yield session
        session.poll() if session.waiting else session.play(player.move(game))


@pytest.mark.parametrize("id", ARMED)
def test_every_clue_is_true_and_nothing_strikes_unannounced(id):
    marked = set()
    for session in positions(id, 2):
        game, chart = session.game, session.game.chart(0)
        where = {placed.ship: placed.cells for placed in game.target(0).layout}
        hulls = {cell for cells in where.values() for cell in cells}
        for smoke in chart.smoke:
            assert all(
                map(
                    smoke.narrowed(chart.hits_on(smoke.ship), chart.misses).holds, where[smoke.ship]
                )
            )
        assert chart.misses.isdisjoint(hulls) and chart.spotted <= hulls
        assert all(hulls.intersection(chart.ring(echo)) for echo in chart.echoes)
        assert {shot.report.cell for shot in game.shots(1)} <= marked
        marked.update(cell for threat in game.threats for cell in threat.marks)


def test_the_rival_aims_from_its_own_side_alone():
    rules = battle().rules
    layouts = [lying(rules, (row, 0, "H"), (row + 1, 4, "H"), (7, 0, "H")) for row in (0, 4)]
    games = [Game(rules, [layout, HIDDEN]) for layout in layouts]
    aims = {finish(gunner.aim(g.sides[1], g.due, "admiral", None, Random(1))) for g in games}
    assert len(aims) == 1


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("guns bite:6:2", "guns bite:99:2"),
        ("body barracuda", "body kraken"),
        ("RDRR Tail", "RRRR Tail"),
        ("names-hits yes", "names-hits no"),
        ("player cadet", "player person"),
        ("barrage ", "barrage A1 hit, "),
    ],
)
def test_a_record_whose_guns_make_no_sense_is_refused(old, new):
    record = play_on(new_session(campaign.new(missions()["the-barracuda"], Random(1)))).record
    text = "\n".join(records.header_lines(record) + records.move_lines(record))
    assert read_rules(rules_lines(record.rules)) == record.rules
    assert old in text and records.parse(text.split("\n"))[0] == record
    with pytest.raises(BadLine):
        records.parse(text.replace(old, new).split("\n"))

"""A boss's phases, its weak point and its shapes."""

from dataclasses import replace
from itertools import product
from random import Random

import numpy as np
import pytest

from game.ai.odds import named
from game.modes import campaign
from game.modes.campaign.missions import missions
from game.modes.campaign.stars import Star
from game.rules import Board, Game
from game.rules.content.armoury import WEAPONS
from game.rules.content.bodies import BODIES
from game.rules.content.guns import GUNS
from game.rules.force import Force
from game.rules.guns import Battery
from game.rules.moves import Cover, Volley
from game.rules.refitting import force_of
from game.rules.thinking import finish
from tests.helpers import new_session, play_on
from tests.rules.test_guns import battle, positions, turn


def barracuda_about_to_lose_a_fin():
    """And the cell that will cut it. Its jaws are aimed at the Kestrel, and the rest are idle."""
    body, plain = BODIES["barracuda"], battle()
    fleet = body.fleet(6)
    guns = Battery(6, GUNS["bite"], 6), Battery(7, GUNS["cannon"], 50)
    boss = Force(fleet, guns=guns, body=body)
    rules = replace(plain.rules, board=Board(), forces=(plain.rules.force(0), boss))
    game = Game(rules, [plain.oceans[0].layout, body.layout(rules.board, fleet, Random(1))])
    *rest, last = game.target(0).layout[-1].cells
    for cell in rest:
        turn(game, cell)
    return game, last


@pytest.mark.parametrize(("moves", "gun"), [([], "frenzy"), ([Cover()], "bite")])
def test_a_phase_changes_the_gun_at_once_unless_cover_has_been_paid_for(moves, gun):
    game, last = barracuda_about_to_lose_a_fin()
    for move in *moves, last:
        turn(game, move)
    assert [(each.battery.gun.id, each.battery.covered) for each in game.threats] == [
        (gun, bool(moves))
    ]


def test_a_phase_spots_a_ship_that_is_still_afloat():
    game, last = barracuda_about_to_lose_a_fin()
    resolute, kestrel, _ = game.oceans[0].layout
    for report in map(game.oceans[0].fire, resolute.cells):
        game.sides[1] = game.sides[1].after(report, game.rules, torpedo=False)
    game.fire(last)
    assert game.chart(1).spotted == {kestrel.middle}


@pytest.mark.parametrize("id", BODIES)
def test_a_weak_point_waits_for_the_last_phase_and_then_for_torpedoes(id):
    fleet = replace(force_of([]), endurance=0)
    session = new_session(campaign.new(missions()[f"the-{id}"], Random(3), fleet))
    game, body = play_on(session, turns=0).game, BODIES[id]
    (weak_point, *limbs), armour = game.target(0).layout, body.armour(game.rules.board)
    assert armour >= set(weak_point.cells) and all(armour & {*p.start.beside()} for p in limbs) == (
        id != "kraken"
    )
    game.oceans[0].fire = game.oceans[0].pierce = game.oceans[0].look  # so that the player lasts
    for placed in *limbs[: body.phases[-1].cut], weak_point:
        assert game.chart(0).is_open(weak_point.start) == (placed is weak_point)
        all_cut = len(game.sides[0].sunk) == len(limbs)
        assert Star("every-limb", 1).goal(game.rules, False, game).won == all_cut
        assert not WEAPONS["ship-killer"].footprint(game.chart(0), weak_point.start, True)
        while cells := list(filter(game.chart(0).is_open, placed.cells)):
            session.poll() if session.waiting else session.play(Volley((cells[0],)))
    assert game.winner == 0 and not game.sides[1].ice
    assert (game.chart(0).plated == armour) == (id in ("owl", "walrus"))
    fired = {shot.strike.weapon for shot in game.shots(1)}
    assert {body.weak_point.gun, body.phases[0].gun} <= fired


def test_the_odds_of_shapes_agree_with_counting_every_layout():
    for session in list(positions("the-barracuda", 1))[-1:]:
        record = session.record
    game = record.opening()
    force, checked = game.rules.force(1), 0
    every = product(*force.body.places(game.rules.board, force.fleet)[1:])
    apart = [
        c for c in every if len({x for p in c for x in p.cells}) == sum(p.ship.length for p in c)
    ]
    for move in record.moves[:9]:
        game.play(move)
        chart = game.chart(0)

        def fits(placed, chart=chart, wrecks=game.sides[0].sunk):
            smoke, cells = chart.smoke_of(placed.ship), set(placed.cells)
            if any(wreck.ship == placed.ship for wreck in wrecks):
                return placed in wrecks
            inside = not smoke or all(map(smoke.holds, cells))
            return inside and cells & (chart.hits | chart.misses) == chart.hits_on(placed.ship)

        hulls = [
            {cell for p in limbs for cell in p.cells} for limbs in apart if all(map(fits, limbs))
        ]
        hulls = [
            h
            for h in hulls
            if chart.spotted <= h and all(h & {*chart.ring(e)} for e in chart.echoes)
        ]
        odds, rough = finish(named.estimate(game.sides[0], game.rules))
        for cell in () if rough else chart.unknown():
            assert odds[cell.row][cell.col] == pytest.approx(
                np.mean([cell in h for h in hulls]), abs=0.04
            )
            checked += 1
    assert checked > 300

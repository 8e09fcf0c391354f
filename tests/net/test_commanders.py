"""Commanders over the wire. The guest is the cheat."""

import json
from random import Random

import pytest

from game.net.fairness import digest, secrets_text
from game.rules import Board, Cell, Rules
from game.rules.content.armoury import COMMANDERS, MINES, NETS, WEAPONS
from game.rules.moves import Resignation, Strike, Volley
from tests.helpers import any_move, lying
from tests.net.table import GUEST, HOST, VERIFIED, Table

RULES = Rules(Board(7, 7), commanders=True)
LAYOUT = lying(RULES, *[(row, 0, "H") for row in range(5)])
DEFENDED = {"lion": {Cell(0, 0), Cell(1, 0)}, "urchin": {Cell(0, 5), Cell(0, 6)}}
USERS = {ability.weapon: name for name, each in COMMANDERS.items() for ability in each.abilities}


def orders_of(name):
    return COMMANDERS[name], frozenset(DEFENDED.get(name, ()))


class Commanded(Table):
    def __init__(self, names, choose, **options):
        self._orders, self._choose = [orders_of(name) for name in names], choose
        super().__init__(RULES, layouts=[LAYOUT, LAYOUT], **options)

    def act(self, side):
        if match := self.match(side):
            game = match.game
            if not match.layout:
                match.place(LAYOUT, *self._orders[side])
            elif game and not (game.over or game.turn or match.in_flight):
                match.play(self._choose(side, game))


def once(weapon, user):
    """One side uses it as soon as it can. Otherwise both fire from the bottom right."""

    def choose(side, game):
        used = any(isinstance(move, Strike) for move in game.moves)
        if side == user and not used and game.sides[0].charge >= 7:
            return Strike(weapon, Cell(1, 1))
        return Volley((game.chart(0).unknown()[-1],))

    return choose


def in_reading_order(side, game):
    return Volley((game.chart(0).unknown()[0],))


@pytest.mark.parametrize("seed", range(8))
def test_a_whole_game_goes_on_after_kills_and_is_verified(seed):
    rng, names = Random(seed), list(COMMANDERS)
    table = Commanded([names[seed % 4], names[seed // 2]], lambda _, game: any_move(game, rng))
    for victim in HOST, GUEST, HOST:
        due = len(table.wire) + rng.randint(5, 25)
        table.play(until=lambda due=due: len(table.wire) > due).kill(victim)
    host, guest = table.play().channels
    assert host.match.game.moves == guest.match.game.moves
    assert any(isinstance(move, Strike) for move in host.match.game.moves)
    assert (host.match.audit.words, guest.match.audit.words) == (VERIFIED, VERIFIED)
    revealed = host.match.rules.force(1).commander, host.match.audit.defences
    assert revealed == orders_of(names[seed // 2])


def test_no_defence_is_on_the_wire_before_it_is_struck():
    table = Commanded(["lion", "urchin"], in_reading_order)
    table.start()
    assert not any(cell in json.dumps(table.wire) for cell in ("A1", "A2", "F1", "G1"))
    game = table.match(HOST).game
    assert game.rules.force(1).commander == COMMANDERS["urchin"] and not game.oceans[1].defences


def verdict(table):
    """The audit's words; or why the line was cut, if the lie could not even go on a chart."""
    while table.channels[HOST].fault == "" and not (table.match(HOST) and table.match(HOST).audit):
        before = len(table.wire)
        table.play(until=lambda before=before: len(table.wire) > before)
    return table.channels[HOST].fault or table.match(HOST).audit.words


LIES = {
    WEAPONS["sonar"]: lambda told: ["A2 spotted" if told != ["A2 spotted"] else "B2 spotted"],
    WEAPONS["homing-torpedo"]: lambda told: ["B2 miss"],
    WEAPONS["ship-killer"]: lambda told: told[:1],
    WEAPONS["boarding"]: lambda told: [told[0], "A1 spotted"],
    WEAPONS["air-strike"]: lambda told: ["A2 miss", "B2 hit"],
    WEAPONS["depth-charge"]: lambda told: told[:-1],
    WEAPONS["dive-bombers"]: lambda told: [*told[:-1], "D4 hit"],
    WEAPONS["raking-fire"]: lambda told: told[:1],
    WEAPONS["broadside"]: lambda told: ["A1 miss", *told[1:]],
}


def test_there_is_a_liar_for_every_ability():
    assert {*LIES, MINES, NETS, WEAPONS["rockets"]} == set(USERS)


def test_rockets_from_a_side_that_has_lost_no_ability_end_the_connection():
    def tamper(side, message):
        return message | {"aim": "rockets B2 across"} if message["type"] == "strike" else None

    table = Commanded(["wolf", "wolf"], once(WEAPONS["sonar"], GUEST), tamper=tamper)
    assert "only once another ability has gone down" in verdict(table)


@pytest.mark.parametrize("weapon", LIES, ids=lambda weapon: weapon.id)
def test_a_false_answer_to_an_ability_is_found_out(weapon):
    def lie(side, message):
        asked = [each["type"] for who, each in table.wire if who == HOST][-1:]
        if side == GUEST and message["type"] == "answer" and asked == ["strike"]:
            assert LIES[weapon](message["reports"]) != message["reports"]
            return message | {"reports": LIES[weapon](message["reports"])}
        return None

    table = Commanded([USERS[weapon], "albatross"], once(weapon, HOST), tamper=lie)
    table.play(until=lambda: table.match(HOST) and table.match(HOST).game and any(
        isinstance(move, Strike) for move in table.match(HOST).game.moves
    ))  # fmt: skip
    table.match(HOST).play(Resignation(0))
    assert verdict(table).startswith("False answer: shot")


@pytest.mark.parametrize(
    ("commander", "cells", "words"),
    [
        ("urchin", {Cell(0, 6)}, "at F1, was called a mine but was a miss"),
        ("urchin", {*DEFENDED["urchin"], Cell(1, 6)}, "at G2, was called a miss but was a mine"),
        ("lion", {Cell(1, 0)}, "at A1, was called a net but was a hit"),
        ("lion", {Cell(0, 0), Cell(0, 1)}, "at B1, was called a hit but was a net"),
        ("lion", {Cell(6, 6)}, "not a legal one"),
    ],
)
def test_a_defence_that_was_not_the_one_committed_to_is_found_out(commander, cells, words):
    salt = "5" * 32
    sealed = secrets_text(LAYOUT, COMMANDERS[commander], frozenset(cells))
    changes = {
        "commit": {"layout": digest("guest", salt, sealed)},
        "reveal": {"salt": salt, "layout": sealed},
    }

    def lie(side, message):
        return message | changes.get(message["type"], {}) if side == GUEST else None

    assert words in verdict(Commanded(["wolf", commander], in_reading_order, tamper=lie))


@pytest.mark.parametrize("shows", ["", " shows G1"])
def test_a_broadside_that_gives_away_the_wrong_cell_is_found_out(shows):
    def lie(side, message):
        if message["type"] == "strike":
            return message | {"aim": message["aim"].partition(" shows")[0] + shows}
        return None

    table = Commanded(["wolf", "lion"], once(WEAPONS["broadside"], GUEST), tamper=lie)
    table.play(until=lambda: any(message["type"] == "strike" for _, message in table.wire))
    table.drain()
    table.match(HOST).play(Resignation(0))
    assert "did not give away the right cell" in verdict(table)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({"kind": "strike", "aim": "broadside B2 across"}, "takes a charge of"),
        ({"kind": "strike", "aim": "sonar B2 across"}, "no such weapon"),
        ({"kind": "strike", "aim": "laser B2"}, "expected a move"),
        ({"kind": "commander", "name": "wolf"}, "out of turn"),
    ],
)
def test_an_ability_that_is_not_to_be_had_is_refused_at_once(message, cause):
    table = Commanded(["lion", "lion"], in_reading_order)
    _, second = table.start()
    table.tell(second, **message)
    assert cause in table.channels[second].fault


@pytest.mark.parametrize("reports", [[], ["G7 miss"], ["B2 hit", "B2 hit"], ["B2 mine"]])
def test_an_answer_that_the_weapon_could_not_get_is_refused_at_once(reports):
    table = Commanded(["lion", "wolf"], once(WEAPONS["raking-fire"], HOST))
    table.play(until=lambda: any(message["type"] == "strike" for _, message in table.wire))
    table.tell(HOST, "answer", reports=reports)
    assert "could not have had that result" in table.channels[HOST].fault

"""The chart of each sea in a run, and the enemy that waits at each place on it."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from game.modes.arcade.run import LEGS_A_SEA, PORT, SEAS_A_RUN, Leg, Run
from game.play.rivals import HABITS, Quirk
from game.rules import Board, Rules
from game.rules.content.bodies import BODIES
from game.rules.content.guns import GUNS
from game.rules.content.refits import MOST_SHIPS
from game.rules.content.seas import SEAS
from game.rules.force import Force
from game.rules.guns import Battery
from game.rules.record import LEVELS, Seat
from game.rules.ships import fleet_of
from game.words.language import tr_later

ROWS = 3
BOSS_OF = dict(zip(SEAS, BODIES, strict=True))
_FIRST = MOST_SHIPS + 1  # the player's own ships are numbered before
_NAMES = {
    2: ("Cruiser", "Corvette", "Cutter"),
    3: ("Destroyer", "Submarine", "Frigate", "Raider"),
    4: ("Battleship", "Monitor"),
}
_LENGTHS = 3, 2, 3, 4, 3, 4
_USUAL_GUNS = "battery", "battery", "mortar"
_FIRST_COUNTS = (2, 4, 2, 3, 4, 5), (2, 3, 2, 2, 3, 4), (2, 2, 2, 2, 3, 3)
"""By sea. An early volley presses a quick player; quick reloading would crush only a slow one."""


class Rival(NamedTuple):
    name: str
    gun: str
    """The one that it is known for."""
    habit: str
    story: str


RIVALS = {
    "magpie": Rival("The Magpie", "lance", "", tr_later("Her lances go through cover.")),
    "limpet": Rival("The Limpet", "mortar", "coast", tr_later("He hugs the coast.")),
    "shepherd": Rival(
        "The Shepherd", "tubes", "lanes", tr_later("His convoy keeps to two lanes, steaming east.")
    ),
    "penguin": Rival("The Penguin", "turret", "huddle", tr_later("No ship of his lies alone.")),
    "spider": Rival(
        "The Spider", "searchlight", "centre", tr_later("She searches the middle first.")
    ),
    "broom": Rival("The Broom", "jammer", "north", tr_later("He sweeps from north to south.")),
}


class Place(NamedTuple):
    depth: int
    leg: Leg
    onward: tuple[int, ...]
    """The rows that can be reached from it."""


def habit_of(leg: Leg) -> Quirk:
    return HABITS[RIVALS[leg.who].habit if leg.who in RIVALS else ""]


def sea_at(run: Run, number: int) -> str:
    """The lagoon, one of the middle seas, and the storm; and then all four, round and round."""
    first, *middle, last = SEAS
    seas = first, run.dice("seas").choice(middle), last
    return seas[number] if number < SEAS_A_RUN else list(SEAS)[(number + 1) % len(SEAS)]


def chart(run: Run, number: int) -> list[Place]:
    """Of the sea with this number. Every way leads to the boss, and none from port to port."""
    sea, rng, first = sea_at(run, number), run.dice("chart", number), number * LEGS_A_SEA
    last, middle = LEGS_A_SEA - 2, ROWS // 2
    ports = {(2, rng.randrange(ROWS))}
    if number:
        ports = {(1, rng.choice((0, ROWS - 1))), (last, rng.randrange(ROWS))}
    spots = list(product(range(last + 1), range(ROWS)))
    hard = rng.sample([spot for spot in spots[ROWS:] if spot not in ports], 3)
    rivals, places = rng.sample(list(RIVALS) * 2, len(spots)), []
    crossings = [(at, *rng.sample((row, row + 1), 2)) for at, row in spots if row + 1 < ROWS]
    for (column, row), rival in zip(spots, rivals, strict=True):
        onward = (row, *(to for at, start, to in crossings if (at, start) == (column, row)))
        leg = Leg(sea, PORT if (column, row) in ports else rival, row, (column, row) in hard)
        places.append(Place(first + column, leg, (middle,) if column == last else onward))
    if not number:  # a run sets out from one place
        opener = rng.choice([id for id, rival in RIVALS.items() if HABITS[rival.habit].may_lie])
        places[:ROWS] = [Place(0, Leg(sea, opener, middle), tuple(range(ROWS)))]
    return [*places, Place(first + last + 1, Leg(sea, BOSS_OF[sea], middle), tuple(range(ROWS)))]


def ways_on(run: Run) -> list[Place]:
    places = chart(run, run.depth // LEGS_A_SEA)
    here = (p for p in places if p.depth == run.depth - 1 and p.leg.row == run.route[-1].row)
    rows = next((place.onward for place in here), range(ROWS))
    return [place for place in places if place.depth == run.depth and place.leg.row in rows]


def battle_at(run: Run, place: Place) -> tuple[Rules, Seat]:
    seas, leg = place.depth // LEGS_A_SEA, place.leg
    level = LEVELS[min(seas + 1, len(LEVELS) - 1)]
    if body := BODIES.get(leg.who):
        fleet, name, side = body.fleet(_FIRST), body.name, 9 if body.limbs[0].side else 11
        parts = zip(fleet, body.parts, strict=True)
        guns = (Battery(ship.number, p.gun, p.first_count) for ship, p in parts)
        enemy = Force(fleet, frozenset([_FIRST]), guns=tuple(guns), body=body, scouts=1)
        board = Board(side, side)
    else:
        enemy, name = _squadron(run, place), RIVALS[leg.who].name
        board = _board_for(enemy, leg)
    beyond = max(0, seas + 1 - SEAS_A_RUN)
    scouts = enemy.scouts + beyond + run.changes.scouts
    haste = enemy.haste + beyond + run.changes.haste
    ice = SEAS[leg.sea].land(board, run.dice("ice", *place[:2])) if leg.sea == "ice" else ()
    forces = run.force, replace(enemy, scouts=scouts, haste=haste)
    rules = Rules(board, forces, names_hits=True, echo=True, sea=leg.sea, ice=frozenset(ice))
    return rules, Seat(name, level)


def _squadron(run: Run, place: Place) -> Force:
    rival, rng, depth = RIVALS[place.leg.who], run.dice("squadron", *place[:2]), place.depth
    count = min(len(_LENGTHS), 3 + (depth + 3) // 4 + place.leg.hard)
    names = {length: list(each) for length, each in _NAMES.items()}
    fleet = fleet_of([(n, names[n].pop(0)) for n in rng.sample(_LENGTHS[:count], count)], _FIRST)
    guns = rng.choices(_USUAL_GUNS, k=count)
    if depth:  # the first battle has plain guns
        guns[1] = rival.gun
    if depth >= 2 * LEGS_A_SEA:
        guns[3] = rival.gun
    if place.leg.hard or (depth and run.changes.lances):
        guns[-1] = "lance"
    counts = _FIRST_COUNTS[min(depth // LEGS_A_SEA, SEAS_A_RUN - 1)] if depth else (3, 5, 4)
    scouts = depth // LEGS_A_SEA + (0 if habit_of(place.leg).order else 2)
    mounts = zip(fleet, guns, counts, strict=False)
    batteries = tuple(Battery(ship.number, GUNS[gun], first) for ship, gun, first in mounts)
    return Force(
        fleet, guns=batteries, haste=place.leg.hard + depth // LEGS_A_SEA // 2, scouts=scouts
    )


def _board_for(enemy: Force, leg: Leg) -> Board:
    side, cells = 7 + (len(enemy.fleet) - 2) // 2, sum(ship.length for ship in enemy.fleet)
    return Board(side, max(side, cells // 2 + 1) if RIVALS[leg.who].habit == "lanes" else side)

"""The waves that a run can meet: their seas, fleets and supplies."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.modes.arcade.run import Leg, Run
from game.rules import Board, Rules
from game.rules.content.armoury import BOSSES
from game.rules.content.combos import COMBOS
from game.rules.content.seas import SEAS
from game.rules.force import Force
from game.rules.record import LEVELS, Seat
from game.rules.ships import fleet_of
from game.words.language import tr, tr_data, tr_later

BOSS_EVERY = 5
_BOSS_OF = dict(zip(SEAS, BOSSES, strict=True))
_NAMES = {2: "Cruiser", 3: "Destroyer", 4: "Battleship", 5: "Carrier"}
_SQUADRON = [(5, "Flagship"), (4, "Battleship"), (3, "Destroyer")]
_SIZES = (  # from which wave: rows, columns and the usual fleet
    (21, 12, 12, (5, 4, 3, 3, 2, 2)),
    (16, 11, 11, (5, 4, 3, 3, 2)),
    (7, 10, 10, (5, 4, 3, 3, 2)),
    (4, 9, 9, (5, 4, 3, 2)),
    (3, 8, 8, (4, 3, 3, 2)),
    (2, 7, 7, (4, 3, 2)),
    (1, 6, 6, (3, 2)),
)
_PLENTY = 1.1, 0.85, 0.78, 0.72, 0.64, 0.58
"""Each wave's share of what a plain search needs. It falls fast while perks are being gathered."""
_LEANER = 0.945  # and then from each wave to the next
_HARDSHIP = {"night": 1.07, "ice": 0.95, "storm": 0.7}

Ships = list[tuple[int, str]]


def _usual(lengths: tuple[int, ...]) -> Ships:
    return [(length, _NAMES[length]) for length in lengths]


class Plan(NamedTuple):
    name: str
    risk: str
    risky: bool = False
    rations: float = 1
    ships: Callable[[tuple[int, ...]], Ships] = _usual
    wider: int = 0
    apart: bool = False
    target: bool = False
    """Does sinking the last ship of the fleet clear the wave?"""


PLANS = {
    "patrol": Plan(tr_later("Patrol"), tr_later("A fleet like any other.")),
    "convoy": Plan(
        tr_later("Convoy"),
        tr_later("Many long ships, easy to find."),
        ships=lambda usual: [(4, "Tanker")] * (len(usual) - 1) + [(3, "Merchantman")] * 2,
    ),
    "picket": Plan(
        tr_later("Picket line"), tr_later("No two ships touch."), rations=0.85, apart=True
    ),
    "pack": Plan(
        tr_later("Wolf pack"),
        tr_later("Small ships, hard to find."),
        risky=True,
        ships=lambda usual: [(3, "Submarine")] * (len(usual) - 2) + [(2, "Cruiser")] * 3,
    ),
    "deep": Plan(
        tr_later("Deep water"),
        tr_later("A wider sea, and few torpedoes for it."),
        risky=True,
        rations=0.85,
        wider=2,
    ),
    "raid": Plan(tr_later("Raid"), tr_later("A fifth fewer torpedoes."), risky=True, rations=0.8),
    "needle": Plan(
        tr_later("Needle"),
        tr_later("Only the submarine counts. Hits name the ship."),
        risky=True,
        rations=0.52,
        ships=lambda usual: [(3, "Tanker")] * (len(usual) - 1) + [(3, "Submarine")],
        target=True,
    ),
}
_BOSS = Plan(
    "",
    tr_later("It shoots back at your flagship. Sink its own."),
    risky=True,
    rations=0.72,
    ships=lambda usual: [(3, "Flagship"), *_usual(usual[1:])],
)


def plan_of(leg: Leg) -> Plan:
    return _BOSS if leg.plan in BOSSES else PLANS.get(leg.plan, PLANS["patrol"])


def name_of(leg: Leg) -> str:
    boss = BOSSES.get(leg.plan)
    return tr_data(boss.name) if boss else tr(plan_of(leg).name)


def ways_on(run: Run) -> tuple[Leg, Leg]:
    """A safe way through the present sea, and a risky one through another; or two bosses."""
    wave, rng = len(run.route) + 1, run.dice("ways")
    seas = Random(run.seed).sample(list(SEAS), len(SEAS))
    here = seas.pop((wave - 1) // BOSS_EVERY % len(seas))
    there = rng.choice(seas)
    if wave % BOSS_EVERY == 0:
        return Leg(here, _BOSS_OF[here]), Leg(there, _BOSS_OF[there])
    fresh = [id for id in PLANS if id not in [leg.plan for leg in run.route[-1:]]]
    safe, risky = (rng.choice([id for id in fresh if PLANS[id].risky == r]) for r in (False, True))
    return Leg(here, safe if run.route else "patrol"), Leg(there, risky)


def rules_of(run: Run) -> Rules:
    """Its latest wave, with only the torpedoes that the wave itself brings."""
    wave, leg = len(run.route), run.route[-1]
    plan, boss = plan_of(leg), BOSSES.get(leg.plan)
    rows, cols, usual = next(size[1:] for size in _SIZES if wave >= size[0])
    board = SEAS[leg.sea].charted(Board(rows, cols + plan.wider), run.dice(leg))
    ships = plan.ships(usual)
    hulls, water = sum(length for length, _ in ships), board.rows * board.cols - len(board.islands)
    need = (hulls + water) / 2 * _HARDSHIP.get(leg.sea, 1) * plan.rations
    plenty = _PLENTY[:wave][-1] * _LEANER ** max(0, wave - len(_PLENTY))
    stores = Force(fleet_of(ships), twists=COMBOS, torpedoes=round(need * plenty))
    forces = [replace(stores, vital=frozenset([len(ships)])) if plan.target else stores]
    if boss:
        own, theirs = fleet_of(_SQUADRON), fleet_of(ships, first=len(_SQUADRON) + 1)
        forces = [
            replace(stores, fleet=own, vital=frozenset([own[0].number])),
            Force(theirs, frozenset([theirs[0].number]), boss),
        ]
    return Rules(
        board,
        tuple(forces),
        touching=not plan.apart,
        marks_water=plan.apart,
        names_hits=plan.target,
        sea=leg.sea,
    )


def seats_of(run: Run) -> tuple[Seat, ...]:
    """Every other boss aims better than the last."""
    if not (boss := BOSSES.get(run.route[-1].plan)):
        return (Seat(),)
    level = LEVELS[min(len(run.route) // (2 * BOSS_EVERY + 1), len(LEVELS) - 1)]
    return Seat(), Seat(boss.name, level)

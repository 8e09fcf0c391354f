"""Random layouts. Budgets count work, not time, so a seed gives one layout on every machine."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.rules.board import Board, Cell
from game.rules.layouts.packing import GaveUp, pack
from game.rules.refusals import NoLayout, Reason
from game.rules.rule_sets import Rules
from game.rules.ships import Fleet, Layout, Placement

_UNIFORM_DRAWS = 400_000
_GREEDY_TRIES = 30


class Berth(NamedTuple):
    """A place where a ship could lie, with bit masks for fast overlap tests.

    Cell (row, col) is bit `row * stride + col`. The stride is one more than the board is wide,
    and that spare column keeps a shifted mask from wrapping into the next row.
    """

    start: Cell
    across: bool
    hull: int
    claim: int
    """Where no other hull may be: the hull, and its surroundings if ships may not touch."""


@lru_cache(maxsize=64)
def positions(board: Board, length: int, touching: bool) -> tuple[Berth, ...]:
    """All the positions for one length. A ship of one cell lies across, so none counts twice."""
    stride = board.cols + 1
    land = sum(1 << row * stride + col for row, col in board.islands)
    found = []
    for across in (True, False) if length > 1 else (True,):
        shape = sum(1 << step * (1 if across else stride) for step in range(length))
        for row in range(board.rows - (0 if across else length - 1)):
            for col in range(board.cols - (length - 1 if across else 0)):
                hull = shape << row * stride + col
                if hull & land:
                    continue
                claim = hull if touching else _grown(hull, stride)
                found.append(Berth(Cell(row, col), across, hull, claim))
    return tuple(found)


def _grown(mask: int, stride: int) -> int:
    wide = mask | mask << 1 | mask >> 1
    return wide | wide << stride | wide >> stride


def random_layout(rules: Rules, rng: Random, player: int = 0) -> Layout:
    """A legal layout of the whole fleet, uniform unless the fit is tight. Raises NoLayout."""
    return _layout(rules, rules.force(player).fleet, rng, _UNIFORM_DRAWS)


def any_layout(rules: Rules, rng: Random) -> Layout:
    """The same, found sooner, since it need not be uniform."""
    return _layout(rules, rules.fleet, rng, 0)


def _layout(rules: Rules, fleet: Fleet, rng: Random, uniform_draws: int) -> Layout:
    # Longest first: they collide soonest, so a doomed attempt is dropped early.
    ships = sorted(fleet, key=lambda ship: -ship.length)
    options = [positions(rules.board, ship.length, rules.touching) for ship in ships]
    drawn = None
    if all(options):
        drawn = _uniform(options, rng, uniform_draws) or _greedy(options, rng)
    if drawn:
        spots = [(position.start, position.across) for position in drawn]
    elif rules.board.islands:
        raise NoLayout(Reason.SEARCH_GAVE_UP, board=rules.board)
    else:
        try:
            packed = pack(rules.board, [ship.length for ship in ships], rules.touching, rng)
        except GaveUp:
            raise NoLayout(Reason.SEARCH_GAVE_UP, board=rules.board) from None
        if packed is None:
            reason = Reason.FLEET_TOO_BIG if rules.touching else Reason.FLEET_TOO_BIG_APART
            raise NoLayout(reason, board=rules.board)
        spots = packed
    layout = (Placement(ship, *spot) for ship, spot in zip(ships, spots, strict=True))
    return tuple(sorted(layout, key=lambda placed: placed.ship.number))


def plainly_too_big(rules: Rules) -> bool:
    """A quick test by length and area. A fleet that passes may still not fit."""
    lengths, board = [ship.length for ship in rules.fleet], rules.board
    gap = 0 if rules.touching else 1
    area = sum((length + gap) * (1 + gap) for length in lengths)
    room = (board.rows + gap) * (board.cols + gap)
    return max(lengths) > max(board.rows, board.cols) or area > room


def _uniform(options: list[tuple[Berth, ...]], rng: Random, most: int) -> list[Berth] | None:
    """Drop every ship anywhere. Starting afresh at any clash is what keeps this uniform."""
    draws = 0
    while draws < most and options:
        claimed, chosen = 0, []
        for choices in options:
            draws += 1
            position = choices[int(rng.random() * len(choices))]
            if position.hull & claimed:
                break
            claimed |= position.claim
            chosen.append(position)
        else:
            return chosen
    return None


def _greedy(options: list[tuple[Berth, ...]], rng: Random) -> list[Berth] | None:
    """Put each ship in any position still free: varied, though not quite uniform."""
    for _ in range(_GREEDY_TRIES):
        claimed, chosen = 0, []
        for choices in options:
            free = [position for position in choices if not position.hull & claimed]
            if not free:
                break
            chosen.append(rng.choice(free))
            claimed |= chosen[-1].claim
        else:
            return chosen
    return None

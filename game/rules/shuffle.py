"""Random layouts. Budgets count work, not time, so a seed gives one layout on every machine."""

from random import Random

from game.rules.modes import Mode
from game.rules.packing import GaveUp, pack
from game.rules.positions import Position, positions
from game.rules.ships import Layout, Placement

_UNIFORM_DRAWS = 400_000
_GREEDY_TRIES = 30


class NoLayout(ValueError):
    """No layout was found. The message says whether none exists or the search gave up."""


def random_layout(mode: Mode, rng: Random) -> Layout:
    """A legal layout of the whole fleet, uniform over all of them unless the fit is tight."""
    # Longest first: they collide soonest, so a doomed attempt is dropped early.
    ships = sorted(mode.fleet, key=lambda ship: -ship.length)
    options = [positions(mode.board, ship.length, mode.touching) for ship in ships]
    land = sum(1 << row * (mode.board.cols + 1) + col for row, col in mode.islands)
    if land:
        options = [tuple(b for b in choices if not b.hull & land) for choices in options]
    drawn = (_uniform(options, rng) or _greedy(options, rng)) if all(options) else None
    if drawn:
        spots = [(position.start, position.across) for position in drawn]
    elif land:
        raise NoLayout("The search gave up: this fleet may be too tight among these islands.")
    else:
        try:
            packed = pack(mode.board, [ship.length for ship in ships], mode.touching, rng)
        except GaveUp:
            raise NoLayout(
                f"The search gave up: this fleet may be too tight for a {mode.board} board."
            ) from None
        if packed is None:
            apart = "" if mode.touching else " without touching"
            raise NoLayout(f"The fleet does not fit on a {mode.board} board{apart}.")
        spots = packed
    layout = (Placement(ship, *spot) for ship, spot in zip(ships, spots, strict=True))
    return tuple(sorted(layout, key=lambda placed: placed.ship.number))


def plainly_too_big(mode: Mode) -> bool:
    """A quick test by length and area. A fleet that passes may still not fit."""
    lengths, board = [ship.length for ship in mode.fleet], mode.board
    gap = 0 if mode.touching else 1
    area = sum((length + gap) * (1 + gap) for length in lengths)
    room = (board.rows + gap) * (board.cols + gap)
    return max(lengths) > max(board.rows, board.cols) or area > room


def _uniform(options: list[tuple[Position, ...]], rng: Random) -> list[Position] | None:
    """Drop every ship anywhere. Starting afresh at any clash is what keeps this uniform."""
    draws = 0
    while draws < _UNIFORM_DRAWS and options:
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


def _greedy(options: list[tuple[Position, ...]], rng: Random) -> list[Position] | None:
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

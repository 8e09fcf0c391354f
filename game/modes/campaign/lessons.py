"""Advice during play, from what the player can see: a sentence, and the cells that it is about."""

from collections import Counter
from collections.abc import Callable

from game.play.mode import Tip
from game.rules import Cell, Chart, Game
from game.rules.puzzles import counts_of
from game.rules.twists import LIGHTNING
from game.rules.weapons import Defence
from game.words.language import tr, tr_count, tr_data


def _spotted(game: Game) -> Tip | None:
    cells = tuple(sorted(game.chart(0).spotted))
    return Tip(tr("Fire at the lit cell."), cells) if cells else None


def _line(game: Game) -> Tip | None:
    chart = game.chart(0)
    pairs = [(hit, near) for hit in chart.hits for near in hit.beside() if near in chart.hits]
    onward = {Cell(2 * near.row - hit.row, 2 * near.col - hit.col) for hit, near in pairs}
    cells = tuple(sorted(filter(chart.is_open, onward)))
    return Tip(tr("Ships are straight, so follow the line."), cells) if cells else None


def _beside(game: Game) -> Tip | None:
    chart = game.chart(0)
    cells = tuple(sorted({n for hit in chart.hits for n in hit.beside() if chart.is_open(n)}))
    return Tip(tr("A damaged ship goes on in one of the lit cells."), cells) if cells else None


def _search(game: Game) -> Tip | None:
    words = tr_count(
        "{count} ship is still hidden. Try any open water.",
        "{count} ships are still hidden. Try any open water.",
        len(game.chart(0).afloat),
    )
    return None if game.chart(0).occupied else Tip(words)


def _room_for(length: int, chart: Chart) -> Counter[Cell]:
    """For each cell, the ways in which a ship that has not been hit could lie on it."""
    hulls = (
        [Cell(row + step * down, col + step * across) for step in range(length)]
        for row, col in chart.board
        for down, across in ((0, 1), (1, 0))
    )
    return Counter(cell for hull in hulls if all(map(chart.is_open, hull)) for cell in hull)


def _spacing(game: Game) -> Tip | None:
    chart = game.chart(0)
    length = chart.afloat[-1]
    if chart.occupied or length < 2:
        return None
    room = sorted(_room_for(length, chart))
    nets = [tuple(c for c in room if sum(c) % length == offset) for offset in range(length)]
    words = tr_count(
        "Space your shots: a ship of {count} cell must cross a lit one.",
        "Space your shots: a ship of {count} cells must cross a lit one.",
        length,
    )
    return Tip(words, min(nets, key=len))


def _fit(game: Game) -> Tip | None:
    chart = game.chart(0)
    room = _room_for(chart.afloat[0], chart)
    if chart.occupied or not room:
        return None
    best = tuple(cell for cell in sorted(room) if room[cell] == max(room.values()))
    return Tip(tr("The longest ship left fits through the lit cells in the most ways."), best)


def _weapon(game: Game) -> Tip | None:
    """One that searches wants open water, and one that finishes wants a ship."""
    chart = game.chart(0)
    ready = [o for o in game.options(0) if o.ready and not isinstance(o.weapon, Defence)]
    suited = [each for each in ready if each.weapon.finishes == bool(chart.occupied)]
    if not suited:
        return None
    name = tr_data(max(suited, key=lambda option: option.cost).weapon.name)
    if chart.occupied:
        return Tip(tr("Press {weapon}, then aim at the ship that you have found.", weapon=name))
    return Tip(tr("Press {weapon}, then choose some open water.", weapon=name))


def _counts(game: Game) -> Tip | None:
    chart = game.chart(0)
    for count, line in counts_of(chart.board, game.target(0).layout).lines(chart.board):
        marks = [chart.mark(cell) for cell in line]
        if "." in marks and sum(mark in ".+X#" for mark in marks) == count:
            cells = tuple(filter(chart.is_open, line))
            return Tip(tr("This line's number needs every cell that is left."), cells)
    return Tip(tr("Ships never touch, so the cells at the corners of a hit are water."))


def _lightning(game: Game) -> Tip | None:
    words = tr("The next torpedo draws lightning to the four cells beside it.")
    due = LIGHTNING.reach(game.rules.board, Cell(0, 0), game.sides[0].fired + 1)
    return Tip(words) if due else None


LESSONS: dict[str, Callable[[Game], Tip | None]] = {
    "spotted": _spotted,
    "line": _line,
    "beside": _beside,
    "search": _search,
    "spacing": _spacing,
    "fit": _fit,
    "weapon": _weapon,
    "counts": _counts,
    "lightning": _lightning,
}

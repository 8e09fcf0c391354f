"""The best times for puzzles, by size and grade."""

from game.modes import puzzles
from game.rules.puzzles.solving import GRADES
from game.store import Store, history
from game.store.history import Times
from game.window.draw import Face, theme
from game.window.widgets import Block, Panel, Row, Stack, Text
from game.words.language import tr
from game.words.puzzles import clock


def times_table(store: Store) -> Block:
    """A size that only the player's own puzzles have is there once it has a time."""
    times = {
        level.rpartition(" ")[::2]: t for level, t in history.times(store, puzzles.MODE).items()
    }
    usual = (puzzles.level_of(size, size, "").strip() for size in puzzles.SIZES)
    sizes = dict.fromkeys([*usual, *(size for size, _ in times)])
    played = {grade for _, grade in times}
    grades = {id: name for id, name in puzzles.COLUMNS.items() if id in GRADES or id in played}
    head = Row(Block().wide(64), *(_title(tr(grades[g])).wants(60) for g in grades), gap=4)
    lines = (
        Row(
            Text(size, theme.SMALL_TEXT, face=Face.BOLD, lines=1).wide(64),
            *(_entry(times.get((size, grade))).wants(60) for grade in grades),
            gap=4,
        )
        for size in sizes
    )
    key = tr(
        "Of the puzzles solved with no hint: the best time, and under it the mean and their number."
    )
    return Panel(Stack(head, *lines, Text(key, theme.SMALLEST_TEXT, theme.DIM), gap=4))


def _title(name: str) -> Block:
    return Text(name, theme.SMALLEST_TEXT, theme.DIM, align="centre", face=Face.BOLD)


def _entry(times: Times | None) -> Block:
    if not times:
        return Text("–", theme.SMALL_TEXT, theme.LINE, align="centre")
    best = Text(clock(times.best), colour=theme.AMBER, align="centre", face=Face.BOLD)
    more = f"{clock(times.mean)} ({times.games})"
    return Stack(best, Text(more, theme.SMALLEST_TEXT, theme.DIM, align="centre"), gap=0)

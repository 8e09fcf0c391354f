"""A month of Dailies."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date, timedelta

from game.modes.daily import today
from game.store import Store, history
from game.store.history import SavedGame
from game.window.draw import Face, theme
from game.window.widgets import Beside, Block, Button, Panel, Row, Stack, Text, Wrap
from game.words import phrases
from game.words.language import tr


def month(store: Store, first: date, turn_to: Callable[[date], object]) -> Block:
    """`first` is its first day. Weeks start on Monday."""
    weeks = Calendar().monthdatescalendar(first.year, first.month)
    tries = history.first_tries(store, weeks[0][0], weeks[-1][-1])
    earlier, later = ((first + timedelta(days)).replace(day=1) for days in (-1, 31))
    title = Text(phrases.month(first), colour=theme.AMBER, face=Face.BOLD)
    note = Text(
        tr("Each first try's shots, against par if it had echoes."), theme.SMALLEST_TEXT, theme.DIM
    )
    rows = (
        Row(*(_day(day, tries.get(str(day)), first).wants(30) for day in week), gap=3)
        for week in weeks
    )
    turns = Wrap(
        Button("earlier", tr("Earlier"), "A", lambda: turn_to(earlier), repeats=True),
        Button(
            "later",
            tr("Later"),
            "L",
            lambda: turn_to(later),
            enabled=later <= today(),
            repeats=True,
        ),
    )
    return Panel(Stack(title, note, *rows, turns, gap=3))


def _day(day: date, game: SavedGame | None, first: date) -> Block:
    if day.month != first.month:
        return Block()
    result, ink = "", theme.DIM
    if game:
        figure = phrases.against_par(game.shots - game.par) if game.par else str(game.shots)
        results = {"won": (figure, theme.AMBER), "open": ("…", theme.CYAN)}
        result, ink = results.get(game.state, ("×", theme.RED))
    number = Text(str(day.day), theme.SMALLEST_TEXT, theme.DIM)
    face = Beside(
        number.wants(18),
        Text(result, colour=ink, align="right", face=Face.BOLD, lines=1).wants(24),
        gap=0,
    )
    edge = theme.TEXT if day == today() else theme.FAINT
    return Panel(face, theme.RAISED if game else theme.PANEL, edge, pad=3)

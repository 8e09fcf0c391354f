"""How a game ended, and the table of best runs."""

from collections.abc import Callable
from functools import partial

from game.play.ending import Ending
from game.rules.game import Game, Outcome
from game.rules.record import Seat
from game.store.history import SavedGame
from game.window.board import gauges
from game.window.draw import Box, Canvas, Colour, Face, kept, theme
from game.window.widgets import (
    Beside,
    Block,
    FirstFit,
    Image,
    Panel,
    Row,
    Stack,
    Text,
    Wrap,
    heading,
)
from game.window.widgets.content import rule
from game.words import phrases
from game.words.language import digits, tr
from game.words.puzzles import clock

_TINTS = theme.AMBER, theme.CYAN
_OUTCOMES = {Outcome.LOST: theme.RED, Outcome.STOPPED: theme.TEXT}
_TONES = {"good": theme.CYAN, "plain": theme.DIM, "bad": theme.RED}


def result(
    ending: Ending,
    score: Callable[[], int],
    game: Game,
    seats: tuple[Seat, ...],
    small: bool,
    earned: Block | None,
    last_word: Block | None,
) -> Block:
    """`score` is as far as it has been counted up."""
    colour = _OUTCOMES.get(ending.outcome, theme.AMBER)
    headline = heading(ending.headline, 30 if small else 44, colour, "centre")
    counted = gauges.figure(
        tr("Score"), lambda: (digits(score()), theme.AMBER), 26 if small else 38
    )
    if (over := ending.against_par) is not None:
        against = phrases.against_par(over), theme.AMBER if over <= 0 else theme.TEXT
        counted = gauges.figure(tr("Against par"), lambda: against, 30 if small else 50)
    if (seconds := ending.seconds) is not None:
        counted = gauges.figure(
            tr("Time"), lambda: (clock(seconds), theme.AMBER), 30 if small else 50
        )
    top = Stack(Image(partial(_draw_glow, colour), headline), counted, gap=0)
    lines = [_fact(*fact) for fact in ending.facts]
    if len(seats) > 1 and not game.rules.has_guns:
        lines = _head_to_head(game, seats, ending.tally)
    table = [block for line in lines for block in (rule(), line)]
    if ending.note:
        table.append(Text(ending.note, theme.SMALL_TEXT, _TONES[ending.tone], align="centre"))
    figures = Wrap(top.wide(230), Stack(earned, *table, gap=4).wide(230), gap=theme.GAP)
    raced = game.turns and not (game.rules.has_guns or game.rules.puzzle)
    race = FirstFit(_race(game, seats), Block()) if raced else None
    return Panel(Stack(figures, last_word, race, gap=4), edge=colour)


def _draw_glow(colour: Colour, canvas: Canvas, box: Box) -> None:
    with canvas.clipped(Box(box.x - 10, box.y - 8, box.w + 20, 2 * box.h)):
        canvas.glow(box.centre, 3.6 * box.h, colour, 0.45)


def _figure(text: str) -> Block:
    return Text(text, face=Face.BOLD).snug()


def _fact(name: str, value: str) -> Block:
    return Beside(Text(name, theme.SMALL_TEXT, theme.DIM, narrow=True), _figure(value))


def _head_to_head(game: Game, seats: tuple[Seat, ...], tally: tuple[int, ...]) -> list[Block]:
    def line(left: str, name: str, right: str) -> Block:
        middle = Text(name, theme.SMALLEST_TEXT, theme.DIM, align="centre")
        return Row(_figure(left), middle, _figure(right), gap=4)

    first, second = game.sides
    ours, theirs = (phrases.called(seats, player, 9) for player in (0, 1))
    names = Row(
        Text(ours, theme.SMALL_TEXT, _TINTS[0], face=Face.BOLD),
        Text(theirs, theme.SMALL_TEXT, _TINTS[1], face=Face.BOLD, align="right"),
    )
    return [
        names,
        line(str(first.shots), tr("Shots"), str(second.shots)),
        line(f"{first.accuracy:.0%}", tr("Hit rate"), f"{second.accuracy:.0%}"),
        line(str(len(first.sunk)), tr("Ships sunk"), str(len(second.sunk))),
        *([line(str(tally[0]), tr("Games won"), str(tally[1]))] if tally else []),
    ]


def _race(game: Game, seats: tuple[Seat, ...]) -> Block:
    """Each side's hits, climbing toward the whole fleet."""
    chart = game.chart(0)
    races = tuple(
        tuple((shot.side.shots, shot.side.hits) for shot in game.shots(player))
        for player in range(len(game.sides))
    )
    ends = (
        max(1, *(side.shots for side in game.sides)),
        max(1, sum(chart.afloat) + len(chart.wrecks)),
    )
    names = tuple(phrases.called(seats, player, 9) for player in range(len(seats)))
    lines = Image(lambda canvas, box: _draw_race(canvas, box, races, ends, names)).tall(50, 230)
    up = Text(tr("Hits, up to {most}", most=ends[1]), theme.SMALLEST_TEXT, theme.DIM)
    along = Text(
        tr("Shots, to {most}", most=ends[0]), theme.SMALLEST_TEXT, theme.DIM, align="right"
    )
    return Stack(rule(), up, lines, along, gap=3)


@kept
def _draw_race(
    canvas: Canvas,
    area: Box,
    races: tuple[tuple[tuple[int, int], ...], ...],
    ends: tuple[int, int],
    names: tuple[str, ...],
) -> None:
    across, up = area.w / ends[0], area.h / ends[1]
    canvas.wash(area.part(0, 1), theme.LINE)
    canvas.wash(area.strip(area.h, 1), theme.LINE)
    for race, tint in reversed(list(zip(races, _TINTS, strict=False))):
        points = [(area.x + x * across, area.bottom - y * up) for x, y in [(0, 0), *race]]
        canvas.line(area, points, tint)
    for player, race in enumerate(races):  # the key, in the corner that lines seldom reach
        hits, line = race[-1][1] if race else 0, area.strip(17 * player, 17).inset(6, 0)
        canvas.text(f"{names[player]} {hits}", line, theme.SMALLEST_TEXT, _TINTS[player])


def best_runs(runs: list[SavedGame], lit: int | None = None, detailed: bool = True) -> Block:
    lines = []
    for place in range(10):
        line: list[Block] = [
            Text(str(place + 1), theme.SMALL_TEXT, theme.DIM, align="right").wide(20)
        ]
        if place < len(runs):
            run = runs[place]
            ink = theme.AMBER if run.id == lit else theme.TEXT
            reached = Text(tr("battle {number}", number=run.wave), theme.SMALLEST_TEXT, theme.DIM)
            line += [
                Text(run.initials or "---", colour=ink, face=Face.BOLD, lines=1).wide(48),
                reached if detailed else Block(),
                Text(digits(run.score), colour=ink, face=Face.BOLD).snug(),
            ]
        lines.append(Row(*line, gap=theme.SMALL_GAP).tall(0, 38))
    return Panel(Stack(heading(tr("Best runs"), 22, theme.AMBER, "centre"), *lines, gap=2))

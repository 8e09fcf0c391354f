"""`naval-battle odds` and `review`: what the odds say of a chart, or of a whole game."""

from pathlib import Path

from game.ai.odds import ImpossibleChart, best_cell, estimate
from game.formats.chart_file import read_chart
from game.formats.grid_text import Labels
from game.formats.text_file import FileError
from game.modes import mode_of
from game.play.review import Review, words
from game.rules import Cell, Chart
from game.rules.record import Record
from game.rules.thinking import finish


def show_odds(path: Path) -> int:
    """Print the odds for the chart in a file, and return the exit status. Raises FileError."""
    chart, labels = read_chart(path)
    try:
        odds = finish(estimate(chart))
    except ImpossibleChart as error:
        raise FileError(path, str(error)) from error
    if not chart.afloat:
        print("Every ship is sunk.")
        return 0
    print("The chance of a ship in each cell, in percent (O miss, X hit, # wreck, - no ship):\n")
    print(_table(chart, labels, odds.grid), end="\n\n")
    best = best_cell(chart, odds)
    if odds.rough:
        print("These odds are rough: the ships fit too tightly for them to be worked out well.")
        print("The shot below has the highest figure, and may not be the best.")
    print(f"Best shot: {labels.name(best)} ({_percent(odds.at(best))}%)")
    return 0


def _table(chart: Chart, labels: Labels, grid: list[list[float]]) -> str:
    lines = [["", *labels.columns]]
    for row, chances in enumerate(grid):
        line = [labels.rows[row]]
        for col, chance in enumerate(chances):
            mark = chart.mark(Cell(row, col))
            line.append(_percent(chance) if mark == "." else mark)
        lines.append(line)
    return "\n".join("".join(f"{entry:>4}" for entry in line) for line in lines)


def _percent(chance: float) -> str:
    """Rounding must not make the unlikely look impossible, nor the likely certain."""
    if chance == 0:
        return "-"
    if chance < 0.005:
        return "<1"
    return ">99" if 0.995 <= chance < 1 else f"{chance * 100:.0f}"


def show_review(record: Record, player: int) -> int:
    review = Review(record, player)
    finish(review.thinking())
    mode = mode_of(record)
    subtitle = mode.briefing().subtitle.replace(": The ", ": the ")  # a wave's name, mid-sentence
    print(f"Review of {mode.title} ({subtitle})")
    for turn in range(len(review.turns)):
        print(f"{turn + 1:>3}. {words.turn(review, turn, mode.notation)}")
    if not review.turns:
        print("No shot was fired.")
        return 0
    print()
    verdicts = words.roughness, words.skill, words.luck, words.par
    print(*filter(None, (say(review) for say in verdicts)), sep="\n")
    if costliest := review.costliest():
        print("The costliest turns:")
    for turn in costliest:
        print(f"{turn + 1:>3}. {words.turn(review, turn, mode.notation)}")
    if habit := words.habit(review):
        print("To work on:", habit)
    if exposure := words.exposure(review):
        print("Own fleet:", exposure)
    return 0

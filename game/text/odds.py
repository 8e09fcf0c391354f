"""`naval-battle odds`: the odds and the best shot, for people who play on paper."""

from pathlib import Path

from game.ai.estimate import ImpossibleChart, best_cell, odds
from game.files.chart_file import read_chart
from game.files.text_file import FileError
from game.rules.board import Cell
from game.rules.chart import Chart
from game.rules.notation import LETTER_NUMBER


def show_odds(path: Path) -> int:
    """Print the odds for the chart in a file, and return the exit status. Raises FileError."""
    chart = read_chart(path)
    try:
        grid = odds(chart)
    except ImpossibleChart as error:
        raise FileError(path, str(error)) from error
    if not chart.afloat:
        print("Every ship is sunk.")
        return 0
    best = best_cell(chart, grid)
    print("The chance of a ship in each cell, in percent (O miss, X hit, # wreck, - no ship):\n")
    print(_table(chart, grid))
    name = LETTER_NUMBER.name(best, chart.board)
    print(f"\nBest shot: {name} ({_percent(grid[best.row][best.col])}%)")
    return 0


def _table(chart: Chart, grid: list[list[float]]) -> str:
    lines = [["", *map(LETTER_NUMBER.col_label, range(chart.board.cols))]]
    for row, chances in enumerate(grid):
        line = [LETTER_NUMBER.row_label(row, chart.board)]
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

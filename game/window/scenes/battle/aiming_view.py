"""Shows an `Aiming` on the board: its marks, and a weapon's shape."""

from game.rules import Cell
from game.window.board import Grid, honours, perks, show_of
from game.window.draw import Box, Canvas, art, theme
from game.window.scenes.battle.aiming import Aiming


def draw_marks(canvas: Canvas, aiming: Aiming) -> None:
    grid, weapon, aim = aiming.board.grid, aiming.weapon, aiming.aim
    if weapon and aim:
        if show_of(weapon).from_edge:
            entry, angle = (Cell(aim.row, 0), 0) if aiming.across else (Cell(0, aim.col), -90)
            canvas.sprite(*show_of(weapon).icon, grid.centre(entry), grid.cell, angle=angle)
        for cell in weapon.footprint(aiming.side.chart, aim, aiming.across):
            canvas.panel(grid.square(cell).inset(2, 2), theme.faded(theme.CYAN, 110), theme.CYAN)
    for id, cells in aiming.twists_at(aim).items() if aim and not weapon else ():
        if cells := [c for c in cells if c != aim and aiming.side.chart.is_open(c)]:
            icon = perks.ICONS.get(id, honours.STAR)
            canvas.stamp(*icon, map(grid.centre, cells), 0.6 * grid.cell)
    for number, cell in enumerate(aiming.marks, start=1):
        canvas.panel(grid.square(cell).inset(2, 2), theme.faded(theme.AMBER, 90), theme.AMBER)
        if grid.cell < 24:
            canvas.sprite("marks", art.RETICLE, grid.centre(cell), grid.cell)
        else:
            box = Box.around(grid.square(cell).strip(2, 24).centre, 40, 18)
            canvas.outlined_text(str(number), box, theme.BODY_TEXT, theme.AMBER)


def draw_sent(canvas: Canvas, grid: Grid, cells: tuple[Cell, ...]) -> None:
    for cell in cells:
        canvas.panel(grid.square(cell).inset(2, 2), theme.faded(theme.CYAN, 70), theme.CYAN)
        canvas.sprite("marks", art.TORPEDO, grid.centre(cell), grid.cell)

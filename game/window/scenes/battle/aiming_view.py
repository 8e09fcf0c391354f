"""Draws an `Aiming`: the marks and a weapon's shape on the board, and the typed target."""

from game.rules import Cell
from game.window.board import SHOWS
from game.window.draw import Box, Canvas, Face, art, theme
from game.window.scenes.battle.aiming import Aiming
from game.window.widgets import keycap


def draw_marks(canvas: Canvas, aiming: Aiming) -> None:
    grid, weapon, aim = aiming.board.grid, aiming.weapon, aiming.aim
    if weapon and aim:
        if weapon.turns:  # show where it comes in
            entry, angle = (Cell(aim.row, 0), 0) if aiming.across else (Cell(0, aim.col), -90)
            canvas.sprite("weapons", SHOWS[weapon].icon, grid.centre(entry), grid.cell, angle=angle)
        for cell in weapon.footprint(aiming.board.side.chart, aim, aiming.across):
            canvas.panel(grid.square(cell).inset(2, 2), theme.faded(theme.CYAN, 110), theme.CYAN)
    for number, cell in enumerate(aiming.marks, start=1):
        canvas.panel(grid.square(cell).inset(2, 2), theme.faded(theme.AMBER, 90), theme.AMBER)
        if grid.cell < 24:
            canvas.sprite("marks", art.RETICLE, grid.centre(cell), grid.cell)
        else:
            box = Box.around(grid.square(cell).strip(2, 24).centre, 40, 18)
            canvas.outlined_text(str(number), box, theme.AMBER)


def draw_field(canvas: Canvas, box: Box, aiming: Aiming) -> None:
    """With nothing typed, it shows the cell that is aimed at, or how to type one."""
    grid, typed = aiming.board.grid, aiming.typed
    aim = None if aiming.salvo_ready else aiming.aim
    aimed = grid.notation.name(aim, grid.board) if aim else ""
    canvas.panel(box, theme.NIGHT, theme.AMBER if typed else theme.FAINT)
    inner = box.inset(min(16, box.w / 13), 10)
    if typed or aimed:
        cap = keycap(canvas, "Enter", (inner.right + 2, inner.centre[1]))
        inner = inner.part(0, inner.w - cap - 2)
        text, ink = (f"{typed}_", theme.AMBER) if typed else (aimed, theme.TEXT)
        canvas.text(text, inner, 20, ink, face=Face.BOLD)
    else:
        verb = "Type a target, like" if box.w > 200 else "Type, like"
        canvas.text(f"{verb} {grid.notation.example}", inner, 16, theme.DIM)

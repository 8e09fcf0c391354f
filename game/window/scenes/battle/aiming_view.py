"""Shows an `Aiming`: the marks and a weapon's shape on the board, and the typed target."""

from functools import partial

from game.rules import Cell
from game.window.board import honours, perks, show_of
from game.window.draw import Box, Canvas, Colour, art, theme
from game.window.platform.events import Action, Device
from game.window.scenes.battle.aiming import Aiming
from game.window.widgets import Block, Image, Live, Row
from game.window.widgets.content import Padded
from game.window.widgets.widget import Cap
from game.words.language import tr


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
    for cell in sorted(filter(aiming.side.chart.is_open, aiming.pencilled)):
        canvas.wash(grid.square(cell).inset(1, 1), theme.faded(theme.NIGHT, 120))
        canvas.pill(Box.around(grid.centre(cell), 0.4 * grid.cell, 3), theme.DIM)
    for number, cell in enumerate(aiming.marks, start=1):
        canvas.panel(grid.square(cell).inset(2, 2), theme.faded(theme.AMBER, 90), theme.AMBER)
        if grid.cell < 24:
            canvas.sprite("marks", art.RETICLE, grid.centre(cell), grid.cell)
        else:
            box = Box.around(grid.square(cell).strip(2, 24).centre, 40, 18)
            canvas.outlined_text(str(number), box, theme.BODY_TEXT, theme.AMBER)


def target_field(aiming: Aiming, device: Device, roomy: bool) -> Block:
    """With nothing typed, it shows the cell that is aimed at, or how to aim."""

    def draw_box(canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.NIGHT, theme.AMBER if aiming.typed else theme.FAINT)

    words = Live(partial(_target, aiming, device), theme.BODY_TEXT, align="left", lines=1.65)
    cap = Cap(Action.SELECT if device is Device.GAMEPAD else Action.ACCEPT)
    line = Padded(Row(words.wants(60), cap if roomy else None, gap=4), 10, 2)
    return Image(draw_box, line).tall(theme.BUTTON_HEIGHT)


def _target(aiming: Aiming, device: Device) -> tuple[str, Colour]:
    notation, board = aiming.notation, aiming.board.grid.board
    if aiming.typed:
        return f"{aiming.typed}_", theme.AMBER
    if aiming.aim and not aiming.salvo_ready:
        name = notation.name(aiming.aim, board)
        return tr("Tap {cell} again", cell=name) if aiming.tapped else name, theme.TEXT
    if device is Device.DESK:
        return tr("Type {cell}", cell=notation.example_on(board)), theme.DIM
    return tr("Tap to aim") if device is Device.TOUCH else tr("Aim"), theme.DIM

"""The parts of a form that several setup screens share."""

from collections.abc import Callable

from game.play.rules_editor import RulesEditor
from game.rules import rule_sets
from game.rules.board import MAX_SIDE, Board
from game.rules.shuffle import plainly_too_big
from game.window.board import Grid, cards
from game.window.draw import Box, Canvas, Colour, theme
from game.window.widgets import Button, Choice, Slider, Widget, page
from game.words import phrases
from game.words.notation import ROW_COL

_RULE_SETS: dict[str | None, str] = {name: name.capitalize() for name in rule_sets.RULE_SETS}


def size_sliders(editor: RulesEditor, boxes: list[Box]) -> list[Slider]:
    def slider(side: str, box: Box, label: str, key: str) -> Slider:
        def resize(cells: int) -> None:
            editor.change(board=Board(**{**vars(editor.rules.board), side: cells}))

        sizes = range(1, MAX_SIDE + 1)
        return Slider(
            side, box, label, key, sizes, lambda: getattr(editor.rules.board, side), resize
        )

    return [slider("rows", boxes[0], "Rows", "Y"), slider("cols", boxes[1], "Columns", "X")]


def draw_board(canvas: Canvas, box: Box, editor: RulesEditor, frame: int) -> None:
    Grid(box, editor.rules.board, ROW_COL).draw_sea(canvas, frame)


def rule_set_row(editor: RulesEditor, box: Box, open_more: Callable[[], None]) -> list[Widget]:
    """The rule sets, and the way to every single switch."""
    sets, more = box.part(0, box.w - 190), box.part(box.w - 174, 174)
    get, put = lambda: rule_sets.rule_set_of(editor.rules), editor.choose_rule_set
    return [
        Choice("rules", sets, "Rule set", "R", _RULE_SETS, get, put),
        Button("house_rules", more, "House rules", "H", open_more),
    ]


def summary(editor: RulesEditor) -> tuple[str, Colour]:
    size = phrases.size(editor.rules.board)
    if plainly_too_big(editor.rules):
        return f"{size}. This fleet needs a larger board.", theme.RED
    house = "" if rule_sets.rule_set_of(editor.rules) else "House rules: "
    return f"{house}{size}. {phrases.switches(editor.rules)}", theme.DIM


def draw_fleet(canvas: Canvas, editor: RulesEditor) -> None:
    """The ships, and where they were read from."""
    cards.draw_fleet(canvas, editor.rules.fleet)
    if editor.problem:
        canvas.text(editor.problem, page.NOTE, 16, theme.RED, "centre")
    elif editor.own_file:
        canvas.text(f"The fleet is from {editor.path}.", page.NOTE, 16, theme.DIM, "centre")

"""The parts of a form that several setup screens share."""

from collections.abc import Callable
from dataclasses import replace

from game.play.rules_editor import OWN, RulesEditor
from game.rules import rule_sets
from game.rules.board import MAX_SIDE
from game.rules.content.seas import OPEN_SEA
from game.rules.layouts.shuffle import plainly_too_big
from game.rules.ships import Fleet
from game.window.board import GridBlock
from game.window.board.cards import FleetCards
from game.window.draw import Box, clamp, theme
from game.window.widgets import Beside, Block, Button, Choice, Panel, Slider, Stack, Text, page
from game.words import phrases
from game.words.language import tr, tr_data


def form(room: Box, aside: Block, *lines: Block | None) -> Block:
    """A panel of choices, with a column beside it or under it."""
    panel = Panel(Stack(*lines, gap=theme.GAP + 2), pad=min(20, page.margin(room)))
    column = aside.wide(clamp(room.w / 5, 230, 380))
    return Beside(panel.wants(680), column, gap=2 * theme.GAP)


def ships(fleet: Fleet, editor: RulesEditor | None = None) -> Block:
    """With an `editor`, also where they were read from, or why they could not be."""
    note = None
    if editor and editor.problem:
        note = Text(editor.problem, theme.SMALL_TEXT, theme.RED)
    elif editor and editor.own_file:
        source = tr("The fleet is from {path}.", path=editor.own_file)
        note = Text(source, theme.SMALL_TEXT, theme.DIM)
    return Stack(note, FleetCards(fleet).tall(90), gap=theme.SMALL_GAP)


def size_sliders(editor: RulesEditor) -> tuple[Block, Block]:
    board, sizes = editor.rules.board, range(1, MAX_SIDE + 1)

    def resize(**side: int) -> None:
        editor.change(board=replace(board, **side, islands=board.islands))

    rows = Slider("rows", tr("Rows"), "Y", sizes, board.rows, lambda n: resize(rows=n))
    cols = Slider("cols", tr("Columns"), "X", sizes, board.cols, lambda n: resize(cols=n))
    return rows, cols


def board_size(editor: RulesEditor, *under: Block | None) -> Block:
    """The two sliders, and the board that they make."""
    preview = Block(GridBlock(editor.rules.board)).wide(190).tall(140, 220)
    return Beside(Stack(*size_sliders(editor), *under).wants(460), preview, gap=2 * theme.GAP)


def rule_set_lines(editor: RulesEditor, open_more: Callable[[], None]) -> Block:
    """Echo and the rule sets, and the way to each switch."""
    sets = rule_set_choice(editor)
    more = Button("house_rules", tr("More rules"), "H", open_more)
    foot = Beside(summary(editor).tall(60), Stack(more, centred=True).wide(190))
    return Stack(echo_line(editor), sets, saved_line(editor), foot, gap=theme.SMALL_GAP)


def echo_line(editor: RulesEditor) -> Block:
    options, now = {True: tr("Each miss is a clue"), False: tr("Off")}, editor.rules.echo
    return Choice("echo", tr("Echo"), "M", options, now, lambda on: editor.change(echo=on))


def saved_line(editor: RulesEditor) -> Block | None:
    if not editor.saved:
        return None
    names, chosen = {name: name for name in editor.saved}, editor.chosen_saved
    return Choice("saved", tr("House rules"), "U", names, chosen, editor.choose_saved)


def rule_set_choice(editor: RulesEditor) -> Block:
    """Echo is not among them, since it has a line of its own."""
    offered = (id for id, rules in rule_sets.RULE_SETS.items() if not rules.echo)
    names: dict[str | None, str] = {id: tr_data(id.capitalize()) for id in offered}
    edited = editor.fleet_name == OWN and not editor.own_file
    chosen = None if edited else rule_sets.rule_set_of(replace(editor.rules, echo=False))
    return Choice("rules", tr("Rule set"), "R", names, chosen, editor.choose_rule_set)


def sea_line(editor: RulesEditor, won: list[str]) -> Block | None:
    """There is nothing to choose until the campaign has brought a sea."""
    chosen = editor.rules.sea
    names = {sea: phrases.sea_name(sea) for sea in (OPEN_SEA, *won, chosen)}
    if len(names) == 1:
        return None
    return Choice("sea", tr("Sea"), "S", names, chosen, lambda sea: editor.change(sea=sea), 0)


def summary(editor: RulesEditor) -> Block:
    tint = theme.RED if plainly_too_big(editor.rules) else theme.DIM
    return Text(about(editor), theme.SMALL_TEXT, tint)


def about(editor: RulesEditor) -> str:
    size = phrases.size(editor.rules.board)
    if plainly_too_big(editor.rules):
        return tr("{size}. This fleet needs a larger board.", size=size)
    if not rule_sets.rule_set_of(editor.rules):
        size = tr("House rules: {size}", size=size)
    return f"{size}. {phrases.switches(editor.rules)}"


def footnote(words: str, editor: RulesEditor | None = None) -> Block:
    """What the options come to, under the pictures; or why an `editor` has no fleet."""
    if editor and editor.problem:
        return Text(editor.problem, colour=theme.RED, lines=2)
    return Text(words, colour=theme.DIM, lines=2)

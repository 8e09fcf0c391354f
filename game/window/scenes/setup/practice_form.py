"""The board and the fleet for Practice."""

from collections.abc import Callable
from functools import partial

from game.play.rules_editor import OWN, RulesEditor
from game.rules.layouts.shuffle import plainly_too_big
from game.window.draw import Box, theme
from game.window.scenes.setup import rules_form
from game.window.widgets import Block, Button, Text, Wrap
from game.words import phrases
from game.words.language import tr, tr_count


def footnote(editor: RulesEditor) -> Block:
    return rules_form.footnote(f"{phrases.size(editor.rules.board)}. {_source(editor)}.", editor)


def options(room: Box, editor: RulesEditor, edit: Callable[[], None]) -> Block:
    fleets = Wrap(
        Button("own_fleet", tr("My own fleet"), "F", editor.load),
        Button(
            "standard_fleet", tr("Standard fleet"), "S", partial(editor.choose_fleet, "standard")
        ),
        Button("edit_fleet", tr("Edit the fleet"), "E", edit),
    )
    source, saved = Text(_source(editor)), rules_form.saved_line(editor)
    sizes = rules_form.board_size(editor, source, fleets, saved)
    lines = [_advice(editor), sizes] if editor.problem else [sizes, _advice(editor)]
    return rules_form.form(room, rules_form.ships(editor.rules.fleet), *lines)


def _source(editor: RulesEditor) -> str:
    count = len(editor.rules.fleet)
    if own := editor.own_file:
        return tr_count("{count} ship, from {path}", "{count} ships, from {path}", count, path=own)
    if editor.fleet_name == OWN:
        return tr_count("{count} ship of your own", "{count} ships of your own", count)
    return tr_count(
        "The standard fleet of {count} ship", "The standard fleet of {count} ships", count
    )


def _advice(editor: RulesEditor) -> Block:
    if editor.problem:
        return Text(editor.problem, colour=theme.RED)
    if plainly_too_big(editor.rules):
        words = tr("This fleet does not all fit on this board. You can still place what fits.")
        return Text(words, colour=theme.AMBER)
    words = tr(
        "For ships of your own, edit the fleet, or drop a list on this window."
        " Write one ship a line, the length and then the name, like: 5 Aircraft Carrier"
    )
    return Text(words, theme.SMALL_TEXT, theme.DIM)

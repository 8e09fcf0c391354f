"""Choosing the board and the fleet for Practice."""

from functools import partial
from pathlib import Path

from game.modes import practice
from game.play.rules_editor import OWN, RulesEditor
from game.rules.layouts.shuffle import plainly_too_big
from game.window.draw import Box, theme
from game.window.scenes import Context, Scene, To
from game.window.scenes.routes import ToFleetEditor
from game.window.scenes.setup import rules_form
from game.window.widgets import Block, Button, Panel, Text, Wrap, bound, page
from game.words.language import tr, tr_count


class PracticeSetup(Scene):
    def __init__(self, context: Context, fleet_file: Path | None) -> None:
        super().__init__(context)
        self.editor = RulesEditor(context.store, *bound(context.settings, "practice_rules"))
        if fleet_file:
            self.dropped(fleet_file)

    def layout(self, room: Box) -> Block:
        editor, count = self.editor, len(self.editor.rules.fleet)
        source = tr_count(
            "The standard fleet of {count} ship", "The standard fleet of {count} ships", count
        )
        if own := editor.own_file:
            source = tr_count(
                "{count} ship, from {path}", "{count} ships, from {path}", count, path=own
            )
        elif editor.fleet_name == OWN:
            source = tr_count("{count} ship of your own", "{count} ships of your own", count)
        standard = partial(editor.choose_fleet, "standard")
        fleets = Wrap(
            Button("own_fleet", tr("My own fleet"), "F", editor.load),
            Button("standard_fleet", tr("Standard fleet"), "S", standard),
            Button("edit_fleet", tr("Edit the fleet"), "E", self.leads(ToFleetEditor(editor))),
        )
        sizes = rules_form.board_size(editor, Text(source), fleets, rules_form.saved_line(editor))
        lines = [self._advice(), sizes] if editor.problem else [sizes, self._advice()]
        body = rules_form.form(room, rules_form.ships(editor.rules.fleet), *lines)
        note = tr("Place a fleet, then shoot at it. There is no opponent.")
        start = page.forward(tr("Place the fleet"), self._start)
        return page.page(room, tr("Practice"), note, body, page.back(self.leads(To.BACK)), start)

    def _advice(self) -> Block:
        words, tint = self.editor.problem, theme.RED
        if not words and plainly_too_big(self.editor.rules):
            words = tr("This fleet does not all fit on this board. You can still place what fits.")
            tint = theme.AMBER
        elif not words:
            words = tr(
                "For ships of your own, edit the fleet, or drop a list on this window."
                " Write one ship a line, the length and then the name, like: 5 Aircraft Carrier"
            )
            tint = theme.DIM
        edge = theme.RED if self.editor.problem else theme.FAINT
        return Panel(Text(words, colour=tint, align="centre").tall(0, 150), theme.NIGHT, edge)

    def _start(self) -> None:
        rules = self.editor.rules
        self.go(practice.new(rules.board, rules.fleet, self.editor.own_file))

    def dropped(self, path: Path) -> None:
        self.editor.drop(path)
        self.context.audio.play("knock" if self.editor.problem else "place")

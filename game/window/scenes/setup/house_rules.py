"""Every switch of a duel's rules, for those who want more than the rule sets."""

from pathlib import Path

from game.files.fleet import SHIPPED
from game.play.rules_editor import RulesEditor
from game.window.draw import Box
from game.window.scenes import Context, Scene, To
from game.window.scenes.setup import rules_form
from game.window.widgets import Block, Choice, page
from game.words.language import tr


class HouseRulesScene(Scene):
    def __init__(self, context: Context, editor: RulesEditor) -> None:
        super().__init__(context)
        self.editor = editor

    def layout(self, room: Box) -> Block:
        editor, rules = self.editor, self.editor.rules
        shots = {False: tr("One a turn"), True: tr("One for each ship afloat")}
        hits = {False: tr("Turn passes"), True: tr("Shoot again")}
        spacings = {
            "touching": tr("May touch"),
            "apart": tr("Apart"),
            "marked": tr("Apart, water marked"),
        }
        spacing = "touching" if rules.touching else "marked" if rules.marks_water else "apart"
        fleets = {
            True: tr("Standard") if editor.path == SHIPPED else tr("My own"),
            False: tr("Russian"),
        }
        body = rules_form.form(
            room,
            rules_form.ships(rules.fleet, editor),
            self._switch("salvo", tr("Shots"), "S", shots),
            self._switch("hit_again", tr("After a hit"), "A", hits),
            Choice("spacing", tr("Ships"), "T", spacings, spacing, self._set_spacing),
            Choice("file", tr("Fleet"), "F", fleets, editor.uses_file, editor.choose_fleet),
            rules_form.board_size(editor, rules_form.summary(editor)),
        )
        note = tr("For ships of your own, drop a list of them on this window.")
        return page.page(room, tr("House rules"), note, body, page.back(self.leads(To.BACK)))

    def _switch(self, rule: str, label: str, key: str, options: dict[bool, str]) -> Block:
        now = getattr(self.editor.rules, rule)
        return Choice(rule, label, key, options, now, lambda on: self.editor.change(**{rule: on}))

    def _set_spacing(self, spacing: str) -> None:
        self.editor.change(touching=spacing == "touching", marks_water=spacing == "marked")

    def dropped(self, path: Path) -> None:
        self.editor.drop(path)

"""Every rule set, and every switch of a duel's rules."""

from pathlib import Path

from game.play.rules_editor import FLEETS, OWN, RulesEditor
from game.rules.rule_sets import MAX_SHOTS
from game.window.draw import Box
from game.window.scenes import Context, Scene, To
from game.window.scenes.routes import ToConfirm, ToFleetEditor
from game.window.scenes.setup import rules_form
from game.window.widgets import Block, Button, Choice, Slider, Stack, page
from game.words.language import tr, tr_data


class HouseRulesScene(Scene):
    def __init__(self, context: Context, editor: RulesEditor) -> None:
        super().__init__(context)
        self.editor = editor

    def layout(self, room: Box) -> Block:
        editor, rules = self.editor, self.editor.rules
        shots = {False: tr("A fixed number"), True: tr("One for each ship afloat")}
        counts, change = range(1, MAX_SHOTS + 1), editor.change
        count = Slider(
            "shots", tr("Each turn"), "N", counts, rules.shots, lambda n: change(shots=n)
        )
        naming = {False: tr("Tell nothing"), True: tr("Name the ship")}
        hits = {False: tr("Turn passes"), True: tr("Shoot again")}
        spacings = {
            "touching": tr("May touch"),
            "apart": tr("Apart"),
            "marked": tr("Apart, water marked"),
        }
        spacing = "touching" if rules.touching else "marked" if rules.marks_water else "apart"
        fleets = {name: tr_data(name.capitalize()) for name in FLEETS}
        if editor.own_fleet or editor.problem:
            fleets[OWN] = tr("My own")
        edit = Button("edit_fleet", tr("Edit the fleet"), "E", self.leads(ToFleetEditor(editor)))
        forget = None
        if name := editor.chosen_saved:
            warning = tr("The house rules “{name}” will be gone for good.", name=name)
            asked = ToConfirm(tr("Remove these rules?"), warning, tr("Remove"), editor.forget)
            forget = Button("forget", tr("Remove these rules"), "D", self.leads(asked))
        body = rules_form.form(
            room,
            Stack(edit, forget, rules_form.ships(rules.fleet, editor)),
            rules_form.echo_line(editor),
            rules_form.rule_set_choice(editor),
            rules_form.saved_line(editor),
            Choice(
                "salvo", tr("Shots"), "S", shots, rules.salvo, lambda on: change(salvo=on, shots=1)
            ),
            None if rules.salvo else count,
            self._switch("names_hits", tr("Hits"), "I", naming),
            self._switch("hit_again", tr("After a hit"), "A", hits),
            self._switch("commanders", tr("Commanders"), "C", {False: tr("Off"), True: tr("On")}),
            Choice("spacing", tr("Ships"), "T", spacings, spacing, self._set_spacing),
            Choice("fleet", tr("Fleet"), "F", fleets, editor.fleet_name, editor.choose_fleet),
            rules_form.board_size(editor, rules_form.summary(editor)),
        )
        return page.page(room, tr("More rules"), "", body, page.back(self.leads(To.BACK)))

    def _switch(self, rule: str, label: str, key: str, options: dict[bool, str]) -> Block:
        now = getattr(self.editor.rules, rule)
        return Choice(rule, label, key, options, now, lambda on: self.editor.change(**{rule: on}))

    def _set_spacing(self, spacing: str) -> None:
        self.editor.change(touching=spacing == "touching", marks_water=spacing == "marked")

    def dropped(self, path: Path) -> None:
        self.editor.drop(path)

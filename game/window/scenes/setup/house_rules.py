"""Every switch of a duel's rules, for those who want more than the rule sets."""

from pathlib import Path

from game.files.fleet import SHIPPED
from game.play.rules_editor import RulesEditor
from game.window.draw import Box, Canvas
from game.window.scenes import Context, Scene, To
from game.window.scenes.setup import rules_form
from game.window.widgets import Choice, Widget, page

_INNER = page.FORM.inset(24, 22)
_BOARD = _INNER.strip(236, 190)
_ADVICE = "For ships of your own, drop a list of them on this window."
_SHOTS = {False: "One a turn", True: "One for each ship afloat"}
_HITS = {False: "Turn passes", True: "Shoot again"}
_SPACING = {"touching": "May touch", "apart": "Apart", "marked": "Apart, water marked"}


class HouseRulesScene(Scene):
    def __init__(self, context: Context, editor: RulesEditor) -> None:
        super().__init__(context)
        self.editor = editor

    def enter(self) -> None:
        editor = self.editor
        shots, hits, spacing, fleet = page.row_boxes(_INNER, 4, pitch=56)
        fleets = {True: "Standard" if editor.path == SHIPPED else "My own", False: "Russian"}
        rows = [
            self._switch("salvo", shots, "Shots", "S", _SHOTS),
            self._switch("hit_again", hits, "After a hit", "A", _HITS),
            Choice("spacing", spacing, "Ships", "T", _SPACING, self._spacing, self._set_spacing),
            Choice(
                "file", fleet, "Fleet", "F", fleets, lambda: editor.uses_file, editor.choose_fleet
            ),
            *rules_form.size_sliders(editor, page.row_boxes(_BOARD.part(0, 570), 2, pitch=56)),
        ]
        self.offer([*rows, page.back(self.leads(To.BACK))])

    def _switch(
        self, rule: str, box: Box, label: str, key: str, options: dict[bool, str]
    ) -> Widget:
        editor = self.editor
        get, put = lambda: getattr(editor.rules, rule), lambda on: editor.change(**{rule: on})
        return Choice(rule, box, label, key, options, get, put)

    def _spacing(self) -> str:
        rules = self.editor.rules
        return "touching" if rules.touching else "marked" if rules.marks_water else "apart"

    def _set_spacing(self, spacing: str) -> None:
        self.editor.change(touching=spacing == "touching", marks_water=spacing == "marked")

    def dropped(self, path: Path) -> None:
        self.editor.drop(path)
        self.enter()

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, "House rules", _ADVICE)
        canvas.panel(page.FORM)
        preview = _BOARD.part(_BOARD.w - 193, 190)
        rules_form.draw_board(canvas, preview, self.editor, self.context.ambient_frame)
        words, tint = rules_form.summary(self.editor)
        canvas.text(words, _BOARD.part(8, 560).strip(120, 70), 17, tint, top=True)
        rules_form.draw_fleet(canvas, self.editor)
        self.controls.draw(canvas)

"""Choosing the board and the fleet for Practice."""

from pathlib import Path

from game.files.fleet import SHIPPED
from game.play.kinds import Practice
from game.play.rules_editor import RulesEditor
from game.rules.shuffle import plainly_too_big
from game.window.board import cards
from game.window.draw import Box, Canvas, theme
from game.window.scenes import Context, Scene, To
from game.window.scenes.setup import rules_form
from game.window.widgets import Action, buttons, page
from game.words.language import tr_count

_INNER = page.FORM.inset(24, 24).part(0, 540)
_PREVIEW = Box(page.FORM.right - 244, page.FORM.y + 24, 220, 220)
_TOO_BIG = "This fleet does not all fit on this board. You can still place what fits."
_OWN_SHIPS = (
    "For ships of your own, list them in ships.txt, or drop a list on this window. Write one"
    " ship a line, the length and then the name, like: 5 Aircraft Carrier"
)


class PracticeSetup(Scene):
    def __init__(self, context: Context, fleet_file: Path | None) -> None:
        super().__init__(context)
        self.editor = editor = RulesEditor()
        fleets = [
            Action("own_fleet", "My own fleet", "F", editor.load),
            Action("standard_fleet", "Standard fleet", "S", lambda: editor.load(SHIPPED)),
        ]
        boxes = _INNER.strip(186, theme.BUTTON_HEIGHT).inset(8, 0).columns(2, theme.GAP)
        rows = rules_form.size_sliders(editor, page.row_boxes(_INNER, 2))
        start = page.forward("Place the fleet", self._start)
        self.offer([*rows, *buttons(boxes, fleets), page.back(self.leads(To.BACK)), start])
        if fleet_file:
            self.dropped(fleet_file)

    def _start(self) -> None:
        rules = self.editor.rules
        self.go(Practice.new(rules.board, rules.fleet, self.editor.own_file))

    def dropped(self, path: Path) -> None:
        self.editor.drop(path)
        self.context.audio.play("knock" if self.editor.problem else "place")

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, "Practice", "Place a fleet, then shoot at it. There is no opponent.")
        canvas.panel(page.FORM)
        rules_form.draw_board(canvas, _PREVIEW, self.editor, self.context.ambient_frame)
        ships = tr_count("{count} ship", "{count} ships", len(self.editor.rules.fleet))
        own = self.editor.own_file
        source = f"{ships}, from {own}" if own else f"The standard fleet of {ships}"
        canvas.text(source, _INNER.strip(126, 52).inset(8, 0), 18)
        tray = Box(_INNER.x + 8, page.FORM.y + 280, page.FORM.w - 56, 166)
        canvas.panel(tray, theme.NIGHT, theme.RED if self.editor.problem else theme.FAINT)
        words, tint = self._advice()
        canvas.text(words, tray.inset(24, 12), 18, tint, "centre")
        cards.draw_fleet(canvas, self.editor.rules.fleet)
        self.controls.draw(canvas)

    def _advice(self) -> tuple[str, theme.Colour]:
        if self.editor.problem:
            return self.editor.problem, theme.RED
        too_big = plainly_too_big(self.editor.rules)
        return (_TOO_BIG, theme.AMBER) if too_big else (_OWN_SHIPS, theme.DIM)

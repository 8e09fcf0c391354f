"""Choosing the computer's level and the rules for a duel."""

from pathlib import Path

from game.play.kinds import Duel
from game.play.rules_editor import RulesEditor
from game.rules.record import DEFAULT_LEVEL, LEVELS, Seat, computer
from game.window.board.vignette import BATTLESHIP, CARRIER, CRUISER, DESTROYER, Prop, picture_cards
from game.window.draw import Canvas, theme
from game.window.draw.art import HIT, MISS, RETICLE
from game.window.scenes import Context, Scene
from game.window.scenes.routes import To, ToHouseRules
from game.window.scenes.setup import rules_form
from game.window.widgets import Choice, PictureChoice, Widget, bound, page
from game.words import phrases

_PICTURES = (
    (Prop(CRUISER, 0, 0, 15), Prop(MISS, -1.8, -1), Prop(MISS, 2, 0.8), Prop(MISS, -1.3, 1.2)),
    (Prop(DESTROYER, 0, 0, 15), Prop(MISS, -1.8, -1), Prop(MISS, 1.6, 1.1)),
    (Prop(BATTLESHIP, 0, 0, 15), Prop(MISS, -1.8, -1), Prop(RETICLE, 1.6, 1.1)),
    (Prop(CARRIER, 0, -0.2, 15), Prop(HIT, 1.7, 1.1), Prop(RETICLE, 0.7, 1.2)),
)
_NAMES = {level: level.capitalize() for level in LEVELS}
_CARDS = {
    level: (phrases.LEVEL_SUMMARIES[level], art)
    for level, art in zip(LEVELS, _PICTURES, strict=True)
}
_LEARNING = {True: "From your finished duels", False: "Off"}
_INNER = page.FORM.inset(24, 16)
_RULES = _INNER.strip(280, theme.BUTTON_HEIGHT)


class DuelSetup(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.level = DEFAULT_LEVEL
        self.editor = RulesEditor()
        self.offer(self._widgets())

    def _widgets(self) -> list[Widget]:
        box, pictures = _INNER.strip(0, 262), picture_cards(_CARDS, self.context)
        get, put = lambda: self.level, self._set_level
        widgets = [
            PictureChoice("level", box, "Opponent", "O", _NAMES, get, put, pictures),
            *rules_form.rule_set_row(self.editor, _RULES, self.leads(ToHouseRules(self.editor))),
        ]
        if computer(self.level).learns:
            box, setting = _RULES.moved(0, 112), bound(self.context.settings, "admiral_learns")
            widgets.append(Choice("learns", box, "Admiral learns", "L", _LEARNING, *setting))
        start = page.forward("Place the fleet", self._start)
        return [*widgets, page.back(self.leads(To.BACK)), start]

    def _set_level(self, level: str) -> None:
        self.level = level
        self.offer(self._widgets(), again=True)

    def _start(self) -> None:
        seats, learns = (Seat(), computer(self.level)), self.context.settings.admiral_learns
        self.go(Duel(self.editor.rules, seats, fleet_file=self.editor.own_file, learns=learns))

    def dropped(self, path: Path) -> None:
        self.editor.drop(path)

    def draw(self, canvas: Canvas, blend: float) -> None:
        note = "Four opponents, from easy to expert. None can see your ships."
        page.draw_page(canvas, "Duel", note)
        canvas.panel(page.FORM)
        page.draw_row_note(canvas, _RULES, *rules_form.summary(self.editor))
        rules_form.draw_fleet(canvas, self.editor)
        self.controls.draw(canvas)

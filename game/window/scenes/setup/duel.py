"""Choosing the computer's level and the rules for a duel."""

from pathlib import Path

from game.play.honours.rewards import open_seas
from game.play.rules_editor import RulesEditor
from game.play.setup import Setup
from game.rules.record import DEFAULT_LEVEL, LEVELS, Seat, computer
from game.window.board import heraldry
from game.window.board.vignette import BATTLESHIP, CARRIER, CRUISER, DESTROYER, Prop, vignette
from game.window.draw import Box, Canvas
from game.window.scenes import Context
from game.window.scenes.routes import ToHouseRules
from game.window.scenes.setup import rules_form
from game.window.scenes.setup.scene import Form, SetupScene
from game.window.widgets import Block, Choice, Image, PictureChoice, Stack, bound, page
from game.words.language import tr
from game.words.lines import TITLES
from game.words.phrases import LEVEL_NAMES, LEVEL_SUMMARIES

_FLAGSHIPS = dict(zip(LEVELS, (CRUISER, DESTROYER, BATTLESHIP, CARRIER), strict=True))


def _portrait(level: str, chosen: bool) -> Block:
    def draw(canvas: Canvas, box: Box) -> None:
        heraldry.draw_icon(heraldry.crest(level), canvas, box.strip(0.04 * box.h, 0.56 * box.h))

    return Block(vignette((Prop(_FLAGSHIPS[level], 0, 1.5, 8),), chosen), Image(draw))


class DuelSetup(SetupScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        if context.settings.duel_level not in LEVELS:
            context.settings.duel_level = DEFAULT_LEVEL
        self.editor = RulesEditor(context.store, *bound(context.settings, "duel_rules"))

    @property
    def sea(self) -> str:
        return self.editor.rules.sea

    def form(self, room: Box) -> Form:
        chosen, choose = bound(self.context.settings, "duel_level")
        cards = {
            level: (
                tr(LEVEL_NAMES[level]),
                f"{tr(TITLES[level])}. {tr(LEVEL_SUMMARIES[level])}",
                _portrait(level, level == chosen),
            )
            for level in LEVELS
        }
        note = tr("Four opponents, from easy to expert. None can see your ships.")
        levels = PictureChoice("level", note, "O", cards, chosen, choose, page.is_phone(room))
        usual = Stack(levels, rules_form.footnote(rules_form.about(self.editor), self.editor))
        start = page.forward(tr("Place the fleet"), self._start)
        return Form(tr("Duel"), usual, lambda: self._options(room), start)

    def _options(self, room: Box) -> Block:
        settings, editor = self.context.settings, self.editor
        options = {True: tr("From your finished duels"), False: tr("Off")}
        setting = bound(settings, "admiral_learns")
        learning = Choice("learns", tr("Admiral learns"), "L", options, *setting)
        return rules_form.form(
            room,
            rules_form.ships(editor.rules.fleet, editor),
            rules_form.rule_set_lines(editor, self.leads(ToHouseRules(editor))),
            rules_form.sea_line(editor, open_seas(self.context.store)),
            learning if computer(settings.duel_level).learns else None,
        )

    def _start(self) -> None:
        settings = self.context.settings
        seats, learns = (Seat(), computer(settings.duel_level)), settings.admiral_learns
        rules, file = self.editor.rules, self.editor.own_file
        self.go(Setup("duel", rules, seats, fleet_file=file, learns=learns))

    def dropped(self, path: Path) -> None:
        self.in_options = True
        self.editor.drop(path)

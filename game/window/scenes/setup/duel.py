"""Choosing the computer's level and the rules for a duel."""

from pathlib import Path

from game.play.honours.rewards import open_seas
from game.play.rules_editor import RulesEditor
from game.play.setup import Setup
from game.rules.record import DEFAULT_LEVEL, LEVELS, Seat, computer
from game.window.board import heraldry
from game.window.board.vignette import BATTLESHIP, CARRIER, CRUISER, DESTROYER, Prop, vignette
from game.window.draw import Box, Canvas
from game.window.draw.art import HIT, MISS, RETICLE
from game.window.scenes import Context, Scene
from game.window.scenes.routes import To, ToHouseRules
from game.window.scenes.setup import rules_form
from game.window.widgets import Block, Choice, Image, PictureChoice, bound, page
from game.window.widgets.layout import Unseen
from game.words.language import tr
from game.words.lines import TITLES
from game.words.phrases import LEVEL_NAMES, LEVEL_SUMMARIES

_PICTURES = (
    (Prop(CRUISER, 0, 0, 15), Prop(MISS, 1.2, -1.4), Prop(MISS, 2, 0.8), Prop(MISS, -1.3, 1.2)),
    (Prop(DESTROYER, 0, 0, 15), Prop(MISS, 1.2, -1.4), Prop(MISS, 1.6, 1.1)),
    (Prop(BATTLESHIP, 0, 0, 15), Prop(MISS, 1.2, -1.4), Prop(RETICLE, 1.6, 1.1)),
    (Prop(CARRIER, 0, -0.2, 15), Prop(HIT, 1.7, 1.1), Prop(RETICLE, 0.7, 1.2)),
)


def _crest(level: str) -> Block:
    def draw(canvas: Canvas, box: Box) -> None:
        side = min(76, box.h - 8)
        heraldry.draw_icon(heraldry.crest(level), canvas, Box(box.x, box.y + 4, side, side))

    return Image(draw)


class DuelSetup(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        if context.settings.duel_level not in LEVELS:
            context.settings.duel_level = DEFAULT_LEVEL
        self.editor = RulesEditor(context.store, *bound(context.settings, "duel_rules"))

    @property
    def sea(self) -> str:
        return self.editor.rules.sea

    def layout(self, room: Box) -> Block:
        settings, editor = self.context.settings, self.editor
        cards = {
            level: (
                tr(LEVEL_NAMES[level]),
                f"{tr(TITLES[level])}. {tr(LEVEL_SUMMARIES[level])}",
                Block(vignette(art, level == settings.duel_level), _crest(level)),
            )
            for level, art in zip(LEVELS, _PICTURES, strict=True)
        }
        options = {True: tr("From your finished duels"), False: tr("Off")}
        setting = bound(settings, "admiral_learns")
        learning = Choice("learns", tr("Admiral learns"), "L", options, *setting)
        body = rules_form.form(
            room,
            rules_form.ships(editor.rules.fleet, editor),
            PictureChoice("level", tr("Opponent"), "O", cards, *bound(settings, "duel_level")),
            rules_form.rule_set_lines(editor, self.leads(ToHouseRules(editor))),
            rules_form.sea_line(editor, open_seas(self.context.store)),
            learning if computer(settings.duel_level).learns else Unseen(learning),
        )
        note = tr("Four opponents, from easy to expert. None can see your ships.")
        start = page.forward(tr("Place the fleet"), self._start)
        return page.page(room, tr("Duel"), note, body, page.back(self.leads(To.BACK)), start)

    def _start(self) -> None:
        settings = self.context.settings
        seats, learns = (Seat(), computer(settings.duel_level)), settings.admiral_learns
        rules, file = self.editor.rules, self.editor.own_file
        self.go(Setup("duel", rules, seats, fleet_file=file, learns=learns))

    def dropped(self, path: Path) -> None:
        self.editor.drop(path)

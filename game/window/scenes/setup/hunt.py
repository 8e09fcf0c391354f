"""Choosing the waters and the torpedoes for a hunt."""

from game.modes import hunt
from game.modes.hunt import RANDOM_WATERS_TORPEDOES
from game.rules import rule_sets
from game.window.board.vignette import BATTLESHIP, DESTROYER, Prop, vignette
from game.window.draw import Box, theme
from game.window.draw.art import HIT, MISS, RETICLE, TORPEDO
from game.window.scenes import Context, Scene, To
from game.window.scenes.setup import rules_form
from game.window.widgets import Block, Choice, PictureChoice, Text, bound, page
from game.words.language import tr, tr_later

_GRADES = tr_later("{count}: easy"), tr_later("{count}: normal"), tr_later("{count}: hard")
_CLASSIC = (
    Prop(BATTLESHIP, -1, -0.5),
    Prop(HIT, -1.5, -0.5),
    Prop(RETICLE, -0.5, -0.5),
    Prop(DESTROYER, 3.5, 0, 90),
    *(Prop(MISS, x, y) for x, y in ((-4.5, 0.5), (1.5, 1.5), (-2.5, 1.5), (1.5, -1.5))),
)
_RANDOM = (
    Prop(HIT, 1.5, -0.5),
    Prop(RETICLE, 2.5, -0.5),
    Prop(TORPEDO, 0.6, 0.9, 35),
    *(Prop(MISS, x, y) for x, y in ((-4.5, -0.5), (-2.5, 1.5), (-1.5, -1.5), (4.5, 1.5))),
)


class HuntSetup(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._settings = context.settings
        self._settings.hunt_torpedoes = hunt.budget(self._settings.hunt_torpedoes)

    def layout(self, room: Box) -> Block:
        classic, torpedoes = self._settings.hunt_classic, bound(self._settings, "hunt_torpedoes")
        same = tr("The original puzzle. The ships are in the same places every time.")
        anew = tr("The fleet is hidden anew for each game.")
        cards = {
            True: (tr("Classic layout"), same, vignette(_CLASSIC, classic)),
            False: (tr("Random waters"), anew, vignette(_RANDOM, not classic)),
        }
        # A known layout is never hard.
        budgets = {
            count: str(count) if classic else tr(grade, count=count)
            for count, grade in zip(hunt.BUDGETS, _GRADES, strict=True)
        }
        aside = (
            tr("The classic game has 40.") if classic else tr("Even the best play needs about 44.")
        )
        body = rules_form.form(
            room,
            rules_form.ships(rule_sets.STANDARD_FLEET),
            PictureChoice("classic", tr("Waters"), "W", cards, classic, self._set_waters),
            Choice("torpedoes", tr("Torpedoes"), "T", budgets, *torpedoes),
            Text(aside, theme.SMALL_TEXT, theme.DIM, align="right"),
        )
        task = tr(
            "Five ships are hidden in a 10 × 10 ocean. Sink them before your torpedoes run out."
        )
        start = page.forward(tr("Start the hunt"), self._start)
        return page.page(room, tr("Hunt"), task, body, page.back(self.leads(To.BACK)), start)

    def _set_waters(self, classic: bool) -> None:
        if classic != self._settings.hunt_classic:
            self._settings.hunt_classic = classic
            self._settings.hunt_torpedoes = (
                rule_sets.TORPEDOES if classic else RANDOM_WATERS_TORPEDOES
            )

    def _start(self) -> None:
        settings = self._settings
        self.go(hunt.new(classic=settings.hunt_classic, torpedoes=settings.hunt_torpedoes))

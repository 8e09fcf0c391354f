"""The games with no opponent: Hunt, Practice and the Daily."""

from functools import partial
from pathlib import Path

from game.modes import daily, hunt, practice
from game.modes.daily import today
from game.play.rules_editor import RulesEditor
from game.rules import rule_sets
from game.store import history
from game.window.board.vignette import (
    BATTLESHIP,
    CRUISER,
    DESTROYER,
    SUBMARINE,
    Prop,
    Ring,
    vignette,
)
from game.window.draw import Box, theme
from game.window.draw.art import HIT, MISS, RETICLE, TORPEDO
from game.window.scenes import Context
from game.window.scenes.routes import ToFleetEditor, ToSavedGame
from game.window.scenes.setup import practice_form, rules_form
from game.window.scenes.setup.scene import Form, SetupScene
from game.window.widgets import Block, Choice, PictureChoice, Stack, Text, bound, page
from game.words.language import tr, tr_later

_GRADES = tr_later("{count}: easy"), tr_later("{count}: normal"), tr_later("{count}: hard")
_PICTURES = {
    "hunt": (
        Prop(HIT, -0.5, -0.5),
        Prop(RETICLE, 0.5, -0.5),
        Prop(TORPEDO, 0, 0.9, 70),
        *(Prop(MISS, x, y) for x, y in ((-1.5, 1.5), (1.5, 1.5), (1.5, -1.5))),
    ),
    "practice": (Prop(BATTLESHIP, -0.5, -1), Prop(SUBMARINE, -1, 1), Prop(DESTROYER, 2, 0.5, 90)),
    "daily": (Ring(2, -0.6, 0), Prop(CRUISER, 1.4, 0.5, 90), Prop(HIT, 1.4, 0)),
}


class SoloSetup(SetupScene):
    def __init__(self, context: Context, fleet_file: Path | None = None) -> None:
        super().__init__(context)
        self._settings, self.way = context.settings, "hunt"
        self._settings.hunt_torpedoes = hunt.budget(self._settings.hunt_torpedoes)
        self.editor = RulesEditor(context.store, *bound(context.settings, "practice_rules"))
        if fleet_file:
            self.dropped(fleet_file)

    def layout_state(self) -> object:
        return today()

    def form(self, room: Box) -> Form:
        tried = history.first_try(self.context.store, str(today()))
        todays = tr("Today's hunt, the same for all")
        if tried:
            going = tried.state == "open"
            todays = tr("Go on with today's hunt") if going else tr("Done. See your result")
        budget = self._settings.hunt_torpedoes
        words = {
            "hunt": (tr("Hunt"), tr("Five hidden ships, {count} torpedoes", count=budget)),
            "practice": (tr("Practice"), tr("Place a fleet, then shoot at it")),
            "daily": (tr("Daily"), todays),
        }
        cards = {id: (*words[id], vignette(art, id == self.way)) for id, art in _PICTURES.items()}
        ways = PictureChoice(
            "way",
            tr("Three games with no opponent."),
            "G",
            cards,
            *bound(self, "way"),
            page.is_phone(room),
        )
        title = words[self.way][0] if self.in_options else tr("Hunt and Practice")
        if self.way == "hunt":
            usual = Stack(ways, rules_form.footnote(self._about_the_waters()))
            start = page.forward(tr("Start the hunt"), self._hunt)
            return Form(title, usual, partial(self._hunt_options, room), start)
        if self.way == "practice":
            usual = Stack(ways, practice_form.footnote(self.editor))
            edit = self.leads(ToFleetEditor(self.editor))
            options = partial(practice_form.options, room, self.editor, edit)
            return Form(title, usual, options, page.forward(tr("Place the fleet"), self._practise))
        new = daily.new(today())
        play = self.leads(ToSavedGame(tried.id, otherwise=new) if tried else new)
        about = rules_form.footnote(tr("Each miss is a clue. Your first try counts, against par."))
        return Form(title, Stack(ways, about), None, page.forward(tr("Play"), play))

    def _about_the_waters(self) -> str:
        if self._settings.hunt_classic:
            return tr("The original puzzle. The ships are in the same places every time.")
        return tr("The fleet is hidden anew for each game.")

    def _hunt_options(self, room: Box) -> Block:
        classic, torpedoes = self._settings.hunt_classic, bound(self._settings, "hunt_torpedoes")
        waters = {True: tr("Classic layout"), False: tr("Random waters")}
        # A known layout is never hard.
        budgets = {
            count: str(count) if classic else tr(grade, count=count)
            for count, grade in zip(hunt.BUDGETS, _GRADES, strict=True)
        }
        aside = (
            tr("The classic game has 40.") if classic else tr("Even the best play needs about 44.")
        )
        return rules_form.form(
            room,
            rules_form.ships(rule_sets.STANDARD_FLEET),
            Choice("classic", tr("Waters"), "W", waters, classic, self._set_waters),
            Text(self._about_the_waters(), theme.SMALL_TEXT, theme.DIM, align="right", lines=2),
            Choice("torpedoes", tr("Torpedoes"), "T", budgets, *torpedoes),
            Text(aside, theme.SMALL_TEXT, theme.DIM, align="right"),
        )

    def _set_waters(self, classic: bool) -> None:
        if classic != self._settings.hunt_classic:
            self._settings.hunt_classic = classic
            self._settings.hunt_torpedoes = (
                rule_sets.TORPEDOES if classic else hunt.RANDOM_WATERS_TORPEDOES
            )

    def _hunt(self) -> None:
        settings = self._settings
        self.go(hunt.new(classic=settings.hunt_classic, torpedoes=settings.hunt_torpedoes))

    def _practise(self) -> None:
        rules = self.editor.rules
        self.go(practice.new(rules.board, rules.fleet, self.editor.own_file))

    def dropped(self, path: Path) -> None:
        self.way, self.in_options = "practice", True
        self.editor.drop(path)
        self.context.audio.play("knock" if self.editor.problem else "place")

"""Choosing a run's commander, tier and seed."""

from functools import partial

from game.modes import arcade
from game.modes.arcade.kits import KITS, TIERS, open_commanders, open_tiers
from game.modes.arcade.run import SEEDS, Run
from game.rules.content.armoury import COMMANDERS
from game.window.board import heraldry, honours
from game.window.board.refits import refit_entry
from game.window.draw import Box, Face, theme
from game.window.scenes import Context, Scene, To
from game.window.widgets import Block, Choice, Stack, Text, TextBox, bound, heading, page
from game.window.widgets.fields import CardChoice
from game.words.language import tr, tr_data


class ArcadeSetup(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        awards, last = context.store.awards(), context.settings.run_commander
        self._open, self._tiers = open_commanders(awards), open_tiers(awards)
        self.commander = last if last in self._open else self._open[0]
        self.tier, self.seed = self._tiers[-1], ""

    def layout(self, room: Box) -> Block:
        cards = {id: self._card(id) for id in KITS}
        tiers = {number: str(number) for number in self._tiers}
        changes = [tr(tier.change) for tier in TIERS[1 : self.tier]]
        if self.tier == self._tiers[-1] < len(TIERS):
            changes.append(tr("A win opens the next tier."))
        body = Stack(
            CardChoice("commander", tr("Your commander"), "C", cards, *bound(self, "commander")),
            Choice("tier", tr("Tier"), "T", tiers, *bound(self, "tier"))
            if len(tiers) > 1
            else None,
            Text(" ".join(changes), theme.SMALL_TEXT, theme.CYAN),
            TextBox("seed", tr("Seed"), "S", self.seed, self._type, 12, tr("by lot")),
        )
        start = page.forward(tr("Set sail"), self._start, enabled=self.commander in self._open)
        note = tr("Cross three seas and beat three bosses. Damage stays, so choose your way.")
        return page.page(room, tr("Arcade"), note, body, page.back(self.leads(To.BACK)), start)

    def _card(self, id: str) -> Block:
        kit, is_open, centred = KITS[id], id in self._open, partial(Text, align="centre")
        hull = tr("Hull {number}", number=Run(0, id, self.tier, refits=kit.refits).hull)
        words, ink = (kit.advice, theme.TEXT) if is_open else (kit.deed, theme.AMBER)
        return Stack(
            heraldry.picture(heraldry.crest(id) if is_open else honours.PADLOCK, 44, 90),
            heading(tr_data(COMMANDERS[id].name), 24, heraldry.colour(id), "centre"),
            centred(tr(words), theme.SMALLEST_TEXT, ink, lines=2),
            centred(hull, theme.SMALLEST_TEXT, theme.CYAN, face=Face.BOLD),
            *map(refit_entry, kit.refits),
            gap=2,
        ).wide(236)

    def _type(self, text: str) -> None:
        self.seed = "".join(filter(str.isdecimal, text))

    def _start(self) -> None:
        self.context.settings.run_commander = self.commander
        seed = int(self.seed) if self.seed else self.context.rng.randrange(SEEDS)
        self.go(arcade.new(seed, self.commander, self.tier))

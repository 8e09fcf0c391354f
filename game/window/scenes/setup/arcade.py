"""Choosing a run's commander, tier and seed."""

from functools import partial

from game.modes import arcade
from game.modes.arcade.kits import KITS, TIERS, open_commanders, open_tiers
from game.modes.arcade.run import SEEDS, Run
from game.rules.content.armoury import COMMANDERS
from game.window.board import heraldry, honours
from game.window.board.refits import refit_entry
from game.window.draw import Box, Face, theme
from game.window.scenes import Context
from game.window.scenes.setup import rules_form
from game.window.scenes.setup.scene import Form, SetupScene
from game.window.widgets import Block, Choice, Panel, Stack, Text, TextBox, bound, heading, page
from game.window.widgets.fields import CardChoice
from game.words.language import tr, tr_data


class ArcadeSetup(SetupScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        awards, last = context.store.awards(), context.settings.run_commander
        self._open, self._tiers = open_commanders(awards), open_tiers(awards)
        self.commander = last if last in self._open else self._open[0]
        self.tier, self.seed = self._tiers[-1], ""

    def form(self, room: Box) -> Form:
        cards = {id: self._card(id, page.is_phone(room)) for id in KITS}
        note = tr("Cross three seas and beat three bosses. Damage stays, so choose your way.")
        commanders = CardChoice("commander", note, "C", cards, *bound(self, "commander"))
        tier = tr("Tier {number}", number=self.tier)
        usual = Stack(commanders, rules_form.footnote(f"{tier}. {self._changes()}"))
        start = page.forward(tr("Set sail"), self._start, enabled=self.commander in self._open)
        return Form(tr("Arcade"), usual, self._options, start)

    def _changes(self) -> str:
        changes = [tr(tier.change) for tier in TIERS[1 : self.tier]]
        if self.tier == self._tiers[-1] < len(TIERS):
            changes.append(tr("A win opens the next tier."))
        return " ".join(changes)

    def _options(self) -> Block:
        tiers = {number: str(number) for number in self._tiers}
        lines = Stack(
            TextBox("seed", tr("Seed"), "S", self.seed, self._type, 12, tr("by lot")),
            Choice("tier", tr("Tier"), "T", tiers, *bound(self, "tier")),
            Text(self._changes(), theme.SMALL_TEXT, theme.CYAN),
        )
        return Panel(lines)

    def _card(self, id: str, small: bool) -> Block:
        kit, centred = KITS[id], partial(Text, align="centre")
        name = heading(tr_data(COMMANDERS[id].name), 24, heraldry.colour(id), "centre")
        if id not in self._open:
            lock, deed = (
                heraldry.picture(honours.PADLOCK, 44, 70),
                tr("In a run: {deed}", deed=tr(kit.deed)),
            )
            face = Stack(lock, name, centred(deed, theme.SMALL_TEXT, lines=3), centred=True)
            return face.wide(180 if small else 236)
        hull = tr("Hull {number}", number=Run(0, id, self.tier, refits=kit.refits).hull)
        return Stack(
            heraldry.picture(heraldry.crest(id), 44, 170),
            name,
            centred(tr(kit.advice), theme.SMALL_TEXT, lines=2),
            centred(hull, theme.SMALLEST_TEXT, theme.CYAN, face=Face.BOLD),
            *map(refit_entry, kit.refits),
            gap=2,
        ).wide(180 if small else 236)

    def _type(self, text: str) -> None:
        self.seed = "".join(filter(str.isdecimal, text))

    def _start(self) -> None:
        self.context.settings.run_commander = self.commander
        seed = int(self.seed) if self.seed else self.context.rng.randrange(SEEDS)
        self.go(arcade.new(seed, self.commander, self.tier))

"""Each side's charge and abilities, as far as the shots that have landed."""

from collections.abc import Callable
from functools import partial

from game.rules.command import Command
from game.rules.content.commanders import Ability
from game.rules.content.weapons import Weapon
from game.window.board import heraldry
from game.window.board.weapon_effects import icon_of
from game.window.draw import Box, Canvas, Face, theme
from game.window.scenes.battle.playback import Playback
from game.window.widgets import Block, Button, Image, Row, Stack, Text
from game.words.commanders import tool_name


class CommandView:
    def __init__(self, playback: Playback, command: Command) -> None:
        self._playback, self._command = playback, command

    def owner(self, player: int) -> str:
        return self._command.orders[player].commander.id

    def _afloat(self, player: int) -> list[Ability]:
        return self._command.abilities(player, lost=self._playback.boards[1 - player].side.sunk)

    def _ready(self, player: int, ability: Ability) -> bool:
        paid_for = ability.cost <= self._playback.charges[player]
        return paid_for and ability in self._afloat(player)

    def state(self, player: int) -> object:
        """All that the `buttons` depend on."""
        return [(each, self._ready(player, each)) for each in self._afloat(player)]

    def strip(self, player: int) -> Block | None:
        """The abilities, over the charge."""
        if not self._command.orders[player].commander.abilities:
            return None
        return Image(partial(self._draw_strip, player)).wide(132).tall(50)

    def _draw_strip(self, player: int, canvas: Canvas, box: Box) -> None:
        box, tint = Box.around(box.centre, min(box.w, 200), 50), heraldry.colour(self.owner(player))
        abilities, afloat = self._command.orders[player].commander.abilities, self._afloat(player)
        for ability, place in zip(
            abilities, box.strip(0, 36).columns(len(abilities), 2), strict=True
        ):
            ready, lost = self._ready(player, ability), ability not in afloat
            at = place.moved(-4, 0).centre
            corner = Box(min(place.right - 20, at[0] + 8), place.bottom - 20, 20, 20)
            canvas.sprite(*icon_of(ability.tool), at, 32, 1 if ready else 0.25 if lost else 0.6)
            if lost:
                canvas.text("×", place, 28, theme.RED, "centre", Face.BOLD)
            elif isinstance(ability.tool, Weapon):
                heraldry.draw_cost(canvas, corner, ability.cost, tint if ready else theme.DIM)
        heraldry.draw_charge(canvas, box.strip(39, 10), self._playback.charges[player], tint)

    def buttons(
        self, player: int, armed: Weapon | None, arm: Callable[[Weapon], None], named: bool
    ) -> list[Button]:
        """One that cannot be used can still be pressed, to hear what it does and why not."""
        buttons: list[Button] = []
        for ability in self._command.orders[player].commander.abilities:
            if isinstance(weapon := ability.tool, Weapon):
                ready, afloat = self._ready(player, ability), ability in self._afloat(player)
                ink = theme.TEXT if ready else theme.DIM if afloat else theme.LINE
                icon = Image(partial(self._draw_price, player, ability)).wide(44).tall(34)
                name = Text(
                    tool_name(weapon), theme.SMALL_TEXT, ink, face=Face.BOLD, narrow=True, lines=1
                )
                face = Row(icon, Stack(name, centred=True) if named else None, gap=2)
                key, action = str(len(buttons) + 1), partial(arm, weapon)
                button = Button(weapon.id, face, key, action, lit=weapon == armed)
                buttons.append(button)
        return buttons

    def _draw_price(self, player: int, ability: Ability, canvas: Canvas, box: Box) -> None:
        ready = self._ready(player, ability)
        if ready:
            canvas.glow(box.part(0, 32).centre, 44, theme.AMBER, 0.6)
        canvas.sprite(*icon_of(ability.tool), box.part(0, 32).centre, 32, 1 if ready else 0.4)
        tint = theme.AMBER if ready else theme.DIM
        heraldry.draw_cost(canvas, box.part(24, 20).moved(0, 6), ability.cost, tint)

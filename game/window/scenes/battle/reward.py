"""Between two waves: one reward out of three."""

import math
from functools import partial

from game.play import phrases
from game.play.session import Session, Setup
from game.rules import arcade
from game.rules.arcade import Reward
from game.window.board.weapon_effects import SHOWS
from game.window.draw import Canvas, Face, art, theme
from game.window.geometry import Box
from game.window.platform.events import Event, Key
from game.window.scenes.routes import (
    To,
)
from game.window.scenes.scene import Context, Scene
from game.window.widgets import Button, page


class RewardScene(Scene):
    """A card is chosen and then taken, so that a click meant for the sea takes nothing."""

    longest_hush = math.inf

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        assert session.game
        self._session, self._game = session, session.game
        self._offered = arcade.rewards(session.mode.wave)
        self._cards = [
            Button(
                f"card_{index + 1}",
                box,
                "",
                str(index + 1),
                partial(self._choose, index),
                plain=True,
            )
            for index, box in enumerate(page.BODY.columns(len(self._offered), 24))
        ]
        self._chosen: int | None = None
        leave = Button(
            "title", page.BACK._replace(w=240), "Save and leave", "Esc", self.leads(To.TITLE)
        )
        self._go = page.forward("Take it", self._take)
        self._go.enabled = False
        self.offer([*self._cards, leave, self._go], menu=False)

    def enter(self) -> None:
        self.context.audio.music("victory", "sea")

    def handle(self, event: Event) -> None:
        match event:
            case Key("Left" | "Right" | "Tab" as name):
                step = -1 if name == "Left" else 1
                self._choose(
                    0 if self._chosen is None else (self._chosen + step) % len(self._cards)
                )
            case _:
                super().handle(event)

    def _choose(self, index: int) -> None:
        self._chosen, self._go.enabled = index, True
        for card in self._cards:
            card.lit = card is self._cards[index]

    def _take(self) -> None:
        assert self._chosen is not None
        mode = arcade.next_wave(self._game, self._offered[self._chosen], self.context.rng)
        self.go(Setup(mode, follows=self._session.slot.id))

    def draw(self, canvas: Canvas, blend: float) -> None:
        game = self._game
        left = phrases.count(game.torpedoes_left or 0, "torpedo", "torpedoes")
        note = f"{game.standing.score:,} points, and {left} to carry over. Choose one reward."
        page.draw_page(canvas, f"Wave {game.mode.wave} cleared", note)
        plan = arcade.wave_plan(game.mode.wave + 1)
        ahead = (
            f"Next: {plan.name.lower()}, {plan.rows} × {plan.cols}, with {len(plan.lengths)} ships."
            f" It brings {phrases.count(plan.torpedoes, 'more torpedo', 'more torpedoes')}."
        )
        canvas.text(ahead, Box(340, page.BACK.y, 540, 52), 18, align="centre")
        self.controls.draw(canvas)
        for card, reward in zip(self._cards, self._offered, strict=True):
            self._draw_card(canvas, card.box.inset(26, 26), reward)

    def _draw_card(self, canvas: Canvas, box: Box, reward: Reward) -> None:
        x, y = at = box.strip(0, 210).centre
        canvas.glow(at, 300, theme.CYAN, 0.4)
        if reward.weapons:
            weapon = reward.weapons[0]
            canvas.sprite("weapons", SHOWS[weapon].icon, at, 170)
            name, summary = f"{weapon.name} ×{len(reward.weapons)}", weapon.summary
            held = f"You have {self._game.arsenal.count(weapon)}."
        else:
            canvas.stamp("marks", art.TORPEDO, [(x + dx, y) for dx in (-48, 0, 48)], 170, angle=90)
            name, summary = (
                f"{reward.torpedoes} torpedoes",
                "Torpedoes are life: with nothing left to fire, the run ends.",
            )
            held = f"You have {self._game.torpedoes_left}."
        canvas.text(name.upper(), box.strip(216, 44), 30, theme.AMBER, "centre", Face.TITLE)
        canvas.text(summary, box.strip(266, 84), 20, align="centre")
        canvas.text(held, box.strip(352, 26), 17, theme.DIM, "centre")

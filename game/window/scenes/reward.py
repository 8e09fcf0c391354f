"""Between two waves: one reward out of three."""

from functools import partial
from typing import TYPE_CHECKING

from game.play import phrases
from game.play.session import Session, Setup
from game.rules import arcade
from game.rules.arcade import Reward
from game.window import theme
from game.window.battle.ordnance import SHOWS
from game.window.draw import art
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.scenes.scene import Scene
from game.window.theme import Face
from game.window.ui import page
from game.window.ui.controls import Controls
from game.window.ui.widgets import Button

if TYPE_CHECKING:
    from game.window.app import App


class RewardScene(Scene):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        assert session.game
        self._session, self._game = session, session.game
        offered = arcade.rewards(session.mode.wave)
        self._cards = list(zip(page.BODY.columns(3, 24), offered, strict=True))
        buttons = [
            Button(box, "", str(number), partial(self._take, reward), plain=True)
            for number, (box, reward) in enumerate(self._cards, start=1)
        ]
        leave = Button(page.BACK._replace(w=240), "Save and leave", "Esc", app.show_title)
        self.controls = Controls(app.audio, [*buttons, leave])

    def enter(self) -> None:
        self.app.audio.music("victory", "sea")

    def _take(self, reward: Reward) -> None:
        mode = arcade.next_wave(self._game, reward, self.app.rng)
        self.app.start(Setup(mode, follows=self._session.slot.id))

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
        canvas.text(ahead, Box(340, page.BACK.y, page.BODY.right - 340, 52), 20, align="right")
        self.controls.draw(canvas)
        for box, reward in self._cards:
            self._draw_card(canvas, box.inset(26, 26), reward)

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

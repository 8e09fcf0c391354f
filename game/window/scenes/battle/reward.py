"""Between two games: one reward out of several."""

import math
from functools import partial

from game.play.kinds.kind import Card, Offer
from game.window.board import SHOWS
from game.window.draw import Box, Canvas, Face, art, theme
from game.window.platform.events import Event, Key
from game.window.scenes import Context, Scene, To
from game.window.widgets import Button, page


class RewardScene(Scene):
    """A card is chosen and then taken, so that a click meant for the sea takes nothing."""

    longest_hush = math.inf

    def __init__(self, context: Context, offer: Offer) -> None:
        super().__init__(context)
        self._offer = offer
        self._cards = [
            Button(f"card_{n + 1}", box, "", str(n + 1), partial(self._choose, n), plain=True)
            for n, box in enumerate(page.BODY.columns(len(offer.cards), 24))
        ]
        self._chosen: int | None = None
        leave = Button(
            "title", page.BACK._replace(w=240), "Save and leave", "Esc", self.leads(To.TITLE)
        )
        self._go = page.forward("Take it", self._take, page.FORWARD.part(60, 240))  # off the sea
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
        self.go(self._offer.cards[self._chosen].take(self.context.rng))

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, self._offer.title, self._offer.note)
        canvas.text(self._offer.ahead, Box(340, page.BACK.y, 540, 52), 18, align="centre")
        self.controls.draw(canvas)
        for button, card in zip(self._cards, self._offer.cards, strict=True):
            _draw_card(canvas, button.box.inset(26, 26), card)


def _draw_card(canvas: Canvas, box: Box, card: Card) -> None:
    x, y = at = box.strip(0, 210).centre
    canvas.glow(at, 300, theme.CYAN, 0.4)
    if card.weapon:
        canvas.sprite("weapons", SHOWS[card.weapon].icon, at, 170)
    else:
        canvas.stamp("marks", art.TORPEDO, [(x + dx, y) for dx in (-48, 0, 48)], 170, angle=90)
    canvas.text(card.name.upper(), box.strip(216, 44), 30, theme.AMBER, "centre", Face.TITLE)
    canvas.text(card.summary, box.strip(266, 84), 20, align="centre")
    canvas.text(card.held, box.strip(352, 26), 17, theme.DIM, "centre")

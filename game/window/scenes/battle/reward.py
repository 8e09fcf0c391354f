"""Between two games: one reward out of several."""

import math
from functools import partial

from game.play.kinds import kind
from game.window.board import SHOWS
from game.window.draw import Box, Canvas, Face, art, theme
from game.window.platform.events import DIRECTIONS, Action, Event
from game.window.scenes import Context, Scene, To
from game.window.widgets import Block, Button, Card, Image, Stack, Text, Wrap, page
from game.words.language import tr

_STEPS = {Action.PREVIOUS: -1, Action.NEXT: 1} | {way: sum(by) for way, by in DIRECTIONS.items()}


class RewardScene(Scene):
    """A card is chosen and then taken, so that a click meant for the sea takes nothing."""

    has_board = True
    longest_hush = math.inf

    def __init__(self, context: Context, offer: kind.Offer) -> None:
        super().__init__(context)
        self._offer = offer
        self._chosen: int | None = None

    def enter(self) -> None:
        self.context.audio.music("victory", "sea")

    def handle(self, event: Event) -> None:
        if isinstance(event, Action) and event in _STEPS:
            self._choose(0 if self._chosen is None else self._chosen + _STEPS[event])
        elif event is Action.SELECT and self._chosen is None:
            self._choose(0)
        elif event is Action.SELECT:
            self._take()
        elif event is not Action.SWITCH:
            super().handle(event)

    def _choose(self, index: int) -> None:
        self._chosen = index % len(self._offer.cards)
        self.controls.map.reveal(f"card_{self._chosen + 1}")
        self.refresh()

    def _take(self) -> None:
        assert self._chosen is not None
        self.go(self._offer.cards[self._chosen].take(self.context.rng))

    def layout(self, room: Box) -> Block:
        offer, small = self._offer, page.cramped(room)
        cards = [self._card(n, _face(card, small)) for n, card in enumerate(offer.cards)]
        ahead = Text(offer.ahead, theme.SMALL_TEXT if small else theme.BODY_TEXT, align="centre")
        body = Stack(Wrap(*cards, gap=page.margin(room)), ahead)
        leave = Button("title", tr("Save and leave"), Action.BACK, self.leads(To.TITLE))
        take = page.forward(tr("Take it"), self._take, enabled=self._chosen is not None)
        return page.page(room, offer.title, offer.note, body, leave, take)

    def _card(self, index: int, face: Block) -> Block:
        key, choose = str(index + 1), partial(self._choose, index)
        return Card(f"card_{key}", face, key, choose, lit=index == self._chosen)


def _face(card: kind.Card, small: bool) -> Block:
    text = partial(Text, align="centre", narrow=True)
    return Stack(
        Image(partial(_draw_picture, card)).wide(110 if small else 170).tall(50, 230),
        text(card.name.upper(), 20 if small else 30, theme.AMBER, face=Face.TITLE, lines=1),
        text(card.summary, theme.SMALL_TEXT if small else theme.LARGE_TEXT, lines=3),
        text(card.held, theme.SMALL_TEXT, theme.DIM),
        gap=4,
    )


def _draw_picture(card: kind.Card, canvas: Canvas, box: Box) -> None:
    (x, y), size = box.centre, 0.85 * min(box.w, box.h)
    canvas.glow((x, y), 1.5 * size, theme.CYAN, 0.4)
    if card.weapon:
        canvas.stamp(*SHOWS[card.weapon].icon, [(x, y)], size)
    else:
        canvas.stamp("marks", art.TORPEDO, [(x + 0.28 * size * n, y) for n in (-1, 0, 1)], size, 90)

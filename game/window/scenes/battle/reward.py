"""Between two games: one card out of several."""

import math
from functools import partial

from game.play.ending import Offer, Offering
from game.window.board import heraldry
from game.window.board.perks import draw_perk, perk_tokens
from game.window.board.refits import draw_refit
from game.window.draw import Align, Box, Canvas, Face, theme
from game.window.platform.events import DIRECTIONS, Action, Event
from game.window.scenes import Context, Scene, To
from game.window.widgets import Block, Button, CardButton, Image, Row, Stack, Text, Wrap, page
from game.words.language import tr, tr_later

_RARITIES = {
    "": ("", theme.DIM),
    "common": (tr_later("Common"), theme.DIM),
    "uncommon": (tr_later("Uncommon"), theme.CYAN),
    "rare": (tr_later("Rare"), theme.AMBER),
}
_STEPS = {Action.PREVIOUS: -1, Action.NEXT: 1} | {way: sum(by) for way, by in DIRECTIONS.items()}


class RewardScene(Scene):
    """A card is chosen and then taken, so that a click meant for the sea takes nothing."""

    has_board = True
    longest_hush = math.inf

    def __init__(self, context: Context, offer: Offer, first: bool = True) -> None:
        super().__init__(context)
        self._offer, self._first = offer, first
        self._ways = [card.take for card in offer.cards] + ([offer.skip[1]] if offer.skip else [])
        self._chosen = 0 if len(offer.cards) == 1 else None

    def enter(self) -> None:
        if self._first:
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
        self._chosen = index % len(self._ways)
        self.controls.map.reveal(f"card_{self._chosen + 1}")
        self.refresh()

    def _take(self) -> None:
        assert self._chosen is not None
        self.go(self._ways[self._chosen]() or To.VOYAGE)

    def layout(self, room: Box) -> Block:
        offer = self._offer
        small = page.cramped(room) or len(offer.cards) > 4
        in_rows = page.is_phone(room) and len(offer.cards) > 1
        face = _row if in_rows else partial(_face, small=small)
        cards = [self._card(n, face(card)) for n, card in enumerate(offer.cards)]
        if len(cards) == 1 and not small:
            cards = [Block().wide(170), *cards, Block().wide(170)]
        body = Stack(Wrap(*cards, gap=page.margin(room)), perk_tokens(offer.perks))
        leave = Button("title", tr("Save and leave"), Action.BACK, self.leads(To.TITLE))
        buttons = [leave if self._first else page.back(self.leads(To.BACK))]
        skipping = self._chosen == len(offer.cards)
        if offer.skip:
            skip = partial(self._choose, len(offer.cards))
            buttons.append(Button("skip", offer.skip[0], "S", skip, lit=skipping))
        verb = tr("Sail on") if skipping else offer.verb or tr("Take it")
        buttons.append(page.forward(verb, self._take, enabled=self._chosen is not None))
        return page.page(room, offer.title, offer.note, body, *buttons)

    def _card(self, index: int, face: Block) -> Block:
        key, choose = str(index + 1), partial(self._choose, index)
        return CardButton(f"card_{key}", face, key, choose, lit=index == self._chosen)


def _face(card: Offering, small: bool) -> Block:
    picture = Image(partial(_draw_picture, card)).wide(110 if small else 170).tall(50, 230)
    rarity, *words = _words(card, small, "centre")
    return Stack(rarity, picture, *words, gap=4)


def _row(card: Offering) -> Block:
    picture = Image(partial(_draw_picture, card)).wide(140).tall(70, 200)
    return Row(picture, Stack(*_words(card, True, "left"), gap=0, centred=True).wants(200))


def _words(card: Offering, small: bool, align: Align) -> list[Block]:
    text = partial(Text, align=align, narrow=True)
    rarity, ink = _RARITIES["" if isinstance(card.picture, str) else card.picture.rarity]
    return [
        text(rarity and tr(rarity).upper(), theme.SMALLEST_TEXT, ink, face=Face.BOLD, lines=1),
        text(card.name.upper(), 20 if small else 30, theme.AMBER, face=Face.TITLE, lines=1),
        text(card.summary, theme.SMALL_TEXT if small else theme.LARGE_TEXT, lines=3),
        text(card.held, theme.SMALL_TEXT, theme.CYAN, lines=2),
    ]


def _draw_picture(card: Offering, canvas: Canvas, box: Box) -> None:
    (x, y), size = box.centre, 0.85 * min(box.w, box.h)
    if isinstance(refit := card.picture, str):
        canvas.glow((x, y), 1.5 * size, theme.CYAN, 0.4)
        draw_perk(canvas, Box.around((x, y), 0.9 * size, 0.9 * size), refit)
        return
    canvas.glow((x, y), 1.5 * size, theme.AMBER if refit.weapon else theme.CYAN, 0.35)
    room = box.inset(0, 0.1 * box.h)
    draw_refit(
        refit,
        canvas,
        room.inset(size / 8, size / 8).moved(-size / 10, size / 10) if refit.weapon else room,
    )
    if refit.weapon:
        corner = Box(box.right - size / 3, box.y + 6, size / 3, size / 3)
        heraldry.draw_shape(refit.weapon, theme.AMBER, canvas, corner)

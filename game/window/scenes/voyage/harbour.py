"""The fleet at its moorings: what is aboard, and what stars can buy."""

from functools import partial

from game.modes.campaign.harbour import Harbour
from game.rules.content.refits import Refit
from game.window.board import heraldry, honours
from game.window.board.refits import draw_refit, moorings
from game.window.draw import Box, Face, theme
from game.window.scenes import Context, Scene, To
from game.window.widgets import Block, Button, Image, Row, Stack, Text, Wrap, caption, page
from game.words.language import tr, tr_count, tr_data

_CARD = 250


class HarbourScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._harbour = Harbour(context.store)

    @property
    def sea(self) -> str:
        return "lagoon"

    def layout(self, room: Box) -> Block:
        harbour, force = self._harbour, self._harbour.force
        purse = tr_count("{count} star to spend", "{count} stars to spend", harbour.purse)
        wares = (
            self._ware("plating", tr("Plating"), tr("One more hull.")),
            self._ware("berth", tr("A berth"), tr("Room for one more perk.")),
        )
        body = Stack(
            moorings(force, self.context.settings.livery),
            _shelf(purse, *wares),
            self._refits("weapon", tr("Weapons: one for each ship")),
            self._refits("perk", tr("Perks: room for {number}", number=harbour.room("perk"))),
        )
        note = tr(
            "Hull {hull}. Choose a card to bring it aboard: refitting is free.",
            hull=force.endurance,
        )
        return page.page(room, tr("Harbour"), note, body, page.back(self.leads(To.BACK)))

    def _refits(self, sort: str, title: str) -> Block | None:
        cards = [self._card(refit) for refit in self._harbour.owned if refit.sort == sort]
        return _shelf(title, *cards) if cards else None

    def _card(self, refit: Refit) -> Block:
        harbour = self._harbour
        aboard = refit in harbour.aboard
        state = tr("Aboard") if aboard else tr("Ashore")
        if refit.weapon:
            cost = refit.cost - any(
                r.sort == "upgrade" and r.weapon == refit.weapon for r in harbour.owned
            )
            state = tr("{state}, charge {number}", state=state, number=cost)
        picture = Image(partial(draw_refit, refit)).wide(44).tall(44)
        face = _face(picture, tr_data(refit.name), state, tr_data(refit.summary), aboard)
        return Button(refit.id, face, "", partial(harbour.swap, refit), lit=aboard).wide(_CARD)

    def _ware(self, thing: str, name: str, summary: str) -> Block:
        price, possible = self._harbour.price(thing), self._harbour.can_buy(thing)
        cost = tr_count("{count} star", "{count} stars", price) if price else tr("Sold out")
        picture = heraldry.picture(honours.STAR if possible else honours.NO_STAR, 44)
        face, buy = _face(picture, name, cost, summary, possible), partial(self._buy, thing)
        return Button(f"buy_{thing}", face, "", buy, enabled=possible).wide(_CARD)

    def _buy(self, thing: str) -> None:
        self._harbour.buy(thing)
        self.context.audio.play("fanfare")


def _shelf(title: str, *cards: Block) -> Block:
    """Blanks keep a card the same width on every shelf."""
    blanks = (Block() for _ in range(4 - len(cards)))
    return Stack(caption(title, theme.CYAN, "left"), Wrap(*cards, *blanks, across=4), gap=2)


def _face(picture: Block, name: str, state: str, summary: str, lit: bool) -> Block:
    words = Stack(
        Text(name, theme.SMALL_TEXT, face=Face.BOLD),
        Text(state, theme.SMALLEST_TEXT, theme.AMBER if lit else theme.DIM, face=Face.BOLD),
        Text(summary, theme.SMALLEST_TEXT, theme.DIM),
        gap=0,
    )
    return Row(picture, words.wants(120), gap=theme.SMALL_GAP)

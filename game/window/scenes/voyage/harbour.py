"""The fleet at its moorings: what is aboard, and what stars can buy."""

from functools import partial

from game.modes.campaign.harbour import Harbour
from game.play.refits import name_of
from game.rules.content.refits import Refit
from game.rules.refitting import as_fitted
from game.window.board import heraldry
from game.window.board.perks import ICONS
from game.window.board.refits import draw_refit, moorings
from game.window.draw import Box, Face, theme
from game.window.scenes import Context, Scene, To
from game.window.widgets import Block, Button, Image, Row, Stack, Text, Wrap, caption, page
from game.words.language import tr, tr_count, tr_data

_CARD, _ACROSS = 180, 6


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
            self._ware("plating", tr("One more hull")),
            self._ware("berth", tr("Room for a perk")),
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
        aboard, fitted = refit in harbour.aboard, as_fitted(refit, harbour.owned)
        state = tr("Aboard") if aboard else tr("Ashore")
        if refit.weapon:
            state = tr("{state}, charge {number}", state=state, number=fitted.cost)
        face = _face(Image(partial(draw_refit, fitted)), name_of(fitted), state, aboard)
        card = Button(refit.id, face, "", partial(harbour.swap, refit), lit=aboard)
        card.about = lambda: Text(tr_data(fitted.summary), theme.SMALL_TEXT)
        return card.wide(_CARD)

    def _ware(self, thing: str, name: str) -> Block:
        price, possible = self._harbour.price(thing), self._harbour.can_buy(thing)
        cost = tr_count("{count} star", "{count} stars", price) if price else tr("Sold out")
        face = _face(Image(partial(heraldry.draw_icon, ICONS[thing])), name, cost, possible)
        buy = partial(self._buy, thing)
        return Button(f"buy_{thing}", face, "", buy, enabled=possible).wide(_CARD)

    def _buy(self, thing: str) -> None:
        self._harbour.buy(thing)
        self.context.audio.play("fanfare")


def _shelf(title: str, *cards: Block) -> Block:
    """Blanks keep a card the same width on every shelf."""
    blanks = (Block() for _ in range(-len(cards) % _ACROSS))
    return Stack(caption(title, theme.CYAN, "left"), Wrap(*cards, *blanks, across=_ACROSS), gap=2)


def _face(picture: Block, name: str, state: str, lit: bool) -> Block:
    words = Stack(
        Text(name, theme.SMALL_TEXT, face=Face.BOLD),
        Text(state, theme.SMALLEST_TEXT, theme.AMBER if lit else theme.DIM),
        gap=0,
        centred=True,
    )
    return Row(picture.wide(38).tall(42), words.wants(100), gap=4)

"""Choosing a commander before the fleet is placed, and looking both up during the game."""

from game.play.session import Session
from game.rules.content.armoury import COMMANDERS
from game.window.board import heraldry
from game.window.draw import Box, Face, theme
from game.window.platform.events import Action
from game.window.scenes import Context, Scene, To
from game.window.widgets import Block, Button, Panel, Stack, Text, Wrap, bound, page
from game.window.widgets.fields import CardChoice
from game.words import phrases
from game.words.language import tr


class CommanderScene(Scene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.controls.start_at("commander")
        if context.settings.commander not in COMMANDERS:
            context.settings.commander = next(iter(COMMANDERS))

    def layout(self, room: Box) -> Block:
        fleet, echo = self.session.force.fleet, self.session.rules.echo
        cards = {id: heraldry.commander_card(each, fleet, echo) for id, each in COMMANDERS.items()}
        chosen = bound(self.context.settings, "commander")
        choice = CardChoice("commander", phrases.charging(), "C", cards, *chosen)
        menu = Button("menu", tr("Menu"), Action.BACK, self.leads(To.PAUSE))
        go_on = page.forward(tr("Place the fleet"), self._appoint)
        return page.page(room, tr("Your commander"), "", choice, menu, go_on)

    def _appoint(self) -> None:
        self.session.appoint(COMMANDERS[self.context.settings.commander])
        self.go(To.BACK)


class RivalsScene(Scene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self._session = session

    def layout(self, room: Box) -> Block:
        session, cards = self._session, []
        for player, force in enumerate(map(session.rules.force, (0, 1))):
            if not force.commander:
                continue
            name = phrases.called(session.seats, player, 20)
            whose = Text(name, colour=theme.AMBER, align="centre", face=Face.BOLD)
            card = heraldry.commander_card(force.commander, force.fleet, session.rules.echo)
            cards.append(Panel(Stack(whose, card, gap=2)).wide(260))
        body, back = Wrap(*cards, gap=theme.GAP), page.back(self.leads(To.BACK))
        return page.page(room, tr("Commanders"), phrases.charging(), body, back)

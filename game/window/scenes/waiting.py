"""Waiting for the other player, on the network or at this screen."""

from functools import partial

from game.modes.lobby import Lobby
from game.net.address import NetworkError
from game.play.session import Session
from game.window.draw import Box, Face, theme
from game.window.platform.events import Action
from game.window.scenes.routes import To, stop_waiting
from game.window.scenes.scene import AtSeaScene, Context
from game.window.widgets import Block, Button, Image, Stack, Text, Wrap, heading, page
from game.words import phrases
from game.words.language import tr


class LobbyScene(AtSeaScene):
    def __init__(self, context: Context, lobby: Lobby) -> None:
        super().__init__(context)
        self.lobby = lobby
        self._place = 0
        """Which of the addresses is shown."""

    def _cancel(self) -> None:
        self.lobby.link.close()
        self.go(To.BACK)

    def work(self) -> None:
        try:
            if session := self.lobby.poll(self.context.rng, self.context.store):
                self.go(session)
        except NetworkError as reason:
            self._cancel()
            self.context.notice.say(str(reason))

    def layout_state(self) -> object:
        return self.lobby.link.directions(), self.lobby.advice, self.lobby.link.peer.caller

    def _at_the_door(self, room: Box, caller: str) -> Block:
        def answer(wanted: bool) -> None:
            if self.lobby.link.peer.caller == caller:  # and not whoever has taken their place
                self.lobby.link.peer.answer_the_door(wanted)

        buttons = [
            Button("refuse", tr("Turn away"), Action.BACK, partial(answer, False)),
            Button("admit", tr("Let them in"), "Y", partial(answer, True), primary=True),
        ]
        advice = tr("Anyone who can reach this computer can call. Is this your friend?")
        return _wait(room, tr("Hosting"), tr("Someone is calling:"), caller, advice, buttons)

    def _copy(self, code: str) -> None:
        self.context.send(code)

    def _next_place(self) -> None:
        self._place += 1

    def words(self, room: Box) -> Block:
        if caller := self.lobby.link.peer.caller:
            return self._at_the_door(room, caller)
        told = self.lobby.link.directions()
        place = told.places[self._place % len(told.places)] if told.places else ""
        buttons = [Button("cancel", tr("Cancel"), Action.BACK, self._cancel)]
        if told.copyable:
            copy = partial(self._copy, place)
            buttons.append(Button("copy", tr("Copy the code"), "C", copy, enabled=bool(place)))
        if len(told.places) > 1:
            buttons.append(Button("address", tr("Another address"), "A", self._next_place))
        shown, aside = place or tr("Getting a code…"), self.lobby.advice or told.aside
        return _wait(room, told.title, told.lead, shown, aside, buttons)


class WaitingScene(AtSeaScene):
    """This side's fleet is placed, and the other's is not."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self._session = session

    def work(self) -> None:
        if self._session.game:
            self.go(To.GAME)

    def layout_state(self) -> object:
        return self._session.opponent.contact.status

    def words(self, room: Box) -> Block:
        session, stop = self._session, stop_waiting(self._session, then=To.TITLE)
        other = phrases.player_name(session.seats[1])
        news = session.opponent.contact.status or tr("{name} is still placing ships.", name=other)
        toss = tr("A coin toss that neither side can steer decides who starts.")
        buttons = [
            Button("menu", tr("Menu"), Action.BACK, self.leads(To.PAUSE)),
            Button("stop", stop.deed, "W", self.leads(stop)),
        ]
        return _wait(room, tr("Fleet ready"), tr("Your layout is sealed."), news, toss, buttons)


class HandoverScene(AtSeaScene):
    """Covers the placement scene while two people swap places."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        assert session.placer is not None
        self._placer, self._other = session.seats[session.placer], session.seats[1 - session.placer]

    def words(self, room: Box) -> Block:
        turn = tr("It is your turn to place a fleet.")
        away = tr("{name}, look away!", name=phrases.player_name(self._other))
        later = tr("Once both fleets are placed, neither is shown, and you can both watch.")
        buttons = [
            Button("title", tr("Title screen"), Action.BACK, self.leads(To.TITLE)),
            page.forward(tr("Place my fleet"), self.leads(To.BACK)),
        ]
        return _wait(room, phrases.player_name(self._placer), turn, away, later, buttons)


def _wait(room: Box, title: str, lead: str, point: str, aside: str, buttons: list[Button]) -> Block:
    large = not page.cramped(room)
    return Stack(
        heading(title, 64 if large else 34),
        Image(lambda canvas, box: canvas.wash(box, theme.AMBER, 255, 160, 0)).tall(2),
        Text(lead, theme.LARGE_TEXT if large else theme.BODY_TEXT),
        Text(point, 36 if large else 24, theme.AMBER, face=Face.BOLD, lines=2),
        Text(aside, theme.BODY_TEXT if large else theme.SMALL_TEXT, theme.DIM),
        Wrap(*(button.tall(0, 52) for button in buttons), gap=theme.GAP),
        gap=2 * theme.GAP if large else theme.SMALL_GAP,
    )

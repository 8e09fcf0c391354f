"""Waiting for the other player, on the network or at this screen."""

from collections import deque
from functools import partial

from game.net.address import NetworkError, to_pass_on
from game.play.lobby import Lobby
from game.play.session import Session
from game.window.draw import Canvas
from game.window.scenes.routes import To, stop_waiting
from game.window.scenes.scene import AtSeaScene, Context
from game.window.widgets import Button, page


class LobbyScene(AtSeaScene):
    def __init__(self, context: Context, lobby: Lobby) -> None:
        super().__init__(context)
        self.lobby = lobby
        link = lobby.link
        self._addresses = deque(to_pass_on(link.address) if link.peer.hosting else [link.address])
        shown = [Button("cancel", page.WAIT_LEFT, "Cancel", "Esc", self._cancel)]
        if len(self._addresses) > 1:
            turn = partial(self._addresses.rotate, -1)
            shown.append(Button("address", page.WAIT_RIGHT, "Another address", "A", turn))
        self.offer(shown)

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

    def draw_words(self, canvas: Canvas) -> None:
        address, count = str(self._addresses[0]), len(self._addresses)
        if not self.lobby.link.peer.hosting:
            page.draw_wait(canvas, "Joining", "Calling", address, "")
            return
        several = f"This computer has {count} addresses; if one fails, try another. " * (count > 1)
        advice = f"{several}Across the internet, this needs a forwarded port or a VPN."
        lead = "Tell the other player to join at"
        page.draw_wait(canvas, "Hosting", lead, address, self.lobby.advice or advice)


class WaitingScene(AtSeaScene):
    """This side's fleet is placed, and the other's is not."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self._session = session
        stop = stop_waiting(session, then=To.TITLE)
        menu = Button("menu", page.WAIT_LEFT, "Menu", "Esc", self.leads(To.PAUSE))
        self.offer([menu, Button("stop", page.WAIT_RIGHT, stop.deed, "W", self.leads(stop))])

    def work(self) -> None:
        if self._session.game:
            self.go(To.GAME)

    def draw_words(self, canvas: Canvas) -> None:
        session = self._session
        news = session.status or f"{session.seats[1].name} is still placing ships."
        toss = "A coin toss that neither side can steer decides who starts."
        page.draw_wait(canvas, "Fleet ready", "Your layout is sealed.", news, toss)


class HandoverScene(AtSeaScene):
    """Covers the placement scene while two people swap places."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        assert session.placer is not None
        self._placer = session.seats[session.placer].name
        self._other = session.seats[1 - session.placer].name
        leave = Button("title", page.WAIT_LEFT, "Title screen", "Esc", self.leads(To.TITLE))
        ready = page.forward("Place my fleet", self.leads(To.BACK), page.WAIT_RIGHT)
        self.offer([leave, ready])

    def draw_words(self, canvas: Canvas) -> None:
        turn, away = "It is your turn to place a fleet.", f"{self._other}, look away!"
        later = "Once both fleets are placed, neither is shown, and you can both watch."
        page.draw_wait(canvas, self._placer, turn, away, later)

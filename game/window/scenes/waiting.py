"""Waiting for someone on another computer. Either wait can be cancelled."""

from collections import deque
from functools import partial
from typing import TYPE_CHECKING

from game.net.address import NetworkError, to_pass_on
from game.play.network import Lobby
from game.play.session import Session
from game.window.draw.canvas import Canvas
from game.window.scenes.at_sea import AtSeaScene
from game.window.scenes.confirm import ConfirmScene
from game.window.scenes.pause import PauseScene
from game.window.scenes.scene import Scene
from game.window.widgets import wait_page
from game.window.widgets.base import Button
from game.window.widgets.controls import Controls

if TYPE_CHECKING:
    from game.window.app import App


class LobbyScene(AtSeaScene):
    def __init__(self, app: "App", lobby: Lobby, back: Scene) -> None:
        super().__init__(app)
        self.lobby = lobby
        self._back = back
        link = lobby.link
        self._addresses = deque(to_pass_on(link.address) if link.peer.hosting else [link.address])
        buttons = [Button(wait_page.LEFT, "Cancel", "Esc", self._cancel)]
        if len(self._addresses) > 1:
            turn = partial(self._addresses.rotate, -1)
            buttons.append(Button(wait_page.RIGHT, "Another address", "A", turn))
        self.controls = Controls(app.audio, buttons)

    def _cancel(self) -> None:
        self.lobby.link.close()
        self.app.show(self._back)

    def work(self) -> None:
        try:
            if session := self.lobby.poll(self.app.rng, self.app.store):
                self.app.play(session)
        except NetworkError as reason:
            self._cancel()
            self.app.notice.say(str(reason))

    def draw_words(self, canvas: Canvas) -> None:
        address, count = str(self._addresses[0]), len(self._addresses)
        if not self.lobby.link.peer.hosting:
            wait_page.draw(canvas, "Joining", "Calling", address, "")
            return
        several = f"This computer has {count} addresses; if one fails, try another. " * (count > 1)
        advice = (
            self.lobby.advice
            or f"{several}Across the internet, this needs a forwarded port or a VPN."
        )
        wait_page.draw(canvas, "Hosting", "Tell the other player to join at", address, advice)


class WaitingScene(AtSeaScene):
    """This side's fleet is placed, and the other's is not."""

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self._session = session
        menu = Button(
            wait_page.LEFT, "Menu", "Esc", lambda: app.show(PauseScene(app, self, session))
        )
        stop = Button(wait_page.RIGHT, "Stop waiting", "W", self._ask_to_stop)
        self.controls = Controls(app.audio, [menu, stop])

    def _ask_to_stop(self) -> None:
        def stop() -> None:
            self._session.stop()
            self.app.show_title()

        warning = "The game will end with no winner."
        self.app.show(ConfirmScene(self.app, self, "Stop waiting", warning, stop))

    def work(self) -> None:
        if self._session.game:
            self.app.play(self._session)

    def draw_words(self, canvas: Canvas) -> None:
        session = self._session
        news = session.status or f"{session.seats[1].name} is still placing ships."
        toss = "A coin toss that neither side can steer decides who starts."
        wait_page.draw(canvas, "Fleet ready", "Your layout is sealed.", news, toss)

"""Waiting for the other player, on the network or at this screen."""

from game.play.session import Session
from game.window.draw import Box
from game.window.platform.events import Action
from game.window.scenes.routes import To, stop_waiting
from game.window.scenes.scene import AtSeaScene, Context
from game.window.widgets import Block, Button, page
from game.words import phrases
from game.words.language import tr


class WaitingScene(AtSeaScene):
    """This side's fleet is placed, and the other's is not."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self._session = session

    def work(self) -> None:
        if self._session.game:
            self.go(To.GAME)

    def layout_state(self) -> object:
        contact = self._session.opponent.contact
        return contact.status, contact.stuck

    def words(self, room: Box) -> Block:
        session, stop = self._session, stop_waiting(self._session, then=To.TITLE)
        other = phrases.player_name(session.seats[1])
        contact = session.opponent.contact
        news = contact.status or tr("{name} is still placing ships.", name=other)
        aside = tr("You can leave. The title will say when it is your move.")
        buttons = [
            Button("menu", tr("Menu"), Action.BACK, self.leads(To.PAUSE)),
            Button("title", tr("Title screen"), "T", self.leads(To.TITLE)),
            Button("stop", stop.deed, "W", self.leads(stop)),
        ]
        if contact.stuck:
            buttons.append(Button("by_hand", tr("By hand"), "H", self.leads(To.HAND), primary=True))
        return page.notice_board(
            room, tr("Fleet ready"), tr("Your layout is sealed."), news, aside, buttons
        )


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
        return page.notice_board(
            room, phrases.player_name(self._placer), turn, away, later, buttons
        )

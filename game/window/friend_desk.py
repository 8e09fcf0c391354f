"""The window's business with friends, which goes on whatever is on screen."""

from game.modes.lobby import Lobby
from game.net.address import NetworkError
from game.net.invitation import Arrived, arrived
from game.play.friends.correspondence import Correspondence
from game.play.friends.opponent import Friend
from game.play.session import Session
from game.window.scenes.routes import Route, To
from game.window.scenes.scene import Context
from game.words import phrases
from game.words.language import tr


class FriendDesk:
    """It attends to the game or the lobby that is open. In the menus, it watches them all."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._lobby: Lobby | None = None
        self.correspondence: Correspondence | None = None

    def follow(self, session: Session | None, lobby: Lobby | None) -> None:
        """These are what is open now. A lobby that has been left is closed."""
        opponent = session.opponent if session else None
        playing = opponent.correspondence if isinstance(opponent, Friend) else None
        left, self._lobby = self._lobby, lobby
        if left and left is not lobby and not (playing and left.correspondence is playing):
            left.close()
        self.correspondence = lobby.correspondence if lobby else playing

    def poll(self, session: Session | None, listed: bool) -> list[Route]:
        """Returns where that leads."""
        context = self._context
        if not (session or self._lobby):
            context.watch.poll(listed)
            return []
        context.watch.close()
        if self._lobby:
            try:
                game = self._lobby.poll(context.rng)
            except NetworkError as reason:
                context.notice.say(str(reason))
                return [To.OUT_OF_THE_LOBBY]
            if game and self._lobby.sought:  # it is spent, and would be in the way of the next
                context.settings.address = ""
            if game and game.placer is not None:
                rules, name = phrases.rules_and_sea(game.rules), phrases.player_name(game.seats[1])
                context.notice.say(tr("Against {name}: {rules}.", name=name, rules=rules))
            return [game] if game else []
        return self._attend(session) if session and session.online else []

    def _attend(self, session: Session) -> list[Route]:
        context, begun = self._context, session.game
        session.poll()
        if (signal := session.opponent.take_signal()) and context.settings.signals:
            context.notice.say(signal)
            context.audio.play("sonar")
        contact = session.opponent.contact
        if (self.correspondence and self.correspondence.taken_over) or (
            contact.called_off and not begun
        ):
            context.notice.say(contact.refusal or tr("The game has been called off."))
            return [To.TITLE, To.FRIENDS]
        return [rematch] if (rematch := session.rematch()) else []

    def read(self, text: str) -> Arrived | None:
        """None if it was a turn of the game that is open. Raises NetworkError."""
        if not (found := arrived(text)):
            raise NetworkError(tr("That is not an invitation or a turn."))
        letter, open = found.letter, self.correspondence
        if not (letter and open and letter.place == open.channel.place):
            return found
        heard = open.channel.heard, open.channel.signals_heard
        open.read(letter)
        if heard == (open.channel.heard, open.channel.signals_heard):
            raise NetworkError(open.refusal or tr("You have had that turn already."))
        return None

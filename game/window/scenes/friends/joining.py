"""Where an invitation's link leads. Nobody is contacted until the player agrees."""

from game.modes.lobby import Lobby
from game.net.address import NetworkError, relays_for, relays_in
from game.net.invitation import Arrived
from game.rules.names import MAX_NAME, plain_name
from game.rules.record import Seat
from game.window.draw import Box, theme
from game.window.scenes.routes import To
from game.window.scenes.scene import AtSeaScene, Context
from game.window.widgets import Block, Stack, Text, TextBox, Wrap, bound, heading, page
from game.words.friends import about_relays
from game.words.language import tr
from game.words.phrases import player_name


class JoiningScene(AtSeaScene):
    def __init__(self, context: Context, invitation: Arrived) -> None:
        """Raises NetworkError."""
        super().__init__(context)
        self._invitation, self._own_relays = invitation, relays_in(context.settings.relays)
        self._usual_name = plain_name(context.settings.profile_name) or "Guest"

    def words(self, room: Box) -> Block:
        large, name = not page.cramped(room), bound(self.context.settings, "name")
        buttons = page.back(self.leads(To.BACK)), page.forward(tr("Join the game"), self._join)
        relays = about_relays(relays_for(self._invitation.relays or self._own_relays))
        return Stack(
            heading(tr("You are invited"), 54 if large else 30),
            Text(
                tr("Place your fleet now, and take your turns whenever you like."), theme.LARGE_TEXT
            ),
            TextBox(
                "name", tr("Your name"), "1", *name, MAX_NAME, player_name(Seat(self._usual_name))
            ),
            Wrap(*(button.tall(0, 52) for button in buttons), gap=theme.GAP),
            Text(relays, theme.SMALL_TEXT, theme.DIM),
            gap=2 * theme.GAP if large else theme.GAP,
        )

    def _join(self) -> None:
        name = plain_name(self.context.settings.name) or self._usual_name
        try:
            self.go(Lobby.answer(name, self._invitation, self.context.store, self._own_relays))
        except NetworkError as reason:
            self.context.notice.say(str(reason))

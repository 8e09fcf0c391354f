"""Waiting for a friend to come, or to accept."""

from functools import lru_cache, partial

from game.modes.lobby import Lobby
from game.net.address import relays_for, to_pass_on
from game.net.sockets import SocketLink
from game.play.friends.correspondence import Correspondence
from game.window.draw import Box, Canvas, Face, theme
from game.window.platform.events import Action, Device
from game.window.scenes.routes import To
from game.window.scenes.scene import AtSeaScene, Context
from game.window.widgets import Beside, Block, Button, Image, Stack, Text, Wrap, heading, page
from game.words.friends import about_relays
from game.words.language import tr, tr_count


class LobbyScene(AtSeaScene):
    def __init__(self, context: Context, lobby: Lobby) -> None:
        super().__init__(context)
        self.lobby = lobby
        line = lobby.line
        self._addresses = to_pass_on(line.address) if line and line.peer.hosting else []

    def layout_state(self) -> object:
        lobby, correspondence = self.lobby, self.lobby.correspondence
        problem = correspondence and correspondence.link.problem
        return correspondence, problem, lobby.advice, lobby.line and lobby.line.peer.caller

    def words(self, room: Box) -> Block:
        lobby, correspondence = self.lobby, self.lobby.correspondence
        cancel = Button("cancel", tr("Cancel"), Action.BACK, self.leads(To.BACK))
        if line := lobby.line:
            return self._direct(room, line, cancel)
        if not correspondence and lobby.sought:
            return page.notice_board(
                room, tr("Joining"), tr("Calling this code:"), lobby.sought, "", [cancel]
            )
        if not correspondence:
            return page.notice_board(room, tr("Inviting"), "", tr("Getting a code…"), "", [cancel])
        back = page.back(self.leads(To.TITLE, To.FRIENDS))  # where it can be seen to stand
        by_hand = Button("by_hand", tr("By hand"), "H", self.leads(To.HAND))
        if not correspondence.channel.their_key:
            return self._invitation(room, correspondence, back, by_hand)
        waiting = tr("Waiting for {name}.", name=correspondence.name)
        aside = correspondence.link.problem or tr(
            "You can leave. The title will say when it is your move."
        )
        return page.notice_board(room, tr("Friends"), "", waiting, aside, [back, by_hand])

    def _invitation(
        self, room: Box, invitation: Correspondence, back: Button, by_hand: Button
    ) -> Block:
        site, problem = self.context.settings.site_address, invitation.link.problem
        large, code = not page.cramped(room), invitation.channel.code
        link = invitation.as_link(site, with_letter=bool(problem))
        label = tr("Send the link") if self.context.device is Device.TOUCH else tr("Copy the link")
        label = label if site else tr("Copy the words")
        send = partial(self.context.send, link if site or problem else code)
        lead = tr("Your friend types these words under Join a game:")
        small = theme.BODY_TEXT if large else theme.SMALL_TEXT
        aside = Text(
            about_relays(relays_for(invitation.link.route.relays)), theme.SMALLEST_TEXT, theme.DIM
        )
        square = None
        if problem:
            label = tr("Send by hand")
            advice = tr("Send the invitation by hand, and paste the reply.")
            aside = Text(f"{problem} {advice}", theme.SMALL_TEXT, theme.RED)
            by_hand = Button("paste", tr("Paste a turn"), "V", self.context.platform.paste)
        elif site:
            lead = tr("Scan this, send the link, or read out the words:")
            side = 240 if large or page.is_phone(room) else 150
            square = Image(partial(_draw_qr_code, link)).wide(side).tall(side, side)
        words = Text(code.replace("-", " "), 34 if large else 22, theme.AMBER, face=Face.BOLD)
        buttons = back, by_hand, Button("send", label, "C", send, primary=True)
        return Stack(
            heading(tr("Inviting"), 64 if large else 30),
            Text(lead, small),
            Beside(square, Stack(words, centred=True).wants(150), gap=2 * theme.GAP),
            Text(tr("It lasts a week, for one guest. You need not wait here."), small),
            aside,
            Wrap(*(button.tall(0, 52) for button in buttons), gap=theme.SMALL_GAP),
            gap=theme.GAP if large else theme.SMALL_GAP,
        )

    def _direct(self, room: Box, line: SocketLink, cancel: Button) -> Block:
        if caller := line.peer.caller:
            return _at_the_door(room, line, caller)
        if not line.peer.hosting:
            lead, door = tr("Calling this address:"), tr("The host will be asked to let you in.")
            return page.notice_board(room, tr("Joining"), lead, str(line.address), door, [cancel])
        aside, buttons = tr("Across the internet, this needs a forwarded port or a VPN."), [cancel]
        if len(self._addresses) > 1:
            several = tr_count(
                "This computer has {count} address.",
                "This computer has {count} addresses; if one fails, try another.",
                len(self._addresses),
            )
            aside = f"{several} {aside}"
            buttons.append(Button("address", tr("Another address"), "A", self._next_address))
        lead = tr("Tell the other player to join at this address:")
        place = str(self._addresses[0] if self._addresses else line.address)
        return page.notice_board(
            room, tr("Hosting"), lead, place, self.lobby.advice or aside, buttons
        )

    def _next_address(self) -> None:
        self._addresses.append(self._addresses.pop(0))


def _at_the_door(room: Box, line: SocketLink, caller: str) -> Block:
    def answer(wanted: bool) -> None:
        if line.peer.caller == caller:  # and not whoever has taken their place
            line.peer.answer_the_door(wanted)

    buttons = [
        Button("refuse", tr("Turn away"), Action.BACK, partial(answer, False)),
        Button("admit", tr("Let them in"), "Y", partial(answer, True), primary=True),
    ]
    advice = tr("Anyone who can reach this computer can call. Is this your friend?")
    return page.notice_board(
        room, tr("Hosting"), tr("Someone is calling:"), caller, advice, buttons
    )


def _draw_qr_code(link: str, canvas: Canvas, box: Box) -> None:
    canvas.squares(box, _qr_code(link))


@lru_cache(1)
def _qr_code(link: str) -> tuple[tuple[bool, ...], ...]:
    import qrcode

    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L)
    code.add_data(link)
    return tuple(map(tuple, code.get_matrix()))

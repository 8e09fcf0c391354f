"""How turns travel: by hand, and by which relays."""

from game.net.address import NetworkError, named_relays, relays_for, relays_in
from game.net.post import Post, RelayLink
from game.play.friends.correspondence import Correspondence
from game.window.draw import Box, theme
from game.window.scenes.routes import To
from game.window.scenes.scene import Context, Scene
from game.window.widgets import Block, Button, Stack, Text, TextBox, Wrap, bound, heading, page
from game.words.friends import what_relays_see
from game.words.language import tr

_LONGEST = 400


class HandScene(Scene):
    overlay = True

    def __init__(self, context: Context, correspondence: Correspondence) -> None:
        super().__init__(context)
        self._correspondence, link = correspondence, correspondence.link
        self._post = link.post if isinstance(link, RelayLink) else Post()

    def layout_state(self) -> object:
        return _states(self._post)

    def layout(self, room: Box) -> Block:
        met = self._correspondence.channel.their_key
        send = Button(
            "send", tr("Send my turn") if met else tr("Send by hand"), "C", self._send, primary=True
        )
        paste = Button("paste", tr("Paste a turn"), "V", self.context.platform.paste)
        how = tr("A turn can go through any messenger. Only your friend can read it.")
        return page.dialogue(
            room,
            620,
            heading(tr("By hand"), 32, align="centre"),
            Text(how, align="centre"),
            Wrap(send.tall(50), paste.tall(50), gap=theme.GAP),
            Stack(
                *(Text(line, theme.SMALLEST_TEXT, theme.DIM) for line in _states(self._post)), gap=0
            ),
            page.back(self.leads(To.BACK)),
        )

    def _send(self) -> None:
        site = self.context.settings.site_address
        self.context.send(self._correspondence.as_link(site, with_letter=True))


class RelaysScene(Scene):
    def layout_state(self) -> object:
        return _states(self.context.watch.post)

    def layout(self, room: Box) -> Block:
        settings, relays, ink = self.context.settings, self.context.watch.post.relays, theme.TEXT
        try:
            urls = relays_for(relays_in(settings.relays))
            lines = [f"{url}: {relays[url].state}" if url in relays else url for url in urls]
        except NetworkError as reason:
            lines, ink = [str(reason)], theme.RED
        own = TextBox(
            "relays",
            tr("Your own relays"),
            "1",
            *bound(settings, "relays"),
            _LONGEST,
            "ws://192.168.1.20:47030",
        )
        site = TextBox(
            "site", tr("The game's site"), "2", *bound(settings, "site"), _LONGEST, "https://…"
        )
        why = tr("With the address of the browser's game, an invitation from here is a link too.")
        in_browser = self.context.platform.is_browser
        body = Stack(
            Text(tr("New invitations use these:"), colour=theme.DIM),
            Stack(*(Text(line, theme.SMALL_TEXT, ink) for line in lines), gap=0),
            None if named_relays() else own,
            None if in_browser else Stack(site, Text(why, theme.SMALL_TEXT, theme.DIM), gap=2),
        )
        return page.page(
            room, tr("Relays"), what_relays_see(), body, page.back(self.leads(To.BACK))
        )


def _states(post: Post) -> list[str]:
    return [f"{relay.name}: {relay.state}" for relay in post.relays.values()]

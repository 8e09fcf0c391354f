"""Setting up a duel between two people: here, as a host, or as a guest."""

from pathlib import Path
from typing import NamedTuple

from game.net.address import DEFAULT_PORT, EVERY_NETWORK, Address, NetworkError
from game.play.honours.rewards import open_seas
from game.play.kinds import Hotseat
from game.play.lobby import Lobby
from game.play.rules_editor import RulesEditor
from game.rules.names import MAX_NAME, plain_name
from game.rules.record import Seat
from game.rules.refusals import NoLayout
from game.window.board.vignette import (
    CARRIER,
    CRUISER,
    DESTROYER,
    SUBMARINE,
    Prop,
    Vignette,
    vignette,
)
from game.window.draw import Box, theme
from game.window.scenes import Context, Scene
from game.window.scenes.routes import To, ToHouseRules
from game.window.scenes.setup import rules_form
from game.window.widgets import (
    Block,
    Panel,
    PictureChoice,
    Stack,
    Text,
    TextBox,
    Wrap,
    bound,
    heading,
    page,
)
from game.words.language import tr, tr_later
from game.words.refusals import explain


class _Way(NamedTuple):
    name: str
    about: str
    start: str
    player: str
    """The name of one who gives none. It is stored in English."""
    picture: Vignette


_WAYS = {
    "here": _Way(
        tr_later("One computer"),
        tr_later("Take turns at this screen. Neither of you sees the other's fleet."),
        tr_later("Place the fleets"),
        "Player 1",
        (Prop(DESTROYER, -1.9, 0, 12), Prop(SUBMARINE, 1.9, 0, 192)),
    ),
    "host": _Way(
        tr_later("Host a game"),
        tr_later("You pick the rules, and the other player calls this computer."),
        tr_later("Wait for a guest"),
        "Host",
        (Prop(CARRIER, 0, 0, 8),),
    ),
    "join": _Way(
        tr_later("Join a game"),
        tr_later("Call a player who is hosting, on this network or another."),
        tr_later("Call the host"),
        "Guest",
        (Prop(CRUISER, -2, 0.2, 8), Prop(CARRIER, 3.4, -0.2, 8)),
    ),
}
_SECOND_NAME = "Player 2"
_ANYWHERE = f"{EVERY_NETWORK}:{DEFAULT_PORT}"
_LONGEST_ADDRESS = 60


class TwoPlayerSetup(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        if context.settings.two_player_way not in _WAYS:
            context.settings.two_player_way = "here"
        self.editor = RulesEditor(*bound(context.settings, "two_player_rules"))

    @property
    def way(self) -> str:
        return self.context.settings.two_player_way

    @property
    def sea(self) -> str:
        return self.editor.rules.sea

    def layout(self, room: Box) -> Block:
        editor, way, name = self.editor, _WAYS[self.way], bound(self.context.settings, "name")
        cards = {
            id: (tr(each.name), tr(each.about), vignette(each.picture, each is way))
            for id, each in _WAYS.items()
        }
        aside = rules_form.ships(editor.rules.fleet, editor)
        last: Block = Stack(
            rules_form.rule_set_lines(editor, self.leads(ToHouseRules(editor))),
            rules_form.sea_line(editor, open_seas(self.context.store)),
        )
        if self.way == "join":
            fair_play = tr(
                "The host picks the rules. Your layout stays on this computer until the game ends;"
                " then each side checks that every answer was true."
            )
            aside, last = _how_to_join(), Text(fair_play, theme.SMALL_TEXT, theme.DIM)
        body = rules_form.form(
            room,
            aside,
            PictureChoice(
                "way", tr("Play on"), "P", cards, *bound(self.context.settings, "two_player_way")
            ),
            TextBox("name", tr("Your name"), "1", *name, MAX_NAME, tr(way.player)),
            self._second_box(),
            last,
        )
        note = tr("A duel with a friend, here or over a network.")
        start = page.forward(tr(way.start), self._start)
        return page.page(room, tr("Two players"), note, body, page.back(self.leads(To.BACK)), start)

    def _second_box(self) -> TextBox:
        everywhere = tr("{address} (every network)", address=_ANYWHERE)
        label, setting, longest, hint = {
            "here": (tr("Second name"), "second_name", MAX_NAME, tr(_SECOND_NAME)),
            "host": (tr("Listen at"), "listen_at", _LONGEST_ADDRESS, everywhere),
            "join": (tr("Host's address"), "address", _LONGEST_ADDRESS, tr("like 192.168.1.20")),
        }[self.way]
        return TextBox(setting, label, "2", *bound(self.context.settings, setting), longest, hint)

    def _start(self) -> None:
        settings, store, rules = self.context.settings, self.context.store, self.editor.rules
        name = plain_name(settings.name) or _WAYS[self.way].player
        try:
            if self.way == "here":
                seats = Seat(name), Seat(plain_name(settings.second_name) or _SECOND_NAME)
                self.go(Hotseat(rules, seats, fleet_file=self.editor.own_file))
            elif self.way == "join":
                self.go(Lobby.join(name, Address.parse(settings.address), store))
            else:
                address = Address.parse(settings.listen_at or _ANYWHERE, least_port=0)
                self.go(Lobby.host(name, rules, address, store))
        except (NetworkError, NoLayout) as reason:
            self.context.notice.say(explain(reason))

    def dropped(self, path: Path) -> None:
        self.editor.drop(path)


def _how_to_join() -> Block:
    steps = (
        tr("Your friend hosts a game, and waits for a guest."),
        tr("Their screen shows an address. Type it here."),
        tr("Call the host, and place your fleet."),
    )
    cards = (
        Stack(heading(tr("Step {number}", number=number), 24, theme.CYAN), Text(words), gap=2)
        for number, words in enumerate(steps, start=1)
    )
    return Wrap(*(Panel(card).wide(200) for card in cards), gap=theme.GAP)

"""Setting up a duel between two people: here, as a host, or as a guest."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.modes.lobby import Lobby
from game.net.address import (
    DEFAULT_PORT,
    EVERY_NETWORK,
    Address,
    NetworkError,
    relays_for,
    relays_in,
)
from game.net.codes import EXAMPLE
from game.net.invitation import arrived
from game.play.honours.rewards import open_seas
from game.play.profiles import Profile, everyone, identify, name_of
from game.play.rules_editor import RulesEditor
from game.play.setup import Setup
from game.rules import Rules
from game.rules.names import MAX_NAME, plain_name
from game.rules.record import Seat
from game.rules.refusals import NoLayout
from game.store.schema import guest
from game.window.board.vignette import (
    BATTLESHIP,
    CARRIER,
    CRUISER,
    DESTROYER,
    SUBMARINE,
    Prop,
    Vignette,
    vignette,
)
from game.window.draw import Box, theme
from game.window.scenes import Context
from game.window.scenes.routes import To, ToChallenge, ToHouseRules
from game.window.scenes.setup import handicap, rules_form
from game.window.scenes.setup.scene import Form, SetupScene
from game.window.widgets import (
    Beside,
    Block,
    Button,
    Choice,
    Panel,
    PictureChoice,
    Stack,
    Text,
    TextBox,
    bound,
    page,
)
from game.window.widgets.layout import Unseen
from game.words import phrases
from game.words.friends import about_relays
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
        tr_later("One screen"),
        tr_later("Take turns at this screen."),
        tr_later("Place the fleets"),
        "Player 1",
        (Prop(DESTROYER, -0.4, -0.7, 12), Prop(SUBMARINE, 0.4, 0.7, 192)),
    ),
    "invite": _Way(
        tr_later("Invite a friend"),
        tr_later("Send a link, and take your turns whenever you like."),
        tr_later("Invite"),
        "Host",
        (Prop(CARRIER, 0, 0, 8),),
    ),
    "join": _Way(
        tr_later("Join a game"),
        tr_later("With a friend's code, or a host's address."),
        tr_later("Join the game"),
        "Guest",
        (Prop(CRUISER, -1, 0.9, 8), Prop(BATTLESHIP, 0.5, -0.6, 8)),
    ),
    "host": _Way(
        tr_later("Host directly"),
        tr_later("On your own network, with no server."),
        tr_later("Wait for a guest"),
        "Host",
        (Prop(DESTROYER, 0, 0, 8),),
    ),
}
_SECOND_NAME = "Player 2"
_GUEST = "guest"
_ANYWHERE = f"{EVERY_NETWORK}:{DEFAULT_PORT}"
_LONGEST_ADDRESS, _LONGEST_MESSAGE = 60, 200


class TwoPlayerSetup(SetupScene):
    """With a `friend` who is known, there are only the rules to choose."""

    def __init__(self, context: Context, friend: ToChallenge | None = None) -> None:
        super().__init__(context)
        self._friend = friend
        self._ways = [id for id in _WAYS if not (id == "host" and context.platform.is_browser)]
        if context.settings.two_player_way not in self._ways:
            context.settings.two_player_way = "here"
        self.editor = RulesEditor(context.store, *bound(context.settings, "two_player_rules"))
        self._people = everyone(context.store)
        self._others = {each.id: each for each in self._people if each.id != context.store.id}

    @property
    def way(self) -> str:
        return "invite" if self._friend else self.context.settings.two_player_way

    @property
    def _slow(self) -> bool:
        return self.way == "invite" and self.context.settings.slow_game

    @property
    def _rules(self) -> Rules:
        return Rules.named("slow") if self._slow else self.editor.rules

    @property
    def sea(self) -> str:
        return self._rules.sea

    def layout_state(self) -> object:
        return bool(self.context.watch.friendships)

    def form(self, room: Box) -> Form:
        if self._friend:
            start = page.forward(tr("Offer a game"), self._start)
            return Form(self._shown(self._friend.name), self._options(room), None, start)
        settings, note = self.context.settings, tr("Your games, and whose move it is")
        friends = Button("friends", tr("Friends"), "F", self.leads(To.FRIENDS), note=note)
        ways = {id: _WAYS[id] for id in self._ways}
        cards = {
            id: (tr(way.name), tr(way.about), vignette(way.picture, id == self.way))
            for id, way in ways.items()
        }
        chosen = bound(settings, "two_player_way")
        name = *bound(settings, "name"), MAX_NAME, self._shown(self._usual_name)
        second = self._profile_choice() or self._second_line()
        usual = Stack(
            friends if self.context.watch.friendships else None,
            PictureChoice(
                "way",
                tr("A duel with a friend, here or over a network."),
                "P",
                cards,
                *chosen,
                page.is_phone(room),
            ),
            TextBox("name", tr("Your name"), "1", *name),
            second,
            rules_form.footnote(self._about(), None if self._by_relay else self.editor),
            None if second else Unseen(TextBox("name", tr("Your name"), "1", *name)),
            gap=theme.SMALL_GAP,
        )
        start = page.forward(tr(_WAYS[self.way].start), self._start)
        return Form(tr("Two players"), usual, lambda: self._options(room), start)

    @property
    def _by_relay(self) -> bool:
        return self.way in ("invite", "join") and not self._friend

    def _about(self) -> str:
        """Before a player goes online, they are told who will carry their turns."""
        if not self._by_relay:
            return rules_form.about(self.editor)
        try:
            return about_relays(relays_for(relays_in(self.context.settings.relays)))
        except NetworkError as reason:
            return str(reason)

    def _options(self, room: Box) -> Block:
        relays = None
        if self._by_relay:
            button = Button("relays", tr("Relays"), "L", self.leads(To.RELAYS))
            about = Text(self._about(), theme.SMALLEST_TEXT, theme.DIM).wants(300)
            relays = Beside(about, Stack(button, centred=True).wide(190))
        if relays and self.way == "join":
            return Panel(relays)
        ships = rules_form.ships(self._rules.fleet, None if self._slow else self.editor)
        evening = handicap.lines(self.context.settings, self._seats)
        guests_name = self._second_line() if self._profile_choice() else None
        return rules_form.form(room, ships, guests_name, *self._rules_lines(), evening, relays)

    def _rules_lines(self) -> Iterator[Block | None]:
        if self.way == "invite":
            paces = {True: tr("Slow game"), False: tr("Other rules")}
            yield Choice("pace", tr("Pace"), "W", paces, *bound(self.context.settings, "slow_game"))
        if self._slow:
            about = tr(
                "Echo, with three shots a turn. It takes about ten turns, whenever you each like."
            )
            yield Text(about, theme.SMALL_TEXT, theme.DIM)
        else:
            yield rules_form.rule_set_lines(self.editor, self.leads(ToHouseRules(self.editor)))
            yield rules_form.sea_line(self.editor, open_seas(self.context.store))

    @property
    def _usual_name(self) -> str:
        if self.way == "here":
            return name_of(self.context.store, self.context.settings)
        return plain_name(self.context.settings.profile_name) or _WAYS[self.way].player

    @property
    def _seats(self) -> tuple[Seat, Seat]:
        if self._friend:
            return Seat(self._friend.own_name), Seat(self._friend.name)
        settings = self.context.settings
        first = plain_name(settings.name) or self._usual_name
        if self.way != "here":
            return Seat(first), Seat(_WAYS["join"].player)
        second = self._against.name if self._against else plain_name(settings.second_name)
        return Seat(first), Seat(second or _SECOND_NAME)

    @property
    def _against(self) -> Profile | None:
        """None for a guest."""
        settings = self.context.settings
        if settings.against in (_GUEST, *self._others):
            return self._others.get(settings.against)
        if name := plain_name(settings.second_name):
            return self._others.get(identify([name], self._people, "")[0])
        return next(iter(self._others.values()), None)

    @property
    def _players(self) -> tuple[str, ...]:
        """The first seat is this profile's, unless it is given another profile's name."""
        own, (first, second) = self.context.store.id, self._seats
        rival = self._against.id if self._against else guest(second.name)
        (named,) = identify([first.name], [p for p in self._people if p.id != rival], own)
        return named if named in self._others else own, rival

    @staticmethod
    def _shown(name: str) -> str:
        return phrases.player_name(Seat(name))

    def _profile_choice(self) -> Block | None:
        if not (self.way == "here" and self._others):
            return None
        names = {id: self._shown(each.name) for id, each in self._others.items()}
        names[_GUEST] = tr("Guest")
        chosen = self._against.id if self._against else _GUEST
        choose = bound(self.context.settings, "against")[1]
        return Choice("profile", tr("Against"), "A", names, chosen, choose)

    def _second_line(self) -> Block | None:
        if self.way == "invite" or (self.way == "here" and self._against):
            return None
        everywhere = tr("{address} (every network)", address=_ANYWHERE)
        wanted = tr("Five words, or a link")
        if not self.context.platform.is_browser:
            wanted = tr("Five words, a link, or an address like {address}", address="192.168.1.20")
        label, setting, longest, hint = {
            "here": (tr("Second name"), "second_name", MAX_NAME, self._shown(_SECOND_NAME)),
            "host": (tr("Listen at"), "listen_at", _LONGEST_ADDRESS, everywhere),
            "join": (tr("Code or address"), "address", _LONGEST_MESSAGE, wanted),
        }[self.way]
        return TextBox(setting, label, "2", *bound(self.context.settings, setting), longest, hint)

    def _start(self) -> None:
        try:
            self.go(self._destination())
        except (NetworkError, NoLayout) as reason:
            self.context.notice.say(explain(reason))

    def _destination(self) -> Setup | Lobby:
        settings, store, name = self.context.settings, self.context.store, self._seats[0].name
        rules = handicap.with_handicap(self._rules, settings)
        if self._friend:
            return Lobby.challenge(store, self._friend.key, rules)
        match self.way:
            case "here":
                file, players = self.editor.own_file, self._players
                return Setup("hotseat", rules, self._seats, fleet_file=file, players=players)
            case "invite":
                return Lobby.invite(name, rules, store, relays_in(settings.relays))
            case "host":
                address = Address.parse(settings.listen_at or _ANYWHERE, least_port=0)
                return Lobby.host(name, rules, address, store)
        if found := arrived(settings.address):
            return Lobby.answer(name, found, store, relays_in(settings.relays))
        if self.context.platform.is_browser:
            raise NetworkError(tr("A code is five words, like {example}.", example=EXAMPLE))
        return Lobby.join(name, Address.parse(settings.address), store)

    def dropped(self, path: Path) -> None:
        self.in_options = True
        self.editor.drop(path)

"""Setting up a duel between two people: here, as a host, or as a guest."""

from pathlib import Path
from typing import NamedTuple

from game.modes.lobby import Lobby
from game.net.address import DEFAULT_PORT, EVERY_NETWORK, Address, NetworkError
from game.net.invitation import EXAMPLE, missing
from game.play.honours.rewards import open_seas
from game.play.profiles import Profile, everyone, identify, name_of
from game.play.rules_editor import RulesEditor
from game.play.setup import Setup
from game.rules.handicaps import HANDICAPS
from game.rules.names import MAX_NAME, plain_name
from game.rules.record import Seat
from game.rules.refusals import NoLayout
from game.store.schema import guest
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
    Choice,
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
from game.words import phrases
from game.words.language import tr, tr_data, tr_later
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
        tr_later("Take turns at this screen."),
        tr_later("Place the fleets"),
        "Player 1",
        (Prop(DESTROYER, -1.9, 0, 12), Prop(SUBMARINE, 1.9, 0, 192)),
    ),
    "invite": _Way(
        tr_later("Invite a friend"),
        tr_later("Get a short code, for a friend anywhere."),
        tr_later("Get a code"),
        "Host",
        (Prop(CARRIER, 0, 0, 8),),
    ),
    "join": _Way(
        tr_later("Join a game"),
        tr_later("With a friend's code, or a host's address."),
        tr_later("Call the host"),
        "Guest",
        (Prop(CRUISER, -2, 0.2, 8), Prop(CARRIER, 3.4, -0.2, 8)),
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
_LONGEST_ADDRESS = 60


class TwoPlayerSetup(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        if context.settings.two_player_way not in _WAYS or context.platform.is_browser:
            context.settings.two_player_way = "here"
        self.editor = RulesEditor(context.store, *bound(context.settings, "two_player_rules"))
        self._people = everyone(context.store)
        self._others = {each.id: each for each in self._people if each.id != context.store.id}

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
        if self.way == "here":
            aside = Stack(Panel(self._handicap()), aside)
        ways = PictureChoice(
            "way", tr("Play on"), "P", cards, *bound(self.context.settings, "two_player_way")
        )
        body = rules_form.form(
            room,
            aside,
            None if self.context.platform.is_browser else ways,
            TextBox("name", tr("Your name"), "1", *name, MAX_NAME, self._shown(self._usual_name)),
            self._profile_choice(),
            self._second_line(),
            last,
        )
        note = tr("A duel with a friend, here or over a network.")
        note = tr(way.about) if self.context.platform.is_browser else note
        start = page.forward(tr(way.start), self._start)
        return page.page(room, tr("Two players"), note, body, page.back(self.leads(To.BACK)), start)

    @property
    def _usual_name(self) -> str:
        if self.way == "here":
            return name_of(self.context.store, self.context.settings)
        return plain_name(self.context.settings.profile_name) or _WAYS[self.way].player

    @property
    def _seats(self) -> tuple[Seat, Seat]:
        settings = self.context.settings
        first = plain_name(settings.name) or self._usual_name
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

    @property
    def _helped(self) -> int:
        return 1 if self.context.settings.helped else 0

    def _handicap(self) -> Block:
        settings = self.context.settings
        sorts = {"": tr("None")} | {id: tr_data(each.name) for id, each in HANDICAPS.items()}
        line = Choice("handicap", tr("Handicap"), "K", sorts, *bound(settings, "handicap"), 0)
        if not (handicap := HANDICAPS.get(settings.handicap)):
            return line
        names = {player: phrases.called(self._seats, player, 12) for player in (0, 1)}
        helped = Choice("helped", tr("To help"), "T", names, *bound(settings, "helped"), 0)
        about = Text(tr(handicap.summary, name=names[self._helped]), theme.SMALL_TEXT, theme.DIM)
        return Stack(line, helped, about, gap=theme.SMALL_GAP)

    def _second_line(self) -> Block | None:
        if self.way == "here" and self._against:
            return None
        if self.way == "invite":
            advice = missing()
            words = tr("No account is needed. Moves go encrypted through a server.")
            return Text(advice or words, theme.SMALL_TEXT, theme.RED if advice else theme.DIM)
        either = tr("like {code} or {address}", code=EXAMPLE, address="192.168.1.20")
        everywhere = tr("{address} (every network)", address=_ANYWHERE)
        label, setting, longest, hint = {
            "here": (tr("Second name"), "second_name", MAX_NAME, self._shown(_SECOND_NAME)),
            "host": (tr("Listen at"), "listen_at", _LONGEST_ADDRESS, everywhere),
            "join": (tr("Code or address"), "address", _LONGEST_ADDRESS, either),
        }[self.way]
        return TextBox(setting, label, "2", *bound(self.context.settings, setting), longest, hint)

    def _start(self) -> None:
        settings, store, rules = self.context.settings, self.context.store, self.editor.rules
        name = self._seats[0].name
        try:
            if self.way == "here":
                if handicap := HANDICAPS.get(settings.handicap):
                    rules = handicap.give(rules, self._helped)
                file, players = self.editor.own_file, self._players
                self.go(Setup("hotseat", rules, self._seats, fleet_file=file, players=players))
            elif self.way == "invite":
                self.go(Lobby.invite(name, rules))
            elif self.way == "join":
                self.go(Lobby.call(name, settings.address, store))
            else:
                address = Address.parse(settings.listen_at or _ANYWHERE, least_port=0)
                self.go(Lobby.host(name, rules, address, store))
        except (NetworkError, NoLayout) as reason:
            self.context.notice.say(explain(reason))

    def dropped(self, path: Path) -> None:
        self.editor.drop(path)


def _how_to_join() -> Block:
    steps = (
        tr("Your friend chooses Invite a friend."),
        tr("Their screen shows a code. Type or paste it here."),
        tr("Call the host, and place your fleet."),
    )
    cards = (
        Stack(heading(tr("Step {number}", number=number), 24, theme.CYAN), Text(words), gap=2)
        for number, words in enumerate(steps, start=1)
    )
    return Wrap(*(Panel(card).wide(200) for card in cards), gap=theme.GAP)

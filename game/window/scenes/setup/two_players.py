"""Setting up a duel between two people: here, as a host, or as a guest."""

from pathlib import Path

from game.net.address import DEFAULT_PORT, EVERY_NETWORK, Address, NetworkError
from game.play.kinds import Hotseat
from game.play.lobby import Lobby
from game.play.rules_editor import RulesEditor
from game.rules.names import MAX_NAME, plain_name
from game.rules.record import Seat
from game.rules.refusals import NoLayout
from game.window.board import vignette
from game.window.board.vignette import CARRIER, CRUISER, DESTROYER, SUBMARINE, Prop
from game.window.draw import Canvas, Face, theme
from game.window.scenes import Context, Scene
from game.window.scenes.routes import To, ToHouseRules
from game.window.scenes.setup import rules_form
from game.window.widgets import PictureChoice, TextBox, Widget, bound, page
from game.words.refusals import explain

_WAYS = {"here": "One computer", "host": "Host", "join": "Join"}
_CARDS: dict[str, tuple[str, vignette.Vignette]] = {
    "here": (
        "Take turns at this screen. Neither of you sees the other's fleet.",
        (Prop(DESTROYER, -1.9, 0, 12), Prop(SUBMARINE, 1.9, 0, 192)),
    ),
    "host": (
        "You pick the rules, and the other player calls this computer.",
        (Prop(CARRIER, 0, 0, 8),),
    ),
    "join": (
        "Call a player who is hosting, on this network or another.",
        (Prop(CRUISER, -2, 0.2, 8), Prop(CARRIER, 3.4, -0.2, 8)),
    ),
}
_STARTS = {"here": "Place the fleets", "host": "Wait for a guest", "join": "Call the host"}
_NAMES = {"here": "Player 1", "host": "Host", "join": "Guest"}
_SECOND_NAME = "Player 2"
_ANYWHERE = f"{EVERY_NETWORK}:{DEFAULT_PORT}"
_LONGEST_ADDRESS = 60
_INNER = page.FORM.inset(24, 12)
_NAME, _SECOND, _RULES = page.row_boxes(_INNER.moved(0, 240), 3, pitch=52)
_FAIR_PLAY = (
    "The host picks the rules. Your layout stays on this computer until the game ends;"
    " then each side checks that every answer was true."
)
_JOINING = (
    "Your friend chooses Host, and waits for a guest.",
    "Their screen shows an address. Type it here.",
    "Call the host, and place your fleet.",
)


class TwoPlayerSetup(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.way = "here"
        self.listen_at = ""
        self.editor = RulesEditor()
        self.offer(self._widgets())

    def _widgets(self) -> list[Widget]:
        settings, everywhere = self.context.settings, f"{_ANYWHERE} (every network)"
        label, owner, field, longest, hint = {
            "here": ("Second name", settings, "second_name", MAX_NAME, _SECOND_NAME),
            "host": ("Listen at", self, "listen_at", _LONGEST_ADDRESS, everywhere),
            "join": ("Host's address", settings, "address", _LONGEST_ADDRESS, "like 192.168.1.20"),
        }[self.way]
        box, pictures = _INNER.strip(0, 228), vignette.picture_cards(_CARDS, self.context)
        get, put, name = lambda: self.way, self._set_way, bound(settings, "name")
        rules = rules_form.rule_set_row(self.editor, _RULES, self.leads(ToHouseRules(self.editor)))
        return [
            PictureChoice("way", box, "Play on", "P", _WAYS, get, put, pictures),
            TextBox("name", _NAME, "Your name", "1", *name, MAX_NAME, _NAMES[self.way]),
            TextBox(field, _SECOND, label, "2", *bound(owner, field), longest, hint),
            *(rules if self.way != "join" else []),
            page.back(self.leads(To.BACK)),
            page.forward(_STARTS[self.way], self._start),
        ]

    def _set_way(self, way: str) -> None:
        self.way = way
        self.offer(self._widgets(), again=True)

    def _start(self) -> None:
        settings, store, rules = self.context.settings, self.context.store, self.editor.rules
        name = plain_name(settings.name) or _NAMES[self.way]
        try:
            if self.way == "here":
                seats = Seat(name), Seat(plain_name(settings.second_name) or _SECOND_NAME)
                self.go(Hotseat(rules, seats, fleet_file=self.editor.own_file))
            elif self.way == "join":
                self.go(Lobby.join(name, Address.parse(settings.address), store))
            else:
                address = Address.parse(self.listen_at or _ANYWHERE, least_port=0)
                self.go(Lobby.host(name, rules, address, store))
        except (NetworkError, NoLayout) as reason:
            self.context.notice.say(explain(reason))

    def dropped(self, path: Path) -> None:
        self.editor.drop(path)

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, "Two players", "A duel with a friend, here or over a network.")
        canvas.panel(page.FORM)
        if self.way == "join":
            page.draw_row_note(canvas, _SECOND, _FAIR_PLAY)
            _draw_joining(canvas)
        else:
            page.draw_row_note(canvas, _RULES, *rules_form.summary(self.editor))
            rules_form.draw_fleet(canvas, self.editor)
        self.controls.draw(canvas)


def _draw_joining(canvas: Canvas) -> None:
    cards = page.ASIDE.rows(len(_JOINING), theme.GAP)
    for number, (card, words) in enumerate(zip(cards, _JOINING, strict=True), start=1):
        canvas.panel(card)
        inner = card.inset(20, 16)
        canvas.text(f"STEP {number}", inner.strip(0, 34), 26, theme.CYAN, face=Face.TITLE)
        canvas.text(words, inner.strip(42, 76), 19, top=True)

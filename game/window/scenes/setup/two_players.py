"""Setting up a duel between two people: here, as a host, or as a guest."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.net.address import DEFAULT_PORT, EVERY_NETWORK, Address, NetworkError
from game.play.network import Lobby
from game.rules import modes
from game.rules.names import MAX_NAME, plain_name
from game.rules.seats import Seat
from game.rules.shuffle import NoLayout
from game.window.board.vignette import CARRIER, CRUISER, DESTROYER, SUBMARINE, Prop, Vignette
from game.window.draw import theme
from game.window.draw.canvas import Canvas
from game.window.draw.theme import Face
from game.window.scenes.scene import Scene
from game.window.scenes.setup.house_rules import HouseRulesScene
from game.window.scenes.setup.rules_form import RulesForm
from game.window.scenes.waiting import LobbyScene
from game.window.widgets import page
from game.window.widgets.base import Button, Widget, bound
from game.window.widgets.controls import Controls
from game.window.widgets.picture_choice import PictureChoice
from game.window.widgets.text_box import TextBox

if TYPE_CHECKING:
    from game.window.app import App

_WAYS = {"here": "One computer", "host": "Host", "join": "Join"}
_CARDS: dict[str, tuple[str, Vignette]] = {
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
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.way = "here"
        self.listen_at = ""
        self.form = RulesForm()
        self.controls = Controls(app.audio, self._widgets())

    def _widgets(self) -> list[Widget]:
        app, settings = self.app, self.app.settings
        everywhere = f"{_ANYWHERE} (every network)"
        label, owner, field, longest, hint = {
            "here": ("Second name", settings, "second_name", MAX_NAME, _SECOND_NAME),
            "host": ("Listen at", self, "listen_at", _LONGEST_ADDRESS, everywhere),
            "join": ("Host's address", settings, "address", _LONGEST_ADDRESS, "like 192.168.1.20"),
        }[self.way]
        rules = self.form.summary_row(
            _RULES, lambda: app.show(HouseRulesScene(app, self.form, self))
        )
        return [
            PictureChoice(
                _INNER.strip(0, 228),
                "Play on",
                "P",
                _WAYS,
                lambda: self.way,
                self._set_way,
                _CARDS,
                lambda: app.ambient_frame,
            ),
            TextBox(_NAME, "Your name", "1", *bound(settings, "name"), MAX_NAME, _NAMES[self.way]),
            TextBox(_SECOND, label, "2", *bound(owner, field), longest, hint),
            *(rules if self.way != "join" else []),
            Button(page.BACK, "Back", "Esc", app.show_title),
            Button(page.FORWARD, _STARTS[self.way], "Enter", self._start, primary=True),
        ]

    def _set_way(self, way: str) -> None:
        self.way = way
        self.controls = Controls(self.app.audio, self._widgets(), carry_on_from=self.controls)

    def _start(self) -> None:
        app, settings = self.app, self.app.settings
        name = plain_name(settings.name) or _NAMES[self.way]
        try:
            if self.way == "here":
                second = plain_name(settings.second_name) or _SECOND_NAME
                setup = self.form.setup(Seat(name), Seat(second))
                app.start(replace(setup, mode=modes.hotseat(setup.mode)))
            else:
                app.show(LobbyScene(app, self._lobby(name), self))
        except (NetworkError, NoLayout) as reason:
            app.notice.say(str(reason))

    def _lobby(self, name: str) -> Lobby:
        if self.way == "join":
            return Lobby.join(name, Address.parse(self.app.settings.address), self.app.store)
        address = Address.parse(self.listen_at or _ANYWHERE, least_port=0)
        return Lobby.host(name, self.form.mode, address, self.app.store)

    def dropped(self, path: Path) -> None:
        self.form.drop(path)

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, "Two players", "A duel with a friend, here or over a network.")
        canvas.panel(page.FORM)
        if self.way == "join":
            page.draw_row_note(canvas, _SECOND, _FAIR_PLAY)
            _draw_joining(canvas)
        else:
            page.draw_row_note(canvas, _RULES, *self.form.summary)
            self.form.draw_fleet(canvas)
        self.controls.draw(canvas)


def _draw_joining(canvas: Canvas) -> None:
    cards = page.fleet_area(0).rows(len(_JOINING), theme.GAP)
    for number, (card, words) in enumerate(zip(cards, _JOINING, strict=True), start=1):
        canvas.panel(card)
        inner = card.inset(20, 16)
        canvas.text(f"STEP {number}", inner.strip(0, 34), 26, theme.CYAN, face=Face.TITLE)
        canvas.text(words, inner.strip(42, 76), 19, top=True)

"""Setting up a duel between two people: here, as a host, or as a guest."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.net.address import DEFAULT_PORT, EVERY_NETWORK, Address, NetworkError
from game.net.messages import plain
from game.play.network import Lobby
from game.rules import modes
from game.rules.seats import Seat
from game.rules.shuffle import NoLayout
from game.window import theme
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.scenes.scene import Scene
from game.window.scenes.waiting import LobbyScene
from game.window.ui import page
from game.window.ui.controls import Controls
from game.window.ui.rules_form import RulesForm
from game.window.ui.text_box import TextBox
from game.window.ui.widgets import Button, Choice, Widget

if TYPE_CHECKING:
    from game.window.app import App

_WAYS = {"here": "One computer", "host": "Host", "join": "Join"}
_NOTES = {
    "here": "Take turns at this screen. Neither of you sees the other's fleet.",
    "host": "You pick the rules, and the other player calls this computer.",
    "join": "Type the address that the host's screen shows.",
}
_STARTS = {"here": "Place the fleets", "host": "Wait for a guest", "join": "Call the host"}
_LONGEST_NAME = 20
_LONGEST_ADDRESS = 60


def _text_box(box: Box, label: str, key: str, owner: object, field: str, longest: int) -> TextBox:
    get, put = partial(getattr, owner, field), partial(setattr, owner, field)
    return TextBox(box, label, key, get, put, longest)


class TwoPlayerSetup(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.way = "here"
        self.listen_at = f"{EVERY_NETWORK}:{DEFAULT_PORT}"
        self.form = RulesForm()
        self.controls = Controls(app.audio, self._widgets())

    def _widgets(self) -> list[Widget]:
        settings = self.app.settings
        way, first, second, *rules = page.FORM.inset(24, 14).rows(3 + RulesForm.ROWS, 9)

        if self.way == "here":
            other = _text_box(second, "Second name", "2", settings, "second_name", _LONGEST_NAME)
        elif self.way == "host":
            other = _text_box(second, "Listen at", "2", self, "listen_at", _LONGEST_ADDRESS)
        else:
            other = _text_box(second, "Host's address", "2", settings, "address", _LONGEST_ADDRESS)
            other.hint = "like 192.168.1.20"
        return [
            Choice(way, "Play on", "P", _WAYS, lambda: self.way, self._set_way),
            _text_box(first, "Your name", "1", settings, "name", _LONGEST_NAME),
            other,
            *(self.form.widgets(rules) if self.way != "join" else []),
            Button(page.BACK, "Back", "Esc", self.app.show_title),
            Button(page.FORWARD, _STARTS[self.way], "Enter", self._start, primary=True),
        ]

    def _set_way(self, way: str) -> None:
        self.way = way
        self.controls = Controls(self.app.audio, self._widgets(), carry_on_from=self.controls)

    def _start(self) -> None:
        app, settings = self.app, self.app.settings
        name = plain(settings.name.strip() or "Player 1")
        try:
            if self.way == "here":
                second = plain(settings.second_name.strip() or "Player 2")
                setup = self.form.setup(Seat(name), Seat(second))
                app.start(replace(setup, mode=modes.hotseat(setup.mode)))
            else:
                app.show(LobbyScene(app, self._lobby(name), self))
        except (NetworkError, NoLayout) as reason:
            app.notice.say(str(reason))

    def _lobby(self, name: str) -> Lobby:
        if self.way == "join":
            return Lobby.join(name, Address.parse(self.app.settings.address))
        return Lobby.host(name, self.form.mode, Address.parse(self.listen_at, least_port=0))

    def dropped(self, path: Path) -> None:
        self.form.drop(path)

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, "Two players", _NOTES[self.way])
        canvas.panel(page.FORM)
        if self.way == "join":
            about = (
                "The host picks the rules. Your layout stays on this computer until the game ends;"
                " then each side checks that every answer was true."
            )
            canvas.text(about, page.FORM.inset(90, 0).strip(200, 200), 21, theme.DIM, "centre")
            canvas.picture("icon", page.fleet_area(0).centre, 200)
        else:
            self.form.draw(canvas, page.fleet_area(len(self.form.mode.fleet)), page.NOTE)
        self.controls.draw(canvas)

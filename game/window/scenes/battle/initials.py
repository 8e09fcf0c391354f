"""Signing the top ten."""

from string import ascii_uppercase

from game.play.session import Session
from game.window.draw import Box, theme
from game.window.platform.events import Action, Device, Event, Key
from game.window.scenes import Context, Scene, To
from game.window.scenes.battle.result_panel import best_runs
from game.window.widgets import Beside, Block, Button, Panel, Row, Stack, heading, page
from game.window.widgets.letters import letter_keys
from game.words.language import tr


class InitialsScene(Scene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        logbook = session.ending().logbook
        assert session.slot.id and logbook
        self._runs, self._game = logbook.best, session.slot.id
        self.letters = list(context.settings.initials.ljust(3, "A")[:3])
        self._slot = 0
        if context.device is Device.GAMEPAD:
            self.controls.start_at("A")

    def _type(self, letter: str) -> None:
        self.letters[self._slot] = letter
        self._slot = (self._slot + 1) % 3

    def _back(self) -> None:
        self._slot = (self._slot - 1) % 3

    def _sign(self) -> None:
        self.context.settings.initials = "".join(self.letters)
        self.context.store.sign(self._game, self.context.settings.initials)
        self.go(To.BACK)

    def handle(self, event: Event) -> None:
        match event:
            case Key(name) if name.isascii() and name.isalnum():
                self._type(name)
                self.context.audio.play("click")
            case Action.BACKSPACE | Action.TURN:
                self._back()
            case Action.BACK:
                self._sign()
            case _:
                super().handle(event)

    def layout_state(self) -> object:
        return self._slot

    def layout(self, room: Box) -> Block:
        size, signed = 30 if page.cramped(room) else 90, "".join(self.letters)
        slots = [_slot(letter, size, n == self._slot) for n, letter in enumerate(self.letters)]
        keys = letter_keys(ascii_uppercase, self._type, across=9)
        signing = Stack(Row(Block(), *slots, Block()), keys, gap=page.margin(room))
        runs = [r._replace(initials=signed) if r.id == self._game else r for r in self._runs]
        body = Beside(signing.wants(480), best_runs(runs, self._game).wide(380), gap=40)
        key = Action.TURN if self.context.device is Device.GAMEPAD else Action.DELETE
        back = Button("back", tr("Back one"), key, self._back, repeats=True)
        note = tr("Type three initials, or choose them.")
        sign = page.forward(tr("Sign"), self._sign)
        return page.page(room, tr("A top-ten run"), note, body, back, sign)


def _slot(letter: str, size: float, lit: bool) -> Block:
    fill, edge = (theme.AMBER_DARK, theme.AMBER) if lit else (theme.PANEL, theme.LINE)
    return Panel(heading(letter, size, theme.AMBER, "centre"), fill, edge, pad=4).wide(1.5 * size)

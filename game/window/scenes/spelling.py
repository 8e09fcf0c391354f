"""Writing a name or an address with a gamepad or a finger."""

from string import ascii_lowercase, digits

from game.window.draw import Box, theme
from game.window.platform.events import Action, Device, Event, Key
from game.window.scenes import Context, Scene
from game.window.scenes.routes import To, ToSpelling
from game.window.widgets import Block, Button, Panel, Stack, Text, Wrap, page
from game.window.widgets.letters import letter_keys
from game.words.language import tr

_LETTERS = f"{ascii_lowercase}.:-'{digits}"


class SpellingScene(Scene):
    """A word starts with a capital, unless the player says otherwise."""

    def __init__(self, context: Context, asked: ToSpelling) -> None:
        super().__init__(context)
        self._asked = asked
        self._set(asked.text)
        self.controls.start_at("A")

    def _set(self, text: str) -> None:
        self._text = text[: self._asked.longest]
        self._capitals = self._text[-1:] in ("", " ")
        self._asked.change(self._text)
        self.refresh()

    def _write(self, letter: str) -> None:
        self._set(self._text + letter)

    def _erase(self) -> None:
        self._set(self._text[:-1])

    def _change_case(self) -> None:
        self._capitals = not self._capitals

    def handle(self, event: Event) -> None:
        match event:
            case Key(name, shift):
                self._write(name if shift or self._capitals else name.lower())
            case Action.BACKSPACE:
                self._erase()
            case Action.SELECT if self.context.device is Device.DESK:
                self._write(" ")
            case Action.BACK | Action.ACCEPT:
                self.go(To.BACK)
            case _:
                super().handle(event)

    def layout(self, room: Box) -> Block:
        written = Panel(Text(f"{self._text}_", theme.LARGE_TEXT), theme.NIGHT, theme.AMBER)
        keys = letter_keys(_LETTERS.upper() if self._capitals else _LETTERS, self._write, across=10)
        tools = Wrap(
            Button("case", tr("Capitals"), "", self._change_case, lit=self._capitals),
            Button("space", tr("Space"), "", lambda: self._write(" ")),
        )
        key = Action.TURN if self.context.device is Device.GAMEPAD else Action.BACKSPACE
        erase = Button("erase", tr("Erase"), key, self._erase, repeats=True)
        done = page.forward(tr("Done"), self.leads(To.BACK))
        body = Stack(keys, tools, gap=theme.SMALL_GAP)
        return page.page(room, self._asked.label, "", body, erase, done, top=written)

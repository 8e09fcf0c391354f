"""Signing the top ten, by mouse or by keys."""

from functools import partial
from string import ascii_uppercase

from game.play.kinds.arcade import top_ten
from game.play.session import Session
from game.window.draw import Box, Canvas, Face, theme
from game.window.platform.events import Event, Key
from game.window.scenes import Context, Scene, To
from game.window.scenes.battle.result_panel import draw_top_ten
from game.window.widgets import Button, page

_SLOTS = Box(190, 160, 420, 150).columns(3, 18)
_KEYBOARD = Box(100, 350, 600, 230)


class InitialsScene(Scene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        assert session.slot.id
        self._runs, self._game = top_ten(context.store), session.slot.id
        self.letters = list(context.settings.initials.ljust(3, "A")[:3])
        self._slot = 0
        boxes = [key for row in _KEYBOARD.rows(3, 8) for key in row.columns(9, 8)]
        keys = [
            Button(letter, box, letter, "", partial(self._type, letter), plain=True, repeats=True)
            for box, letter in zip(boxes, ascii_uppercase, strict=False)
        ]
        back = Button("back", page.BACK, "Back one", "Del", self._back, repeats=True)
        self.offer([*keys, back, page.forward("Sign", self._sign)], menu=False)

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
            case Key(name) if len(name) == 1 and name.isascii() and name.isalnum():
                self._type(name)
                self.context.audio.play("click")
            case Key("Backspace" | "Left"):
                self._back()
            case Key("Esc"):
                self._sign()
            case _:
                super().handle(event)

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, "A top-ten run", "Type three initials, or click them.")
        for index, (box, letter) in enumerate(zip(_SLOTS, self.letters, strict=True)):
            lit = index == self._slot
            fill, edge = (theme.AMBER_DARK, theme.AMBER) if lit else (theme.PANEL, theme.LINE)
            canvas.panel(box, fill, edge, 2)
            canvas.text(letter, box, 100, theme.AMBER, "centre", Face.TITLE)
        signed = "".join(self.letters)
        runs = [r._replace(initials=signed) if r.id == self._game else r for r in self._runs]
        draw_top_ten(canvas, page.BODY.part(page.BODY.w - 440, 440), runs, self._game)
        self.controls.draw(canvas)

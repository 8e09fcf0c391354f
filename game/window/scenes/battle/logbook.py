"""A run, looked back on: its route, its build and its place."""

from functools import partial

from game.play.kinds.waves import top_ten
from game.play.session import Session
from game.window.board import heraldry
from game.window.board.perks import perk_list
from game.window.board.postcard import draw_postcard
from game.window.draw import Box, Canvas, theme
from game.window.platform import clipboard
from game.window.scenes import Context, Scene, To
from game.window.scenes.battle.result_panel import best_runs
from game.window.widgets import (
    Beside,
    Block,
    Button,
    Image,
    Panel,
    Stack,
    Text,
    Wrap,
    caption,
    heading,
    page,
)
from game.words.language import digits, tr


class LogbookScene(Scene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self._session = session

    def enter(self) -> None:
        self._ending = self._session.ending()
        self._runs = top_ten(self.context.store, self._session.kind.id)

    def _copy(self) -> None:
        text = self._ending.share
        self.context.notice.say(tr("Copied, ready to paste.") if clipboard.copy(text) else text)

    def layout(self, room: Box) -> Block:
        ending, logbook = self._ending, self._ending.logbook
        assert logbook
        facts = [(tr("Score"), digits(ending.score)), *ending.facts[1:]]
        stops = [
            _stop(n, *stop, n == len(logbook.route)) for n, stop in enumerate(logbook.route, 1)
        ]
        story = Stack(
            Wrap(*(_fact(*fact) for fact in facts)),
            Wrap(*stops, *(Block() for _ in range(4 - len(stops)))),
            perk_list(self._session.rules.perks),
        )
        copy = Button("copy", tr("Copy the result"), "C", self._copy)
        table = Stack(best_runs(self._runs, self._session.slot.id), copy)
        body = Beside(story.wants(480), table.wide(300), gap=20)
        onward = To.INITIALS if logbook.step.id == "sign" else To.ANOTHER_GAME
        buttons = (
            page.back(self.leads(To.BACK)),
            page.forward(logbook.step.label, self.leads(onward)),
        )
        return page.page(room, tr("The logbook"), ending.summary, body, *buttons)


def _fact(name: str, value: str) -> Block:
    return Panel(
        Stack(caption(name), heading(value, 24, theme.AMBER, "centre"), gap=0), pad=6
    ).wide(170)


def _stop(number: int, sea: str, id: str, name: str, last: bool) -> Block:
    picture = Image(partial(_draw_stop, number, sea, id, last)).tall(44, 72)
    return Stack(picture, Text(name, theme.SMALLEST_TEXT, align="centre"), gap=1).wide(132)


def _draw_stop(number: int, sea: str, id: str, last: bool, canvas: Canvas, box: Box) -> None:
    draw_postcard(canvas, box, sea)
    if id in theme.ARMS:
        heraldry.draw_icon(heraldry.crest(id), canvas, box.part(0, box.h))
    canvas.outlined_text(str(number), box, 24, theme.RED if last else theme.TEXT)
    canvas.outline(box, theme.RED if last else theme.LINE, 2, 3)

"""The help screen: a topic, beside a key to the marks."""

from functools import partial

from game.rules import Board, Cell, Chart
from game.rules.ocean import Report, Result
from game.rules.puzzles.puzzle import MIDDLE, SINGLE, WATER
from game.rules.rule_sets import STANDARD_FLEET
from game.window.board import GridBlock, echoes
from game.window.board.puzzles.pieces import draw_given
from game.window.draw import Box, Canvas, Face, art, theme
from game.window.platform.events import Device
from game.window.scenes import Context, Scene, To
from game.window.scenes.career_tabs import TABS
from game.window.scenes.help.topics import paragraphs
from game.window.widgets import (
    Beside,
    Block,
    Choice,
    Image,
    Panel,
    Row,
    Stack,
    Text,
    Wrap,
    bound,
    page,
)
from game.window.widgets.content import Padded
from game.words.language import tr

_MODES = "campaign", "hunt", "duel", "arcade", "daily", "puzzle", "two", "practice"


class HelpScene(Scene):
    def __init__(self, context: Context, topic: str) -> None:
        super().__init__(context)
        self.topic = topic

    def layout(self, room: Box) -> Block:
        names = {"basics": tr("Basics"), "echo": tr("Echo")}
        names |= {id: tr(TABS[id].name) for id in _MODES}
        tabs = Choice("topic", tr("Topic"), "T", names, *bound(self, "topic"))
        words = [
            Stack(Text(title.upper(), 20, theme.AMBER, face=Face.TITLE), Text(text, 20), gap=2)
            for title, text in paragraphs(self.topic, self.context.device)
        ]
        entries = {"echo": _an_echo, "puzzle": _givens}.get(self.topic, _marks)()
        legend = Image(_draw_sea, Padded(Wrap(*entries), 12, 12)).wide(340)
        body = Stack(tabs, Beside(Stack(*words, gap=20), legend, gap=30), gap=20)
        keys = tr("Every button shows its key. F11 or Alt-Enter is full screen.")
        note = (
            keys
            if self.context.device is Device.DESK and not self.context.platform.is_browser
            else ""
        )
        panel = Panel(body, pad=page.margin(room))
        return page.page(room, tr("How to play"), note, panel, page.back(self.leads(To.BACK)))


def _draw_sea(canvas: Canvas, box: Box) -> None:
    canvas.sea(box, canvas.ambient_frame)
    canvas.rim(box, theme.VEIL, 30)
    canvas.outline(box, theme.LINE, 2, 4)


def _draw_mark(mark: int | None, canvas: Canvas, box: Box) -> None:
    if mark is None:
        canvas.hull(STANDARD_FLEET[3], box.centre, box.w / 3, wrecked=True)
        return
    if mark == art.HIT:
        canvas.stamp("fire", canvas.ambient_frame % canvas.art.frames("fire"), [box.centre], 116)
    canvas.stamp("marks", mark, [box.centre], 58)


def _marks() -> list[Block]:
    names = {art.RETICLE: tr("Aim"), art.MISS: tr("Miss"), art.HIT: tr("Hit"), None: tr("Sunk")}
    return [
        Row(
            Image(partial(_draw_mark, mark)).wide(130).tall(70),
            Text(name.upper(), 26, face=Face.TITLE, outlined=True),
        )
        for mark, name in names.items()
    ]


def _givens() -> list[Block]:
    names = {WATER: tr("Water"), SINGLE: tr("One cell"), "l": tr("An end"), MIDDLE: tr("A middle")}

    def draw(sign: str, canvas: Canvas, box: Box) -> None:
        draw_given(canvas, Box.around(box.centre, 58, 58), sign)

    return [
        Row(
            Image(partial(draw, sign)).wide(90).tall(70),
            Text(name.upper(), 26, face=Face.TITLE, outlined=True),
        )
        for sign, name in names.items()
    ]


def _an_echo() -> list[Block]:
    chart = Chart(Board(6, 6), (2,), echo=True)
    for cell, steps in (Cell(2, 1), 2), (Cell(3, 4), 2):
        chart = chart.after(Report(cell, Result.MISS, echo=steps))
    sea = GridBlock(chart.board)

    def draw(canvas: Canvas, box: Box) -> None:
        echoes.draw_cleared(canvas, sea.grid, chart.misses)
        echoes.draw_echoes(canvas, sea.grid, chart, None)

    return [Block(sea, Image(draw)).tall(300)]

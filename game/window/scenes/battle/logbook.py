"""A run, looked back on: its route, its build and its place."""

from functools import partial

from game.play.ending import Logbook
from game.play.jobs import LONG_SLICE, Job
from game.play.review.skills import Skills
from game.play.session import Session
from game.store import history
from game.window.board import heraldry, scenery
from game.window.board.perks import perk_list
from game.window.board.refits import weapon_tokens
from game.window.draw import Box, Canvas, theme
from game.window.platform.events import Action, Event
from game.window.scenes import Context, Scene, To
from game.window.scenes.battle.result_panel import best_runs
from game.window.scenes.routes import ToReview
from game.window.widgets import (
    Beside,
    Block,
    Button,
    CardButton,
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
    def __init__(self, context: Context, session: Session, past: bool = False) -> None:
        super().__init__(context)
        self._session, self._past = session, past
        game = session.slot.id or 0
        self._waves = {each.wave: each for each in history.waves(context.store, game)}
        self._skills = Skills(context.store, list(self._waves.values())[-1:])
        self._rating = Job(self._skills.thinking())
        self._noticed = past
        self.controls.start_at("again")

    def handle(self, event: Event) -> None:
        """Enter waits for some other key, so that one press too many cannot skip this."""
        stray = event in (Action.ACCEPT, Action.SELECT)
        self._noticed = self._noticed or (isinstance(event, Action) and not stray)
        if self._noticed or not stray:
            super().handle(event)

    @property
    def busy(self) -> bool:
        return not self._rating.answer

    def work(self) -> None:
        self._rating.work(LONG_SLICE)

    def layout_state(self) -> object:
        return self.busy

    def _review(self, wave: int) -> None:
        if saved := self.context.store.load(self._waves[wave].id):
            self.go(ToReview(saved.record))

    def _stop(self, wave: int, sea: str, id: str, name: str, last: bool) -> Block:
        picture = Image(partial(_draw_stop, wave, sea, id, last)).tall(44, 72)
        face = Stack(picture, Text(name, theme.SMALLEST_TEXT, align="centre"), gap=1)
        review = partial(self._review, wave)
        return CardButton(f"wave_{wave}", face, "", review, enabled=wave in self._waves).wide(132)

    def enter(self) -> None:
        self._ending = self._session.ending()

    def layout(self, room: Box) -> Block:
        ending, logbook = self._ending, self._ending.logbook
        assert logbook
        skill = "".join(f"{share:.0%}" for share in self._skills.curve) or "–"
        facts = [(tr("Score"), digits(ending.score)), (tr("Skill"), skill), *ending.facts]
        waves = len(logbook.route)
        stops = [
            self._stop(n, *stop, n == waves and not logbook.endless)
            for n, stop in enumerate(logbook.route, 1)
        ]
        force = self._session.rules.force()
        story = Stack(
            Wrap(*(_fact(*fact) for fact in facts)),
            Wrap(*stops, *(Block() for _ in range(4 - len(stops)))),
            weapon_tokens(force),
            perk_list(force.perks),
        )
        copy = Button("copy", tr("Copy the result"), "C", partial(self.context.send, ending.share))
        table = Stack(best_runs(logbook.best, self._session.slot.id), copy)
        body = Beside(story.wants(480), table.wide(300), gap=20)
        buttons = [page.back(self.leads(To.BACK)), *([] if self._past else self._onward(logbook))]
        note = " ".join([ending.summary, tr("Choose a battle to review it.")])
        return page.page(room, tr("The logbook"), note, body, *buttons)

    def _onward(self, logbook: Logbook) -> list[Button]:
        buttons = []
        if logbook.unsigned:
            buttons.append(Button("sign", tr("Sign the top ten"), "S", self.leads(To.INITIALS)))
        if logbook.endless:
            buttons.append(
                Button("endless", tr("Sail on, for score"), "E", self.leads(logbook.endless))
            )
        again = self.leads(To.TITLE, To.ARCADE_SETUP)
        return [*buttons, Button("again", tr("Another run"), "N", again, lit=True)]


def _fact(name: str, value: str) -> Block:
    return Panel(
        Stack(caption(name), heading(value, 24, theme.AMBER, "centre"), gap=0), pad=6
    ).wide(140)


def _draw_stop(number: int, sea: str, id: str, last: bool, canvas: Canvas, box: Box) -> None:
    scenery.draw_postcard(canvas, box, sea)
    if id in theme.ARMS:
        heraldry.draw_icon(heraldry.crest(id), canvas, box.part(0, box.h))
    canvas.outlined_text(str(number), box, 24, theme.RED if last else theme.TEXT)
    canvas.outline(box, theme.RED if last else theme.LINE, 2, 3)

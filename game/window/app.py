"""The application: events in, and a frame out. Game time is whatever it is told has passed."""

import math
import sys
import time
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import chain
from pathlib import Path
from random import Random

from game import DATA
from game.formats.puzzle_file import is_puzzle, read_puzzle
from game.formats.records import is_record
from game.formats.text_file import FileError
from game.modes import open_record, puzzles
from game.modes.campaign.voyage import Voyage
from game.modes.opening import Opening, Reviewing
from game.net.invitation import is_link
from game.play.friends.watch import Watch
from game.play.jobs import Job
from game.play.session import Session
from game.rules.names import plain_text
from game.store import Store, folder
from game.store.error_log import log_error
from game.store.settings import SettingsKeeper, Speed
from game.window.draw import Canvas
from game.window.draw.art import Art
from game.window.draw.painter import Painter
from game.window.navigator import Navigator
from game.window.platform import events
from game.window.platform.audio import Audio
from game.window.platform.events import NOWHERE, Action, Event, Motion, Pointer, WindowEvent
from game.window.platform.input_guard import InputGuard
from game.window.platform.interface import Chore, Platform, TextField
from game.window.platform.loop import AMBIENT_TICKS, Timestep
from game.window.scenes.routes import Route, To, ToMessage, ToReview
from game.window.scenes.scene import Context
from game.window.scenes.title import TitleScene
from game.window.widgets.overlays import Sweep
from game.words import catalogues
from game.words.language import tr, use

_LATER = "game.window.screens", "game.ai", "cattrs"
_TICKS_TO_REST = 120
_LONGEST_PASTE = 10_000
_EASY_FRAME = 0.003
"""Seconds, at 1280 × 720. A frame that is done sooner spends the rest on pictures for later."""


class App:
    """Call `frame` with the time that has passed; everything else follows from events."""

    def __init__(
        self,
        rng: Random,
        store: Store,
        keeper: SettingsKeeper,
        platform: Platform,
        art: Art,
        auto_place: bool,
    ) -> None:
        self._keeper, self._platform, self._art, settings = keeper, platform, art, keeper.settings
        audio = Audio(platform.open_speakers(), DATA / "sounds", settings)
        self.context = Context(
            rng=rng,
            store=store,
            settings=settings,
            audio=audio,
            platform=platform,
            watch=Watch(store),
        )
        self.context.device = platform.device
        self.navigator = Navigator(self.context, keeper, auto_place)
        self._canvas: Canvas | None = None
        self._made_for: object = None
        self._language = settings.language
        self._sweep = Sweep()
        self._timestep = Timestep()
        self._guard = InputGuard()
        self._pointer = NOWHERE
        self._text_field: TextField | None = None
        self._drawn: int | None = None  # the tick of the last picture
        self._stirred = 0  # the last tick in which anything happened

    def open(self, opening: Opening) -> None:
        first: Route | None
        match opening:
            case Reviewing(record, player):
                first = ToReview(record, player)
            case Voyage():
                first = To.VOYAGE
            case None if len(folder.paths()) > 1:
                first = To.PROFILES
            case _:
                first = opening
        behind = None if isinstance(first, Session) else To.TITLE  # somewhere to go back to
        self.context.routes += filter(None, [behind, first])
        self._navigate()

    def run(self) -> int:
        """Until the player quits. Returns the exit status."""
        return self._platform.run(self)

    def chores(self) -> list[Chore]:
        """Whatever would make a frame late, if it were left until it is first used."""
        screens, *rest = (partial(import_module, name) for name in _LATER)
        return [screens, *self._art.chores(), *self.context.audio.chores(), *rest]

    def close(self) -> int:
        """Returns the exit status."""
        session = self.navigator.session
        self.navigator.close()
        self.context.store.close()  # by now it may be another profile's
        if session and session.score_error:
            print(session.score_error, file=sys.stderr)
            return 1
        return 0

    def guarded_frame(self, seconds: float) -> None:
        """After an unexpected error, go back to the title. Every move has already been saved."""
        try:
            self.frame(seconds)
        except Exception as error:
            if self._drawn is None:  # nothing has worked yet
                raise
            with suppress(Exception):  # it may be what is broken
                self.navigator.close()
            self.context.routes[:] = [To.TITLE]
            self._made_for = None
            self.context.notice.say(log_error(error))
            self._navigate()
            self.frame(0)  # if even this fails, the command ends with the same message

    @property
    def canvas(self) -> Canvas:
        screen, settings = self._platform.screen, self.context.settings
        style = screen.size, settings.text_size / 100, settings.high_contrast
        if self._language != settings.language:
            self._language, self._made_for = settings.language, None
            use(catalogues.catalogue(settings.language))
        if not self._canvas or self._made_for != (screen, style):
            if self._canvas:
                self._canvas.release()
            self._made_for = screen, style
            self._canvas = Canvas(*style, self._art, self._platform.density)
            self._painter = Painter(self._platform.graphics, screen, self._canvas.cache)
            self._sweep.stop()
        self._canvas.device = self.context.device
        return self._canvas

    def frame(self, seconds: float) -> None:
        context, navigator, began = self.context, self.navigator, time.perf_counter()
        received = False
        for event in self._platform.events(lambda pixel: self.canvas.to_units(pixel)):
            received = True
            self._receive(event)
        self._keeper.keep()
        navigator.poll()
        self._navigate()
        navigator.scene.work()
        self._navigate()
        if not context.notice.text and (notice := context.store.take_notice()):
            context.notice.say(notice)
        for _ in range(self._timestep.advance(seconds)):
            self._tick()
        if received or navigator.busy or self._sweep.busy:
            self._stirred = context.ticks
        if self._is_due() and not context.minimised:
            self._draw()
            self._rehearse(began)

    def _rehearse(self, began: float) -> None:
        canvas = self.canvas
        deadline = began + _EASY_FRAME * max(1, math.sqrt(math.prod(canvas.size) / (1280 * 720)))
        steps = chain(canvas.cache.make_wanted(), self.navigator.scene.rehearse(canvas))
        if time.perf_counter() < deadline:
            for _ in steps:
                if time.perf_counter() >= deadline:
                    break

    def _is_due(self) -> bool:
        """While nothing but the sea moves, most frames would repeat the last one."""
        ticks = self.context.ticks
        self.context.resting = ticks - self._stirred > _TICKS_TO_REST
        beat = AMBIENT_TICKS * (2 if self.context.resting else 1)
        return (
            self._drawn is None
            or self._drawn <= self._stirred
            or self._drawn // beat != ticks // beat
        )

    def _navigate(self) -> bool:
        if not self.navigator.follow_routes():
            return False
        self.context.at_the_start = isinstance(self.navigator.scene, TitleScene)
        # On a shared screen, one player's fleet must not linger for the other to see.
        secret = self.navigator.session and self.navigator.session.shared
        settings = self.context.settings
        plain = settings.reduced_motion or settings.speed is Speed.INSTANT
        self._sweep.stop()
        if not (secret or plain or self._drawn is None):
            self._sweep.start()
            self._repaint()
        return True

    def _receive(self, event: Event | WindowEvent | events.Unsaved) -> None:
        context = self.context
        match event:
            case WindowEvent.CLOSED:
                context.running = False
            case WindowEvent.MINIMISED | WindowEvent.RESTORED:
                context.minimised = event is WindowEvent.MINIMISED
                context.audio.suspend(context.minimised)
                if correspondence := self.navigator.friends.correspondence:
                    correspondence.send(hurry=True)  # a phone may never wake this page again
                self._repaint()
            case WindowEvent.EXPOSED:
                self._repaint()
                self._sweep.stop()
            case events.Unsaved(cause):
                context.store.cannot_keep(cause)
            case WindowEvent.OTHER:
                pass
            case _:
                self._act(event)
        context.device = self._platform.device

    def _repaint(self) -> None:
        if self._canvas:  # or there is no painter yet
            self._painter.forget()

    def _act(self, event: Event) -> None:
        # A pointer meant what it saw, so new prompts must not move things from under it first.
        if not isinstance(event, Pointer):
            self.context.device = self._platform.device
        self.navigator.scene.arrange(self.canvas)
        self._handle(event)
        if self._navigate():
            scene = self.navigator.scene
            scene.arrange(self.canvas)
            # A mouse that lies idle must not take the aim from someone using the keys.
            if isinstance(event, Pointer) and not event.touch:
                scene.handle(Motion(self._pointer))
            else:
                scene.controls.handle(Motion(NOWHERE))
            self._guard.hush(until=0)
            self.context.notice.dismiss_if_seen()

    def _handle(self, event: Event) -> None:
        context, settings, scene = self.context, self.context.settings, self.navigator.scene
        match event:
            case Action.FULL_SCREEN:
                settings.full_screen = not settings.full_screen
                scene.refresh()
            case Action.MUTE:
                settings.muted = not settings.muted
                context.notice.say(tr("Sound off") if settings.muted else tr("Sound on"))
                scene.refresh()
            case events.Drop(path):
                try:
                    self._open_file(path)
                except FileError as reason:
                    context.notice.say(str(reason))
            case events.Pasted(text) | events.Typed(text) if is_link(text):
                scene.go(ToMessage(text))
            case events.Pasted(text) if self._text_field:
                scene.handle(events.Typed(plain_text(" ".join(text[:_LONGEST_PASTE].split()))))
            case events.Pasted(text):
                scene.go(ToMessage(text))
            case events.Typed() if not self._text_field:  # from the key that led to a box
                pass
            case _ if self._guard.is_hushed(event, context.ticks):
                pass
            case _ if self._guard.is_repeat(event, context.ticks):
                scene.repeat(event)
            case _:
                if isinstance(event, Pointer):
                    self._pointer = event.at
                scene.handle(event)

    def _open_file(self, path: Path) -> None:
        """Raises FileError."""
        scene = self.navigator.scene
        if is_record(path):
            scene.go(ToReview(open_record(path)))
        elif is_puzzle(path):
            scene.go(Job(puzzles.brought(read_puzzle(path))))
        else:
            scene.dropped(path)
            scene.refresh()

    def _tick(self) -> None:
        self.context.ticks += 1
        if held := self._platform.repeated():
            self._act(held)
            self._stirred = self.context.ticks
        self.navigator.scene.update()
        if self._navigate():
            self._guard.hush(until=self.context.ticks + self.navigator.scene.longest_hush)
        self.context.audio.update()
        self._sweep.update()
        self.context.notice.update()

    def _draw(self) -> None:
        canvas = self.canvas
        canvas.begin()
        canvas.cache.now = self.context.ticks
        canvas.ticks, canvas.blend = self.context.ticks, self._timestep.blend
        self.navigator.draw(canvas)
        self._sweep.draw(canvas)
        self.context.notice.draw(canvas)
        self._platform.present(self._painter.paint(canvas.patches, self._sweep.share))
        box = self.navigator.scene.controls.text_box
        field = TextField(canvas.rect(box.field.box), box.value) if box else None
        if field != self._text_field:
            self._text_field = field
            self._platform.accept_text(field)
        self._drawn = self.context.ticks

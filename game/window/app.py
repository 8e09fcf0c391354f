"""The application: events in, a frame out, and no clock of its own."""

import sys
from importlib import import_module
from random import Random
from threading import Thread

import pygame

from game.files import DATA
from game.files.records import is_record, read_record
from game.files.settings import SettingsKeeper, Speed
from game.files.store import Store
from game.files.text_file import FileError
from game.play.lobby import Opening
from game.play.session import Session
from game.rules.record import Record
from game.window.draw import Canvas, theme
from game.window.draw.art import Art
from game.window.navigator import Navigator
from game.window.platform import events
from game.window.platform.audio import Audio
from game.window.platform.display import Display
from game.window.platform.events import NOWHERE, Event, Key, Move
from game.window.platform.input_guard import InputGuard
from game.window.platform.loop import Timestep, run_loop
from game.window.scenes.routes import To, ToReview
from game.window.scenes.scene import Context
from game.window.widgets.overlays import Fade

# macOS does not always say that a window is back from the Dock.
_SIGNS_OF_LIFE = {
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWFOCUSGAINED,
    pygame.MOUSEBUTTONDOWN,
    pygame.KEYDOWN,
}


class App:
    """Call `frame` with the time that has passed; everything else follows from events."""

    def __init__(
        self, rng: Random, store: Store, opening: Opening, auto_place: bool = False
    ) -> None:
        self._keeper = SettingsKeeper(store)
        settings = self._keeper.settings
        self._art = Art(DATA / "sprites")
        self._display = Display(self._art.load("icon"), theme.SCREEN[2:], settings)
        audio = Audio(DATA / "sounds", settings)
        self.context = Context(rng=rng, store=store, settings=settings, audio=audio)
        self.navigator = Navigator(self.context, auto_place)
        self._canvas: Canvas | None = None
        self._fade = Fade()
        self._timestep = Timestep()
        self._translator = events.Translator()
        self._guard = InputGuard()
        self._pointer = NOWHERE
        self._drawn: int | None = None
        first = ToReview(opening) if isinstance(opening, Record) else opening
        behind = None if isinstance(first, Session) else To.TITLE  # somewhere to go back to
        self.context.routes += filter(None, [behind, first])
        self._navigate()

    def run(self) -> int:
        """Until the player quits. Returns the exit status."""
        try:
            self.frame(0)
            # With the window up, load numpy aside, or the computer's first move drops a frame.
            Thread(target=import_module, args=["game.ai"]).start()
            run_loop(self.frame, self.context)
        finally:
            session = self.navigator.session
            self.navigator.close_session()
            if error := session and session.score_error:
                print(error, file=sys.stderr)
            pygame.quit()
        return 1 if error else 0

    @property
    def canvas(self) -> Canvas:
        surface, contrast = self._display.surface, self.context.settings.high_contrast
        if not (self._canvas and self._canvas.suits(surface, contrast)):
            self._canvas = Canvas(surface, self._art, contrast)
        return self._canvas

    def frame(self, seconds: float) -> None:
        context, navigator = self.context, self.navigator
        received = pygame.event.get()
        for event in received:
            self._receive(event)
        self._keeper.keep()
        field = navigator.scene.controls.text_field
        self._display.accept_text(self.canvas.rect(field) if field else None)
        navigator.poll()
        self._navigate()
        navigator.scene.work()
        self._navigate()
        if not context.notice.text and (notice := context.store.take_notice()):
            context.notice.say(notice)
        for _ in range(self._timestep.advance(seconds)):
            self._tick()
        # While nothing but the sea moves, most frames would repeat the last one.
        moving = navigator.scene.busy or self._fade.busy
        if not context.minimised and (received or moving or self._drawn != context.ambient_frame):
            self._draw()

    def _navigate(self) -> bool:
        if not self.navigator.follow_routes():
            return False
        # On a shared screen a fade could carry one player's fleet into the other's view.
        secret = self.navigator.session and self.navigator.session.shared
        self._fade.stop()
        if not (secret or self._drawn is None or self.context.settings.speed is Speed.INSTANT):
            self._fade.start(self.canvas)
        return True

    def _receive(self, raw: pygame.event.Event) -> None:
        context = self.context
        if raw.type == pygame.QUIT:
            context.running = False
        if raw.type == pygame.WINDOWMINIMIZED or (context.minimised and raw.type in _SIGNS_OF_LIFE):
            context.minimised = raw.type == pygame.WINDOWMINIMIZED
            context.audio.suspend(context.minimised)
        if event := self._translator.translate(raw, self.canvas.to_design):
            self._handle(event)
            if self._navigate():
                # A mouse that lies idle must not take the aim from someone using the keys.
                if isinstance(event, Key):
                    self.navigator.scene.controls.handle(Move(NOWHERE))
                else:
                    self.navigator.scene.handle(Move(self._pointer))
                self._guard.hush(until=0)
                context.notice.dismiss_if_seen()

    def _handle(self, event: Event) -> None:
        context, settings, scene = self.context, self.context.settings, self.navigator.scene
        match event:
            case Key("F11"):
                settings.full_screen = not settings.full_screen
            case Key("F9"):
                settings.muted = not settings.muted
                context.notice.say("Sound off" if settings.muted else "Sound on")
            case events.Drop(path) if is_record(path):
                try:
                    scene.go(ToReview(read_record(path)))
                except FileError as reason:
                    context.notice.say(str(reason))
            case events.Drop(path):
                scene.dropped(path)
            case events.Text() if not self._display.text_field:  # from the key that led to a box
                pass
            case _ if self._guard.is_hushed(event, context.ticks):
                pass
            case _ if self._guard.is_echo(event, context.ticks):
                scene.controls.repeat(event)
            case _:
                if isinstance(event, events.Pointer):
                    self._pointer = event.at
                scene.handle(event)

    def _tick(self) -> None:
        self.context.ticks += 1
        self.navigator.scene.update()
        if self._navigate():
            self._guard.hush(until=self.context.ticks + self.navigator.scene.longest_hush)
        self.context.audio.update()
        self._fade.update()
        self.context.notice.update()

    def _draw(self) -> None:
        canvas = self.canvas
        self.navigator.draw(canvas, self._timestep.blend)
        self._fade.draw(canvas)
        self.context.notice.draw(canvas)
        pygame.display.flip()
        if self._drawn is not None:  # the first picture comes before any loading
            self._art.preload_one()
            self.context.audio.preload_one()
        self._drawn = self.context.ambient_frame

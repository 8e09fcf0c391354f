"""The application: events in, a frame out, and no clock of its own."""

import gc
import sys
from contextlib import suppress
from importlib import import_module
from random import Random
from threading import Thread

import pygame

from game import DATA
from game.formats.records import is_record, read_record
from game.formats.text_file import FileError
from game.modes.campaign.voyage import Voyage
from game.modes.lobby import Opening, Reviewing
from game.play.session import Session
from game.store import Store, folder
from game.store.error_log import log_error
from game.store.settings import SettingsKeeper, Speed
from game.window.draw import Canvas
from game.window.draw.art import Art
from game.window.draw.painter import Painter
from game.window.navigator import Navigator
from game.window.platform import events, heap
from game.window.platform.audio import Audio
from game.window.platform.display import Display
from game.window.platform.events import NOWHERE, Action, Device, Event, Move, Pointer
from game.window.platform.input_guard import InputGuard
from game.window.platform.loop import AMBIENT_TICKS, Timestep, run_loop
from game.window.platform.translator import Translator
from game.window.scenes.routes import Route, To, ToReview
from game.window.scenes.scene import Context
from game.window.widgets.overlays import Sweep
from game.words import catalogues
from game.words.language import tr, use

# macOS does not always say that a window is back from the Dock.
_SIGNS_OF_LIFE = {
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWFOCUSGAINED,
    pygame.MOUSEBUTTONDOWN,
    pygame.KEYDOWN,
}
_TICKS_TO_REST = 120
_PICTURE_LOST = {pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.VIDEORESIZE}


class App:
    """Call `frame` with the time that has passed; everything else follows from events."""

    def __init__(
        self,
        rng: Random,
        store: Store,
        keeper: SettingsKeeper,
        display: Display,
        art: Art,
        auto_place: bool,
    ) -> None:
        self._keeper, self._display, self._art, settings = keeper, display, art, keeper.settings
        audio = Audio(DATA / "sounds", settings)
        self.context = Context(rng=rng, store=store, settings=settings, audio=audio)
        self.navigator = Navigator(self.context, keeper, auto_place)
        self._made_for: object = None
        self._language = settings.language
        self._sweep = Sweep()
        self._timestep = Timestep()
        self._translator = Translator()
        self._guard = InputGuard()
        self._pointer = NOWHERE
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
        loader = Thread(target=self._load_ahead)
        try:
            self.frame(0)
            self._translator.gamepads.start()
            loader.start()
            run_loop(self.guarded_frame, self.context)
        finally:
            session = self.navigator.session
            self.navigator.close_session()
            if error := session and session.score_error:
                print(error, file=sys.stderr)
            self.context.store.close()  # by now it may be another profile's
            if loader.is_alive():
                loader.join()
            pygame.quit()
        return 1 if error else 0

    def guarded_frame(self, seconds: float) -> None:
        """After an unexpected error, go back to the title. Every move has already been saved."""
        try:
            self.frame(seconds)
        except Exception as error:
            with suppress(Exception):  # it may be what is broken
                self.navigator.close_session()
            self.context.routes[:] = [To.TITLE]
            self._made_for = None
            self.context.notice.say(log_error(error))
            self._navigate()
            self.frame(0)  # if even this fails, the command ends with the same message

    def _load_ahead(self) -> None:
        """With the window up, prepare whatever would make a frame late when it is first used."""
        self._art.preload()
        self.context.audio.preload()
        import_module("game.ai")
        gc.freeze()  # or a collection would stop a frame to look through all that code
        heap.trim()

    @property
    def canvas(self) -> Canvas:
        surface, settings = self._display.surface, self.context.settings
        style = surface.get_size(), settings.text_size / 100, settings.high_contrast
        if self._language != settings.language:
            self._language, self._made_for = settings.language, None
            use(catalogues.catalogue(settings.language))
        if self._made_for != (surface, style):
            self._made_for, self._canvas = (surface, style), Canvas(*style, self._art)
            self._painter = Painter(surface, self._canvas.cache)
            self._sweep.stop()
        self._canvas.device = self.context.device
        return self._canvas

    def frame(self, seconds: float) -> None:
        context, navigator = self.context, self.navigator
        received = pygame.event.get()
        for event in received:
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
        if received or navigator.scene.busy or self._sweep.busy:
            self._stirred = context.ticks
        if self._is_due() and not context.minimised:
            self._draw()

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
        # On a shared screen, one player's fleet must not linger for the other to see.
        secret = self.navigator.session and self.navigator.session.shared
        settings = self.context.settings
        plain = settings.reduced_motion or settings.speed is Speed.INSTANT
        self._sweep.stop()
        if not (secret or plain or self._drawn is None):
            self._sweep.start()
            self._painter.forget()
        return True

    def _receive(self, raw: pygame.event.Event) -> None:
        context, canvas = self.context, self.canvas
        if raw.type == pygame.QUIT:
            context.running = False
        if raw.type == pygame.WINDOWMINIMIZED or (context.minimised and raw.type in _SIGNS_OF_LIFE):
            context.minimised = raw.type == pygame.WINDOWMINIMIZED
            context.audio.suspend(context.minimised)
            self._painter.forget()
        if raw.type in _PICTURE_LOST:
            self._painter.forget()
            self._sweep.stop()
        if event := self._translator.translate(raw, canvas.to_units):
            self._act(event)
        context.device = self._translator.device
        self._display.keep_awake(context.device is Device.GAMEPAD and not context.minimised)

    def _act(self, event: Event) -> None:
        # A pointer meant what it saw, so new prompts must not move things from under it first.
        if not isinstance(event, Pointer):
            self.context.device = self._translator.device
        self.navigator.scene.arrange(self.canvas)
        self._handle(event)
        if self._navigate():
            scene = self.navigator.scene
            scene.arrange(self.canvas)
            # A mouse that lies idle must not take the aim from someone using the keys.
            if isinstance(event, Pointer) and not event.touch:
                scene.handle(Move(self._pointer))
            else:
                scene.controls.handle(Move(NOWHERE))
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
            case events.Drop(path) if is_record(path):
                try:
                    scene.go(ToReview(read_record(path)))
                except FileError as reason:
                    context.notice.say(str(reason))
            case events.Drop(path):
                scene.dropped(path)
                scene.refresh()
            case events.Text() if not self._display.text_field:  # from the key that led to a box
                pass
            case _ if self._guard.is_hushed(event, context.ticks):
                pass
            case _ if self._guard.is_echo(event, context.ticks):
                scene.echo(event)
            case _:
                if isinstance(event, Pointer):
                    self._pointer = event.at
                scene.handle(event)

    def _tick(self) -> None:
        self.context.ticks += 1
        if held := self._translator.gamepads.repeat():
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
        canvas.ticks, canvas.blend = self.context.ticks, self._timestep.blend
        self.navigator.draw(canvas)
        self._sweep.draw(canvas)
        self.context.notice.draw(canvas)
        pygame.display.update(self._painter.paint(canvas.patches, self._sweep.share))
        field = self.navigator.scene.controls.text_field
        self._display.accept_text(canvas.rect(field) if field else None)
        self._drawn = self.context.ticks

"""The application: one window, one scene at a time, and no clock of its own."""

from random import Random

import pygame

from game.files import DATA
from game.files.records import is_record, read_record
from game.files.settings import SettingsKeeper, Speed
from game.files.store import Store
from game.files.text_file import FileError
from game.net.address import NetworkError
from game.play import resuming
from game.play.network import Lobby
from game.play.session import Session, Setup
from game.rules.record import Record
from game.rules.shuffle import NoLayout
from game.window import Opening
from game.window.draw.art import Art
from game.window.platform.audio import Audio
from game.window.platform.display import Display
from game.window.platform.events import (
    NOWHERE,
    Drop,
    Event,
    Key,
    Move,
    Press,
    Release,
    Text,
    Translator,
)
from game.window.platform.input_guard import InputGuard
from game.window.platform.loop import AMBIENT_TICKS, Timestep
from game.window.scenes.battle.firing import FiringScene
from game.window.scenes.handover import HandoverScene
from game.window.scenes.placement import PlacementScene
from game.window.scenes.review import ReviewScene
from game.window.scenes.scene import Scene
from game.window.scenes.title import TitleScene
from game.window.scenes.waiting import LobbyScene, WaitingScene
from game.window.widgets.overlays import Fade, Notice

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

    scene: Scene

    def __init__(
        self, rng: Random, store: Store, opening: Opening, auto_place: bool = False
    ) -> None:
        self.rng = rng
        self.store = store
        self._auto_place = auto_place
        self._keeper = SettingsKeeper(store)
        self.settings = self._keeper.settings
        self.art = Art(DATA / "sprites")
        self.display = Display(self.art, self.settings)
        self.audio = Audio(DATA / "sounds", self.settings)
        self.session: Session | None = None
        self.running = True
        self.minimised = False
        self.ticks = 0
        self.notice = Notice()
        self._fade = Fade()
        self._timestep = Timestep()
        self._translator = Translator()
        self._pointer = NOWHERE
        self._guard = InputGuard()
        self._drawn: int | None = None
        match opening:
            case Session():
                self.play(opening)
            case Lobby():
                self.show(LobbyScene(self, opening, TitleScene(self)))
            case Record():
                self.show(ReviewScene(self, opening, TitleScene(self)))
            case None:
                self.show_title()

    @property
    def ambient_frame(self) -> int:
        return self.ticks // AMBIENT_TICKS

    # Moving between scenes

    def show(self, scene: Scene) -> None:
        # On a shared screen a fade could carry one player's fleet into the other's view.
        secret = self.session and self.session.shared
        self._fade.stop()
        if self._drawn is not None and self.settings.speed is not Speed.INSTANT and not secret:
            self._fade.start(self.display.canvas)
        self.scene = scene
        scene.enter()

    def show_title(self) -> None:
        self.close_session()
        self.show(TitleScene(self))

    def play(self, session: Session) -> None:
        """Show `session` at whatever stage it has reached."""
        if session is not self.session:
            self.close_session()
            self.session = session
        try:
            if self._auto_place:
                session.place_at_random()
        except NoLayout as reason:
            self.notice.say(str(reason))
        if session.game:
            self.show(FiringScene(self, session))
        elif session.placer is None:
            self.show(WaitingScene(self, session))
        elif session.shared:
            self.show(HandoverScene(self, session, PlacementScene(self, session)))
        else:
            self.show(PlacementScene(self, session))

    def start(self, setup: Setup) -> None:
        try:
            self.play(Session(setup, self.rng, self.store))
        except NoLayout as reason:
            self.notice.say(str(reason))

    def resume(self, game: int) -> None:
        try:
            if saved := self.store.load(game):
                self.play(resuming.resume(*saved, self.rng, self.store))
        except NetworkError as reason:
            self.notice.say(str(reason))

    def play_again(self) -> None:
        assert self.session
        self.session.ask_again()
        self._play_any_sequel(self.session)

    def _play_any_sequel(self, session: Session) -> None:
        try:
            if sequel := session.sequel():
                self.play(sequel)
        except NoLayout as reason:
            self.notice.say(str(reason))

    def close_session(self) -> None:
        session, self.session = self.session, None
        if session:
            session.close()
            if session.score_error:
                self.notice.say(session.score_error)

    def quit(self) -> None:
        self.running = False

    # One turn of the loop

    def frame(self, seconds: float) -> None:
        events = pygame.event.get()
        for event in events:
            self._receive(event)
        self._keeper.keep()
        self.display.accept_text(self.scene.controls.text_field)
        if self.session:
            self.session.poll()
            self._play_any_sequel(self.session)
        self.scene.work()
        if not self.notice.text and (notice := self.store.take_notice()):
            self.notice.say(notice)
        for _ in range(self._timestep.advance(seconds)):
            self._tick()
        # While nothing but the sea moves, most frames would repeat the last one.
        moving = self.scene.busy or self._fade.busy
        if not self.minimised and (events or moving or self._drawn != self.ambient_frame):
            self._draw()

    def _receive(self, raw: pygame.event.Event) -> None:
        if raw.type == pygame.QUIT:
            self.quit()
        if raw.type == pygame.WINDOWMINIMIZED or (self.minimised and raw.type in _SIGNS_OF_LIFE):
            self.minimised = raw.type == pygame.WINDOWMINIMIZED
            self.audio.suspend(self.minimised)
        if event := self._translator.translate(raw, self.display.canvas.to_design):
            before = self.scene
            self._handle(event)
            if self.scene is not before:
                # A mouse that lies idle must not take the aim from someone using the keys.
                if isinstance(event, Key):
                    self.scene.controls.handle(Move(NOWHERE))
                else:
                    self.scene.handle(Move(self._pointer))
                self._guard.hush(until=0)
                self.notice.dismiss_if_seen()

    def _handle(self, event: Event) -> None:
        match event:
            case Key("F11"):
                self.settings.full_screen = not self.settings.full_screen
            case Key("F9"):
                self.settings.muted = not self.settings.muted
                self.notice.say("Sound off" if self.settings.muted else "Sound on")
            case Drop(path) if is_record(path):
                try:
                    self.show(ReviewScene(self, read_record(path), self.scene))
                except FileError as reason:
                    self.notice.say(str(reason))
            case Drop(path):
                self.scene.dropped(path)
            case Text() if not self.display.text_field:  # from the key that led to a text box
                pass
            case _ if self._guard.is_hushed(event, self.ticks):
                pass
            case _ if self._guard.is_echo(event, self.ticks):
                self.scene.controls.repeat(event)
            case _:
                if isinstance(event, Move | Press | Release):
                    self._pointer = event.at
                self.scene.handle(event)

    def _tick(self) -> None:
        self.ticks += 1
        before = self.scene
        before.update()
        if self.scene is not before:
            self._guard.hush(until=self.ticks + self.scene.longest_hush)
        self.audio.update()
        self._fade.update()
        self.notice.update()

    def _draw(self) -> None:
        canvas = self.display.canvas
        self.scene.draw(canvas, self._timestep.blend)
        self._fade.draw(canvas)
        self.notice.draw(canvas)
        pygame.display.flip()
        if self._drawn is not None:  # the first picture comes before any loading
            self.art.preload_one()
            self.audio.preload_one()
        self._drawn = self.ambient_frame

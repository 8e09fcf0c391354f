"""The one owner of the stack of scenes, and of the game in progress.

It imports `screens` only when it leaves the title, so that the title need not wait for them.
"""

from pathlib import Path

from game import modes
from game.formats.text_file import FileError
from game.modes.lobby import Lobby
from game.net.address import NetworkError
from game.play.friends.watch import Watch
from game.play.jobs import MAKING_SLICE, Job
from game.play.puzzles.checking import Unsolvable
from game.play.session import Session
from game.play.setup import Setup
from game.rules.content.seas import OPEN_SEA
from game.rules.refusals import NoLayout
from game.store import Store, folder
from game.store.settings import SettingsKeeper
from game.store.transfer import Arrival
from game.window.draw import Canvas, theme
from game.window.friend_desk import FriendDesk
from game.window.scenes import routes
from game.window.scenes.friends.carrying import HandScene
from game.window.scenes.friends.joining import JoiningScene
from game.window.scenes.friends.lobby import LobbyScene
from game.window.scenes.friends.scene import FriendsScene
from game.window.scenes.routes import Route, To
from game.window.scenes.scene import Context, Scene
from game.window.scenes.title import TitleScene
from game.words.language import tr
from game.words.refusals import explain

_PATIENCE = 60  # ticks, before a slow job is owned up to


class Navigator:
    """The title screen and each stage of a game start a new stack. Other scenes go on top."""

    def __init__(self, context: Context, keeper: SettingsKeeper, auto_place: bool) -> None:
        self.session: Session | None = None
        self._context, self._keeper = context, keeper
        self._auto_place = auto_place
        self.friends = FriendDesk(context)
        self._stack: list[Scene] = []
        self._making: tuple[Job[Setup], int] | None = None
        """A game that is being made while the scene stays, and the tick at which that began."""

    @property
    def scene(self) -> Scene:
        return self._stack[-1]

    @property
    def busy(self) -> bool:
        return self.scene.busy or self._making is not None

    def poll(self) -> None:
        """A network game goes on, whatever is on screen, and so does the making of a puzzle."""
        if self._making:
            self._make(*self._making)
        self.friends.follow(self.session, self._lobby)
        listed = any(isinstance(scene, FriendsScene) for scene in self._stack)
        self._context.routes += self.friends.poll(self.session, listed)

    @property
    def _lobby(self) -> Lobby | None:
        return next((each.lobby for each in self._stack if isinstance(each, LobbyScene)), None)

    def _make(self, job: Job[Setup], since: int) -> None:
        try:
            if setup := job.work(MAKING_SLICE):
                self._context.routes.append(setup)
            elif self._context.ticks - since > _PATIENCE:
                self._context.notice.say(tr("Still working on that puzzle…"))
        except Unsolvable as verdict:
            self._making = None
            self._context.notice.say(str(verdict))

    def follow_routes(self) -> bool:
        """Go where the scenes have asked to go. True if that changed the scene."""
        before = self._stack[-1:]
        while self._context.routes:
            try:
                self._follow(self._context.routes.pop(0))
            except (NoLayout, NetworkError, FileError) as reason:
                self._context.notice.say(explain(reason))
            self.friends.follow(self.session, self._lobby)
        if changed := self._stack[-1:] != before:
            self.scene.enter()
            self.scene.refresh()
            self.scene.controls.let_go()  # any release went to another scene
        return changed

    def _follow(self, route: Route) -> None:
        self._making = None
        match route:
            case Job():
                self._making = route, self._context.ticks
            case To.BACK:
                self._stack.pop()
            case To.QUIT:
                self._context.running = False
            case To.TITLE:
                self.close_session()
                self._stack = [TitleScene(self._context)]
            case To.VOYAGE | To.HOMECOMING | To.RESULT:
                from game.window import screens

                self._stack = screens.instead(route, self._context, self.scene)
                if route is not To.RESULT:
                    self.close_session()
            case routes.ToProfile(path, removing) if path != self._context.store.path:
                self._switch(path, removing)
            case routes.ToImport(arrival):
                self._switch(arrival.place, arrival=arrival)
            case routes.ToProfile():
                pass
            case To.GAME if self.session:
                self._play(self.session)
            case To.ANOTHER_GAME if self.session:
                making = self.session.mode.making_another(self._context.rng)
                self._context.routes += filter(None, [making or self.session.next_game()])
            case To.EVENER_GAME if self.session:
                evener = self.session.mode.evener(self.session.played())
                self._context.routes += filter(None, [self.session.next_game(evener)])
            case routes.ToFriend(key):
                self._follow(Lobby.of(self._context.store, key))
            case routes.ToMessage(text):
                self._read(text)
            case To.OUT_OF_THE_LOBBY:
                while self._lobby:
                    self._stack.pop()
            case Lobby():
                self._follow(To.TITLE if self.session else To.OUT_OF_THE_LOBBY)
                self._stack.append(LobbyScene(self._context, route))
            case Session():
                self._play(route)
            case Setup():
                self._play(modes.start(route, self._context.rng, self._context.store))
            case routes.ToSavedGame(game, otherwise):
                rng, store = self._context.rng, self._context.store
                saved = store.load(game)
                if saved:
                    self._play(modes.resume(saved, rng, store))
                elif otherwise:
                    self._follow(otherwise)
            case To.HAND if self.friends.correspondence:
                self._stack.append(HandScene(self._context, self.friends.correspondence))
            case _:
                from game.window import screens

                self._stack.append(
                    screens.on_top(route, self._context, self.session, self._stack[0])
                )

    def _read(self, message: str) -> None:
        context = self._context
        if not (found := self.friends.read(message)):
            self._stack = [scene for scene in self._stack if not isinstance(scene, HandScene)]
        elif found.code:
            self._stack.append(JoiningScene(context, found))
        else:
            self._follow(Lobby.answer("", found, context.store, []))

    def _play(self, session: Session) -> None:
        from game.window import screens

        context = self._context
        if session is not self.session:
            self.close_session()
            self.session = session
        try:
            if self._auto_place:
                session.place_at_random()
        except NoLayout as reason:
            context.notice.say(explain(reason))
        self._stack = screens.of_game(context, session)

    def _switch(self, path: Path, removing: bool = False, arrival: Arrival | None = None) -> None:
        context, left = self._context, self._context.store
        self._keeper.keep()
        if arrival:
            arrival.settle()
        context.watch.close()
        context.store = Store(path)
        context.watch = Watch(context.store)
        self._keeper.switch(context.store)
        folder.remember(path)
        left.close()
        if removing:
            folder.remove(left.path)

    def close(self) -> None:
        self.close_session()
        self.friends.follow(None, None)
        self._context.watch.close()

    def close_session(self) -> None:
        session, self.session = self.session, None
        if session:
            session.close()
            if session.score_error:
                self._context.notice.say(session.score_error)

    def draw(self, canvas: Canvas) -> None:
        in_view = self._stack[-2:] if self.scene.overlay else [self.scene]
        seas = (scene.sea for scene in reversed(in_view))
        playing_in = self.session.rules.sea if self.session else OPEN_SEA
        canvas.backdrop(next((sea for sea in seas if sea is not None), playing_in))
        if self.scene.overlay:
            canvas.ticks, canvas.blend = 0, 0  # what is behind the veil stands still
            self._stack[-2].draw(canvas)
            canvas.wash(canvas.window, theme.VEIL)
        self.scene.draw(canvas)

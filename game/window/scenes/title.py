"""The first screen: a greeting and the modes."""

from collections.abc import Callable
from pathlib import Path

from game.files.store import history
from game.play.kinds import Arcade, Daily, Kind, arcade, listing
from game.play.kinds.daily import today
from game.window.draw import Box, Canvas, theme
from game.window.platform.events import Event
from game.window.platform.loop import TICKS_PER_SECOND
from game.window.scenes import career_tabs
from game.window.scenes.routes import To, ToHelp, ToPracticeSetup, ToSavedGame
from game.window.scenes.scene import AtSeaScene
from game.window.widgets import Action, Button, buttons

_MENU = Box(48, 300, 600, 380)
_ATTRACT_AFTER = 20 * TICKS_PER_SECOND


class TitleScene(AtSeaScene):
    def enter(self) -> None:
        store, leads = self.context.store, self.leads
        self.context.audio.music("theme")
        self._idle, self._day = 0, today()
        self._unfinished = history.unfinished(store)
        self._new_here = not history.last_finished(store)
        run, tried = arcade.open_run(store), history.first_try(store, self._day)
        waves = f"Go on from wave {run.wave}" if run else "Endless waves, special weapons"
        daily = "Today's hunt, the same for all"
        if tried:
            daily = "Go on with today's hunt" if tried.state == "open" else "Done. See your result"
        games: list[tuple[str, str, str, Callable[[], None]]] = [
            ("hunt", "Hunt", "Five hidden ships, 40 torpedoes", leads(To.HUNT_SETUP)),
            ("duel", "Duel", "Take turns with the computer", leads(To.DUEL_SETUP)),
            ("practice", "Practice", "Place a fleet, then shoot at it", leads(ToPracticeSetup())),
            ("arcade", "Arcade", waves, lambda: self._go_on(run, Arcade.new(self.context.rng))),
            ("daily", "Daily", daily, lambda: self._go_on(tried, Daily.new(self._day))),
            ("two", "Two players", "One screen, or over a network", leads(To.TWO_PLAYER_SETUP)),
        ]
        boxes = [box for row in _MENU.strip(62, 250).rows(3, 10) for box in row.columns(2, 10)]
        tiles = [
            Button(id, boxes[n], name, str(n + 1), action, note=note)
            for n, (id, name, note, action) in enumerate(games)
        ]
        if game := self._unfinished:
            label = f"Continue: {career_tabs.title_of(game.category)}, {listing(game).progress}"
            go_on = leads(ToSavedGame(game.id, otherwise=To.TITLE))
            tiles.insert(0, Button("continue", _MENU.strip(0, 50), label, "C", go_on))
        tiles[0].primary = True
        others = [
            Action("career", "Career", "R", leads(To.CAREER)),
            Action("help", "Help", "H", leads(ToHelp())),
            Action("settings", "Settings", "S", leads(To.SETTINGS)),
            Action("quit", "Quit", "Q", leads(To.QUIT)),
        ]
        row = _MENU.strip(330, theme.BUTTON_HEIGHT).columns(len(others), theme.GAP)
        self.offer(tiles + buttons(row, others))

    def _go_on(self, saved: history.SavedGame | None, new: Kind) -> None:
        self.go(ToSavedGame(saved.id, otherwise=new) if saved else new)

    def handle(self, event: Event) -> None:
        self._idle = 0
        self.controls.handle(event)

    def dropped(self, path: Path) -> None:
        self.go(ToPracticeSetup(path))

    def update(self) -> None:
        super().update()
        if today() != self._day:
            self.enter()
        self._idle += 1
        unwanted = self.context.settings.reduced_motion or self.context.minimised
        if self._idle > _ATTRACT_AFTER and not unwanted:
            self.go(To.DEMO)

    def draw_words(self, canvas: Canvas) -> None:
        canvas.picture("logo", (_MENU.centre[0], 156), 580)
        if not self._unfinished:
            greeting = "Welcome aboard, Captain." + " New here? Start with Hunt." * self._new_here
            canvas.text(greeting, _MENU.strip(0, 50), 21, align="centre")

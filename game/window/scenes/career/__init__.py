"""Totals, high scores and past games, mode by mode."""

from functools import partial
from typing import TYPE_CHECKING

from game.files.store import history
from game.files.store.history import History, SavedGame
from game.window.board.vignette import BATTLESHIP, CRUISER, Prop, draw_vignette
from game.window.draw import theme
from game.window.draw.art import RETICLE
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.scenes import career_tabs
from game.window.scenes.career import panels
from game.window.scenes.career_tabs import Section, Tab
from game.window.scenes.confirm import ConfirmScene
from game.window.scenes.review import ReviewScene
from game.window.scenes.scene import Scene
from game.window.widgets import page
from game.window.widgets.base import Button, Choice, Widget
from game.window.widgets.controls import Controls
from game.window.widgets.plot import draw_plot

if TYPE_CHECKING:
    from game.window.app import App

_PAGE = 8
_PLOTTED = 40
_FIGURES = Box(page.BODY.x, 196, 640, 414)
_GAMES = Box(page.BODY.right - 460, 196, 460, 414)
*_ROWS, _PAGER = _GAMES.rows(_PAGE + 1, 6)
_CALM_SEA = Prop(BATTLESHIP, 0.3, -1.2, 20), Prop(CRUISER, -1.6, 1, 20), Prop(RETICLE, 2.2, 0.8)


class CareerScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        latest = history.last_finished(app.store) or history.unfinished(app.store)
        self._tab, self._section = career_tabs.find(latest.category if latest else "")
        self._skip = 0
        self.controls = Controls(app.audio, [], menu=False)

    def enter(self) -> None:
        """Ask the store once, not in every frame."""
        section = self._section
        games = History(self.app.store, section.category, section.level)
        self._totals = games.totals()
        self._best = games.best(3), games.best(3, assisted=True)
        plotted = "lost" if section.runs else "won"
        past = [game for game in games.recent(4 * _PLOTTED, passed=False) if game.state == plotted]
        past = [game for game in past[:_PLOTTED] if not history.resigned(self.app.store, game.id)]
        self._curve = [game.wave or game.shots for game in reversed(past)]
        self._games = games.recent(_PAGE + 1, self._skip, passed=section.every_wave)
        self.controls = Controls(self.app.audio, self._widgets(), carry_on_from=self.controls)

    def _widgets(self) -> list[Widget]:
        tab, tabs = self._tab, {tab: tab.name for tab in career_tabs.TABS}
        top = page.BODY.strip(0, theme.BUTTON_HEIGHT)
        widgets: list[Widget] = [
            Choice(top, "Mode", "M", tabs, lambda: tab, self._look, label_width=120)
        ]
        if tab.question:
            row, labels = (
                _FIGURES.strip(0, 38),
                {section: section.label for section in tab.sections},
            )
            get, pick = lambda: self._section, partial(self._look, tab)
            widgets.append(
                Choice(row, tab.question, tab.question[0], labels, get, pick, label_width=120)
            )
        for number, (game, box) in enumerate(zip(self._games, _ROWS, strict=False), start=1):
            widgets.append(Button(box, "", str(number), partial(self._open, game)))
        more = len(self._games) > _PAGE
        if more or self._skip:
            newer, older = _PAGER.columns(2, 6)
            widgets += [
                Button(newer, "Newer", "N", partial(self._turn_page, -1), enabled=self._skip > 0),
                Button(older, "Older", "O", partial(self._turn_page, 1), enabled=more),
            ]
        return [
            *widgets,
            Button(page.BACK, "Back", "Esc", self.app.show_title),
            Button(page.FORWARD, "Erase every game", "E", self._ask_to_erase),
        ]

    def _look(self, tab: Tab, section: Section | None = None) -> None:
        self._tab, self._section, self._skip = tab, section or tab.sections[0], 0
        self.enter()

    def _turn_page(self, step: int) -> None:
        self._skip += step * _PAGE
        self.enter()

    def _open(self, game: SavedGame) -> None:
        if game.state == "open":
            self.app.resume(game.id)
        elif saved := self.app.store.load(game.id):
            self.app.show(ReviewScene(self.app, saved[0], self))

    def _ask_to_erase(self) -> None:
        def erase() -> None:
            if self.app.store.erase_games():
                self.app.notice.say("Every game has been erased.")
            self._skip = 0
            self.app.show(self)

        warning = "Every score and every game, finished or not, will be gone for good."
        self.app.show(ConfirmScene(self.app, self, "Erase it all", warning, erase))

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, "Career", self._section.note)
        self._draw_figures(canvas)
        if not self._games:
            draw_vignette(canvas, _GAMES, _CALM_SEA, 72, self.app.ambient_frame)
            canvas.outline(_GAMES.inset(-2, -2), theme.LINE, 2, radius=4)
            canvas.outlined_text("No games yet.", _GAMES.strip(340, 30), theme.TEXT)
        for row in _ROWS[len(self._games) :] if self._games else ():
            canvas.panel(row, theme.PANEL, theme.PANEL)
        self.controls.draw(canvas)
        for game, row in zip(self._games, _ROWS, strict=False):
            panels.draw_game(canvas, row, game)

    def _draw_figures(self, canvas: Canvas) -> None:
        section, curve, top = self._section, self._curve, 48 if self._tab.question else 0
        panels.draw_totals(canvas, _FIGURES.strip(top, 84), self._totals, section.runs)
        usual = 0, 10 if section.runs else 100
        span = (min(curve) // 10 * 10, max(curve) // 10 * 10 + 10) if curve else usual
        title = f"{'Wave reached' if section.runs else 'Shots to win'}, oldest to latest"
        draw_plot(canvas, _FIGURES.strip(top + 94, 190 - top), title, curve, span, theme.CYAN)
        names = list(filter(None, ["High scores", section.apart]))
        tables = _FIGURES.strip(294, 120).columns(len(names), theme.GAP)
        for table, name, games in zip(tables, names, self._best, strict=False):
            panels.draw_scores(canvas, table, name, games)

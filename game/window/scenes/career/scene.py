"""Totals, high scores and past games, mode by mode."""

from functools import partial

from game.files.store import history
from game.files.store.history import History, SavedGame
from game.play.kinds import listing
from game.window.board.vignette import BATTLESHIP, CRUISER, Prop, draw_vignette
from game.window.draw import Box, Canvas, theme
from game.window.draw.art import RETICLE
from game.window.scenes import Context, Scene, career_tabs
from game.window.scenes.career import panels
from game.window.scenes.career_tabs import TABS, Section
from game.window.scenes.routes import To, ToConfirm, ToReview, ToSavedGame
from game.window.widgets import Button, Choice, Widget, page
from game.window.widgets.plot import draw_plot

_PAGE = 8
_PLOTTED = 40
_FIGURES = Box(page.BODY.x, 196, 640, 414)
_GAMES = Box(page.BODY.right - 460, 196, 460, 414)
*_ROWS, _PAGER = _GAMES.rows(_PAGE + 1, 6)
_CALM_SEA = Prop(BATTLESHIP, 0.3, -1.2, 20), Prop(CRUISER, -1.6, 1, 20), Prop(RETICLE, 2.2, 0.8)


class CareerScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        latest = history.last_finished(context.store) or history.unfinished(context.store)
        self._tab, self._section_id = career_tabs.find(latest.category if latest else "")
        self._skip = 0

    @property
    def _section(self) -> Section:
        return TABS[self._tab].sections[self._section_id]

    def enter(self) -> None:
        """Ask the store once, not in every frame."""
        section = self._section
        games = History(self.context.store, section.category, section.level)
        self._totals = games.totals()
        self._best = games.best(3), games.best(3, assisted=True)
        plotted = "lost" if section.runs else "won"
        past = [game for game in games.recent(4 * _PLOTTED, passed=False) if game.state == plotted]
        past = [g for g in past[:_PLOTTED] if not history.resigned(self.context.store, g.id)]
        self._curve = [listing(game).measure for game in reversed(past)]
        self._games = games.recent(_PAGE + 1, self._skip, passed=section.every_wave)
        self.offer(self._widgets(), again=True)

    def _widgets(self) -> list[Widget]:
        tab, names = TABS[self._tab], {id: tab.name for id, tab in TABS.items()}
        top = page.BODY.strip(0, theme.BUTTON_HEIGHT)
        widgets: list[Widget] = [
            Choice("tab", top, "Mode", "M", names, lambda: self._tab, self._look, label_width=120)
        ]
        if tab.question:
            row, names = _FIGURES.strip(0, 38), {id: s.label for id, s in tab.sections.items()}
            get, put = lambda: self._section_id, partial(self._look, self._tab)
            widgets.append(
                Choice("section", row, tab.question, tab.key, names, get, put, label_width=120)
            )
        for n, (game, box) in enumerate(zip(self._games, _ROWS, strict=False), start=1):
            widgets.append(Button(f"game_{n}", box, "", str(n), partial(self._open, game)))
        more = len(self._games) > _PAGE
        if more or self._skip:
            newer, older = _PAGER.columns(2, 6)
            back, on = partial(self._turn_page, -1), partial(self._turn_page, 1)
            widgets.append(Button("newer", newer, "Newer", "N", back, enabled=self._skip > 0))
            widgets.append(Button("older", older, "Older", "O", on, enabled=more))
            widgets[-1].repeats = widgets[-2].repeats = True
        warning = "Every score and every game, finished or not, will be gone for good."
        erase = ToConfirm("Erase it all", warning, self._erase)
        widgets.append(page.back(self.leads(To.BACK)))
        return [*widgets, Button("erase", page.FORWARD, "Erase every game", "E", self.leads(erase))]

    def _look(self, tab: str, section: str = "") -> None:
        self._tab, self._section_id, self._skip = tab, section or next(iter(TABS[tab].sections)), 0
        self.enter()

    def _turn_page(self, step: int) -> None:
        self._skip += step * _PAGE
        self.enter()

    def _open(self, game: SavedGame) -> None:
        if game.state == "open":
            self.go(ToSavedGame(game.id))
        elif saved := self.context.store.load(game.id):
            self.go(ToReview(saved.record))

    def _erase(self) -> None:
        if self.context.store.erase_games():
            self.context.notice.say("Every game has been erased.")
        self._skip = 0

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, "Career", self._section.note)
        self._draw_figures(canvas)
        if not self._games:
            draw_vignette(canvas, _GAMES, _CALM_SEA, 72, self.context.ambient_frame)
            canvas.outline(_GAMES.inset(-2, -2), theme.LINE, 2, radius=4)
            canvas.outlined_text("No games yet.", _GAMES.strip(340, 30), theme.TEXT)
        for row in _ROWS[len(self._games) :] if self._games else ():
            canvas.panel(row, theme.PANEL, theme.PANEL)
        self.controls.draw(canvas)
        for game, row in zip(self._games, _ROWS, strict=False):
            panels.draw_game(canvas, row, game)

    def _draw_figures(self, canvas: Canvas) -> None:
        section, curve, top = self._section, self._curve, 48 if TABS[self._tab].question else 0
        panels.draw_totals(canvas, _FIGURES.strip(top, 84), self._totals, section.runs)
        usual = 0, 10 if section.runs else 100
        span = (min(curve) // 10 * 10, max(curve) // 10 * 10 + 10) if curve else usual
        title = f"{'Wave reached' if section.runs else 'Shots to win'}, oldest to latest"
        draw_plot(canvas, _FIGURES.strip(top + 94, 190 - top), title, curve, span, theme.CYAN)
        names = list(filter(None, ["High scores", section.apart]))
        tables = _FIGURES.strip(294, 120).columns(len(names), theme.GAP)
        for table, name, games in zip(tables, names, self._best, strict=False):
            panels.draw_scores(canvas, table, name, games)

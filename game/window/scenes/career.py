"""Totals, high scores and past games, mode by mode."""

import time
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.files import history
from game.files.history import Entry, History
from game.play import career, phrases
from game.rules.seats import LEVELS
from game.window import theme
from game.window.battle import gauges
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.scenes.confirm import ConfirmScene
from game.window.scenes.review import ReviewScene
from game.window.scenes.scene import Scene
from game.window.theme import Face
from game.window.ui import page
from game.window.ui.controls import Controls
from game.window.ui.plot import draw_plot
from game.window.ui.widgets import Button, Choice, Widget

if TYPE_CHECKING:
    from game.window.app import App


class _Tab(NamedTuple):
    levels: bool = False
    runs: bool = False
    apart: str = "Assisted"


_TABS = {
    "Hunt": _Tab(),
    career.CLASSIC: _Tab(),
    "Duel": _Tab(levels=True),
    "Arcade": _Tab(runs=True, apart=""),
    "Daily": _Tab(apart="Later tries"),
    "Practice": _Tab(apart=""),
    "Hotseat": _Tab(apart=""),
    "Network": _Tab(apart=""),
}
_LEVELS = {"": "All"} | {level: level.capitalize() for level in LEVELS}
_STATES = {"open": "Continue", "won": "Won", "lost": "Lost", "ended": "Ended", "passed": "Cleared"}
_PAGE = 8
_PLOTTED = 40
_FIGURES = Box(page.BODY.x, 196, 640, 414)
_GAMES = Box(page.BODY.right - 460, 196, 460, 414)


class CareerScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        latest = history.last_finished(app.store)
        known = latest and latest.category in _TABS
        self.career = History(app.store, latest.category if latest and known else next(iter(_TABS)))
        self._skip = 0

    def enter(self) -> None:
        """Ask the store once, not in every frame."""
        shown = self.career
        self._tab = _TABS[shown.category]
        self._totals = shown.totals()
        self._best = shown.best(3), shown.best(3, assisted=True)
        recent = shown.recent(4 * _PLOTTED)[::-1]
        wanted = "lost" if self._tab.runs else "won"
        self._curve = [game.wave or game.shots for game in recent if game.state == wanted][
            -_PLOTTED:
        ]
        self._games = shown.recent(_PAGE + 1, self._skip)
        previous = getattr(self, "controls", None)
        self.controls = Controls(self.app.audio, self._widgets(), carry_on_from=previous)

    def _widgets(self) -> list[Widget]:
        app, shown, names = self.app, self.career, {name: name for name in _TABS}
        top = page.BODY.strip(0, theme.BUTTON_HEIGHT)
        widgets: list[Widget] = [
            Choice(top, "Mode", "M", names, lambda: shown.category, self._look, label_width=110)
        ]
        if self._tab.levels:
            pick = partial(self._look, shown.category)
            row = _FIGURES.strip(0, 38)
            widgets.append(
                Choice(row, "Level", "L", _LEVELS, lambda: shown.level, pick, label_width=110)
            )
        *rows, pager = _GAMES.rows(_PAGE + 1, 6)
        for number, (game, box) in enumerate(zip(self._games, rows, strict=False), start=1):
            widgets.append(Button(box, _describe(game), str(number), partial(self._open, game)))
        newer, older = pager.columns(2, 6)
        more = len(self._games) > _PAGE
        return [
            *widgets,
            Button(newer, "Newer", "N", partial(self._turn_page, -1), enabled=self._skip > 0),
            Button(older, "Older", "O", partial(self._turn_page, 1), enabled=more),
            Button(page.BACK, "Back", "Esc", app.show_title),
            Button(page.FORWARD, "Erase every game", "E", self._ask_to_erase),
        ]

    def _look(self, category: str, level: str = "") -> None:
        self.career, self._skip = History(self.app.store, category, level), 0
        self.enter()

    def _turn_page(self, step: int) -> None:
        self._skip += step * _PAGE
        self.enter()

    def _open(self, game: Entry) -> None:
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
        page.draw_page(
            canvas, "Career", "Choose a past game to review it, or an unfinished one to go on."
        )
        top = 48 if self._tab.levels else 0
        self._draw_totals(canvas, _FIGURES.strip(top, 84))
        curve = self._curve
        span = (min(curve) // 10 * 10, max(curve) // 10 * 10 + 10) if curve else (0, 100)
        title = "Wave reached" if self._tab.runs else "Shots to win"
        box = _FIGURES.strip(top + 94, 196 - top)
        draw_plot(canvas, box, f"{title}, oldest to latest", curve, span, theme.CYAN)
        names = list(filter(None, ["High scores", self._tab.apart]))
        tables = _FIGURES.strip(300, 114).columns(len(names), theme.GAP)
        for table, name, games in zip(tables, names, self._best, strict=False):
            _draw_scores(canvas, table, name, games)
        if not self._games:
            canvas.text("No games yet.", _GAMES.strip(0, 360), 20, theme.DIM, "centre")
        self.controls.draw(canvas)

    def _draw_totals(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        totals = self._totals
        figures = {
            "Games": f"{totals.games:,}",
            "Wins": f"{totals.wins:,}",
            "Streak": str(totals.streak),
            "Best streak": str(totals.best_streak),
            "Accuracy": f"{totals.hits / max(1, totals.shots):.0%}",
        }
        if self._tab.runs:  # a run always ends in a loss
            figures = {"Runs": figures["Games"], "Accuracy": figures["Accuracy"]}
        for part, item in zip(
            box.inset(8, 12).columns(len(figures), 0), figures.items(), strict=True
        ):
            gauges.figure(canvas, part, *item)


def _day(game: Entry) -> str:
    return time.strftime("%d %b", time.localtime(game.played))


def _describe(game: Entry) -> str:
    detail = f"wave {game.wave}" if game.wave else game.level
    parts = [
        _STATES[game.state],
        detail,
        phrases.count(game.shots, "shot"),
        "assisted" * game.assisted,
    ]
    return f"{_day(game)}    " + ", ".join(filter(None, parts))


def _draw_scores(canvas: Canvas, box: Box, name: str, games: list[Entry]) -> None:
    canvas.panel(box)
    heading, *rows = box.inset(14, 8).rows(4, 0)
    canvas.text(name, heading, 15, theme.AMBER, face=Face.BOLD)
    if not games:
        canvas.text("None yet.", rows[0], 15, theme.DIM)
    for game, row in zip(games, rows, strict=False):
        canvas.text(f"{_day(game)}   {game.initials or game.level}", row, 15, theme.DIM)
        canvas.text(f"{game.score:,}", row, 17, align="right", face=Face.BOLD)

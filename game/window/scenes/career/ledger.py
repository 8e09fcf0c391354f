"""One mode's totals, high scores and past games."""

from datetime import date
from functools import partial

from game.modes import listing
from game.modes.campaign.voyage import Voyage
from game.modes.daily import today
from game.play.jobs import LONG_SLICE, Job
from game.play.review.skills import Skills
from game.store.history import History, SavedGame
from game.window.board.vignette import BATTLESHIP, CRUISER, Prop, vignette
from game.window.draw import Box, Face, theme
from game.window.draw.art import RETICLE
from game.window.scenes import Context, Scene
from game.window.scenes.career import panels
from game.window.scenes.career.calendar import month
from game.window.scenes.career.times import times_table
from game.window.scenes.career_tabs import TABS, Section
from game.window.scenes.routes import To, ToLogbook, ToReview, ToSavedGame
from game.window.widgets import (
    Beside,
    Block,
    Button,
    Choice,
    Stack,
    Text,
    Wrap,
    page,
)
from game.window.widgets.plot import plot
from game.words.language import tr

_PAGE = 8
_PLOTTED = 40
_RATED = 20
_SETUPS = 4
_CALM_SEA = Prop(BATTLESHIP, 0.3, -1.2, 20), Prop(CRUISER, -1.6, 1, 20), Prop(RETICLE, 2.2, 0.8)


class LedgerScene(Scene):
    def __init__(self, context: Context, tab: str) -> None:
        super().__init__(context)
        self._tab = tab
        self._section_id = max(TABS[tab].sections, key=self._last_played)
        self._skip = 0
        self._setup = ""
        self._month = today().replace(day=1)

    def _last_played(self, section: str) -> float:
        games = History(self.context.store, TABS[self._tab].sections[section].category).recent(1)
        return games[0].played if games else 0

    @property
    def _section(self) -> Section:
        return TABS[self._tab].sections[self._section_id]

    def enter(self) -> None:
        """Ask the store once, not in every frame."""
        section = self._section
        games = History(self.context.store, section.category, section.level)
        self._totals = games.totals()
        self._games = games.recent(_PAGE + 1, self._skip, passed=section.every_wave)
        setups = dict.fromkeys(game.setup for game in games.recent(_PLOTTED) if section.alike)
        self._setups = {setup: panels.setup_name(setup) for setup in list(setups)[:_SETUPS]}
        if self._setup not in self._setups:
            self._setup = next(iter(self._setups), "")
        games = games._replace(setup=self._setup)
        self._best = games.best(3), games.best(3, assisted=True)
        plotted = ("won", "lost") if section.runs else ("won",)
        past = [game for game in games.recent(4 * _PLOTTED, passed=False) if game.state in plotted]
        past = [game for game in past[:_PLOTTED] if not game.resigned]
        self._curve = [listing(game).measure for game in reversed(past)]
        rated = [] if section.timed else games.recent(_RATED, passed=False)
        self._skills = Skills(self.context.store, rated)
        self._rating = Job(self._skills.thinking())

    @property
    def busy(self) -> bool:
        return not self._rating.answer

    def work(self) -> None:
        if self.busy:
            self._rating.work(LONG_SLICE)

    def layout_state(self) -> object:
        return len(self._skills.curve)

    def _look(self, section: str) -> None:
        self._section_id, self._skip = section, 0
        self.enter()

    def _turn_to(self, first: date) -> None:
        self._month = first

    def _compare(self, setup: str) -> None:
        self._setup = setup
        self.enter()

    def _turn_page(self, step: int) -> None:
        self._skip += step * _PAGE
        self.enter()

    def _open(self, game: SavedGame) -> None:
        if game.state == "open" or game.seconds:
            self.go(ToSavedGame(game.id))
        elif saved := self.context.store.load(game.id):
            whole_run = self._section.runs and not self._section.every_wave
            self.go(ToLogbook(saved) if whole_run else ToReview(saved.record, game.seat))

    def layout(self, room: Box) -> Block:
        body = Beside(self._list().wants(420), self._figures().wants(540), gap=20)
        title, note = tr(TABS[self._tab].name), tr(self._section.note)
        return page.page(room, title, note, body, page.back(self.leads(To.BACK)))

    def _figures(self) -> Block:
        tab, section, curve = TABS[self._tab], self._section, self._curve
        totals, sections, setups = (
            panels.totals(self._totals, section.runs and section.optional),
            None,
            None,
        )
        if section.timed:
            return times_table(self.context.store)
        if not section.scored:
            return Stack(totals, panels.stars_by_sea(Voyage(self.context.store)), gap=8)
        if len(self._setups) > 1:
            compared = self._setups, self._setup, self._compare
            setups = Choice("setup", tr("Compare"), "C", *compared, label_width=130)
        if tab.question:
            names = {
                id: tr(each.label)
                for id, each in tab.sections.items()
                if not each.optional or History(self.context.store, each.category).recent(1)
            }
            chosen = self._section_id, self._look
            choice = Choice("section", tr(tab.question), tab.key, names, *chosen, label_width=130)
            sections = choice if len(names) > 1 else None
        span = min(curve, default=0) // 10 * 10, max(curve, default=0) // 10 * 10 + 10
        waves, shots = tr("Battle reached, oldest to latest"), tr("Shots to win, oldest to latest")
        best = zip(
            (tr("High scores"), section.apart and tr(section.apart)), self._best, strict=True
        )
        tables = [panels.scores(name, games) for name, games in best if name and games]
        skills = [100 * share for share in self._skills.curve]
        trends = [
            plot(title, values, reach, colour).wants(200)
            for title, values, reach, colour in (
                (waves if section.runs else shots, curve, span, theme.AMBER),
                (tr("Skill, per cent"), skills, (0, 100), theme.CYAN),
            )
            if len(values) > 1
        ]
        days = month(self.context.store, self._month, self._turn_to) if section.calendar else None
        trend = Beside(*trends, gap=8) if trends else None
        return Stack(
            sections, days, totals, setups, Wrap(*tables) if tables else None, trend, gap=8
        )

    def _list(self) -> Block:
        if not self._games:
            words = Text(tr("No games yet."), 30, align="centre", face=Face.TITLE, outlined=True)
            return Block(vignette(_CALM_SEA).tall(160), words)
        lines: list[Block] = [
            Button(
                f"game_{n}",
                panels.game_line(game, self._section.alike),
                str(n),
                partial(self._open, game),
            )
            for n, game in enumerate(self._games[:_PAGE], start=1)
        ]
        more = len(self._games) > _PAGE
        if more or self._skip:
            back, on = partial(self._turn_page, -1), partial(self._turn_page, 1)
            newer = Button("newer", tr("Newer"), "N", back, enabled=self._skip > 0, repeats=True)
            lines.append(
                Wrap(newer, Button("older", tr("Older"), "O", on, enabled=more, repeats=True))
            )
        return Stack(*lines, gap=4)

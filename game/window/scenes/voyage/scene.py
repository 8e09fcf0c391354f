"""Choosing a mission."""

from game.modes import campaign
from game.modes.campaign.harbour import Harbour
from game.modes.campaign.missions import Mission
from game.modes.campaign.voyage import STARS_A_MISSION
from game.play.setup import Setup
from game.rules.content.seas import SEAS
from game.store.history import History
from game.window.board import heraldry
from game.window.draw import Box, theme
from game.window.platform.events import Action, Event
from game.window.scenes import Context, Scene, To, prompts
from game.window.scenes.routes import ToSavedGame
from game.window.scenes.voyage.chart import SeaChart
from game.window.widgets import (
    Beside,
    Block,
    Button,
    Choice,
    Panel,
    Row,
    Stack,
    Text,
    caption,
    heading,
    page,
)
from game.words import phrases
from game.words.language import tr, tr_count, tr_data, tr_later

_TYPES = {
    "hunt": tr_later("Hunt"),
    "duel": tr_later("Duel"),
    "escort": tr_later("Escort"),
    "behind": tr_later("Against the odds"),
    "puzzle": tr_later("Puzzle"),
    "boss": tr_later("Boss"),
}
_SEARCHED = 50  # of the latest games, for one to go on with


class VoyageScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._read()
        games = History(context.store, "campaign").recent(_SEARCHED)
        latest = {game.variant: game for game in reversed(games)}
        self._unfinished = {id: game.id for id, game in latest.items() if game.state == "open"}
        last = campaign.mission_in(games[0].variant) if games else ""
        self._harder = bool(games) and last != games[0].variant
        self.mission = self._voyage.suggestion(self._harder)
        if games and games[0].state != "won":
            self.mission = self._voyage.missions.get(last, self.mission)

    def _read(self) -> None:
        self._harbour, self._awards = Harbour(self.context.store), self.context.store.awards()
        self._voyage, self.offer = self._harbour.voyage, campaign.refit_on_offer(self._harbour)

    @property
    def sea(self) -> str:
        return self.mission.rules.sea

    def enter(self) -> None:
        self._read()
        self.context.audio.music(self.sea)
        self.controls.start_at("chart")

    def _choose(self, mission: Mission) -> None:
        self.mission = mission
        self.context.audio.music(self.sea)

    def _look_at(self, sea: str) -> None:
        voyage, there = self._voyage, self._voyage.in_sea(sea)
        self._choose(
            min(there, key=lambda each: (not voyage.is_open(each), voyage.is_won(each.id)))
        )

    def _set_sail(self) -> None:
        new = campaign.new(self.mission, self.context.rng, self._harbour.force, self._harder)
        saved = self._unfinished
        self.go(ToSavedGame(saved[new.variant], otherwise=new) if new.variant in saved else new)

    def _toggle_harder(self) -> None:
        self._harder = not self._harder
        self._choose(self._voyage.suggestion(self._harder))

    def handle(self, event: Event) -> None:
        on_chart = isinstance(self.controls.focus, SeaChart)
        super().handle(Action.ACCEPT if on_chart and event is Action.SELECT else event)

    def layout(self, room: Box) -> Block:
        voyage, mission = self._voyage, self.mission
        names = {sea: self._sea_name(sea) for sea in SEAS if voyage.in_sea(sea)}
        tabs = Choice("sea", tr("Sea"), "S", names, self.sea, self._look_at, label_width=0)
        chart = SeaChart(voyage, mission, self._choose, self.context.settings)
        chart.tall(170, 900).wants(max(300, 0.5 * room.w))
        if page.shape(room) is page.WindowShape.TALL:  # or a longer briefing would move its places
            chart.tall(0.3 * room.h, 0.3 * room.h)
        briefing = self._briefing().wide(max(250, min(420, 0.26 * room.w)))
        parts = [Beside(chart, briefing), tabs]
        body = Stack(*(parts if page.cramped(room) else reversed(parts)))
        label = tr("Go on") if self._preview().variant in self._unfinished else tr("Set sail")
        sail = page.forward(label, self._set_sail, enabled=voyage.is_open(mission))
        buttons = [page.back(self.leads(To.BACK)), *self._errands(), sail]
        return page.page(room, tr("Campaign"), "", body, *buttons)

    def _errands(self) -> list[Button]:
        harbour, buttons = self._harbour, []
        if self._voyage.is_over:
            buttons.append(
                Button("harder", tr("Harder"), "D", self._toggle_harder, lit=self._harder)
            )
        if self.offer:
            buttons.append(Button("refit", tr("Refit"), "R", self.leads(self.offer), lit=True))
        elif self._voyage.refits_earned and "weapons" not in self.mission.withheld:
            rich = any(map(harbour.can_buy, ("berth", "plating")))
            label = tr_count("Harbour: {count} star", "Harbour: {count} stars", harbour.purse)
            label = label if rich else tr("Harbour")
            buttons.append(Button("harbour", label, "H", self.leads(To.HARBOUR), lit=rich))
        return buttons

    def _preview(self) -> Setup:
        return campaign.preview(self.mission, self._harbour.force, self._harder)

    def _sea_name(self, sea: str) -> str:
        there = self._voyage.in_sea(sea)
        won, most = sum(sum(self._voyage.stars(m.id)) for m in there), STARS_A_MISSION * len(there)
        return tr("{sea}  {won}/{most}", sea=phrases.sea_name(sea), won=won, most=most)

    def _briefing(self) -> Block:
        mission, sort = self.mission, tr(_TYPES[self.mission.type])
        if mission.rival and mission.rival.name != mission.name:
            rival = phrases.player_name(mission.rival)
            sort = tr("{type}: {rival}", type=sort, rival=rival)
        words = prompts.orders(campaign.Campaign(self._preview()), self._awards)
        if not self._voyage.is_open(mission):
            ways = (Text(tr_data(self._voyage.missions[id].name)) for id in mission.after)
            words = Stack(Text(tr("To get here, first win:"), colour=theme.DIM), *ways)
        name = heading(tr_data(mission.name), 26, theme.AMBER)
        crest = (
            heraldry.picture(heraldry.crest(mission.character), 52) if mission.character else None
        )
        head = Row(crest, Stack(caption(sort, align="left"), name, gap=0).wants(120), gap=4)
        harder = tr("Their guns fire a turn sooner, from the first.")
        more = Text(harder, theme.SMALL_TEXT, theme.RED) if self._harder and mission.rival else None
        return Panel(Stack(head, words, more))

"""A career as a cabinet: rank, trophies and medals, and a stand for each mode."""

from collections.abc import Callable
from functools import partial

from game.play.honours import ranks, rewards
from game.play.honours.medals import MEDALS
from game.play.honours.ranks import RANKS
from game.rules.content.armoury import BOSSES
from game.rules.rule_sets import STANDARD_FLEET
from game.store.history import History
from game.window.board import heraldry, honours
from game.window.draw import Box, Canvas, Face, theme
from game.window.scenes import Scene, To
from game.window.scenes.career_tabs import TABS, Tab
from game.window.scenes.routes import ToLedger
from game.window.widgets import (
    Beside,
    Block,
    CardButton,
    Image,
    Panel,
    Row,
    Stack,
    Text,
    Wrap,
    heading,
    page,
)
from game.window.widgets.about import Token
from game.window.widgets.content import Padded
from game.words.language import tr, tr_count, tr_data

_UNWON = 0.2  # the opacity of what is still to be won


class CareerScene(Scene):
    def enter(self) -> None:
        store = self.context.store
        self._standing, self._awards = ranks.standing(store), store.awards()
        self._crests, self._liveries = rewards.crests(store), rewards.liveries(store)
        self._figures = {id: self._figure(id, tab) for id, tab in TABS.items()}
        self.controls.start_at("back")

    def _figure(self, id: str, tab: Tab) -> str:
        """Nothing, for a mode that has not been played."""
        if id == "campaign" and (stars := self._standing.stars):
            return tr_count("{count} star", "{count} stars", stars)
        categories = {section.category for section in tab.sections.values()}
        totals = [History(self.context.store, category).totals() for category in categories]
        if wins := sum(each.wins for each in totals):
            return tr_count("{count} win", "{count} wins", wins)
        games = sum(each.games for each in totals)
        return tr_count("{count} game", "{count} games", games) if games else ""

    def layout(self, room: Box) -> Block:
        medals = sorted(MEDALS, key=lambda id: f"medal {id}" not in self._awards)
        count = tr("Medals: {won} of {all}", won=self._standing.medals, all=len(MEDALS))
        stands = (self._stand(str(key), id) for key, id in enumerate(TABS, start=1))
        shelves = Stack(
            Beside(
                _shelf(tr("Rank"), _rank(self._standing)).wants(330),
                _shelf(tr("Bosses"), Wrap(*map(self._trophy, BOSSES), gap=0)).wants(300),
                _shelf(tr("Liveries"), Wrap(*map(self._model, rewards.LIVERIES), gap=0)).wants(280),
                gap=theme.SMALL_GAP,
            ),
            _shelf(count, Wrap(*map(self._medal, medals), gap=0, across=10)),
            _shelf(tr("Past games"), Wrap(*stands)),
            gap=theme.SMALL_GAP,
        )
        cabinet = Panel(shelves, theme.QUAY, theme.BRONZE, pad=8)
        return page.page(room, tr("Career"), "", cabinet, page.back(self.leads(To.BACK)))

    def _medal(self, id: str) -> Block:
        medal = MEDALS[id]
        picture = Image(partial(honours.draw_medal, id, f"medal {id}" in self._awards))
        rule = tr("Medals need a real search: a sea of 8 × 8 or more, and no hints.")
        about = partial(_label, tr(medal.name), tr(medal.deed), rule)
        return Token(f"medal_{id}", picture.wide(48).tall(52, 96), about)

    def _trophy(self, boss: str) -> Block:
        won, worn = boss in self._crests, self.context.settings.crest == boss

        def draw(canvas: Canvas, box: Box) -> None:
            side = min(box.w, box.h) // 1
            canvas.sprite(*heraldry.crest(boss), box.centre, side, 1 if won else _UNWON)

        how = tr("Choose it to bear its crest.") if won else tr("Beat it to win its crest.")
        about = partial(_label, tr_data(BOSSES[boss].name), how)
        wear = partial(setattr, self.context.settings, "crest", "" if worn else boss)
        return _wearable(f"crest_{boss}", Image(draw).wide(56), about, wear if won else None, worn)

    def _model(self, livery: str) -> Block:
        (rank, name), settings = rewards.LIVERIES[livery], self.context.settings
        won = livery in self._liveries

        def draw(canvas: Canvas, box: Box) -> None:
            ship, opacity = STANDARD_FLEET[2], 1 if won else _UNWON
            cell = min(box.w, box.h / ship.length) // 1
            canvas.hull(ship, box.centre, cell, across=False, opacity=opacity, livery=livery)

        how = tr("It comes with the rank of {rank}.", rank=tr(RANKS[rank][1]))
        about = partial(_label, tr(name), tr("Choose it to paint your fleet.") if won else how)
        wear = partial(setattr, settings, "livery", livery) if won else None
        worn = settings.livery == livery
        return _wearable(f"livery_{livery}", Image(draw).wide(44), about, wear, worn)

    def _stand(self, key: str, id: str) -> Block:
        tab, figure = TABS[id], self._figures[id]

        def draw(canvas: Canvas, box: Box) -> None:
            canvas.sprite(*tab.icon, box.centre, min(box.w, box.h) // 1, 1 if figure else 0.4)

        line = partial(Text, align="centre", narrow=True, lines=1)
        face = Stack(
            Image(draw).wants(78).tall(30, 64),
            line(tr(tab.name), theme.SMALL_TEXT, face=Face.BOLD),
            line(figure, theme.SMALLEST_TEXT, theme.AMBER),
            gap=0,
        )
        return CardButton(id, face, key, self.leads(ToLedger(id)))


def _shelf(name: str, things: Block) -> Block:
    plate = Text(name.upper(), theme.SMALLEST_TEXT, theme.AMBER_LIT, align="centre", face=Face.BOLD)
    return Stack(Image(_draw_recess, Padded(things, 6, 5)), plate, gap=0)


def _draw_recess(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, theme.NIGHT, theme.NIGHT, 1, 3)
    canvas.wash(box, theme.AMBER_LIT, 46, 10, 0, 0, down=True)


def _wearable(
    id: str,
    picture: Block,
    about: Callable[[], Block],
    wear: Callable[[], None] | None,
    worn: bool,
) -> Block:
    frame = Image(lambda canvas, box: canvas.outline(box, theme.AMBER, 2, 6)) if worn else None
    return Token(id, Block(frame, Padded(picture.tall(60, 110), 3, 3)), about, wear)


def _label(name: str, *lines: str) -> Block:
    title = Text(name, theme.SMALL_TEXT, theme.AMBER, face=Face.BOLD)
    return Stack(title, *(Text(line, theme.SMALLEST_TEXT) for line in lines), gap=2)


def _rank(standing: ranks.Standing) -> Block:
    (least, name), ahead = RANKS[standing.rank], RANKS[standing.rank + 1 :]
    share, next_one = 1.0, tr("There is no higher rank.")
    if ahead:
        needed, higher = ahead[0]
        share, left = (standing.merit - least) / (needed - least), needed - standing.merit
        next_one = tr_count(
            "{count} more merit to {rank}.", "{count} more merit to {rank}.", left, rank=tr(higher)
        )
    worth = tr(
        "A hit earns 1, a win {win}, a star {star} and a medal {medal}.",
        win=ranks.A_WIN,
        star=ranks.A_STAR,
        medal=ranks.A_MEDAL,
    )
    words = Stack(
        heading(tr(name), 28, theme.AMBER),
        Image(partial(_draw_bar, share)).tall(8),
        Text(next_one, theme.SMALL_TEXT, theme.DIM),
        gap=4,
        centred=True,
    )
    badge = Image(partial(honours.draw_rank, standing.rank)).wide(76).tall(66, 116)
    return Token("rank", Row(badge, words.wants(160)), partial(_label, tr(name), worth))


def _draw_bar(share: float, canvas: Canvas, bar: Box) -> None:
    canvas.pill(bar, theme.FAINT)
    canvas.pill(bar.part(0, max(bar.h, bar.w * share)), theme.AMBER)

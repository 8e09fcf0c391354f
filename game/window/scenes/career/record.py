"""A player's rank and medals, and what they have won to wear."""

from functools import partial

from game.play.honours import ranks, rewards
from game.play.honours.medals import MEDALS
from game.play.honours.ranks import RANKS
from game.rules.content.armoury import BOSSES
from game.rules.rule_sets import STANDARD_FLEET
from game.store import Store
from game.store.settings import Settings
from game.window.board import heraldry, honours
from game.window.draw import Box, Canvas, Face, theme
from game.window.widgets import (
    Beside,
    Block,
    Choice,
    Image,
    Panel,
    Row,
    Stack,
    Text,
    Wrap,
    bound,
    heading,
)
from game.words.language import tr, tr_count, tr_data


def service_record(store: Store, settings: Settings) -> Block:
    standing, awards = ranks.standing(store), store.awards()
    medals = sorted(MEDALS, key=lambda id: f"medal {id}" not in awards)
    count = tr("Medals: {won} of {all}", won=standing.medals, all=len(MEDALS))
    return Stack(
        Beside(_rank(standing).wants(380), _colours(store, settings).wants(460)),
        Text(count, theme.SMALL_TEXT, theme.AMBER, face=Face.BOLD),
        Wrap(*(_medal(id, f"medal {id}" in awards) for id in medals)),
    )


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
        Text(f"{next_one} {worth}", theme.SMALL_TEXT, theme.DIM),
        gap=4,
    )
    badge = Image(partial(honours.draw_rank, standing.rank)).wide(80).tall(80)
    return Panel(Row(badge, words.wants(160)))


def _draw_bar(share: float, canvas: Canvas, bar: Box) -> None:
    canvas.pill(bar, theme.FAINT)
    canvas.pill(bar.part(0, max(bar.h, bar.w * share)), theme.AMBER)


def _colours(store: Store, settings: Settings) -> Block:
    liveries = {id: tr(rewards.LIVERIES[id][1]) for id in rewards.liveries(store)}
    crests = {id: tr_data(BOSSES[id].name) for id in rewards.crests(store)}

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.hull(STANDARD_FLEET[1], box.strip(0, 40).centre, 32, livery=settings.livery)
        if settings.crest in crests:
            heraldry.draw_icon(heraldry.crest(settings.crest), canvas, box.strip(40, 48))

    livery, crest = bound(settings, "livery"), bound(settings, "crest")
    choices = Stack(
        Choice("livery", tr("Livery"), "L", liveries, *livery, label_width=110),
        Choice("crest", tr("Crest"), "C", {"": tr("None"), **crests}, *crest, label_width=110)
        if crests
        else Text(
            tr("Rank brings liveries, and a beaten boss its crest."), theme.SMALL_TEXT, theme.DIM
        ),
        gap=theme.SMALL_GAP,
    )
    return Panel(Beside(choices.wants(260), Image(draw).wide(130).tall(88)))


def _medal(id: str, won: bool) -> Block:
    medal = MEDALS[id]
    name = Text(tr(medal.name), theme.SMALL_TEXT, theme.AMBER if won else theme.DIM, face=Face.BOLD)
    words = Stack(name, Text(tr(medal.deed), theme.SMALLEST_TEXT, theme.DIM), gap=0, centred=True)
    picture = Image(partial(honours.draw_medal, id, won)).wide(52).tall(56)
    return Panel(Row(picture, words, gap=4), theme.RAISED if won else theme.PANEL, pad=6).wide(256)

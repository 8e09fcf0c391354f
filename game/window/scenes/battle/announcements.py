"""What is given a moment of its own."""

from collections.abc import Callable
from functools import partial

from game.play.ending import Ending
from game.play.honours.rewards import News
from game.play.mode import Goal
from game.rules.bodies import Body, Phase
from game.rules.content.refits import TROPHIES
from game.rules.game import Outcome
from game.rules.weapons import Commander
from game.window.board import guns, heraldry, honours
from game.window.board.refits import draw_refit
from game.window.draw import Box, Canvas, theme
from game.window.draw.art import Icon
from game.window.scenes.battle.moment import Moment
from game.words.language import tr, tr_data


def entrance(boss: Body | Commander) -> Moment:
    crest, note = partial(heraldry.draw_icon, heraldry.crest(boss.id)), tr_data(boss.summary)
    return Moment(tr_data(boss.name), heraldry.colour(boss.id), crest, note, boss.id)


def phase(boss: str, begun: Phase) -> Moment:
    icon = guns.icon(begun.gun) if begun.gun else Icon(boss, 1)
    name = tr_data(begun.name)
    note = " ".join([tr_data(begun.summary), tr("It attacks within two turns.")])
    return Moment(name, heraldry.colour(boss), partial(heraldry.draw_icon, icon), note, boss)


def downfall(boss: Body) -> Moment:
    picture, note = partial(heraldry.draw_icon, Icon(boss.id, 1)), tr("The way is open.")
    beaten = tr("{boss} is beaten!", boss=tr_data(boss.name))
    return Moment(beaten, heraldry.colour(boss.id), picture, note, boss.id)


def outcome(ending: Ending, winners_crest: Icon | None, goals: list[Goal]) -> Moment:
    if goals:
        stars = partial(honours.draw_stars, [goal.won for goal in goals])
        return Moment(ending.headline, theme.AMBER, stars)
    colour = theme.RED if ending.outcome is Outcome.LOST else theme.AMBER
    crest = partial(heraldry.draw_icon, winners_crest) if winners_crest else None
    return Moment(ending.headline, colour, crest)


def emblem(news: News) -> Callable[[Canvas, Box], None]:
    if news.sort == "rank":
        return partial(honours.draw_rank, int(news.id))
    if news.sort == "medal":
        return partial(honours.draw_medal, news.id, True)
    if news.sort == "crest":
        return partial(draw_refit, TROPHIES[news.id])
    if news.sort == "commander":
        return partial(heraldry.draw_icon, heraldry.crest(news.id))
    return partial(heraldry.draw_icon, honours.FLAG)


def award(news: News) -> Moment:
    return Moment(news.headline, theme.AMBER, emblem(news), news.note, "fanfare")

"""The lines of a form that choose a handicap."""

from game.rules import Rules
from game.rules.handicaps import HANDICAPS, STRENGTHS, USUAL, Handicap
from game.rules.record import Seat
from game.store.settings import Settings
from game.window.draw import theme
from game.window.widgets import Block, Choice, Stack, Text, bound
from game.words import phrases
from game.words.language import tr, tr_data


def _chosen(settings: Settings) -> Handicap | None:
    strength = settings.handicap_strength
    strength = strength if strength in range(len(STRENGTHS)) else USUAL
    handicap = Handicap(settings.handicap, 1 if settings.helped else 0, strength)
    return handicap if handicap.sort in HANDICAPS else None


def with_handicap(rules: Rules, settings: Settings) -> Rules:
    return handicap.added_to(rules) if (handicap := _chosen(settings)) else rules


def lines(settings: Settings, seats: tuple[Seat, Seat]) -> Block:
    sorts = {"": tr("None")} | {id: tr_data(each.name) for id, each in HANDICAPS.items()}
    line = Choice("handicap", tr("Handicap"), "K", sorts, *bound(settings, "handicap"), 0)
    if not (handicap := _chosen(settings)):
        return line
    names = {player: phrases.called(seats, player, 12) for player in (0, 1)}
    strengths = dict(enumerate([tr("Light"), tr("Usual"), tr("Strong")]))
    return Stack(
        line,
        Choice("helped", tr("To help"), "T", names, *bound(settings, "helped"), 0),
        Choice(
            "strength", tr("Strength"), "G", strengths, *bound(settings, "handicap_strength"), 0
        ),
        Text(tr(handicap.summary, name=names[handicap.helped]), theme.SMALL_TEXT, theme.DIM),
        gap=theme.SMALL_GAP,
    )

"""Builders for games with commanders."""

from game.rules.content.armoury import COMMANDERS


def commanded(rules, *names):
    for player, name in enumerate(names):
        rules = rules.with_force(player, commander=COMMANDERS[name])
    return rules


def defences_of(rules, layouts, rng):
    """Each side's, laid at random."""

    def laid(player):
        defence = rules.force(player).defence
        return defence.laid_at_random(rules.board, layouts[player], rng) if defence else frozenset()

    return laid(0), laid(1)

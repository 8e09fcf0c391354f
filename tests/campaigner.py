"""Plays a mission through a real session, as one of the computer's levels would."""

from random import Random

from game import modes
from game.ai.player import Player
from game.ai.spending import hand_of
from game.ai.thinking import finish
from game.modes import campaign
from game.rules import puzzles
from game.rules.moves import Strike, Volley


def next_move(player, game):
    """With no torpedo left, whatever weapon there is."""
    chart, side = game.chart(0), game.sides[0]
    move = finish(player.think(chart, game.shots_due, hand_of(game)))
    if isinstance(move, Volley) and side.torpedoes == 0:
        return Strike(next(weapon for weapon in side.arsenal if weapon.damages), move.cells[0])
    return move


def reasoned_cells(game, by_fit=True):
    """The ship cells that follow from a puzzle's counts and chart, the longest ship's first."""
    chart = game.chart(0)
    counts = puzzles.counts_of(chart.board, game.target(0).layout)
    solver = puzzles.Solver(chart.board, chart.afloat, counts, by_fit)
    ships, _ = solver.solve(set(chart.spotted), set(chart.misses))

    def hull(cell):
        cells = {cell}
        for _ in range(max(chart.afloat)):
            cells |= {near for each in cells for near in each.beside() if near in ships}
        return -len(cells), min(cells), cell

    return sorted(ships, key=hull)


def play_mission(mission, level, seed, store):
    rng = Random(seed)
    session = modes.start(campaign.new(mission, rng), rng, store)
    session.place_at_random()
    game, player = session.game, Player(level, seed)
    for cell in reasoned_cells(game, mission.by_fit) if mission.rules.puzzle else ():
        session.play(Volley((cell,)))
    while not (game.over or mission.rules.puzzle):
        session.poll() if session.waiting else session.play(next_move(player, game))
    return session

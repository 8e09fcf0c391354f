from itertools import islice
from random import Random
from statistics import fmean

import pytest

from game.ai import shooter
from game.ai.arena import sink
from game.ai.habits import Habits
from game.ai.levels import studied_admiral
from game.modes import practice
from game.modes.hunt import CLASSIC_LAYOUT
from game.play import past_games
from game.rules import Board, Chart, rule_sets
from game.rules.record import Seat, computer
from game.rules.ships import fleet_of
from tests.benchmarks.learning import PLAYERS
from tests.helpers import changed, new_session, open_store, play_on, win

DUEL = rule_sets.RULE_SETS["standard"]


def shots(admiral, layout):
    return sink(DUEL, layout, admiral).shots


def games(player, seed):
    return list(islice(PLAYERS[player](Random(seed)), 11))


def test_a_layout_used_every_time_is_sunk_at_once():
    *earlier, last = games("one layout every time", 1)
    assert shots(studied_admiral(Habits(DUEL.board, earlier), 1), last) <= 20


def test_an_edge_hugger_is_searched_for_along_the_edges():
    admiral = studied_admiral(Habits(DUEL.board, games("every ship along an edge", 1)), 1)
    empty = Chart(Board(), (5, 4, 3, 3, 2))
    assert all({0, 9} & set(admiral.aim(empty)) for _ in range(10))


def saved(player, known):
    """Shots, on the plain admiral's, after so many of the player's games."""
    plays = [games(player, seed) for seed in range(12)]
    plain = fmean(shots(shooter("admiral", 1), each[-1]) for each in plays)
    habits = (Habits(DUEL.board, each[:known]) for each in plays)
    pairs = zip(habits, plays, strict=True)
    return plain - fmean(shots(studied_admiral(habit, 1), each[-1]) for habit, each in pairs)


def test_it_suspects_the_edges_at_the_first_meeting():
    assert saved("every ship touching an edge", known=0) > 6


def test_it_learns_where_one_ship_goes():
    assert saved("the smallest along an edge", known=10) > 4


def test_its_first_shot_varies_against_a_person_alone():
    empty, anybody = Chart(Board(), (5, 4, 3, 3, 2)), Habits(DUEL.board, ())
    assert len({studied_admiral(anybody, seed).aim(empty) for seed in range(60)}) > 15
    assert len({shooter("admiral", seed).aim(empty) for seed in range(60)}) == 4


@pytest.mark.parametrize("player", ["one layout every time", "ships never touching"])
def test_a_player_who_breaks_the_habit_is_still_sunk(player):
    admiral = studied_admiral(Habits(DUEL.board, games(player, 2)), 1)
    assert shots(admiral, CLASSIC_LAYOUT) < 80


def studied(session):
    assert session.opponent.studied
    return past_games.layouts(session.store, session.mode.setup)


def test_it_studies_finished_duels_alone_and_only_if_allowed():
    store = open_store()

    def duel(level="admiral", learns=True):
        return new_session(DUEL, Seat(), computer(level), store=store, learns=learns)

    finished = win(duel("mate"))
    play_on(duel("mate"), turns=2)
    win(new_session(practice.new(Board(), DUEL.fleet), store=store))
    assert studied(duel()) == [finished.record.layouts[0]]
    assert not (duel(learns=False).opponent.studied or duel("captain").opponent.studied)


def test_it_studies_the_last_twenty_duels():
    store, tiny = open_store(), changed(DUEL, board=Board(4, 4), fleet=fleet_of([(2, "Sloop")]))
    seats = Seat(), computer("cadet")
    duels = [play_on(new_session(tiny, *seats, seed=seed, store=store)) for seed in range(21)]
    admiral = new_session(tiny, Seat(), computer("admiral"), store=store, learns=True)
    assert studied(admiral) == [duel.record.layouts[0] for duel in duels[1:]]

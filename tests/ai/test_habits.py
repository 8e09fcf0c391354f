from itertools import islice
from random import Random

import pytest

from game.ai import shooter
from game.ai.habits import Habits
from game.ai.levels import studied_admiral
from game.modes import practice
from game.modes.hunt import CLASSIC_LAYOUT
from game.play import past_games
from game.rules import Board, Chart, rule_sets
from game.rules.record import Seat, computer
from game.rules.ships import fleet_of
from tests.benchmarks.learning import MODE, PLAYERS, shots
from tests.helpers import changed, new_session, open_store, play_on, win

DUEL = rule_sets.RULE_SETS["standard"]


def games(player, seed):
    return list(islice(PLAYERS[player](Random(seed)), 11))


def test_a_layout_used_every_time_is_sunk_at_once():
    *earlier, last = games("one layout every time", 1)
    assert shots(studied_admiral(Habits(MODE.board, earlier), 1), last) <= 20


def test_an_edge_hugger_is_searched_for_along_the_edges():
    admiral = studied_admiral(Habits(MODE.board, games("at least four ships along an edge", 1)), 1)
    empty = Chart(Board(), (5, 4, 3, 3, 2))
    assert all({0, 9} & set(admiral.aim(empty)) for _ in range(10))


def test_layouts_with_no_habit_change_nothing():
    *earlier, last = games("uniform layouts", 1)
    assert shots(studied_admiral(Habits(MODE.board, earlier), 1), last) == shots(
        shooter("admiral", 1), last
    )


@pytest.mark.parametrize("player", ["one layout every time", "ships never touching"])
def test_a_player_who_breaks_the_habit_is_still_sunk(player):
    admiral = studied_admiral(Habits(MODE.board, games(player, 2)), 1)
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

import os
import time
import zlib
from dataclasses import replace
from datetime import date, datetime, timedelta
from random import Random
from unittest import mock

import pytest

from game.files.store import history
from game.files.store.history import History, Totals
from game.play import career, daily, resuming
from game.rules import arcade, modes
from game.rules.board import Board, Cell
from game.rules.daily import daily as daily_mode
from game.rules.daily import daily_layout
from game.rules.move_text import layout_text
from game.rules.placing import check_layout
from game.rules.seats import Seat, computer
from tests.helpers import new_session, open_store, play_on, win

RANDOM = modes.hunt(classic=False)
DAY = date(2027, 3, 1)


def test_totals_and_streaks():
    store = open_store()
    for result in "WWLW":
        session = new_session(RANDOM, store=store)
        (win if result == "W" else play_on)(session).save()  # saving twice counts once
    play_on(new_session(RANDOM, store=store), turns=2)
    totals = History(store, "Hunt").totals()
    assert totals._replace(hits=0) == Totals(games=4, wins=3, streak=1, best_streak=2, shots=91)
    assert 3 * 17 < totals.hits < 4 * 17
    states = [entry.state for entry in History(store, "Hunt").recent(9)]
    assert states == ["open", "won", "lost", "won", "won"]


def test_duels_are_counted_by_level_and_together():
    store = open_store()
    for level in ("cadet", "cadet", "mate"):
        win(new_session(modes.RULE_SETS["standard"], Seat(), computer(level), store=store))
    wins = [
        History(store, "Duel", level).totals().wins for level in ("", "cadet", "mate", "admiral")
    ]
    assert wins == [3, 2, 1, 0]
    assert len(History(store, "Duel", "cadet").best(9)) == 2


def test_assisted_games_and_the_classic_layout_are_kept_apart():
    store = open_store()
    honest, helped, known = (
        new_session(mode, store=store) for mode in (RANDOM, RANDOM, modes.hunt())
    )
    helped.assist()
    for session in (honest, helped, known):
        win(session)
    tables = History(store, "Hunt").best(9), History(store, "Hunt").best(9, assisted=True)
    ids = [[entry.id for entry in table] for table in (*tables, History(store, "Classic").best(9))]
    assert ids == [[session.slot.id] for session in (honest, helped, known)]


@pytest.mark.parametrize(
    ("day", "layout"),
    [
        ("2026-12-25", "1 H5 down, 2 B7 down, 3 D1 down, 4 D8 across, 5 A4 across"),
        ("2028-02-29", "1 A1 down, 2 E10 across, 3 F6 across, 4 J6 down, 5 J3 down"),
        ("2099-01-01", "1 E6 down, 2 F2 down, 3 H1 down, 4 B3 down, 5 J4 down"),
    ],
)
def test_the_daily_layouts_never_change(day, layout):
    day = date.fromisoformat(day)
    assert layout_text(daily_layout(day), daily_mode(day).board) == layout


def test_a_thousand_daily_layouts_never_change():
    days = (layout_text(daily_layout(DAY + timedelta(n)), Board()) for n in range(1000))
    assert zlib.crc32("\n".join(days).encode()) == 3746163743


def test_every_day_has_its_own_legal_layout():
    layouts = {daily_layout(DAY + timedelta(n)) for n in range(100)}
    assert len(layouts) == 100
    for layout in layouts:
        check_layout(daily_mode(DAY), layout)
    assert (daily_mode(DAY).torpedoes, daily_mode(DAY).hints) == (60, False)


def test_only_the_first_try_counts_and_leaving_it_gains_nothing(monkeypatch):
    monkeypatch.setattr(resuming, "today", lambda: DAY)
    store, rng = open_store(), None
    first = resuming.todays_daily(store, rng)
    first.fire(Cell(0, 0))
    again = resuming.todays_daily(store, rng)
    assert (again.counts, again.game.standing.shots) == (True, 1)
    play_on(again)
    second = win(resuming.todays_daily(store, rng))
    assert not second.counts
    assert history.first_try(store, DAY).id == first.slot.id
    assert History(store, "Daily").totals().games == 1
    assert "another try" in daily.share_text(second, 40)


def test_days_in_a_row():
    store = open_store()
    for back in (5, 2, 1):
        play_on(new_session(daily_mode(DAY - timedelta(back)), store=store))
    assert [career.days_in_a_row(store, DAY + timedelta(n)) for n in (-1, 0, 1)] == [2, 2, 0]
    win(new_session(daily_mode(DAY), store=store))
    assert career.days_in_a_row(store, DAY) == 3


def test_the_shared_result_gives_no_position_away():
    texts = [daily.share_text(win(new_session(daily_mode(DAY + timedelta(n)))), 44) for n in (0, 1)]
    assert (
        texts[0]
        == "Naval Battle daily 2027-03-01\nAll sunk in 17 shots (par 44)\nxxxx#xxx#x#xx#xx#"
    )
    assert texts[0].replace("03-01", "03-02") == texts[1]


def test_the_daily_in_the_terminal(command, monkeypatch):
    monkeypatch.setattr(resuming, "today", lambda: DAY)
    cells = [f"{row} {col}" for placed in daily_layout(DAY) for row, col in placed.cells]
    run = command("play daily --text", *cells)
    assert run.said("You win!", "1 day in a row.", "All sunk in 17 shots (par ")[2]


def test_two_copies_cannot_make_one_daily_count_twice():
    one, other = new_session(daily_mode(DAY)), new_session(daily_mode(DAY))
    assert [win(session).counts for session in (one, other)] == [True, False]
    assert History(one.store, "Daily").totals().games == 1


def test_a_run_is_one_game_with_the_shots_of_all_its_waves():
    first = win(new_session(arcade.first_wave(Random(1))))
    mode = replace(
        arcade.next_wave(first.game, arcade.Reward(), Random(1)), torpedoes=1, arsenal=()
    )
    play_on(new_session(mode, follows=first.slot.id))
    totals = History(first.store, "Arcade").totals()
    assert (totals.games, totals.shots) == (1, 6)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs to change the time zone")
def test_the_day_is_the_players_own_and_the_result_says_when_the_next_one_comes(command):
    ends = []
    try:
        with mock.patch.dict(os.environ, TZ="PST8"):
            time.tzset()
            for day, hour in enumerate([15, 15, 17, 9], start=1):
                with mock.patch("time.time", return_value=datetime(2027, 3, day, hour).timestamp()):
                    layout = daily_layout(date(2027, 3, day))
                    cells = [f"{row} {col}" for placed in layout for row, col in placed.cells]
                    ends += command("play daily --text", *cells).said(f"{day} day", "The next")
    finally:
        time.tzset()
    assert ends[-4:] == [
        *("3 days in a row.", "The next one comes at midnight, in 7 hours."),
        *("4 days in a row.", "The next one comes at midnight, in 15 hours."),
    ]

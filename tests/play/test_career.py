import os
import time
import zlib
from datetime import date, datetime, timedelta
from unittest import mock

import pytest

from game.cli import arguments, commands
from game.formats.move_text import layout_text
from game.modes import daily, hunt
from game.modes.daily import daily_layout, days_in_a_row
from game.rules import rule_sets
from game.rules.board import Cell
from game.rules.layouts.placing import check_layout
from game.rules.record import Seat, computer
from game.store import history
from game.store.history import History, Totals
from tests.helpers import fire, former_wave, new_session, open_store, play_on, win

RANDOM = hunt.new(classic=False)
DAY = date(2027, 3, 1)


def test_totals_and_streaks():
    store = open_store()
    for seed, result in enumerate("WWLW", start=2):
        session = new_session(RANDOM, store=store, seed=seed)
        (win if result == "W" else play_on)(session).save()  # saving twice counts once
    play_on(new_session(RANDOM, store=store), turns=2)
    totals = History(store, "hunt").totals()
    assert totals._replace(hits=0) == Totals(games=4, wins=3, streak=1, best_streak=2, shots=91)
    assert 3 * 17 < totals.hits < 4 * 17
    states = [entry.state for entry in History(store, "hunt").recent(9)]
    assert states == ["open", "won", "lost", "won", "won"]


def test_duels_are_counted_by_level_and_together():
    store = open_store()
    for seed, level in enumerate(("cadet", "cadet", "mate")):
        win(new_session(rule_sets.Rules(), Seat(), computer(level), store=store, seed=seed))
    wins = [
        History(store, "duel", level).totals().wins for level in ("", "cadet", "mate", "admiral")
    ]
    assert wins == [3, 2, 1, 0]
    assert len(History(store, "duel", "cadet").best(9)) == 2


def test_assisted_games_and_the_classic_layout_are_kept_apart():
    store = open_store()
    honest, helped, known = (
        new_session(kind, store=store, seed=n)
        for n, kind in enumerate((RANDOM, RANDOM, hunt.new()))
    )
    helped.assist()
    for session in (honest, helped, known):
        win(session)
    tables = History(store, "hunt").best(9), History(store, "hunt").best(9, assisted=True)
    ids = [[entry.id for entry in table] for table in (*tables, History(store, "classic").best(9))]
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
    assert layout_text(daily_layout(day)) == layout


def test_a_thousand_daily_layouts_never_change():
    days = (layout_text(daily_layout(DAY + timedelta(n))) for n in range(1000))
    assert zlib.crc32("\n".join(days).encode()) == 3746163743


def test_every_day_has_its_own_legal_layout():
    layouts = {daily_layout(DAY + timedelta(n)) for n in range(100)}
    assert len(layouts) == 100
    for layout in layouts:
        check_layout(daily.new(DAY).rules, layout)
    assert daily.new(DAY).rules.echo and not daily.Daily.hints


def test_only_the_first_try_counts_and_leaving_it_gains_nothing(monkeypatch):
    monkeypatch.setattr("game.modes.daily.today", lambda: DAY)
    store = open_store()

    def todays_daily():
        return commands.opening(arguments.parse(["play", "daily"]), None, store)

    first = todays_daily()
    fire(first, Cell(0, 0))
    again = todays_daily()
    assert (again.counts, again.game.sides[0].shots) == (True, 1)
    play_on(again)
    second = win(todays_daily())
    assert not second.counts
    assert history.first_try(store, str(DAY)).id == first.slot.id
    assert History(store, "daily").totals().games == 1
    assert "another try" in second.ending(40).share


def test_days_in_a_row():
    store = open_store()
    for back in (5, 2, 1):
        play_on(new_session(daily.new(DAY - timedelta(back)), store=store))
    assert [days_in_a_row(store, DAY + timedelta(n)) for n in (-1, 0, 1)] == [2, 2, 0]
    win(new_session(daily.new(DAY), store=store))
    assert days_in_a_row(store, DAY) == 3


def test_the_shared_result_gives_no_position_away():
    texts = [win(new_session(daily.new(DAY + timedelta(n)))).ending(44).share for n in (0, 1)]
    said = "Naval Battle daily 2027-03-01\nAll sunk in 17 shots (par 44)"
    assert texts[0] == f"{said}\n🟨🟨🟨🟨🟥🟨🟨🟨🟥🟨\n🟥🟨🟨🟥🟨🟨🟥"
    assert texts[0].replace("03-01", "03-02") == texts[1]


def test_the_daily_in_the_terminal(command, monkeypatch):
    monkeypatch.setattr("game.modes.daily.today", lambda: DAY)
    cells = [f"{row} {col}" for placed in daily_layout(DAY) for row, col in placed.cells]
    run = command("play daily --text", *cells)
    assert run.said("You win!", "1 day in a row.", "All sunk in 17 shots (par ")[2]


def test_two_copies_cannot_make_one_daily_count_twice():
    one, other = new_session(daily.new(DAY)), new_session(daily.new(DAY))
    assert [win(session).counts for session in (one, other)] == [True, False]
    assert History(one.store, "daily").totals().games == 1


def test_a_run_is_one_game_with_the_shots_of_all_its_waves():
    first = win(new_session(former_wave()))
    play_on(new_session(former_wave(2, follows=first.slot.id, torpedoes=1)))
    totals = History(first.store, "run").totals()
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

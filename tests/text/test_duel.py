import io
from pathlib import Path

import pytest

from game.rules import Rules
from game.rules.board import cell_name
from game.rules.handicaps import Handicap
from game.rules.record import Seat, computer
from game.text import playing
from tests.helpers import new_session, play_on

EVERY_CELL = [f"{letter}{number}" for letter in "ABCDEFGHIJ" for number in range(1, 11)]


@pytest.mark.parametrize("rules", ["standard", "salvo", "russian"])
def test_a_whole_duel(command, rules):
    run = command(f"play duel --text --auto-place --seed 1 --rules {rules}", *EVERY_CELL * 2)
    assert run.said("You win!", "You lose.") == ["You lose."]
    sunk = [line for line in run.said("Mate fires") if "sinks your" in line]
    assert len(sunk) == (10 if rules == "russian" else 5)
    # The phrases that scripts rely on are for the player's own shots alone.
    assert run.said(f"{len(run.said('Hit!', 'Miss.'))} shots")


def test_placing_by_letter_and_number_and_winning(command):
    Path("ships.txt").write_text("2 Sloop")
    run = command("play duel --text --rows 2 --cols 1", "1 V A2", "1 V a1", "A1", "A1", "A2")
    assert run.said("Cannot", "Placed", "Hit", "You ") == [
        "Cannot place the Sloop: part of it would be off the board.",
        "Placed the Sloop.",
        "Hit!",
        "You already fired there.",
        "Hit!",
        "You sunk the Sloop!",
        "You win!",
    ]


def test_a_salvo_is_aimed_whole_and_can_be_undone(command):
    run = command("play duel --text --rules salvo", "*", "A1 b 2, A1", "undo", "K1 C3 D4 E5 F6 G7")
    assert run.said("At ") == [f"At {cell}:" for cell in ("A1", "C3", "D4", "E5", "F6")]
    assert len(run.said("That", "The salvo")) == 3


def test_a_seed_repeats_a_duel(command):
    args = "play duel --text --auto-place --level admiral --seed 5"
    assert command(args, *EVERY_CELL[:6]).out == command(args, *EVERY_CELL[:6]).out


def test_a_fleet_that_cannot_fit_is_refused(command):
    run = command("play duel --text --rows 3 --cols 3")
    assert (run.status, run.err) == (1, "naval-battle: The fleet does not fit on a 3 x 3 board.\n")


def test_a_salvo_takes_targets_with_the_number_first(command):
    run = command("play duel --text --rules salvo --auto-place", "7b 8 c, D9;e-1 10J")
    assert run.said("At ") == [f"At {cell}:" for cell in ("B7", "C8", "D9", "E1", "J10")]


def test_hits_are_named_on_a_ship_that_only_the_other_side_has(monkeypatch, capsys):
    rules = Handicap("fleet", helped=1).added_to(Rules.named("boxed"))
    session = play_on(new_session(rules, Seat(), computer("cadet")), turns=0)
    shortest = session.game.target(0).layout[-1]
    assert shortest.ship not in rules.force(0).fleet
    target = cell_name(shortest.start)
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{target}\n"))
    playing.play(session, auto_place=False)
    assert f"Named: 2 {target} (Destroyer)" in capsys.readouterr().out

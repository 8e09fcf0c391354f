from pathlib import Path

import pytest

from tests.helpers import CLASSIC_CELLS, CLASSIC_WATER

HUNT = "play hunt --text"
PHRASES = ["Hit!", "Miss.", "You sunk", "You already", "You win!", "You lose.", "Placed", "Cannot"]


def typed(cells):
    return [f"{row} {col}" for row, col in cells]


def test_it_opens_with_a_greeting_instructions_and_an_empty_board(command):
    run = command(HUNT)
    assert run.status == 0
    assert run.out.startswith("Welcome")
    assert "row then column" in run.out
    assert run.said("0 |", "9 |") == [f"{row} " + "|   " * 10 + "|" for row in (0, 9)]
    assert "Torpedoes left: 40" in run.out


@pytest.mark.parametrize(
    "args", [HUNT, "play practice --text --auto-place", "play practice --text"]
)
def test_the_instructions_use_none_of_the_phrases_that_scripts_rely_on(command, args):
    out = command(args).out
    assert [phrase for phrase in PHRASES if phrase in out] == []


def test_each_answer(command):
    run = command(HUNT, "0 0", "1,8", "1 8", "10 0", "nonsense", "*", "1 9")
    assert run.said(*PHRASES) == [
        "Miss.",
        "Hit!",
        "You already fired there.",
        "Hit!",
        "You sunk the Cruiser!",
    ]
    assert [line.split()[-1] for line in run.said("Torpedoes left")][:8] == [
        *("40", "39", "38", "38", "38", "38", "38", "37")
    ]


def test_a_win_on_the_last_torpedo(command):
    run = command(HUNT, *typed(CLASSIC_WATER[:23] + CLASSIC_CELLS), "9 9")
    assert run.said("You win!", "You lose.") == ["You win!"]
    assert len(run.said("You sunk")) == 5
    assert len(run.said("Hit!", "Miss.")) == 40
    assert not Path("score.txt").exists()


def test_only_a_lost_game_shows_the_letters(command):
    run = command(HUNT + " --torpedoes 2", "0 3", "0 5")
    play, lost = run.out.split("Hit!")
    assert "| A |" not in play
    assert "You lose." in lost
    assert (
        "    0   1   2   3   4   5   6   7   8   9\n"
        "  -----------------------------------------\n"
        "0 |   |   |   | O |   | X |   |   |   |   |\n"
        "  -----------------------------------------\n"
        "1 |   |   |   |   |   | A |   |   | C | C |\n"
        "  -----------------------------------------\n"
    ) in lost


def test_the_classic_layout_ignores_ships_txt(command):
    Path("ships.txt").write_text("not a fleet")
    assert command(HUNT, *typed(CLASSIC_CELLS)).said("You win!")


def test_a_seed_repeats_random_waters(command):
    def lost(seed):
        return command(f"{HUNT} --layout random --torpedoes 1 --seed {seed}", "0 0").out

    assert lost(1) == lost(1) != lost(2)

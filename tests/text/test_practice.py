import os
import signal
import sys
from pathlib import Path

import pytest

from game.formats.score_file import ScoreFile
from game.text.console import LONGEST_ANSWER
from tests.helpers import drill, new_session, play_on, read_until, start

PRACTICE = "play practice --text --rows 7 --cols 10"
EXAMPLE = ["1 H 8,1", "2 V 5,2", "3 H 1,6"]
CLOSING = "The last ship you sunk was of type: "


@pytest.fixture(autouse=True)
def fleet(scratch_folders):
    Path("ships.txt").write_text("2 Patrol Boat\n4 Frigate\n6 Fleet Carrier\n")


def score():
    return Path("score.txt").read_bytes()


def test_the_worked_example(command):
    cells = ["8,1", "9,1", *(f"5,{y}" for y in range(2, 6)), *(f"{x},6" for x in range(1, 7))]
    run = command(PRACTICE, "1 H 9,1", *EXAMPLE, *cells, "0,0")
    assert run.said("Placed", "Cannot") == [
        "Cannot place the Patrol Boat: part of it would be off the board.",
        "Placed the Patrol Boat.",
        "Placed the Frigate.",
        "Placed the Fleet Carrier.",
    ]
    assert run.said("Hit!", "Miss.") == ["Hit!"] * 12
    assert run.said("You") == [
        f"You sunk the {name}!" for name in ("Patrol Boat", "Frigate", "Fleet Carrier")
    ]
    assert run.out.endswith(f"\n{CLOSING}Fleet Carrier\n")
    assert (run.status, score()) == (0, b"12")


def test_the_three_questions_in_turn(command):
    run = command(PRACTICE, "1", "v", "0, 0", "*", "0,0", "0,1")
    assert run.said("Placed", "You sunk") == [
        "Placed the Patrol Boat.",
        "You sunk the Patrol Boat!",
    ]


def test_each_kind_of_failed_placement(command):
    run = command(PRACTICE, "1 H 0,0", "1 H 4,4", "2 V 1,0", "2 V 0,4", "2 H -5,99999999999")
    assert [line.split(": ")[1] for line in run.said("Cannot")] == [
        "it is already placed.",
        "it would overlap the Patrol Boat.",
        *["part of it would be off the board."] * 2,
    ]


def test_an_answer_that_makes_no_sense_is_asked_again(command):
    run = command(PRACTICE, "", "9", "boat", "1", "diagonal", "H", "here", "0,0")
    assert run.said("Placed", "Cannot") == ["Placed the Patrol Boat."]


@pytest.mark.parametrize("stop", [["*"], ["2", "*"], ["2", "H", "*"], ["2 H *"]])
def test_a_star_ends_placing_at_any_question(command, stop):
    run = command(PRACTICE, "1 H 0,0", *stop, "0,0", "1,0")
    assert run.said("Placed", "Cannot") == ["Placed the Patrol Boat."]
    assert score() == b"2"


def test_with_no_ship_there_is_no_shooting(command):
    run = command(PRACTICE, "*", "0,0")
    assert (run.said("Hit!", "Miss.", "Target", CLOSING), score()) == ([], b"0")


def test_failed_shots_count_and_other_text_does_not(command):
    run = command(PRACTICE, *EXAMPLE, "8,1", "8,1", "0,0", "-1,-1", "oops", "", "3", "*", "9,1")
    assert run.said("Hit!", "Miss.", "You") == ["Hit!", "Miss.", "Miss.", "Miss."]
    assert (run.said(CLOSING), score()) == ([], b"4")


def test_a_fleet_that_cannot_all_fit_still_starts(command):
    run = command("play practice --text --rows 1 --cols 3", "3 H 0,0", "1 H 0,0", "*", "0,0", "1,0")
    assert run.said(CLOSING) == [CLOSING + "Patrol Boat"]


def test_auto_place_explains_a_fleet_that_does_not_fit(command):
    run = command("play practice --text --rows 1 --cols 3 --auto-place")
    assert (run.status, run.err) == (1, "naval-battle: The fleet does not fit on a 1 x 3 board.\n")


@pytest.mark.parametrize(("answers", "shots"), [(["1", "H"], b"0"), ([*EXAMPLE, "0,0"], b"1")])
def test_the_end_of_input_still_writes_the_score(command, answers, shots):
    Path("score.txt").write_text("12345\n")
    assert command(PRACTICE, *answers).status == 0
    assert score() == shots


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_an_interrupt_still_writes_the_score(name):
    number = getattr(signal, name)
    inherited = signal.signal(number, signal.SIG_DFL)  # under nohup it is ignored
    with start(*PRACTICE.split(), "--auto-place") as process:
        signal.signal(number, inherited)
        process.stdin.write(b"-1,-1\n")
        process.stdin.flush()
        read_until(process, "Shots fired: 1")
        process.send_signal(number)
        assert process.wait(20) == 130
        assert (process.stderr.read(), score()) == (b"", b"1")


def test_a_kill_with_no_warning_leaves_the_score_up_to_date():
    with start(*PRACTICE.split(), "--auto-place") as process:
        process.stdin.write(b"-1,-1\n-1,-1\n")
        process.stdin.flush()
        read_until(process, "Shots fired: 2")
        process.kill()
    assert score() == b"2"


def test_the_score_is_never_emptied_on_the_way_to_a_new_number(monkeypatch):
    Path("score.txt").write_text("12345")
    on_opening, real = [], os.open

    def watch(*args):
        descriptor = real(*args)
        on_opening.append(score())
        return descriptor

    monkeypatch.setattr(os, "open", watch)
    ScoreFile(Path("score.txt"), print).write(7, final=False)
    assert (on_opening, score()) == ([b"12345"], b"7")


@pytest.mark.parametrize("meddle", [Path.unlink, lambda path: path.write_text("999")])
def test_the_final_score_is_written_whatever_became_of_the_file(meddle):
    session = play_on(new_session(drill(3, 3, [3])), turns=2)
    meddle(Path("score.txt"))
    session.close()
    assert score() == b"2"


def test_resuming_in_another_folder_keeps_to_the_named_score_file(command, monkeypatch):
    command(PRACTICE + " --auto-place --score-file mine.txt", "-1,-1")
    Path("other").mkdir()
    monkeypatch.chdir("other")
    Path("mine.txt").write_text("a letter")
    command("resume --text", "-1,-1", "*")
    assert (Path("mine.txt").read_text(), Path("../mine.txt").read_text()) == ("a letter", "2")


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/stderr")
def test_a_pipe_gets_only_the_final_score():
    process = start(*PRACTICE.split(), "--auto-place", "--score-file", "/dev/stderr")
    assert process.communicate(b"-1,-1\n-1,-1\n*\n", timeout=30)[1] == b"2"


def test_a_score_that_cannot_be_written_is_shown(command):
    Path("score.txt").mkdir()
    run = command(PRACTICE, *EXAMPLE, "0,0", "0,1", "*")
    assert run.status == 1
    assert "Could not write score.txt" in run.err
    assert "number of shots is 2" in run.err


def test_the_score_file_can_be_named(command):
    command(PRACTICE + " --score-file mine.txt", *EXAMPLE, "0,0", "*")
    assert Path("mine.txt").read_bytes() == b"1"
    assert not Path("score.txt").exists()


def test_it_shows_which_fleet_file_it_read(command):
    Path("other.txt").write_text("1 Raft")
    assert command(PRACTICE + " --ships other.txt").said("Fleet") == ["Fleet read from other.txt."]
    assert "standard" not in command(PRACTICE).said("Fleet")[0]
    Path("ships.txt").unlink()
    assert command(PRACTICE).said("Fleet") == ["Fleet read from the standard ships.txt."]


def test_y_counts_up_from_the_bottom(command):
    run = command("play practice --text --rows 2 --cols 2", "1 H 0,0", "*", "*")
    assert "1 |   |   |\n  ---------\n0 | P | P |\n  ---------\n    0   1\n" in run.out


def test_help_undo_and_quit_are_understood_and_are_no_shots(command):
    answers = "help", "undo", *EXAMPLE[:2], "undo", "2 H 0,0", "*", "HELP", "0,0", "undo", "quit"
    run = command(PRACTICE, *answers, "1,0")
    assert len(run.said("Give each ship's")) == len(run.said("Give each target")) == 2
    assert run.said("No ship", "Took", "Hit", "A shot", "That is not", "Cannot", "To go on") == [
        "No ship is placed yet.",
        "Took back the Frigate.",
        "Hit!",
        "A shot that has been fired cannot be taken back.",
        "To go on later: naval-battle resume",
    ]
    assert (run.status, score()) == (0, b"1")


@pytest.mark.parametrize("notes", ["Ann 12\nBob 15\n", "7" * 500])
def test_anything_but_a_score_is_first_copied_aside(command, notes):
    Path("score.txt").write_text(notes)
    assert "score-1.txt" in command("play practice --text", "*").err
    assert not command("play practice --text", "*").err
    files = {path.name: path.read_text() for path in Path().glob("score*")}
    assert files == {"score.txt": "0", "score-1.txt": notes}


def test_an_answer_with_no_end_is_refused_and_nothing_is_lost(command):
    run = command("play practice --text", "1 H 0,0", "*", "0,0", "9" * (LONGEST_ANSWER + 1))
    assert (run.status, Path("score.txt").read_text()) == (1, "1")
    assert "limit of 10,000 characters" in run.err

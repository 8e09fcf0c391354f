"""A game with commanders, through the session, the store and the terminal; and the banter."""

from pathlib import Path

import pytest

from game.formats.records import read_record, write_record
from game.play.banter import Banter
from game.play.jobs import Job
from game.play.review import Review, words
from game.rules import Cell, Rules
from game.rules.content.armoury import COMMANDERS
from game.rules.game import Outcome
from game.rules.record import LEVELS, Seat, computer
from game.store import history
from game.words.lines import LINES, Cue
from tests.helpers import fire, new_session, open_store, play_on, resumed, win

RULES = Rules.named("commanders")
EVERY_CELL = [f"{letter}{number}" for number in range(1, 11) for letter in "ABCDEFGHIJ"]


def commanding(name, level="mate", seed=1):
    session = new_session(RULES, Seat(), computer(level), seed=seed)
    session.appoint(COMMANDERS[name])
    return session


@pytest.mark.parametrize(("name", "level"), [*zip(COMMANDERS, LEVELS, strict=True)])
def test_it_is_saved_resumed_exported_and_reviewed(name, level):
    begun = play_on(commanding(name, level), turns=8)
    session = resumed(begun.store, begun.slot.id)
    assert (session.game.sides, session.record) == (begun.game.sides, begun.record)
    assert session.game.options(0) == begun.game.options(0)
    write_record(Path("game.txt"), play_on(session).record)
    assert read_record(Path("game.txt")) == session.record
    review = Review(session.record)
    Job(review.judging()).finish()
    assert any(
        ": " in words.turn(review, turn, session.mode.notation) for turn in range(len(review.turns))
    )


def test_in_the_terminal_a_plain_target_is_a_torpedo_and_a_commander_is_chosen(command):
    run = command("--text --auto-place --seed 2 play duel --rules commanders", *EVERY_CELL * 2)
    assert run.said("Your commander is The") and run.said("You win!", "You lose.")


def test_in_the_terminal_an_ability_is_named_before_its_target(command):
    args = "--text --auto-place --seed 2 play duel --rules commanders --commander lion"
    answers = "raking e5", *EVERY_CELL[:4], "sonar E5", "raking", "Raking fire E5 down"
    run = command(args, *answers)
    assert all(
        said in run.out for said in ("takes a charge", "No such weapon", "Raking fire at E5")
    )
    store = open_store()
    game = store.load(history.unfinished(store).id).game
    strike = [turn[0].strike for turn in game.turns if turn[0].player == 0][-1]
    assert (strike.cell, strike.across) == (Cell(4, 4), False)


def test_a_commander_needs_the_rules_for_one(command):
    assert "--commander needs --rules commanders" in command("play duel --commander wolf").err


def test_a_win_offers_the_next_level_with_the_same_rules():
    session = win(new_session(Rules.named("junior"), Seat(), computer("cadet")))
    offered = session.ending().steps[0].game
    assert (offered.seats[1].level, offered.rules) == ("mate", session.rules)


def test_no_line_is_said_twice_in_a_game_nor_opens_two_games_running():
    openings = []
    for seed in range(4):
        session = play_on(new_session(Rules(), Seat(), computer("captain"), seed=seed))
        banter = Banter(session, wanted=True)
        openings.append(banter.opening())
        said = [
            line for turn in session.game.turns for shot in turn if (line := banter.after(shot))
        ]
        assert len(set(said)) == len(said) > 3
    assert len(set(openings)) == 4


def test_a_miss_draws_no_comment_however_near_it_fell():
    session = play_on(new_session(Rules(), Seat(), computer("cadet")), turns=0)
    ships = {cell for placed in session.record.layouts[1] for cell in placed.cells}
    for cell in [cell for cell in session.rules.board if cell not in ships][:40]:
        fire(session, cell)
        while session.waiting:
            session.poll()
    banter = Banter(session, wanted=True)
    assert not any(banter.after(turn[0]) for turn in session.game.turns if turn[0].player == 0)


def test_it_can_be_switched_off():
    banter = Banter(new_session(Rules(), Seat(), computer("mate")), wanted=False)
    assert (banter.opening(), banter.ending(Outcome.WON)) == ("", "")


def test_every_level_has_lines_of_its_own_for_every_cue():
    lines = [line for level in LEVELS for cue in Cue for line in LINES[level][cue]]
    assert len(set(lines)) == len(lines) >= 2 * len(LEVELS) * len(Cue)

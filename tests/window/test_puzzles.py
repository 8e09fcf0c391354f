from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random
from unittest import mock

import pygame
import pytest

from game import modes
from game.formats.puzzle_file import code_of, read_code
from game.formats.records import read_record, write_record
from game.modes import campaign, puzzles
from game.modes.campaign.missions import missions
from game.modes.campaign.voyage import Voyage
from game.play.jobs import Job
from game.rules import Cell
from game.rules.puzzles.games import puzzle_of
from game.rules.puzzles.masks import cells_of
from game.store import Filing, Slot, history
from game.window.scenes import To
from game.words.puzzles import reason
from tests.helpers import ROOT, open_store
from tests.window.player import Player

SMALL = "afloat 3 2 1\nrows 3 0 1 1 1\ncolumns 2 1 1 2 0\nl....\n.....\n.....\n.....\nc....\n"
SHIPS = [Cell(0, 1), Cell(0, 2), Cell(2, 3), Cell(3, 3)]
ROW_2, COLUMN_E = Cell(1, 5), Cell(5, 4)


@pytest.fixture
def player():
    player = Player()
    Path("small.txt").write_text(SMALL)
    player.drop("small.txt")
    player.wait_for("PuzzleScene")
    return player


def at(player, cell):
    return player.arranged().board.grid.centre(Cell(*cell))


def marked(player):
    """The player's own: ships, and water."""
    marks, start = player.scene.sheet.marks, player.scene.sheet.puzzle.start
    return tuple(set(cells_of(now & ~given)) for now, given in zip(marks, start, strict=True))


def mark_ships(player, cells):
    for cell in cells:
        player.move(at(player, cell))
        player.click(at(player, cell), button=3)


def solve(player):
    sheet = player.scene.sheet
    cells = [cell for placed in player.game.target(0).layout for cell in placed.cells]
    mark_ships(player, [c for c in cells if sheet.is_free(c) and c not in marked(player)[0]])
    player.wait_for("GameOverScene")


def test_quick_clicks_go_round_water_ship_and_nothing(player):
    seen = []
    for _ in range(3):
        player.click_pixel(player.pixel(at(player, (2, 3))))
        seen.append(marked(player))
    assert seen == [(set(), {(2, 3)}), ({(2, 3)}, set()), (set(), set())]
    player.press("pen_+")
    player.click(at(player, (2, 3)))
    assert marked(player) == ({(2, 3)}, set())


def test_a_given_fills_in_what_its_shape_tells_and_cannot_be_changed(player):
    player.click(at(player, (4, 0)))
    player.click(at(player, (4, 0)))
    assert marked(player) == (set(), {(3, 0), (3, 1), (4, 1)}) and player.sees("cell is given")


def test_a_trial_is_taken_back_whole_or_kept(player):
    mark_ships(player, SHIPS[:1])
    for end, left in ("try", SHIPS[:1]), ("keep", SHIPS[:3]):
        player.press("try")
        mark_ships(player, SHIPS[1:3])
        assert cells_of(player.scene.board.look.trial) == SHIPS[1:3]
        player.press(end)
        assert marked(player)[0] == set(left) and not player.scene.board.look.trial


def test_a_supposition_is_told_a_step_at_a_time(playing):
    player = playing(Job(puzzles.new(7, "hard", Random(1))).finish())
    while not ((hint := player.scene.board.look.hint) and hint.breach):
        player.keys("h")
        player.settle()
    marks, told = marked(player), []
    for _ in range(len(hint.chain) + 2):
        told.append(player.scene._words()[0])
        assert marked(player) == marks
        player.press("hint")
    assert told[0].startswith("Suppose that ?") and "So ? is" in told[-1]
    assert told[1:-1] == [reason(link) for link in hint.chain] and marked(player) != marks


def test_a_drag_keeps_to_its_line_spares_other_marks_and_is_undone_at_once(player):
    mark_ships(player, [(2, 3)])
    player.drag(at(player, (2, 0)), at(player, (3, 9)))
    row = {(2, 0), (2, 1), (2, 2), (2, 4)}
    assert marked(player) == ({(2, 3)}, row)
    player.press("undo")
    assert marked(player) == ({(2, 3)}, set())
    player.press("redo")
    assert marked(player) == ({(2, 3)}, row)


def test_a_count_fills_the_rest_of_a_line_that_it_decides(player):
    player.tap(at(player, ROW_2))
    assert marked(player) == (set(), {(1, col) for col in range(5)})
    player.tap(at(player, (0, 5)))
    assert player.sees("still needs 2 ship cells") and not marked(player)[0]
    for cell in COLUMN_E, (0, 3), (0, 5):
        player.tap(at(player, cell))
    assert marked(player)[0] == {(0, 1), (0, 2)}


def test_keys_and_a_pad_mark_cells_and_counts(player):
    player.keys("Down", "Right", "Space", "Space", "Down", *["Right"] * 6, "Enter")
    assert marked(player) == ({(0, 1)}, {(1, col) for col in range(5)})
    player.pad("LB", "Down", "Left", "Left", "X", "Down", "A")
    assert marked(player) == ({(0, 1), (2, 3)}, {(3, 3)})
    player.keys("Del")
    player.pad("LB", "LB", "RB")
    assert marked(player) == ({(0, 1), (2, 3)}, {(3, 3)})


def test_a_broken_rule_shows_at_once_and_loses_nothing(player):
    mark_ships(player, [(1, 1)])
    assert player.sees("Two ships touch.")
    player.wait(200)
    mark_ships(player, [(1, 1)])
    assert not player.sees("Two ships touch.") and not player.session.over


def test_a_hint_points_out_a_mistake_first_and_hints_alone_solve_it(player):
    player.click(at(player, (2, 3)))
    player.press("hint")
    assert player.sees("First, 1 mark is wrong.")
    player.press("hint", "hint")
    assert marked(player) == (set(), set()) and player.sees("so the rest of it is water")
    for _ in range(40):
        player.keys("h")
        player.wait(1)
    player.wait_for("GameOverScene")
    assert player.sees("SOLVED") and history.times(player.context.store, "puzzle") == {}


def test_a_right_chart_is_sunk_and_its_time_is_kept(player):
    player.wait(60 * 5)
    mark_ships(player, SHIPS[:3])
    assert not player.game.turns
    solve(player)
    assert not player.game.chart(0).afloat and player.sees("0:05")
    player.press("title", "career", "puzzle")
    assert player.sees("5 × 5") and player.sees("0:05 (1)")
    player.drop("small.txt")
    player.wait_for("PuzzleScene")
    solve(player)
    assert history.times(player.context.store, "puzzle").keys() == {"5 × 5 own"}


def test_marks_undo_and_the_clock_outlast_a_kill(player):
    mark_ships(player, SHIPS[:2])
    player.keys("z")
    player.wait(60 * 7)
    player.press("menu")
    seconds = player.session.seconds
    player.wait(60 * 3)
    player = Player()
    player.press("puzzle")
    player.click(player.box_of("go_on").centre)
    assert (marked(player)[0], player.session.seconds) == ({SHIPS[0]}, seconds) and seconds >= 7
    player.press("redo")
    assert marked(player)[0] == set(SHIPS[:2])
    player.press("menu", "clear")
    assert marked(player)[0] == set()
    player.press("undo")
    write_record(Path("record.txt"), player.session.record)
    assert marked(player)[0] == set(SHIPS[:2])
    assert read_record(Path("record.txt")) == player.session.record


def test_an_idle_second_copy_overwrites_no_mark(player):
    idle = modes.resume(open_store().load(player.session.slot.id), Random(1), open_store())
    mark_ships(player, SHIPS[:2])
    idle.count_a_second()
    assert len(open_store().load(player.session.slot.id).record.moves) == 2


def test_a_new_puzzle_is_made_in_slices_and_so_is_the_next(monkeypatch):
    monkeypatch.setattr("game.window.navigator.MAKING_SLICE", 0)
    player = Player()
    player.press("puzzle", "options", "size:7", "grade:medium")
    player.click(player.box_of("forward").centre)
    assert player.scene_name == "PuzzleSetup"
    player.wait_for("PuzzleScene")
    first = player.scene.sheet.puzzle
    solve(player)
    player.click(player.box_of("again").centre)
    assert player.scene_name == "GameOverScene"
    player.wait_for("PuzzleScene")
    assert history.times(player.context.store, "puzzle")["7 × 7 medium"].games == 1
    assert player.sees("7 × 7, Medium") and player.scene.sheet.puzzle != first


def test_the_puzzle_of_the_day_is_the_same_for_all_and_waits():
    code = "nb-433222111-124133131-131233150-37t5m24r4c7"
    setup = Job(puzzles.of_the_day(date(2026, 12, 31))).finish()
    assert code_of(puzzle_of(setup.rules, setup.hidden)) == code
    with mock.patch("game.window.scenes.setup.puzzle.today", lambda: date(2026, 12, 31)):
        player = Player()
        for words in "9 × 9, Medium", "Go on from 0:0":
            player.go(To.TITLE)
            player.press("puzzle")
            assert player.sees(words)
            player.press("way:today", "forward")
            player.wait_for("PuzzleScene")
            assert (player.session.slot.id, player.session.rules) == (1, setup.rules)
        solve(player)
        player.press("title", "puzzle")
        assert player.sees("Solved in") and not history.first_try(open_store(), "2026-12-31")


def test_a_copied_code_opens_the_same_puzzle(player):
    puzzle, player.context.platform.copy = player.scene.sheet.puzzle, mock.Mock()
    player.press("menu", "copy", "title", "puzzle", "options", "code")
    (code,) = player.context.platform.copy.call_args.args
    assert read_code(code) == puzzle
    player.send(pygame.TEXTINPUT, text=code[:-1])
    player.press("forward")
    assert player.sees("not a whole puzzle code")
    player.press("code")
    player.send(pygame.TEXTINPUT, text=code[-1])
    player.press("forward")
    player.wait_for("PuzzleScene")
    assert player.scene.sheet.puzzle == puzzle


def test_a_printed_puzzle_is_entered_and_its_faults_are_named(player):
    puzzle = player.scene.sheet.puzzle
    player.go(To.TITLE)
    player.press("puzzle", "way:own", "forward")
    player.keys(*"sssss", shift=True)
    player.press(*["ships_2"] * 6, *["ships_1"] * 5)
    player.keys(*"30111")
    player.press("forward")
    player.wait(6)
    assert player.sees("The columns add up to 0, and the fleet to 6.")
    player = Player()  # the draft is kept
    player.press("puzzle", "way:own", "forward")
    player.click(at(player, (5, 0)))
    player.press("put_2", "put_1", "put_1", "put_2", "put_0", "put_l")
    player.click(at(player, (4, 0)))
    player.keys("c", "Enter")
    player.wait_for("PuzzleScene")
    assert player.scene.sheet.puzzle == puzzle


@pytest.mark.parametrize(("hints", "stars"), [(0, 3), (2, 2), (3, 1)])
def test_a_campaigns_puzzle_has_the_same_screen_and_stars_for_few_hints(playing, hints, stars):
    player = playing(campaign.new(missions()["frozen-in"], Random(1)), instant=True)
    for _ in range(2 * hints):
        player.press("hint")
    solve(player)
    assert sum(Voyage(open_store()).stars("frozen-in")) == stars


def test_a_puzzle_of_release_2_goes_on_with_its_hits_and_pencil_marks():
    whole = read_record(ROOT / "tests/files/version_2/pilots-chart.txt")
    record, store = replace(whole, moves=whole.moves[:2]), open_store()
    filing = Filing("campaign", "", "open", 2, 2, 0, assisted=False, counts=True)
    store.save(Slot(private={"pencilled": [[3, 0]], "counts": True}), record, filing)
    player = Player()
    player.press("continue")
    assert marked(player) == ({(4, 5)}, {(3, 0)})
    solve(player)
    assert Voyage(store).is_won("pilots-chart")


def test_play_puzzle_takes_a_size_and_a_grade(command):
    with mock.patch("game.cli.commands.open_window", return_value=0) as window:
        assert command("play puzzle --size 11 --grade hard").status == 0
    assert window.call_args.args[2].mode.briefing().subtitle == "11 × 11, Hard"
    assert "needs the window" in command("play puzzle --text").err
    assert "6 to 12" in command("play puzzle --size 13").err
    assert "its own size" in command("play puzzle --size 8 a.txt").err

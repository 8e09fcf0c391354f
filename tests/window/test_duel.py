from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.rules.board import Board, Cell
from game.rules.record import Seat, computer
from game.rules.rule_sets import RULE_SETS
from game.store.settings import Speed
from tests.helpers import lying, new_session, open_store, play_on
from tests.window.player import Player


def duel(rules="standard", level="mate", first=0):
    session = new_session(RULE_SETS[rules], Seat(), computer(level), first=first)
    session.place(session.shuffle())
    return Player(session)


def water(player):
    ships = {cell for placed in player.game.target(0).layout for cell in placed.cells}
    return [cell for cell in Board() if cell not in ships]


def test_five_clicks_from_launch_to_the_first_shot():
    player = Player()
    player.press("duel", "forward", "shuffle", "start")
    player.click_cells(Cell(0, 0))
    assert player.game.sides[0].shots == 1
    assert player.session.seats[1].level == "mate"


def test_a_duel_needs_the_whole_fleet():
    player = Player()
    player.press("duel", "forward", "start")
    player.keys("*")
    assert player.scene_name == "PlacementScene"


def test_only_the_players_own_ships_show():
    player = duel()
    enemy, own = (view.grid for view in player.scene.view.boards)
    assert (len(player.ships_on(own)), player.ships_on(enemy)) == (5, set())


@pytest.mark.parametrize("level", ["mate", "admiral"])
def test_a_shot_and_its_reply_land_within_72_ticks(level):
    player = duel(level=level)
    player.enter("B7")
    for _ in range(72):
        player.wait(1)
    assert [shot.player for shot in player.scene.view.playback.log] == [0, 1]
    assert "YOUR SHOT" in player.texts()


def test_fast_clicks_are_kept_and_a_rematch_alternates():
    player = duel()
    cells = [cell for placed in player.game.target(0).layout for cell in placed.cells]
    player.click_cells(*cells)
    player.wait_for("GameOverScene")
    assert player.sees("VICTORY")
    assert [side.shots for side in player.game.sides] == [17, 16]
    player.press("again", "shuffle", "start")
    player.settle()
    assert [side.shots for side in player.game.sides] == [0, 1]


def test_a_game_given_up_does_not_pass_the_first_shot_to_the_computer():
    player = duel()
    player.press("menu", "again", "shuffle", "start")
    player.settle()
    assert [side.shots for side in player.game.sides] == [0, 0]


def test_a_hit_looks_the_same_whichever_ship_it_is_on():
    def after_hitting(*spots):
        rules = RULE_SETS["standard"]
        hidden = lying(rules, *spots, (4, 0, "H"), (6, 0, "H"), (8, 0, "H"))
        session = new_session(rules, Seat(), computer("cadet"), hidden=hidden)
        player = Player(play_on(session, turns=0))
        player.context.rng.seed(1)
        player.click_cells(Cell(0, 0))
        player.settle()
        assert player.game.sides[0].hits == 1
        return pygame.image.tobytes(player.picture(), "RGB")

    assert after_hitting((0, 0, "H"), (2, 0, "H")) == after_hitting((2, 0, "H"), (0, 0, "H"))


def test_a_refused_file_leaves_the_rules_as_they_were():
    Path("bad.txt").write_text("3 Sloop\n0 Raft\n")
    player = Player()
    player.press("duel", "options", "echo:False", "house_rules", "rules:russian", "back")
    player.drop("bad.txt")
    assert player.sees("line 2")
    player.press("forward")
    assert player.session.rules == RULE_SETS["russian"]


def test_a_loss_reveals_the_computers_fleet():
    player = duel(level="captain")
    player.context.settings.speed = Speed.INSTANT
    enemy = player.grid
    player.click_cells(*water(player))
    player.wait_for("GameOverScene")
    player.settle()
    assert player.sees("DEFEAT")
    assert len(player.ships_on(enemy)) == 5


def test_a_salvo_is_aimed_undone_and_lands_together():
    player = duel("salvo")
    cells = water(player)[:8]
    player.click_cells(*cells[:3], cells[1])  # a second click takes a mark back
    player.press("undo")
    player.click_cells(*cells[3:])
    assert (player.game.sides[0].shots, player.sees("Every shot is aimed")) == (0, True)
    player.press("fire")
    player.wait(17)
    assert player.scene.view.playback.log == []
    player.wait(1)
    assert [shot.report.cell for shot in player.scene.view.playback.log] == [cells[0], *cells[3:7]]


def test_a_salvo_by_keyboard():
    player = duel("salvo")
    for target in ("a1", "h8"):
        player.enter(target)
    player.keys(*["Up", "Enter"] * 3, "Enter")
    assert player.game.sides[0].shots == 5


def test_whose_turn_it_is_does_not_tell_a_result_early():
    def while_in_flight(pick):
        open_store().erase_games()
        player = duel("russian")
        player.click_cells(pick(player))
        player.move((0, 0))
        for _ in range(17):
            player.wait(1)
        return player.texts()

    hit = while_in_flight(lambda player: player.game.target(0).layout[0].start)
    assert hit == while_in_flight(lambda player: water(player)[0])


def test_the_switches_can_be_set_singly():
    player = Player()
    player.press("duel", "level:admiral", "options", "house_rules", "rules:russian")
    player.press("salvo:True", "fleet:standard", "spacing:apart")
    player.keys("x", "x", "Esc")
    assert player.sees("House rules: 10 rows, 12 columns. One shot for each")
    player.keys("Enter")
    mode = player.session.rules
    assert (mode.salvo, mode.hit_again, mode.touching, mode.marks_water) == (
        True,
        True,
        False,
        False,
    )
    assert (len(mode.fleet), mode.board) == (5, Board(10, 12))


def test_learning_is_offered_only_for_the_admiral_and_can_be_switched_off():
    player = Player()
    player.press("duel", "options")
    assert not player.sees("Admiral learns")
    player.press("back", "level:admiral", "options", "learns:False", "forward")
    assert not player.session.mode.setup.learns


def test_a_very_wide_ocean_takes_clicks():
    rules = replace(RULE_SETS["standard"], board=Board(1, 29))
    player = Player(play_on(new_session(rules, Seat(), computer("mate")), turns=0))
    enemy, own = (view.grid for view in player.scene.view.boards)
    assert enemy.cell > 20  # as on the largest square ocean
    player.click(own.centre(Cell(0, 0)))
    player.click_cells(Cell(0, 28))
    assert player.game.moves[0].reports[0].cell == Cell(0, 28)


def test_a_board_too_small_is_explained():
    player = Player()
    player.press("duel", "options", "house_rules")
    player.keys(*"xxxxxxxyyyyyyy", shift=True)
    assert player.sees("needs a larger board")
    player.press("back", "forward")
    assert (player.scene_name, player.sees("does not fit")) == ("DuelSetup", True)


def test_hints_and_odds_mark_a_game_as_assisted(playing):
    player = playing(instant=True)
    player.click_cells(Cell(0, 5), Cell(1, 5))
    player.settle()
    assert not player.session.record.assisted
    player.press("hint", "odds")
    player.settle()
    rings = [args[0].centre for args, _ in player.spy("outline") if args[2] == 3]
    assert rings == [player.grid.centre(Cell(2, 5))]
    assert player.sees("Try 2 5.")
    assert player.spy("heat")
    for placed in player.game.target(0).layout:
        player.click_cells(*placed.cells)
    player.wait_for("GameOverScene")
    assert player.sees("Assisted")


def test_enter_takes_a_hint(playing):
    player = playing(instant=True)
    player.click_cells(Cell(0, 5), Cell(1, 5))
    player.settle()
    player.keys("?")
    player.settle()
    assert player.sees("now assisted")
    player.keys("Enter")
    assert Cell(2, 5) in player.game.sides[0].chart.hits


@pytest.mark.parametrize(
    ("way", "topic"),
    [
        ("hunt", "hunt"),
        ("duel", "echo"),
        ("hunt way:practice", "practice"),
        ("arcade", "arcade"),
        ("hunt way:daily", "echo"),
        ("two", "echo"),
        ("two options echo:False", "two"),
    ],
)
def test_help_opens_at_the_game_being_played(way, topic):
    player = Player()
    player.press(*way.split())
    while player.scene_name not in ("FiringScene", "PlacementScene"):
        player.keys("Enter")
    player.press("menu", "help")
    assert player.scene.topic == topic and player.sees("HOW TO PLAY")


def test_an_idle_title_shows_the_computer_playing():
    player = Player()
    player.resize(320, 180)
    player.wait_for("DemoScene")
    for _ in range(200):
        player.wait(1)
    assert player.scene.view.playback.log
    player.click(player.scene.view.boards[0].grid.box.centre)
    assert player.scene_name == "TitleScene"


def test_nothing_can_be_fired_while_the_last_salvo_lands():
    player = duel("salvo")
    player.context.settings.speed = Speed.INSTANT
    while not player.game.over:
        player.settle()
        chart = player.game.sides[0].chart
        cells = [c for placed in player.game.target(0).layout for c in placed.cells] + water(player)
        player.click_cells(*[c for c in cells if chart.is_open(c)][: player.game.shots_due])
        player.keys("Enter")
    moves = len(player.game.moves)
    player.keys("Enter")
    player.press("fire")
    assert (player.scene_name, len(player.game.moves)) == ("FiringScene", moves)


def test_marked_water_does_not_give_away_a_sinking_in_flight():
    player = duel("russian")
    boat = player.game.target(0).layout[-1]
    player.click_cells(boat.start, next(cell for cell in boat.surroundings if cell in Board()))
    assert not player.sees("already")


def test_the_computer_waits_while_the_game_is_paused():
    player = duel(level="admiral")
    player.post_click(player.pixel(player.grid.centre(Cell(0, 0))))
    player.keys("Esc")
    player.wait(300)
    assert len(player.game.moves) == 1

from pathlib import Path
from random import Random

import pytest

from game.modes import campaign, hunt
from game.modes.campaign.missions import missions
from game.rules import Cell, Rules
from game.rules.moves import Volley
from game.rules.record import Seat, computer
from game.store import Store, folder
from game.store.settings import Speed
from game.window.board import honours
from tests.helpers import new_session, open_store, play_on, win
from tests.window.player import Player


def on_mission(id, seed=1):
    return Player(play_on(new_session(campaign.new(missions()[id], Random(seed))), turns=0))


def hulls(player):
    return [cell for placed in player.game.target(0).layout for cell in placed.cells]


def test_from_a_first_launch_enter_leads_through_the_first_mission_to_the_second():
    player = Player()
    player.keys("Enter", "Enter")
    player.wait(30)
    assert player.sees("Fire at the lit cell.")
    player.click_cells(*hulls(player))
    player.wait_for("GameOverScene")
    player.settle()
    assert player.sees("Hit 3 times in a row") and player.sees("Coral Lagoon")
    player.keys("Enter")
    assert player.scene.mission.id == "return-fire" and player.sees("3/21")


def test_a_locked_mission_says_what_opens_it():
    player = Player()
    player.press("campaign")
    player.click(player.control("chart").place_of(missions()["barracuda"]))
    player.keys("Enter")
    assert (player.scene_name, player.sees("To get here")) == ("VoyageScene", True)


def test_the_chart_goes_on_with_a_mission_that_was_left():
    left = play_on(new_session(campaign.new(missions()["first-light"], Random(1))), turns=2)
    player = Player()
    player.press("campaign", "forward")
    assert player.session.record == left.record


def test_a_tip_waits_for_the_torpedo():
    player = on_mission("first-light")
    player.wait(30)
    player.click_cells(*player.game.chart(0).spotted)
    player.wait(6)
    assert not player.sees("next to the hit")
    player.wait(30)
    assert player.sees("Hit! A damaged ship goes on in one of the lit cells.")


def test_a_cell_marked_as_water_cannot_be_fired_at_by_a_slip():
    player = on_mission("signal-lamps")
    water = min(set(player.game.chart(0).unknown()) - set(hulls(player)))
    player.click(player.grid.centre(water), button=3)
    player.click_cells(water)
    player.press("pencil")
    player.click_cells(water)
    assert (player.game.moves, player.scene.aiming.pencilled) == ([], {water})
    player.press("pencil")
    player.click_cells(water, water)
    player.wait_for("GameOverScene")
    assert player.sees("A miss.")


def test_lightning_is_shown_before_it_is_drawn_and_lands_after_its_torpedo():
    player = on_mission("thunderhead")
    player.click_cells(*(Cell(0, col) for col in range(4)))
    player.settle()
    player.move(player.grid.centre(Cell(5, 5)))
    assert any(args[:2] == honours.BOLT for args, _ in player.spy("stamp"))
    player.click_cells(Cell(5, 5))
    player.wait(24)
    assert player.sight(0).side.shots == 5
    player.settle()
    assert player.sight(0).side.shots == 9


@pytest.mark.parametrize("id", [each.id for each in missions().values() if each.boss])
def test_a_boss_makes_an_entrance_and_uses_its_ability(id):
    player = on_mission(id)
    player.wait(30)
    assert player.sees(missions()[id].name.upper())
    player.context.settings.speed = Speed.FAST
    game, theirs = player.game, player.session.boss.abilities[0].weapon
    while not any(
        shot.strike and shot.strike.weapon == theirs for shot in player.scene.playback.log
    ):
        if not player.session.waiting:
            player.session.play(Volley((min(set(game.chart(0).unknown()) - set(hulls(player))),)))
        player.wait(18)
    player.settle()
    assert player.sight(1).side.chart == game.chart(1)


def test_a_sea_that_has_been_won_can_be_duelled_in():
    player = Player()
    player.press("duel")
    assert not player.arranged().controls.map.find("sea")
    player.context.store.award(["sea ice"])
    player.press("back", "duel", "sea:ice", "forward")
    assert player.session.rules.board.islands and player.app.canvas.waters == "ice"


def test_a_livery_is_worn_by_ones_own_ships_alone():
    win(new_session(hunt.new(classic=False)))
    player = Player()
    player.press("career", "livery:dazzle", "back")
    player.go(win(new_session(Rules.named("german"), Seat(), computer("cadet"))))
    own, enemy = (board.grid.box for board in reversed(player.arranged().view.boards))
    worn = [args[1] for args, options in player.spy("hull") if options.get("livery")]
    assert worn and all(own.holds(at) and not enemy.holds(at) for at in worn)


def test_the_career_compares_only_games_that_were_set_up_alike():
    standard = win(new_session(Rules(), Seat(), computer("cadet")))
    junior = win(new_session(Rules.named("junior"), Seat(), computer("cadet")))
    player = Player()
    player.press("career", "tab:duel")
    scores = [f"{each.game.sides[0].score:,}" for each in (standard, junior)]
    assert [player.texts().count(score) for score in scores] == [1, 2]  # listed, and a high score
    player.keys("c")
    assert [player.texts().count(score) for score in scores] == [2, 1]


def test_profiles_are_kept_apart_and_asked_about_only_when_there_are_two():
    win(new_session(campaign.new(missions()["first-light"], Random(1))))
    player = Player()
    assert player.scene_name == "TitleScene" and player.sees("3 stars won")
    player.press("career", "profiles", "add")
    player.enter("Zoe")
    player.keys("Esc")
    assert player.sees("Recruit Zoe") and not player.sees("stars won")
    player.context.store.close()  # Windows removes no file that is open
    player = Player(store=Store(folder.last_used()))
    assert (player.scene_name, player.context.settings.profile_name) == ("ProfilesScene", "Zoe")
    second = player.context.store.path
    player.press("remove", "yes", "forward")
    assert player.sees("3 stars won") and not Path(second).exists()
    assert folder.last_used() == open_store().path


@pytest.mark.parametrize("hits", [0, 1])
def test_a_puzzle_and_its_pencil_marks_wait_for_the_player(playing, hits):
    puzzle = missions()["pilots-chart"]
    open_store().award([f"star {puzzle.after[0]} 0"])
    player = playing(campaign.new(puzzle, Random(1)), instant=True)
    player.click_cells(*player.game.target(0).layout[0].cells[:hits])
    record, chart = player.session.record, player.game.chart(0)
    marks = {cell for cell in chart.unknown()[:4] if chart.mark(cell) == "."}
    for cell in marks:
        player.move(player.grid.centre(cell))
        player.click(player.grid.centre(cell), button=3)
    player = Player(seed=2)
    player.press("campaign", "forward")
    assert marks and (player.session.record, player.scene.aiming.pencilled) == (record, marks)

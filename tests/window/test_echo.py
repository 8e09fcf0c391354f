"""Echoes on screen, and the battle screen round them."""

from dataclasses import replace
from random import Random
from unittest import mock

import pytest

from game.modes import campaign, daily
from game.modes.campaign.missions import missions
from game.rules import Cell, Rules
from game.rules.content.armoury import COMMANDERS, WEAPONS
from game.rules.content.former import FORMER_PERKS
from game.rules.content.perks import PERKS
from game.rules.record import Seat, computer
from game.store.settings import Speed
from game.window.board import perks, show_of
from game.window.draw import theme
from game.window.widgets import Scroll
from tests.expert import Expert
from tests.helpers import any_move, former_wave, lying, new_session, play_on, setup_for, win
from tests.window.player import Player

ECHO = Rules.named("echo")
COMMANDED = replace(Rules.named("commanders"), echo=True)
ALONG_THE_TOP = lying(ECHO, (0, 0, "H"), (0, 5, "H"), (1, 0, "H"), (1, 2, "H"), (1, 5, "H"))
PHONE = 390, 780


def in_a_duel(rules=ECHO):
    setup = setup_for(rules, Seat(), computer("cadet"), hidden=ALONG_THE_TOP)
    session = new_session(setup)
    session.appoint(COMMANDERS["wolf"])
    return Player(play_on(session, turns=0))


def signs(player):
    """Those in the cells of the board that is fired at."""
    calls = (args for args, _ in player.spy("text"))
    return sorted(text for text, box, *_ in calls if player.grid.box.holds(box.centre))


def test_a_new_players_duel_has_echo_and_a_later_choice_is_kept():
    player = Player()
    player.press("duel")
    assert player.scene.editor.rules == ECHO
    player.press("options", "echo:False", "back", "back", "duel")
    assert not player.scene.editor.rules.echo
    player.press("options", "echo:True", "rules:commanders", "forward")
    assert player.session.rules.echo and player.session.rules.commanders


def test_a_ring_shows_once_its_ripple_arrives_and_goes_once_it_is_explained():
    player = in_a_duel()
    player.click_cells(Cell(3, 4))
    player.wait(24)
    assert signs(player) == []
    player.settle()
    assert signs(player) == ["2", *"?" * 8]
    player.click_cells(Cell(1, 4))
    player.settle()
    assert signs(player) == [] and player.sees("That answers the echo")


def test_crossings_differ_and_pointing_at_an_echo_lights_its_cells():
    player = in_a_duel()
    for cell in Cell(3, 2), Cell(3, 6):
        player.click_cells(cell)
        player.settle()
    boxes = (box for (text, box, *_), _ in player.spy("text") if text == "??")
    assert list(filter(None, (player.grid.cell_at(box.centre) for box in boxes))) == [Cell(3, 4)]
    assert signs(player).count("?") == 7  # the older ring has shrunk to dots
    player.move(player.grid.centre(Cell(3, 2)))
    lit = [args[0] for args, _ in player.spy("outline") if args[1] == theme.ECHOES[2]]
    ring = player.game.chart(0).ring(player.game.chart(0).echoes[0])
    assert [player.grid.cell_at(box.centre) for box in lit] == ring
    assert player.sees("one of the 8 lit cells")


def test_each_range_has_its_own_sound():
    player, heard = in_a_duel(), []
    for cell in Cell(2, 0), Cell(3, 3), Cell(4, 7), Cell(9, 9):
        with mock.patch.object(player.context.audio, "play") as play:
            player.click_cells(cell)
            player.settle()
        heard.append(next(c.args[0] for c in play.call_args_list if "echo" in c.args[0]))
    assert heard == ["echo_near", "echo_middle", "echo_far", "echo_none"]


@pytest.mark.parametrize("size", [(1280, 720), (640, 480), PHONE])
@pytest.mark.parametrize("other", [computer("mate"), Seat("Bob")])
def test_no_board_moves_in_a_whole_battle(size, other):
    player = Player(play_on(new_session(COMMANDED, Seat("Ann"), other), turns=0))
    player.context.settings.speed = Speed.INSTANT
    player.resize(*size)
    places, rng = set(), Random(1)
    while not player.game.over:
        boards = player.arranged().view.boards
        places.add(tuple(board.grid.box for board in boards[: 1 if other.level else 2]))
        if not player.session.waiting:
            player.session.play(any_move(player.game, rng))
        player.wait(2)
    assert len(places) == 1


@pytest.mark.parametrize(
    "game",
    [
        lambda: setup_for(COMMANDED, Seat(), computer("mate")),
        lambda: setup_for(COMMANDED, Seat("Ann"), Seat("Bob")),
        lambda: daily.new(daily.today()),
        lambda: former_wave(5, plan="barracuda", perks=list(FORMER_PERKS)[:5]),
    ],
)
def test_on_a_phone_nothing_that_a_turn_needs_is_out_of_view(game):
    player = Player(new_session(game()))
    player.resize(*PHONE)
    scenes = [player.arranged()] if player.scene_name == "PlacementScene" else []
    player = Player(play_on(player.session, turns=3))
    player.resize(*PHONE)
    for scene in *scenes, player.arranged():
        assert not any(each.hidden for each in scene._root.walk() if isinstance(each, Scroll))


def test_an_ability_a_rivals_and_a_perk_each_say_what_they_are():
    player = in_a_duel(COMMANDED)
    theirs = player.game.options(1)[0].weapon
    for id, weapon in ("sonar", WEAPONS["sonar"]), (f"about_1_{theirs.id}", theirs):
        player.move((1, 1))
        assert not player.sees(weapon.summary)
        player.move(player.box_of(id).centre)
        assert player.sees(weapon.summary)
    player = Player(new_session(former_wave(perks=["salvage"])))
    player.keys("Tab")
    assert player.sees(FORMER_PERKS["salvage"].summary)


def test_no_two_weapons_or_perks_share_an_icon():
    weapons = [each for id, each in WEAPONS.items() if not id.endswith("-ii")]
    icons = [show_of(each).icon for each in weapons] + [perks.ICONS[id] for id in PERKS]
    assert len(set(icons)) == len(icons)


def test_rockets_take_the_place_of_an_ability_that_has_gone_down():
    player = in_a_duel(COMMANDED)
    assert not player.arranged().controls.map.find("rockets")
    cruiser, water = player.game.oceans[0].layout[2], [Cell(9, 0), Cell(9, 9)]
    for own, theirs in zip(water, cruiser.cells, strict=True):
        player.game.fire(own)
        player.game.turn = 1
        player.game.fire(theirs)
    player.settle()
    assert player.control("rockets").key == "2"
    assert not player.scene.controls.map.find("ship-killer")


def test_the_log_and_the_typing_box_wait_until_they_are_asked_for():
    player = in_a_duel()
    player.click_cells(Cell(0, 0))
    player.settle()
    assert not player.sees("A1") or player.sees("fires at A1")
    player.keys("C", "4")
    assert player.sees("C4_")
    player.press("menu", "log")
    assert player.sees("A1") and player.sees("You: 100")


def test_a_goal_is_lit_or_crossed_out_as_it_happens():
    session = play_on(new_session(campaign.new(missions()["first-smoke"], Random(1))), turns=0)
    game = session.game

    def goals():
        return session.mode.goals(set(), game)

    assert not any(goal.won or goal.failed for goal in goals())
    while game.sides[0].silenced < 2:
        session.poll() if session.waiting else session.play(
            Expert(1, session.mode.mission.stars[0]).move(game)
        )
    assert [goal.won for goal in goals()] == [False, True, False] and not game.over
    session = new_session(campaign.new(missions()["soundings"], Random(1)))
    game = session.game
    while not goals()[2].failed:
        game.fire(next(c for c in game.chart(0).unknown() if not game.target(0).ship_at(c)))
    assert game.sides[0].shots == 6 and not game.over


def test_the_daily_is_scored_against_par_and_shared_as_squares():
    player = Player(win(new_session(daily.new(daily.today()))))
    player.wait_for("GameOverScene")
    player.settle()
    ending, par = player.scene.ending, player.scene.view.par.answer
    assert ending.against_par == 17 - par and player.sees(f"{par - 17} shots under par!")
    assert ending.share.splitlines()[2:] == ["🟨🟨🟨🟨🟥🟨🟨🟨🟥🟨", "🟥🟨🟨🟥🟨🟨🟥"]
    player.press("calendar")
    assert player.sees(f"–{par - 17}")


def test_a_review_lets_a_position_be_tried_again():
    player = in_a_duel()
    for cell in Cell(2, 0), Cell(9, 9):
        player.click_cells(cell)
        player.settle()
    player.session.resign()
    player.wait_for("GameOverScene")
    player.press("review")
    player.settle()
    player.keys("T")
    assert player.sees("where would you fire?") and not player.spy("heat")
    player.click(player.scene.view.grid.centre(player.scene.review.judgements[1].best[0]))
    assert player.sees("Well worked out") and player.spy("heat")


def test_a_lost_ship_is_announced_over_the_board_that_the_player_is_watching():
    player = in_a_duel()
    cruiser, water = player.game.oceans[0].layout[2], [Cell(9, 0), Cell(9, 9)]
    for own, theirs in zip(water, cruiser.cells, strict=True):
        player.game.fire(own)
        player.game.fire(theirs)
    playback = player.arranged().view.playback
    while not playback.caught_up:
        player.wait(1)
    player.wait(25)
    assert "THEY SANK YOUR CRUISER" in [args[0] for args, _ in player.spy("outlined_text")]


def test_the_first_touch_after_the_mouse_presses_the_button_that_was_under_it():
    player = in_a_duel()
    player.resize(1280, 720)
    player.move((1, 1))
    seen = player.box_of("menu")
    player.tap(seen.centre)
    assert player.scene_name == "PauseScene"
    player.tap(player.box_of("resume").centre)
    assert not player.box_of("menu").holds(seen.centre)  # without their keys, the buttons moved

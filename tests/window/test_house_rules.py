from pathlib import Path

import pygame
import pytest

from game.rules import Board
from game.rules.rule_sets import RULE_SETS
from game.store.settings import Speed
from tests.window.player import Player
from tests.window.test_duel import duel


def in_the_editor(rules="junior"):
    player = Player()
    player.press("duel", "options", "house_rules", f"rules:{rules}", "edit_fleet")
    return player


def ships(player):
    return [(ship.length, ship.name) for ship in player.session.rules.fleet]


@pytest.mark.parametrize("name", [name for name, rules in RULE_SETS.items() if not rules.echo])
def test_each_rule_set_can_be_chosen_after_any_other_and_is_remembered(name):
    player = Player()
    player.press(
        "duel",
        "options",
        "echo:False",
        "rules:junior",
        "house_rules",
        "rules:german",
        f"rules:{name}",
        *["back"] * 3,
        "duel",
        "forward",
    )
    assert player.session.rules.without_commanders() == RULE_SETS[name]


def test_the_brazilian_game_with_named_hits_is_remembered():
    player = Player()
    player.press("duel", "options", "house_rules", "echo:False", "names_hits:True")
    player.keys("n", "n")
    player.press("back", "back", "back", "duel")
    assert player.sees("3 shots a turn. Every hit names the ship.")
    player.press("options", "house_rules", "salvo:True", "back", "forward")
    assert (player.session.rules.salvo, player.session.rules.shots) == (True, 1)


def test_a_named_hit_shows_on_the_board_and_on_the_card():
    player = duel("boxed")
    player.context.settings.speed = Speed.INSTANT
    submarine = player.game.target(0).layout[3]
    player.click_cells(submarine.cells[1])
    player.wait(10)
    assert "SUB" in player.texts() and player.sees("You hit the Submarine.")
    assert player.scene.view._looks[0][submarine.ship.number].damage == (True, False, False)


def test_a_fleet_is_made_up_saved_and_played_with():
    player = in_the_editor()
    player.press("ship:1", "remove", "add", "name")
    player.send(pygame.TEXTINPUT, text="Rubber duck")
    player.click(player.control("length").less.box.centre)
    assert player.sees("The fleet fits") and player.sees("Rubber duck (1)")
    player.press("forward", "back", "forward")
    assert ships(player) == [(3, "Destroyer"), (2, "Cruiser"), (1, "Rubber duck")]
    assert player.session.rules.board == Board(6, 6)


def test_saving_an_edited_fleet_names_it_and_leaves_standard_alone(command):
    player = in_the_editor("standard")
    player.press("remove", "title")
    player.send(pygame.TEXTINPUT, text="Standard")
    player.press("forward", "back", "echo:False", "rules:standard", "forward")
    assert player.session.rules == RULE_SETS["standard"] and not list(Path().iterdir())
    assert "Lengths afloat: 5 4 3 3 2" in command("--text --auto-place play duel").out
    player = Player()
    player.press("two", "options", "saved:Standard", "forward")
    assert [length for length, _ in ships(player)] == [4, 2, 3, 3]


def test_saved_rules_stay_chosen_until_they_are_removed():
    player = in_the_editor()
    player.press("remove", "forward", "back", "back", "back", "duel", "forward")
    assert ships(player) == [(2, "Cruiser")] * 2
    player = Player()
    player.press("duel", "options", "house_rules", "forget", "yes")
    assert not player.context.store.house_rules()


def test_a_file_is_written_only_when_asked_for(command):
    player = in_the_editor()
    player.press("remove", "export")
    assert command("fleet fleet-1.txt").out == "2 Cruiser\n2 Cruiser\n"
    assert not Path("ships.txt").exists()


def test_a_fleet_that_is_not_saved_is_still_played_with():
    player = in_the_editor()
    player.press("remove", "remove", "back", "back", "forward")
    assert ships(player) == [(2, "Cruiser")] and not Path("ships.txt").exists()


def test_it_shows_at_once_whether_they_fit():
    player = in_the_editor()
    player.keys(*"llll")
    assert not player.sees("The fleet fits") and player.sees("6 x 6")
    player.keys("x")
    assert player.sees("The fleet fits")

"""What a setup screen remembers, and the house rules that a profile keeps."""

from pathlib import Path

import pytest

from game.play.rules_editor import FLEETS, OWN, RulesEditor
from game.rules.content.seas import SEAS
from game.rules.rule_sets import RULE_SETS, STANDARD_FLEET
from game.rules.ships import fleet_of
from tests.helpers import open_store

TUG = fleet_of([(2, "Tug")])


@pytest.fixture
def screen():
    """Opens an editor with what the last one left."""
    kept = [""]
    return lambda: RulesEditor(open_store(), kept[-1], kept.append)


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_rule_set_is_remembered_in_every_sea(screen, name):
    for sea in SEAS:
        editor = screen()
        editor.choose_rule_set(name)
        editor.change(sea=sea)
        assert screen().rules == editor.rules


def test_a_fleet_file_is_read_afresh(screen):
    screen().change(salvo=True)
    Path("ships.txt").write_text("3 Barge\n")
    assert screen().fleet_name == OWN
    Path("ships.txt").write_text("2 Tug\n")
    assert (screen().rules.fleet, screen().rules.salvo) == (TUG, True)


@pytest.mark.parametrize("name", FLEETS)
def test_a_fleet_that_was_picked_is_not_replaced_by_the_file(screen, name):
    Path("ships.txt").write_text("2 Tug\n")
    screen().choose_fleet(name)
    assert screen().fleet_name == name


@pytest.mark.parametrize("fleet", [STANDARD_FLEET, TUG, fleet_of([(4, "Ferry"), (1, "Punt")])])
def test_house_rules_come_back_whole_whatever_the_fleet_file_holds(screen, fleet):
    Path("ships.txt").write_text("2 Tug\n")
    editor = screen()
    editor.use(fleet)
    editor.change(shots=3, touching=False, sea="ice")
    assert editor.save("Ours") and screen().chosen_saved == "Ours"
    later = screen()
    later.choose_rule_set("russian")
    assert not later.chosen_saved
    later.choose_saved("Ours")
    assert later.rules == editor.rules
    later.forget()
    assert screen().saved == {}

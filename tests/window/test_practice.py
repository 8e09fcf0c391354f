from pathlib import Path

import pygame
import pytest

from game.rules.board import Board, Cell
from game.rules.ships import Placement
from tests.helpers import drill, lying
from tests.window.player import Player

RULES = drill(7, 10, [2, 4, 6])


@pytest.fixture
def player(playing):
    return playing(RULES, instant=True)


def dock(player, number):
    """The first cell of a ship on its card."""
    card = list(player.arranged().dock.cards.values())[number - 1]
    return card.x + 14, card.centre[1]


def at(player, x, y):
    return player.grid.centre(Cell(player.grid.board.rows - 1 - y, x))


def layout(player):
    return set(player.scene.editor.layout)


def test_the_worked_example_by_mouse(player):
    player.drag(dock(player, 1), at(player, 9, 1))
    assert player.sees("Cannot place the Ship 1: part of it would be off the board.")
    player.click(at(player, 8, 1))
    assert player.sees("Placed the Ship 1.")
    player.drag(dock(player, 3), at(player, 1, 6))
    player.click(dock(player, 2))
    player.press("rotate")
    player.click(at(player, 5, 2))
    assert layout(player) == set(lying(RULES, (5, 8, "H"), (1, 5, "V"), (0, 1, "H")))
    player.press("start")
    player.click_cells(Cell(6, 0), Cell(6, 0))
    player.click_cells(*(cell for placed in player.game.target(0).layout for cell in placed.cells))
    player.settle()
    assert "The last ship you sunk was of type: Ship 3" in player.texts()
    assert Path("score.txt").read_bytes() == b"14"
    player.press("again")
    assert (player.scene_name, layout(player)) == ("PlacementScene", set())


def test_a_whole_game_by_keyboard(player):
    player.keys("Enter", "Enter", "Space", "Right", "Left", "Enter")
    assert layout(player) == set(lying(RULES, (3, 4, "H"), (4, 4, "H"), (5, 4, "H")))
    player.keys("Enter")
    for target in ["-1,-1", "4,3", "4,3", "5,", "5,3"]:
        player.enter(target)
    player.keys("*")
    player.settle()
    assert player.sees("The last ship you sunk was of type: Ship 1")
    assert Path("score.txt").read_bytes() == b"4"


def ctrl_click(player, point):
    player.post(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL)
    player.click(point)
    player.send(pygame.KEYUP, key=pygame.K_LCTRL)


@pytest.mark.parametrize("way", ["right click", "ctrl-click", "wheel", "key", "button"])
def test_five_ways_to_rotate(player, way):
    player.click(dock(player, 1))
    {
        "right click": lambda: player.click(at(player, 0, 0), button=3),
        "ctrl-click": lambda: ctrl_click(player, at(player, 3, 3)),
        "wheel": lambda: player.send(pygame.MOUSEWHEEL, x=0, y=-1),
        "key": lambda: player.keys("r"),
        "button": lambda: player.press("rotate"),
    }[way]()
    player.click(at(player, 0, 0))
    assert layout(player) == set(lying(RULES, (5, 0, "V")))


def test_the_ghost_shows_whether_it_fits(player):
    player.click(dock(player, 3))
    player.move(at(player, 4, 0))
    assert not player.spy("pill")
    player.move(at(player, 5, 0))
    assert player.spy("pill")  # the bar of the no-entry sign


def test_a_ship_placed_into_a_corner_can_be_moved_undone_or_cleared(playing):
    rules = drill(1, 4, [2, 2])
    player = playing(rules)
    player.drag(dock(player, 1), at(player, 1, 0))
    player.drag(at(player, 2, 0), at(player, 1, 0))  # held by its right-hand cell
    assert layout(player) == set(lying(rules, (0, 0, "H")))
    player.press("undo")
    assert layout(player) == set(lying(rules, (0, 1, "H")))
    player.press("clear")
    assert layout(player) == set()
    player.press("undo")
    player.drag(at(player, 1, 0), dock(player, 1))
    assert layout(player) == set()


def test_no_phantom_ship(player):
    player.keys("r", "Left", "Del", "z", "c")
    assert layout(player) == set()
    player.click(dock(player, 2))
    player.press("shuffle")
    shuffled = layout(player)
    player.click(player.grid.centre(next(iter(shuffled)).start))  # start with a ship in hand
    player.press("start")
    assert set(player.game.target(0).layout) == shuffled
    assert {placed.ship for placed in shuffled} == set(RULES.fleet)


def test_shuffle_explains_a_fleet_that_does_not_fit(playing):
    player = playing(drill(4, 4, [5, 2]))
    player.press("shuffle")
    assert player.sees("does not fit")


def test_starting_with_some_ships_and_hiding_them(player):
    player.drag(dock(player, 2), at(player, 0, 0))
    player.press("start")
    assert player.ships_on(player.grid) == {"Ship 2"}
    player.press("ships")
    assert player.ships_on(player.grid) == set()
    player.press("finish")
    player.settle()
    assert not player.sees("The last ship")
    assert Path("score.txt").read_bytes() == b"0"


def test_a_star_with_no_ships_ends_the_game(player):
    player.keys("*")
    player.settle()
    assert player.sees("No ship was placed")
    assert Path("score.txt").read_bytes() == b"0"


def test_leaving_for_the_title_writes_the_score(player):
    player.keys("s", "Enter")
    player.click_cells(Cell(0, 0), Cell(0, 0))
    player.keys("Esc", "t")
    assert Path("score.txt").read_bytes() == b"2"


def test_a_score_that_cannot_be_written_is_shown(player):
    Path("score.txt").mkdir()
    player.keys("s", "Enter")
    player.enter("-1,-1")
    player.keys("*")
    player.settle()
    assert player.sees("Your number of shots is 1.")


def test_setup_takes_rows_columns_and_a_dropped_fleet():
    Path("mine.txt").write_text("Raft,1\nSloop,3\n")
    player = Player()
    player.drop("mine.txt")
    assert player.sees("2 ships, from mine.txt")
    track = player.control("rows").track.box
    player.drag(track.centre, track[:2])
    player.click(player.control("cols").more.box.centre)
    player.keys("x", "Right", "Left", "Left", "Enter")
    rules = player.session.rules
    assert (rules.board, [ship.name for ship in rules.fleet]) == (Board(1, 11), ["Raft", "Sloop"])


def test_a_bad_fleet_file_is_explained_and_can_be_mended():
    Path("ships.txt").write_text("3 Sloop\n0 Raft\n")
    player = Player()
    player.press("hunt", "way:practice")
    assert player.sees("line 2")
    player.press("options")
    assert player.sees("line 2")
    assert player.sees("The standard fleet of 5 ships")
    Path("ships.txt").write_text("3 Sloop\n1 Raft\n")
    player.press("own_fleet")
    assert player.sees("2 ships")
    assert not player.sees("line 2")


def test_tab_passes_over_ships_that_are_set_while_others_wait(playing):
    player = playing(drill(5, 5, [2, 2, 2]))
    player.keys("Tab", "Space", "Tab", "Tab")
    assert player.scene.editor.held.number == 2


def test_turning_a_ship_where_it_lies_does_not_turn_the_next(playing):
    player = playing(drill(5, 5, [2, 2]))
    first, second = dock(player, 1), dock(player, 2)
    player.drag(first, player.grid.centre(Cell(2, 0)))
    player.keys("r")
    player.drag(second, player.grid.centre(Cell(4, 2)))
    assert [placed.across for placed in player.scene.editor.layout] == [False, True]


@pytest.mark.parametrize("key", ["Del", "Backspace"])
def test_either_delete_key_puts_a_ship_back(player, key):
    player.drag(dock(player, 1), at(player, 0, 0))
    player.click(at(player, 0, 0))
    player.keys(key)
    assert (layout(player), player.scene.editor.held) == (set(), None)


def test_a_ship_dropped_on_another_can_be_dragged_again_from_where_it_was(player):
    player.drag(dock(player, 1), at(player, 0, 0))
    player.drag(dock(player, 2), at(player, 0, 0))
    assert player.sees("would overlap")
    player.drag(dock(player, 2), at(player, 0, 3))
    assert layout(player) == set(lying(RULES, (6, 0, "H"), (3, 0, "H")))
    player.drag(at(player, 0, 3), at(player, 0, 0))
    player.drag(at(player, 0, 3), at(player, 0, 5))
    assert layout(player) == set(lying(RULES, (6, 0, "H"), (1, 0, "H")))


def test_a_ship_dragged_by_its_middle_stays_under_the_pointer(player):
    (frigate, centre, cell), _ = player.spy("hull")[1]
    player.drag((centre[0] + cell / 2, centre[1]), at(player, 5, 0))  # the third cell of four
    assert layout(player) == {Placement(frigate, Cell(6, 3), across=True)}


@pytest.mark.parametrize(("y", "top"), [(6, 0), (5, 0), (0, 3)])
def test_a_ship_turned_next_to_an_edge_slides_to_fit(player, y, top):
    player.drag(dock(player, 2), at(player, 0, y))
    player.click(at(player, 1, y), button=3)
    assert layout(player) == {Placement(RULES.fleet[1], Cell(top, 1), across=False)}


def test_a_fleet_file_is_named_only_if_it_is_the_players_own():
    def placing(*way):
        player = Player()
        player.press(*way, "options")
        seen = player.texts()
        player.press("forward")
        return [text for text in seen + player.texts() if "rom " in text and "ships.txt" in text]

    assert placing("duel") == placing("hunt", "way:practice") == []
    Path("ships.txt").write_text("2 Tug")
    assert len(placing("duel")) == len(placing("hunt", "way:practice")) == 2


def test_in_a_checkout_an_edit_to_the_shipped_fleet_counts(monkeypatch):
    Path("ships.txt").write_text("2 Tug\n")
    monkeypatch.setattr("game.formats.fleet.choice.SHIPPED", Path("ships.txt").absolute())
    player = Player()
    player.press("hunt", "way:practice", "forward")
    assert [ship.name for ship in player.session.rules.fleet] == ["Tug"]

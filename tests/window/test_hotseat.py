"""Two people at one window."""

import re
from unittest import mock

import pygame
import pytest

from game.rules import rule_sets
from game.rules.board import Cell
from game.rules.handicaps import Handicap, handicap_in
from game.rules.record import Seat
from game.window.draw import theme
from game.window.draw.canvas import Canvas
from tests.helpers import fire, new_profile, new_session, play_on, resumed
from tests.net.table import small, targets
from tests.window.player import Player
from tests.window.two_players import at_setup, fill_in


@pytest.fixture
def hulls():
    """Every ship that any frame draws afloat."""
    drawn, real = [], Canvas.hull

    def hull(canvas, ship, *args, **options):
        if not options.get("wrecked"):
            drawn.append(args[0])
        return real(canvas, ship, *args, **options)

    with mock.patch.object(Canvas, "hull", hull):
        yield drawn


def shows_a_fleet(player, hulls):
    grids = [view.grid for view in player.scene.view.boards]
    return any(grid.box.holds(at) for grid in grids for at in hulls)


def test_hotseat_by_mouse_shows_no_fleet_to_the_wrong_player(hulls):
    player = at_setup("here")
    fill_in(player, "Bob")
    player.press("forward")
    assert player.sees("Bob, look away!")
    player.press("forward", "shuffle")
    assert hulls
    player.click(player.box_of("start").centre)
    assert player.sees("Player 1, look away!") and not {
        ship for (ship, *_), _ in player.spy("hull")
    } & set(small().fleet)
    player.wait(30)
    player.press("forward")
    assert not player.ships_on(player.grid)
    player.press("shuffle")
    player.click(player.box_of("start").centre)
    hulls.clear()
    player.wait(30)
    while not player.game.over:
        assert not shows_a_fleet(player, hulls)
        player.click_cells(*targets(player.game))
    player.wait_for("GameOverScene")
    assert player.sees("wins!")


def test_at_one_screen_every_answer_says_whose_it_is():
    seats = Seat("Ann" * 13), Seat("Bob Bartholomew")
    player = Player(play_on(new_session(small(), *seats), turns=0))
    anns_target = player.grid.centre(Cell(0, 0))
    player.click(anns_target)
    player.settle()
    player.click(anns_target)
    assert any(re.match(r"Ann\w*…: (Hit|Miss)", text) for text in player.texts())
    assert player.sees("This is the ocean to fire at.")
    assert len(player.game.moves) == 1 and "BOB" in player.texts()


def test_no_fleet_lingers_over_the_handover():
    player = Player(new_session(small(), Seat("Ann"), Seat("Bob")))
    player.keys("Enter", "S", "Enter")
    first = pygame.display.get_surface().copy()
    assert player.scene_name == "HandoverScene"
    assert first.get_buffer().raw == player.picture().get_buffer().raw


@pytest.mark.parametrize("rules", rule_sets.RULE_SETS)
def test_a_resumed_hotseat_game_shows_neither_fleet(hulls, rules):
    session = new_session(small(rules), Seat("Ann"), Seat("Bob"))
    for _ in session.seats:
        session.place(session.shuffle())
    fire(session, *targets(session.game))
    player = Player(resumed(session.store, session.slot.id))
    player.keys("Esc", "Esc")
    assert player.game.moves == session.game.moves and not shows_a_fleet(player, hulls)


def test_a_saved_game_with_an_unseen_name_opens():
    seats = Seat("\ufe0f"), Seat("\u034f")
    play_on(new_session(small(), *seats), turns=1)
    player = Player()
    player.keys("c")
    assert player.scene_name == "FiringScene" and player.sees("FLEET")


@pytest.mark.parametrize("last", [False, True])
def test_at_one_screen_a_sinking_belongs_to_the_shooter_until_it_has_played_out(last):
    session = play_on(new_session(small(), Seat("Ann"), Seat("Bob")), turns=0)
    sloop, boat = session.game.target(0).layout
    water = (c for c in small().board if all(c not in p.cells for p in session.record.layouts[0]))
    for cell in sloop.cells if last else ():
        fire(session, cell)
        fire(session, next(water))
    player = Player(session)
    player.click_cells(boat.start)
    player.wait(60)
    said = {args[0]: args[3] for args, _ in player.spy("text") if len(args) > 3}
    assert "ANN" in said and said["Ann: Hit! You sunk the Boat!"] == player.scene.view.colour(0)
    assert "to fire" not in player.texts()
    player.settle()
    assert player.sees("ANN WINS") if last else {"BOB", "to fire"} <= set(player.texts())


def test_a_handicap_and_a_profile_are_picked_on_the_setup_screen():
    _, cat = new_profile("Bob"), new_profile("Cat")
    player = Player()
    player.press("forward", "two", f"profile:{cat.id}", "options", "handicap:hints", "helped:0")
    assert player.sees("Player 1 is shown a ship")
    player.press("forward")
    assert player.session.seats[1].name == "Cat"
    assert handicap_in(player.session.rules) == Handicap("hints", 0)


def test_the_board_to_fire_at_comes_forward_in_the_shooters_colour():
    player = Player(play_on(new_session(small(), Seat("Ann"), Seat("Bob")), turns=0))
    looks = []
    for _ in range(2):
        player.settle()
        looks += [(n, sight.edge) for n in (0, 1) if (sight := player.sight(n)).forward]
        player.click_cells(*targets(player.game))
    assert looks == [(0, theme.ARMS["lion"]), (1, theme.ARMS["albatross"])]


def test_the_second_seat_is_the_profile_that_was_chosen_even_among_twins():
    _, twin = new_profile("Robin"), new_profile("Robin")
    player = Player()
    player.press("forward", "two", f"profile:{twin.id}", "forward")
    assert player.session.mode.setup.players == (player.context.store.id, twin.id)


def test_the_helped_players_loss_offers_a_rematch_with_more_help():
    session = play_on(
        new_session(Handicap("hints", 0).added_to(small()), Seat("Ann"), Seat("Bob")), turns=0
    )
    session.resign()
    player = Player(session)
    player.wait_for("GameOverScene")
    assert player.sees("Rematch, more help")
    player.press("evener")
    assert handicap_in(player.session.rules) == Handicap("hints", 0, strength=2)

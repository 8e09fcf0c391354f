"""Any window, any size of text, and a change of either in mid-play."""

from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.modes import hunt
from game.rules import Board, Cell, Rules
from game.rules.record import Seat, computer
from game.rules.ships import fleet_of
from game.store.settings import TextSize
from game.window.board.cards import FleetCards
from game.window.draw import Canvas
from game.window.draw.lettering import Fitted
from game.window.scenes.routes import ToHelp
from tests.helpers import (
    ARMOURY,
    CLASSIC_CELLS,
    drill,
    former_wave,
    new_session,
    open_store,
    play_on,
)
from tests.window.faults import layout_faults, text_faults
from tests.window.player import Player
from tests.window.test_every_screen import SHAPES, made_up_language, users_words  # noqa: F401
from tests.window.tour import LONG_NAME

TALL = [(480, 640), (600, 800), (720, 1280), (768, 1024), (900, 1000), (1080, 1620), (600, 1400)]


def duel(rules=None, rival=None):
    seats = Seat("Ann"), rival or computer("mate")
    return Player(play_on(new_session(rules or Rules(), *seats), turns=0))


def seas(player, size, text_size=TextSize.NORMAL):
    """The enemy's first, in pixels."""
    player.context.settings.text_size = text_size
    player.resize(*size)
    return [pygame.Rect(player.app.canvas.rect(b.grid.box)) for b in player.scene.view.boards]


@pytest.mark.parametrize("text_size", TextSize)
@pytest.mark.parametrize("players", [1, 2])
def test_in_a_tall_window_the_boards_are_stacked_and_fill_30_per_cent(playing, players, text_size):
    player = duel() if players == 2 else playing()
    for width, height in TALL:
        boards = seas(player, (width, height), text_size)
        window = pygame.Rect(0, 0, width, height)
        assert sum(b.w * b.h for b in boards if window.contains(b)) >= 0.3 * width * height
        assert players == 1 or boards[0].bottom < boards[1].top


def test_a_wide_window_uses_its_width():
    player = duel()
    usual, wide = seas(player, (1920, 1080)), seas(player, (2560, 1080))
    assert wide[0].w >= usual[0].w
    cards = [block for block in player.scene._root.walk() if isinstance(block, FleetCards)]
    assert wide[1].left < 0.05 * 2560 < 0.95 * 2560 < player.pixel((cards[0].box.right, 0))[0]


@pytest.mark.parametrize("text_size", TextSize)
def test_a_small_window_shows_the_enemy_large_and_your_own_small(text_size):
    player = duel()
    enemy, own = seas(player, (640, 480), text_size)
    assert enemy.w > 2 * own.w > 200
    corner = player.app.canvas.to_units((own.right - 1, own.bottom - 1))
    assert player.scene.controls.map.shows(player.scene.view.boards[1], corner)


def test_at_a_small_shared_screen_both_boards_can_be_fired_at():
    player = duel(rival=Seat("Bob"))
    first, second = seas(player, (640, 480))
    assert abs(first.w - second.w) <= 1 and first.h == second.h > 230
    player.click_cells(Cell(0, 0))
    player.click_cells(Cell(0, 0))
    assert [side.shots for side in player.game.sides] == [1, 1]


def test_text_is_as_much_larger_as_the_setting_says():
    player, heights = Player(), []
    player.resize(1280, 720)
    player.press("menu", "settings")
    for size in TextSize:
        player.press(f"text_size:{size}")
        made = (patch.picture.args[0] for patch in player.app.canvas.patches if patch.picture.args)
        heights += [f.size for f in made if isinstance(f, Fitted) and f.lines == ("Text size",)]
    assert heights == [18, 22, 27]


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("board", [(29, 29), (1, 29), (29, 2), (1, 1)])
def test_odd_boards_and_twenty_long_names_fit(made_up_language, board, players):  # noqa: F811
    fleet = fleet_of([(1, LONG_NAME)] * min(20, board[0] * board[1]))
    rules = Rules.named("salvo") if players == 2 else drill(1, 1, [])
    seats = [Seat(LONG_NAME), computer("mate")][:players]
    player = Player(new_session(replace(rules, board=Board(*board)).with_fleet(fleet), *seats))
    canvases = [Canvas(size, text, False, player.app.canvas.art) for size, text, _ in SHAPES]
    for keys in (["Enter"] * 3 + ["Up", "Left", "Enter"], ["s", "Enter", "Up", "Enter"]):
        player.keys(*keys)  # the first ends with a refusal that names two ships
        for canvas in canvases:
            assert list(layout_faults(player.scene, canvas, users_words())) == []


def test_the_checks_of_a_screen_can_fail(made_up_language):  # noqa: F811
    canvas = Player().app.canvas

    def draw(canvas):
        canvas.text("Hello", canvas.window.strip(100, 30))
        canvas.text("Héllóñ " * 40, canvas.window.strip(100, 20).part(0, 200))
        canvas.text("Édgéñ", canvas.window.strip(0, 30).moved(-20, 0))

    found = {fault.partition(":")[0] for fault in text_faults(draw, canvas, set())}
    assert found == {"not translated", "cut short", "overlap", "clipped"}


# Resizing


def test_resizing_in_mid_flight_loses_no_shot_and_the_blast_is_on_its_cell(playing):
    player = playing()
    player.click_cells(CLASSIC_CELLS[0])
    player.wait(9)
    player.resize(600, 900)
    player.wait(12)
    blasts = [args[2] for args, _ in player.spy("sprite") if args[0].startswith("explosion")]
    assert player.sees("Hit!") and blasts == [player.grid.centre(CLASSIC_CELLS[0])]


def test_resizing_in_mid_drag_keeps_the_ship_in_hand(playing):
    player = playing(drill(8, 8, [3]))
    (card,) = player.arranged().dock.cards.values()
    player.send(pygame.MOUSEBUTTONDOWN, pos=player.pixel((card.x + 14, card.centre[1])), button=1)
    player.move(player.grid.centre(Cell(1, 1)))
    player.resize(600, 900)
    player.move(player.grid.centre(Cell(5, 2)))
    player.send(pygame.MOUSEBUTTONUP, pos=player.pixel(player.grid.centre(Cell(5, 2))), button=1)
    assert [placed.start for placed in player.scene.editor.layout] == [Cell(5, 2)]


def test_resizing_keeps_a_slider_in_hand_and_what_was_typed_or_armed(playing):
    player = Player()
    player.press("hunt", "way:practice", "options")
    player.send(
        pygame.MOUSEBUTTONDOWN, pos=player.pixel(player.control("rows").track.box.centre), button=1
    )
    player.resize(700, 900)
    player.move(player.control("rows").track.box[:2])
    assert player.scene.editor.rules.board.rows == 1
    player = playing(former_wave(arsenal=ARMOURY[:3] * 2))
    player.keys("x", "2", "Space")
    player.resize(700, 900)
    player.enter("3")
    assert [(move.weapon.id, move.cell) for move in player.game.moves] == [("depth-charge", (2, 3))]


# What is remembered


@pytest.mark.parametrize(
    ("left", "kept"), [((700, 500), True), ((5000, 700), False), ((700, 9), False)]
)
def test_the_windows_size_is_remembered_if_it_is_of_use(left, kept):
    player = Player()
    usual = player.app.canvas.size
    player.resize(*left)
    player.keys("F11", "F11")
    Player.close()
    assert Player().app.canvas.size == (left if kept else usual)


def test_each_setup_screen_remembers_its_own_choices():
    player = Player()
    player.press("hunt", "options", "classic:False", "torpedoes:60", "back", "back")
    player.press("duel", "level:captain", "options")
    player.press("house_rules", "rules:russian", "salvo:True", "back")
    chosen = player.scene.editor.rules
    player.keys("Esc", "Esc", "1", "g", "m", "y", "y", "Esc", "Esc")
    player.keys("5", "p", "m", "w", "r", "r", "Esc")
    player = Player()
    player.keys("1", "Enter")
    assert (player.session.mode.setup.variant, player.session.rules.force().torpedoes) == ("", 60)
    player.keys("Esc", "t", "2", "Enter")
    assert (player.session.rules, player.session.seats[1].level) == (chosen, "captain")
    player.keys("Esc", "t", "1", "g", "Enter")
    assert player.session.rules.board == Board(12, 10)
    player.keys("Esc", "t", "5")
    salvo = replace(Rules.named("salvo"), echo=True)
    assert (player.scene.way, player.scene.editor.rules) == ("invite", salvo)


def test_practice_still_reads_a_ships_txt_that_has_appeared_since():
    Player().press("hunt", "way:practice", "options", "standard_fleet")
    Path("ships.txt").write_text("2 Tug\n")
    player = Player()
    player.press("hunt", "way:practice")
    assert [ship.name for ship in player.scene.editor.rules.fleet] == ["Tug"]


@pytest.mark.parametrize("junk", ['"99x0 marks_water touching"', '"nonsense"', "7", "1e999", "[]"])
def test_remembered_choices_that_make_no_sense_are_passed_over(junk):
    names = "duel_rules duel_level hunt_torpedoes two_player_way text_size window_width"
    open_store().save_settings(dict.fromkeys(names.split(), junk))
    player = Player()
    player.keys("5", "Esc", "1", "Enter")
    assert player.session.mode.setup == replace(hunt.new(), hidden=hunt.CLASSIC_LAYOUT)
    player.keys("Esc", "t", "2")
    rules = player.scene.editor.rules
    assert (player.context.settings.duel_level, rules.touching, rules.marks_water) == (
        "mate",
        True,
        False,
    )


# Scrolling


@pytest.fixture
def cramped():
    player = Player()
    player.context.settings.text_size = TextSize.VERY_LARGE
    player.resize(640, 480)
    return player


def test_the_wheel_scrolls_a_page_and_changes_nothing_on_it(cramped):
    cramped.press("menu", "settings")
    before = replace(cramped.context.settings)
    cramped.move(cramped.box_of("effects_volume").centre)
    for _ in range(30):
        cramped.send(pygame.MOUSEWHEEL, x=0, y=-1)
    assert cramped.context.settings == before
    last = cramped.control("banter")
    assert cramped.scene.controls.map.shows(last, last.box.centre)


def test_a_drag_scrolls_and_presses_nothing(cramped):
    cramped.press("menu", "settings")
    x, y = cramped.box_of("text_size:100").centre
    cramped.drag((x, y), (x, y - 40))
    assert cramped.context.settings.text_size is TextSize.VERY_LARGE
    assert cramped.control("text_size").segments[100].box.centre[1] == pytest.approx(y - 40, abs=1)


def test_what_has_scrolled_under_a_button_is_not_pressed(cramped):
    cramped.press("menu", "settings")
    hidden = cramped.control("muted").segments[True].box
    (scroll,) = cramped.scene.controls.map.scrolls
    scroll.move(hidden.y - scroll.box.bottom - 2)
    cramped.click(cramped.control("muted").segments[True].box.centre)
    assert not cramped.context.settings.muted


@pytest.mark.parametrize("key", ["Down", "PgDn"])
def test_keys_scroll_through_words_that_have_no_control(cramped, key):
    cramped.press("menu", "help")
    (scroll,) = cramped.arranged().controls.map.scrolls
    for _ in range(12):
        cramped.keys(key)
    assert scroll.offset > 2 * scroll.box.h


def test_a_press_that_was_let_go_on_another_screen_scrolls_no_further(cramped):
    cramped.press("hunt", "options")
    (scroll,) = cramped.arranged().controls.map.scrolls
    cramped.send(pygame.MOUSEBUTTONDOWN, pos=cramped.pixel((200, 60)), button=1)
    cramped.go(ToHelp())
    cramped.send(pygame.MOUSEBUTTONUP, pos=cramped.pixel((200, 60)), button=1)
    cramped.keys("Esc")
    cramped.move((200, 10))
    assert scroll.hidden and cramped.scene.controls.map.scrolls[0].offset == 0


def test_hunts_picture_names_the_torpedoes_that_it_remembers():
    player = Player()
    player.press("hunt")
    assert player.sees("40 torpedoes")
    player.press("options", "torpedoes:60", "back", "back", "hunt")
    assert player.sees("60 torpedoes")

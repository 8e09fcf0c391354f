from unittest import mock

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.rules import Rules
from game.rules.record import Seat, computer
from game.rules.ships import fleet_of
from game.window.draw import Box, theme
from game.window.draw.cache import Cache, Picture
from game.window.draw.lettering import Lettering
from game.window.draw.painter import Painter
from game.window.platform.loop import TICK
from game.window.platform.sdl import graphics
from tests.helpers import ROOT, new_session, play_on
from tests.window.player import Player

UNSEEN = st.characters(categories=["Mn", "Me", "Cf", "Cc", "Cs", "Zs"]) | st.sampled_from(
    " \ufe0f…"
)


@settings(max_examples=300)
@given(
    st.text(st.characters(exclude_categories=()), max_size=60) | st.text(UNSEEN, max_size=4),
    st.sampled_from(list(theme.STAND_INS)),
    st.sampled_from([1, 20, 120]),
)
@example("\ufe0f", theme.Face.BODY, 120)
@example("\u034f \u0301", theme.Face.TITLE, 1)
def test_any_text_draws_within_its_box(text, face, width):
    pygame.font.init()
    lettering = Lettering(graphics, 13)
    fitted = lettering.fit(text, face, 18, width, 40)
    assert lettering.render(fitted, theme.TEXT, "left").size[0] <= max(width, 26) + 13
    assert lettering.outlined(fitted, theme.TEXT, "centre").size[1] < 60


@pytest.mark.parametrize(
    ("length", "name", "kind"),
    [
        (3, "Submarine", "submarine"),
        (3, "Destroyer", "destroyer"),
        (2, "Submarine", "cruiser"),
        (6, "Heavy Cruiser", "cruiser"),
        (4, "Patrol Boat", "battleship"),
        (29, "Ark", "carrier"),
        (1, "Carrier", "boat"),
    ],
)
def test_a_ships_class_follows_its_name_where_it_can(length, name, kind):
    assert fleet_of([(length, name)])[0].model == kind


def test_every_length_has_an_unbroken_hull():
    art = Player().app.canvas.art
    for length in range(1, 30):
        hull = art.hull(fleet_of([(length, "")])[0], False, True, "", (20 * length, 20))
        assert hull.size == (20 * length, 20)
        assert all(hull.surface.get_at((x, 10)).a > 240 for x in range(8, 20 * length - 8))


def test_the_cache_drops_the_oldest_that_is_not_on_screen():
    make = mock.Mock(side_effect=lambda name: graphics.blank((100, 100)))
    cache = Cache(budget=100_000)
    pictures = {name: Picture((100, 100), make, name) for name in "abc"}
    for name in "abacab":
        cache.bitmap(pictures[name])
        cache.trim(shown={pictures["a"], pictures[name]})
    assert [call.args[0] for call in make.call_args_list] == list("abcb")


def test_art_and_sound_stay_under_16_mb():
    files = [*ROOT.glob("sprites/*.png"), *ROOT.glob("sounds/*.ogg")]
    assert 0 < sum(path.stat().st_size for path in files) < 16_000_000


def presented(player, ticks):
    """The share of the window that each frame sends to the screen."""
    with mock.patch("pygame.display.update") as update:
        for _ in range(ticks):
            player.app.frame(TICK)
    width, height = player.app.canvas.size
    return [sum(r.w * r.h for r in call.args[0]) / width / height for call in update.call_args_list]


def test_only_what_changes_is_painted():
    player = Player(play_on(new_session(Rules(), Seat(), computer("mate")), turns=0))
    shares = presented(player, 60)
    assert 0.1 < max(shares) < 0.36  # one board's sea, and never both
    player.keys("Esc")
    presented(player, 20)
    assert set(presented(player, 30)) == {0}


def test_a_new_screen_is_painted_a_part_at_a_time_and_ends_up_whole():
    player = Player()
    player.keys("Esc")
    presented(player, 20)
    player.keys("s")
    assert max(presented(player, 12)) < 0.3
    swept = pygame.image.tobytes(pygame.display.get_surface(), "RGB")
    assert swept == pygame.image.tobytes(player.picture(), "RGB")


def test_two_things_that_only_change_places_in_the_pile_are_painted_again():
    canvas, screen = Player().app.canvas, graphics.blank((500, 400)).opaque()
    painter, red, cyan = Painter(graphics, screen, canvas.cache), theme.RED, theme.CYAN
    for colours in ((red, cyan), (cyan, red), (cyan, red, cyan)):
        canvas.begin()
        for colour in colours:
            canvas.wash(Box(0, 0, 50, 50), colour)
        painter.paint(canvas.patches)
        assert screen.surface.get_at((9, 9)) == colours[-1]


def test_a_new_size_frees_the_old_bitmaps_without_waiting_for_a_collection(playing):
    player = playing()
    old = {patch.picture for patch in player.app.canvas.patches}
    player.resize(900, 500)
    assert old and not any(picture.bitmap for picture in old)

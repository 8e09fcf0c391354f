from dataclasses import replace
from itertools import combinations
from unittest import mock

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.rules.board import Board
from game.rules.record import Seat, computer
from game.rules.rule_sets import RULE_SETS
from game.window.draw import theme
from game.window.draw.cache import Cache
from game.window.draw.lettering import Lettering
from game.window.scenes.routes import ToReview
from game.words.phrases import named_fleet
from tests.helpers import ROOT, drill, new_session, play_on
from tests.window.player import Player

LONG_NAME = "Her Majesty's Most Dreadful Dreadnoughts"


UNSEEN = st.characters(categories=["Mn", "Me", "Cf", "Cc", "Cs", "Zs"]) | st.sampled_from(
    " \ufe0f…"
)


@settings(max_examples=300)
@given(
    st.text(st.characters(exclude_categories=()), max_size=60) | st.text(UNSEEN, max_size=4),
    st.sampled_from(theme.Face),
    st.sampled_from([1, 20, 120]),
)
@example("\ufe0f", theme.Face.BODY, 120)
@example("\u034f \u0301", theme.Face.TITLE, 1)
def test_any_text_draws_within_its_box(text, face, width):
    pygame.font.init()
    lettering = Lettering(13)
    picture = lettering.render(text, face, 18, (width, 40), theme.TEXT, "left")
    assert picture.get_width() <= max(width, 26) + 13
    assert lettering.outlined(text, 18, width, theme.TEXT).get_height() < 60


@pytest.mark.parametrize("size", [(800, 450), (1280, 720)])
@pytest.mark.parametrize("ships", [1, 8, 12, 20])
def test_no_text_is_cut_short_with_the_longest_names(playing, size, ships):
    cut, fit = [], Lettering.fit

    def watch(*args):
        fitted = fit(*args)
        cut.extend(line for line in fitted.lines if line.endswith("…"))
        return fitted

    with mock.patch.object(Lettering, "fit", watch):
        rules = replace(drill(29, 29, []), fleet=named_fleet([(2, LONG_NAME)] * ships))
        player = playing(rules)
        player.resize(*size)
        player.keys("Enter", "Enter", "Enter", "s", "Enter")  # with a refusal that names two
        player.click_cells(*player.game.target(0).layout[0].cells)
        player.keys("*")
        player.settle()
        assert player.sees(f"of type: {LONG_NAME}")
        player.keys("Esc", "h", "t", "t", "Esc", "s", "Esc", "1", "Esc", "2", "Esc", "3")
    assert cut == []


@pytest.mark.parametrize("board", [(1, 1), (10, 10), (1, 29), (8, 29), (29, 2), (29, 29)])
@pytest.mark.parametrize("players", [1, 2])
def test_the_kept_parts_of_a_screen_stay_inside_boxes_that_do_not_overlap(board, players):
    fleet = named_fleet([(1, LONG_NAME)] * min(20, board[0] * board[1]))
    rules = RULE_SETS["salvo"] if players == 2 else drill(1, 1, [])
    seats = [Seat(LONG_NAME), computer("mate")][:players]
    session = new_session(replace(rules, board=Board(*board), fleet=fleet), *seats)
    player = Player(session)
    player.resize(1280, 720)
    for keys in (["s"], ["Enter", "Up"], []):  # placing, firing, then the review
        player.keys(*keys)
        if not keys:
            player.go(ToReview(play_on(session, turns=2).record))
        canvas = player.app.canvas
        (((_, *parts), _),) = player.spy("regions")
        assert not any(
            a.colliderect(b) for a, b in combinations(map(canvas.rect, (p.box for p in parts)), 2)
        )
        for part in parts:
            canvas.surface.fill("black")
            part.draw(canvas)
            canvas.surface.fill("black", canvas.rect(part.box))
            assert not pygame.image.tobytes(canvas.surface, "RGB").strip(b"\0"), part.box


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
    assert named_fleet([(length, name)])[0].model == kind


def test_every_length_has_an_unbroken_hull():
    art = Player().app.canvas.art
    for length in range(1, 30):
        hull = art.hull(named_fleet([(length, "")])[0].model, length, False, True, 20)
        assert hull.get_size() == (20 * length, 20)
        assert all(hull.get_at((x, 10)).a > 240 for x in range(8, 20 * length - 8))


def test_the_cache_drops_what_was_used_longest_ago():
    make = mock.Mock(side_effect=lambda name: pygame.Surface((100, 100), 0, 32))
    cache = Cache(budget=100_000)
    for name in "abacab":
        cache.get(make, name)
    assert [call.args[0] for call in make.call_args_list] == list("abcb")


def test_art_and_sound_stay_under_8_mb():
    files = [*ROOT.glob("sprites/*.png"), *ROOT.glob("sounds/*.ogg")]
    assert 0 < sum(path.stat().st_size for path in files) < 8_000_000

"""The title's tiles, a setup's two levels, and the cabinet."""

import pytest

from game.modes import daily, hunt
from game.play.honours.rewards import LIVERIES
from game.rules import Cell
from game.rules.content.armoury import BOSSES
from game.store.history import History
from game.store.settings import TextSize
from tests.helpers import new_session, play_on, win
from tests.net.loopback import Visitor, run
from tests.window.player import Player

TILES = ["campaign", "duel", "arcade", "puzzle", "two", "hunt"]
FOOT = ["profiles", "career", "menu"]
SETUPS = ["hunt", "hunt way:practice", "duel", "arcade", "puzzle", "two", "two way:invite"]


def controls(player):
    return [widget.id for widget in player.arranged().controls.map.widgets]


def primaries(player):
    return [id for id in controls(player) if getattr(player.control(id), "primary", False)]


@pytest.fixture
def awaited(relays):
    """At the title, with a hunt to go on with, and a friend who has taken up an invitation."""
    relays()
    ann = Visitor("Ann", play_on(new_session(hunt.new()), turns=2).store).invite().post()
    ann.leave()
    bob = Visitor("Bob").call(ann.code)
    run(lambda: bob.match and bob.match.layout, bob.step)
    player = Player()
    run(lambda: player.sees("Bob"), bob.step, lambda: player.wait(1))
    yield player
    bob.leave()
    player.app.navigator.close()


def assert_title(player, above, primary):
    for size in (1280, 720), (640, 480), (360, 640):
        player.resize(*size)
        assert (controls(player), primaries(player)) == ([*above, *TILES, *FOOT], [primary])


def test_a_newcomer_has_six_tiles_and_the_campaign_is_put_forward():
    assert_title(Player(), [], "campaign")


def test_a_game_to_go_on_with_is_put_forward_instead():
    play_on(new_session(hunt.new()), turns=2)
    assert_title(Player(), ["continue"], "continue")


def test_a_waiting_friend_takes_over_a_tile_and_comes_before_that(awaited):
    assert_title(awaited, ["continue"], "two")
    awaited.press("two")
    awaited.wait_for("PlacementScene")
    assert awaited.sees("Bob")


def test_another_game_for_two_can_be_set_up_while_a_friend_waits(awaited):
    awaited.press("menu", "two", "way:here", "forward")
    assert awaited.session.record.mode == "hotseat"


def test_the_first_shot_of_a_hunt_is_the_third_click():
    player = Player()
    for id in "hunt", "forward":
        player.press(id)
    player.click_cells(Cell(0, 0))
    assert (player.session.record.mode, player.game.sides[0].shots) == ("hunt", 1)


@pytest.mark.parametrize("way", SETUPS)
@pytest.mark.parametrize("back", ["click", "Esc", "B"])
def test_back_in_the_options_returns_to_the_pictures(way, back):
    player = Player()
    goes_back = {
        "click": lambda: player.press("back"),
        "Esc": lambda: player.keys("Esc"),
        "B": lambda: player.pad("B"),
    }[back]
    player.press(*way.split())
    setup, pictures = player.scene, controls(player)
    assert primaries(player) == ["forward"]
    player.press("options")
    assert "options" not in controls(player) and primaries(player) == ["forward"]
    goes_back()
    assert (player.scene, controls(player)) == (setup, pictures)
    goes_back()
    assert player.scene_name == "TitleScene"


def test_the_options_open_at_their_top_however_far_the_pictures_were_scrolled():
    player = Player()
    player.context.settings.text_size = TextSize.VERY_LARGE
    player.resize(640, 480)
    player.press("two")
    player.keys("PgDn")
    assert player.arranged().controls.map.scrolls[0].offset
    player.press("options")
    (scroll,) = player.arranged().controls.map.scrolls
    assert scroll.hidden and not scroll.offset


def test_the_daily_is_reached_and_resumed():
    player = Player()
    player.press("hunt", "way:daily")
    assert player.sees("the same for all") and not player.control("options").enabled
    player.press("forward")
    player.click_cells(Cell(4, 4))
    first = player.session.record
    assert player.session.mode.day == daily.today() and len(first.moves) == 1
    player.press("menu", "title", "hunt", "way:daily")
    assert player.sees("Go on with today's hunt")
    player.press("forward")
    assert player.session.record == first


def test_only_a_crest_that_has_been_won_can_be_worn():
    (won, unwon, *_), player = BOSSES, Player()
    player.context.store.award([f"crest {won}"])
    player.press("career")
    worn = []
    for boss in unwon, won, unwon, won:
        player.press(f"crest_{boss}")
        worn.append(player.context.settings.crest)
    assert worn == ["", won, won, ""]


def test_only_a_livery_that_has_been_won_can_be_worn():
    win(new_session(hunt.new(classic=False)))
    (plain, won, *_, unwon), player = LIVERIES, Player()
    player.press("career")
    worn = []
    for livery in unwon, won, unwon, plain:
        player.press(f"livery_{livery}")
        worn.append(player.context.settings.livery)
    assert worn == [plain, won, won, plain]


def test_erase_is_in_profiles_asks_first_and_is_never_put_forward():
    games, player = History(win(new_session(hunt.new())).store, "classic"), Player()
    player.press("career")
    assert "erase" not in controls(player)
    player.press("back", "profiles")
    assert primaries(player) == ["forward"]
    player.press("erase")
    assert (primaries(player), games.totals().games) == (["cancel"], 1)
    player.press("cancel")
    assert games.totals().games == 1
    player.press("erase", "yes")
    assert games.totals().games == 0 and player.sees("Recruit, 0 stars")

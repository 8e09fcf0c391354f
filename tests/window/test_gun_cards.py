"""Reading a battle against guns, and choosing what to answer."""

from game.rules.guns import to_cover
from game.rules.moves import Strike
from tests.window.test_campaign import hulls, on_mission, water


def under_two_guns():
    for seed in range(1, 30):
        player = on_mission("the-coast", seed)
        player.click_cells(water(player)[0])
        player.settle()
        if len([each for each in player.game.threats if each.hits]) > 1:
            return player
    raise AssertionError("two guns never bear at once")


def hazes(player):
    """The middle of each smoke that is filled."""
    puffs = [args for args, _ in player.spy("rim") if args[3:] == (0.5,)]
    return [args[0].centre for args in puffs if player.grid.box.holds(args[0].centre)]


def test_choosing_a_card_fills_its_smoke_and_makes_cover_stop_its_gun():
    player = under_two_guns()
    first = to_cover(player.game.threats)
    other = next(each for each in player.game.threats if each.hits and each != first).battery.ship
    before = hazes(player)
    player.press(f"about_ship_{other}")
    assert len(before) == len(hazes(player)) == 1 and hazes(player) != before
    player.press("cover")
    assert [each.ship for each in player.game.sides[1].guns if each.covered] == [other]


def test_a_button_that_was_just_clicked_does_not_cover_the_board_with_its_answer():
    player = under_two_guns()
    player.press("cover")
    assert not player.sees("It costs 2 charge")
    player.move(player.control("menu").box.centre)
    player.move(player.control("cover").box.centre)
    assert player.sees("It costs 2 charge")


def test_a_weapon_that_turns_lies_along_the_ship_that_it_is_aimed_at():
    player = on_mission("the-coast", refits=["raking-fire"])
    ships = player.game.target(0).layout
    upright = next(each for each in ships if not each.across and each.ship.length > 2)
    player.click_cells(upright.cells[0])
    player.settle()
    player.press("raking-fire")
    player.click_cells(upright.cells[1])
    strike = next(move for move in player.game.moves if isinstance(move, Strike))
    assert not strike.across and upright in player.game.sides[0].sunk


def test_the_line_under_the_board_says_why_weapons_wait_and_when_a_boss_will_change():
    player = on_mission("the-barracuda")
    assert player.sees("When the next limb is cut")
    player.press("depth-charge")
    player.click_cells(hulls(player)[-1])
    player.settle()
    player.move((1, 1))
    assert player.game.sides[0].reloading and player.sees("One weapon a turn")

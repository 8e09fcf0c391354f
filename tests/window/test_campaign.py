from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.modes import campaign, hunt
from game.modes.campaign.harbour import Harbour
from game.modes.campaign.missions import missions
from game.rules import Cell, Rules
from game.rules.content.refits import REFITS
from game.rules.moves import Cover, Volley
from game.rules.record import Seat, computer
from game.rules.refitting import force_of
from game.store import Store, folder
from game.store.settings import Speed
from game.window.board import honours
from game.words.language import ENGLISH, use
from tests.benchmarks.campaign import harbour_at
from tests.campaigner import play_mission
from tests.expert import Expert
from tests.helpers import former_wave, new_session, open_store, play_on, win
from tests.window.player import Player


def on_mission(id, seed=1, refits=()):
    fleet = force_of([REFITS[each] for each in ("depth-charge", *refits)])
    session = new_session(campaign.new(missions()[id], Random(seed), fleet))
    player = Player(play_on(session, turns=0))
    player.settle()
    return player


def hulls(player):
    return [cell for placed in player.game.target(0).layout for cell in placed.cells]


def water(player):
    return [cell for cell in player.game.chart(0).unknown() if cell not in hulls(player)]


def won(*ids):
    open_store().award([f"star {id} {star}" for id in ids for star in range(3)])


def test_from_a_first_launch_enter_leads_through_the_first_mission_to_a_refit_and_the_second():
    player = Player()
    player.keys("Enter", "Enter")
    player.wait(30)
    assert player.sees("Fire anywhere.")
    player.click_cells(*hulls(player))
    player.wait_for("GameOverScene")
    player.settle()
    assert player.sees("Follow 2 echoes") and player.sees("Coral Lagoon")
    player.press("voyage")
    first = Harbour(open_store()).offer[0]
    assert player.sees(first.name.upper())
    player.press("card_1", "forward")
    assert player.scene.mission.id == "first-smoke"
    player.press("forward")
    assert player.scene_name == "FiringScene" and player.game.rules.force().perks == (first.perk,)


def test_a_refit_that_is_left_waits_on_the_chart():
    won("soundings")
    player = Player()
    player.press("campaign", "back", "refit", "card_2", "forward")
    assert player.scene_name == "VoyageScene" and len(Harbour(open_store()).owned) == 2


@pytest.mark.parametrize("card", [1, 2, 3])
def test_with_no_room_for_a_refit_the_player_chooses_what_waits_in_harbour(card):
    won(*list(missions())[:4])
    open_store().award(["refit 00 breach", "refit 01 drill", "refit 02 otter"])
    perks = [REFITS["breach"], REFITS["drill"], Harbour(open_store()).offer[1]]
    player = Player()
    player.press("campaign", "card_2", "forward")
    assert all(player.sees(each.summary) for each in perks) and Harbour(open_store()).offer
    player.press(f"card_{card}", "forward")
    harbour = Harbour(open_store())
    assert set(harbour.owned).difference(harbour.aboard) == {perks[card - 1]}


def test_or_buys_the_room_there_and_then():
    won(*list(missions())[:4])
    open_store().award(["refit 00 breach", "refit 01 drill", "refit 02 otter"])
    before = Harbour(open_store())
    Player().press("campaign", "card_2", "forward", "skip", "forward")
    harbour = Harbour(open_store())
    assert len([each for each in harbour.aboard if each.sort == "perk"]) == 3
    assert harbour.purse == before.purse - before.price("berth")


def test_a_find_shows_what_it_earned():
    player = on_mission("the-coast")
    player.click_cells(hulls(player)[0])
    player.wait(30)
    assert player.sees("+3 CHARGE")


def test_the_warning_names_a_weapon_that_would_go_down_with_its_ship():
    player = on_mission("the-coast", refits=["sonar", "rockets", *["plating"] * 4])
    while len(options := [each for each in player.game.options(0) if each.left]) == 3:
        said = " ".join(player.texts())
        player.click_cells(water(player)[0])
        player.settle()
    lost = [each.weapon.name for each in player.game.options(0) if not each.left]
    assert options and f"You would lose: {', '.join(lost)}." in said


def test_a_locked_mission_says_what_opens_it():
    player = Player()
    player.press("campaign")
    player.click(player.control("chart").place_of(missions()["the-barracuda"]))
    player.keys("Enter")
    assert (player.scene_name, player.sees("To get here")) == ("VoyageScene", True)


def test_the_chart_goes_on_with_a_mission_that_was_left():
    left = play_on(new_session(campaign.new(missions()["soundings"], Random(1))), turns=2)
    player = Player()
    player.press("campaign", "forward")
    assert player.session.record == left.record


def test_a_tip_waits_for_the_torpedo():
    player = on_mission("soundings")
    player.click_cells(hulls(player)[0])
    player.wait(6)
    assert not player.sees("A damaged ship")
    player.wait(30)
    assert player.sees("A damaged ship goes on in one of the lit cells.")


def test_a_guns_count_and_marks_wait_for_the_torpedo_and_cover_stops_it():
    player = on_mission("crossfire")
    first = player.sight(1).threats[0]
    assert first.hits and first.battery.count == 3 and player.sight(0).side.chart.smoke
    player.click_cells(water(player)[0])
    player.wait(6)
    assert player.sight(1).threats[0] == first
    player.settle()
    assert player.sight(1).threats[0].battery.count == 2
    player.click_cells(water(player)[-1])
    player.settle()
    assert player.sees("Unless you stop")
    player.press("cover")
    player.settle()
    assert player.game.sides[0].fired == 2 and not player.sees("Unless you stop")
    assert player.sees("Cover 1 time (1/1)")
    player.click_cells(water(player)[0])
    player.settle()
    assert player.sees("Your cover holds.") and player.game.sides[1].hits == 0
    player.keys("V")
    assert player.game.moves.count(Cover()) == 1 and player.game.sides[0].charge == 1


def test_a_card_says_what_its_gun_does():
    player = on_mission("crossfire")
    turret = player.game.sides[1].guns[0]
    player.move(player.control(f"about_ship_{turret.ship}").box.centre)
    player.wait(60)
    assert player.sees(turret.gun.summary) and player.sees("Fires in 3 turns")


def test_no_hidden_ship_or_limb_is_drawn_until_it_is_sunk():
    player = on_mission("the-kraken")
    assert [args[1] for args, _ in player.spy("stamp") if args[0] == "kraken"] == [0]
    assert not [args for args, _ in player.spy("sprite") if args[0] == "kraken"]
    assert not on_mission("gale").ships_on(player.grid)


@pytest.mark.parametrize("id", ["the-coast", "the-kraken"])
def test_on_a_phone_both_boards_every_gun_and_every_order_are_in_view(id):
    player = on_mission(id, refits=["albion", "otter", "sonar", "rockets", "ram", "spread"])
    player.resize(360, 640)
    player.tap((1, 1))
    controls = player.arranged().controls.map
    needed = [w for w in controls.widgets if w.id.startswith("about_ship") or w.key]
    for block in *needed, *player.scene.view.boards:
        assert controls.shows(block, (block.box.centre[0], block.box.bottom - 2))


def test_on_a_phone_a_tap_on_a_card_tells_of_its_gun():
    player = on_mission("the-kraken")
    player.resize(360, 640)
    player.tap((1, 1))
    eye, *_, arm = (each.gun for each in player.game.sides[1].guns)
    rack = player.control("about_ships").box
    for down, told, untold in (rack.y + 5, eye, arm), (rack.bottom - 5, arm, eye):
        player.tap((rack.centre[0], down))
        player.wait(60)
        assert player.sees(told.summary) and not player.sees(untold.summary)
    player.tap(player.grid.box.centre)
    assert not player.sees(arm.summary)


@pytest.mark.parametrize("language", ["en", "de"])
def test_five_weapons_leave_the_players_board_whole(language):
    player = on_mission(
        "the-coast", refits=["albion", "otter", "sonar", "rockets", "ram", "spread"]
    )
    player.context.settings.language = language
    player.resize(1280, 720)
    player.wait(2)
    hidden, named = player.arranged().controls.map.scrolls[0].hidden, player.sees("Sonar")
    use(ENGLISH)
    assert not hidden and named == (language == "en")


def test_the_harbour_changes_what_sails_and_spends_stars():
    won(*list(missions())[:3])
    store = open_store()
    store.award([f"refit 0{n} {id}" for n, id in enumerate(["breach", "drill", "bunkers"])])
    player = Player()
    player.press("campaign", "harbour")
    assert player.sees("9 STARS TO SPEND") and player.texts().count("Ashore") == 1
    player.press("breach", "buy_plating", "back", "forward")
    force = player.game.rules.force()
    assert ({perk.id for perk in force.perks}, force.endurance) == ({"breach", "bunkers"}, 6)


def test_the_last_boss_leads_home_and_to_a_harder_voyage():
    won(*list(missions())[:-1])
    while (harbour := Harbour(open_store())).offer:
        harbour.take(harbour.offer[0])
    kraken, store = missions()["the-kraken"], open_store()
    fleet = harbour_at(kraken.id, 0).force  # a store's own offers differ from run to run
    tries = (play_mission(kraken, Expert(seed), seed, store, fleet) for seed in range(6))
    session = next(each for each in tries if each.game.winner == 0)
    player = Player(session)
    player.wait_for("GameOverScene")
    player.wait(30)
    assert player.sees("THE KRAKEN IS BEATEN!")
    player.press("homecoming")
    assert player.app.canvas.waters == "storm"
    player.wait(200)
    assert player.app.canvas.waters == "lagoon" and player.sees("Resolute")
    player.press("forward", "back", "harder", "forward")
    assert player.session.record.variant == "first-smoke harder"
    assert player.game.rules.force(1).haste == 1


def test_a_veterans_stars_are_shown_in_career():
    won("first-light", "the-limpet")
    player = Player()
    assert player.sees("6 stars won")
    player.press("career", "campaign")
    assert player.sees("The first voyage") and player.sees("First light")


def test_lightning_is_shown_before_it_is_drawn_and_lands_after_its_torpedo():
    player = Player(new_session(former_wave(7, "storm")))
    player.click_cells(*(Cell(0, col) for col in range(4)))
    player.settle()
    player.move(player.grid.centre(Cell(5, 5)))
    assert any(args[:2] == honours.BOLT for args, _ in player.spy("stamp"))
    player.click_cells(Cell(5, 5))
    player.wait(24)
    assert player.sight(0).side.shots == 5
    player.settle()
    assert player.sight(0).side.shots == 9


@pytest.mark.parametrize("id", [each.id for each in missions().values() if each.boss])
def test_a_boss_makes_an_entrance_and_each_phase_has_its_moment(id):
    fleet = replace(force_of([]), endurance=0)
    player = Player(play_on(new_session(campaign.new(missions()[id], Random(1), fleet)), turns=0))
    body, (weak_point, *limbs) = player.game.rules.force(1).body, player.game.target(0).layout
    player.wait(30)
    assert player.sees(body.summary)
    player.settle()
    player.click_cells(weak_point.start)
    assert player.sees("That is armour.") and not player.game.sides[0].shots
    while player.game.chart(0).is_open(cell := limbs[0].cells[-1]):
        cell = next(filter(player.game.chart(0).is_open, limbs[0].cells))
        player.session.poll() if player.session.waiting else player.session.play(Volley((cell,)))
    player.context.settings.speed = Speed.FAST
    while not player.sees(body.phases[0].summary):
        assert player.scene.busy
        player.wait(12)


def test_a_sea_that_has_been_won_can_be_duelled_in():
    player = Player()
    player.press("duel", "options")
    assert not player.arranged().controls.map.find("sea")
    player.context.store.award(["sea ice"])
    player.press("back", "back", "duel", "options", "sea:ice", "forward")
    assert player.session.rules.board.islands and player.app.canvas.waters == "ice"


def test_a_livery_is_worn_by_ones_own_ships_alone():
    win(new_session(hunt.new(classic=False)))
    player = Player()
    player.press("career", "livery_dazzle", "back")
    player.go(win(new_session(Rules.named("german"), Seat(), computer("cadet"))))
    own, enemy = (board.grid.box for board in reversed(player.arranged().view.boards))
    worn = [args[1] for args, options in player.spy("hull") if options.get("livery")]
    assert worn and all(own.holds(at) and not enemy.holds(at) for at in worn)


def test_the_career_compares_only_games_that_were_set_up_alike():
    standard = win(new_session(Rules(), Seat(), computer("cadet")))
    junior = win(new_session(Rules.named("junior"), Seat(), computer("cadet")))
    player = Player()
    player.press("career", "duel")
    scores = [f"{each.game.sides[0].score:,}" for each in (standard, junior)]
    assert [player.texts().count(score) for score in scores] == [1, 2]  # listed, and a high score
    player.keys("c")
    assert [player.texts().count(score) for score in scores] == [2, 1]


def test_profiles_are_kept_apart_and_asked_about_only_when_there_are_two():
    win(new_session(campaign.new(missions()["soundings"], Random(1))))
    player = Player()
    assert player.scene_name == "TitleScene" and player.sees("2 stars won")
    player.press("profiles", "add")
    player.enter("Zoe")
    assert player.scene_name == "TitleScene" and not player.sees("stars won")
    player.press("profiles")
    assert player.sees("Zoe") and player.sees("Recruit, 0 stars")
    player.context.store.close()  # Windows removes no file that is open
    player = Player(store=Store(folder.last_used()))
    assert (player.scene_name, player.context.settings.profile_name) == ("ProfilesScene", "Zoe")
    second = player.context.store.path
    player.press("remove", "yes", "forward")
    assert player.sees("2 stars won") and not Path(second).exists()
    assert folder.last_used() == open_store().path


def test_a_puzzle_and_its_marks_wait_for_the_player(playing):
    puzzle = missions()["signal-lamps"]
    open_store().award([f"star {puzzle.after[0]} 0", "refit 00 drill"])
    player = playing(campaign.new(puzzle, Random(1)), instant=True)
    player.press("hint", "hint")
    record, marks = player.session.record, player.scene.sheet.marks
    player = Player(seed=2)
    player.press("campaign", "forward")
    assert record.moves and (player.session.record, player.scene.sheet.marks) == (record, marks)

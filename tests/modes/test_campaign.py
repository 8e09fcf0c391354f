import re
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from game import modes
from game.formats.records import read_record
from game.formats.text_file import FileError
from game.modes import campaign
from game.modes.campaign.former import FORMER
from game.modes.campaign.harbour import Harbour
from game.modes.campaign.missions import MISSIONS, missions, read_mission
from game.modes.campaign.voyage import Voyage, star_award
from game.play.honours.ranks import standing
from game.play.jobs import Job
from game.play.review import Review, words
from game.play.session import Session
from game.rules.content.refits import REFITS, TROPHIES
from game.rules.content.seas import SEAS
from game.rules.refitting import force_of
from game.store import Saved, Slot
from game.words.notation import LETTER_NUMBER
from tests.benchmarks.campaign import harbour_at
from tests.campaigner import Follower, play_mission, play_out
from tests.expert import Expert
from tests.helpers import ROOT, fire, new_session, open_store, play_on, resumed, win

EVERY = list(missions().values())


def session_of(id, seed=1, store=None):
    return new_session(campaign.new(missions()[id], Random(seed)), store=store)


@pytest.mark.parametrize("mission", EVERY, ids=missions())
def test_the_computer_wins_it_and_the_store_gives_the_game_back(mission):
    store = open_store()
    fleet = harbour_at(mission.id, 1).force if mission.rules.has_guns else None
    tries = (play_mission(mission, Expert(seed), seed, store, fleet) for seed in range(6))
    session = next(each for each in tries if each.game.winner == 0)
    assert Voyage(store).is_won(mission.id)
    assert store.load(session.slot.id).record == session.record
    assert Review(session.record, 0).final == session.game.sides[0]


def test_the_voyage_has_the_shape_that_it_promises():
    assert 16 <= len(EVERY) <= 20 and not FORMER.keys() & missions().keys()
    assert all(len(re.findall(r"[.!?](?: |$)", each.briefing)) == 2 for each in EVERY)
    assert [each.rules.sea for each in EVERY if each.boss] == list(SEAS)
    assert len({each.rules.sea for each in EVERY if each.character == "magpie"}) > 2
    guesses = "sink-first", "longest-first", "no-mines", "streak"
    battles = (each for each in EVERY if not each.rules.puzzle)
    assert not [star for each in battles for star in each.stars if star.condition in guesses]
    assert not any(missions()[id].rules.puzzle for each in EVERY for id in each.after)


@pytest.mark.parametrize("seed", range(3))
def test_the_first_mission_cannot_be_lost(seed):
    session = session_of("soundings", seed)
    for cell in sorted(
        session.game.chart(0).unknown(), key=lambda c: bool(session.game.target(0).ship_at(c))
    ):
        fire(session, cell)
    assert Voyage(session.store).stars("soundings")[::2] == [True, False]


def test_a_win_opens_the_next_mission_and_stars_add_up_over_tries():
    store = open_store()
    assert not Voyage(store).is_open(EVERY[1])
    win(session_of("soundings", store=store))
    assert Voyage(store).suggestion() is EVERY[1]
    assert Voyage(store).stars("soundings") == [True, False, True]
    play_on(session_of("soundings", store=store, seed=2))
    assert Voyage(store).stars("soundings") == [True] * 3
    play_on(session_of("blockade", store=store))
    assert Voyage(store).stars("blockade") == [False] * 3


def test_a_mission_resumes_and_all_that_it_earns_is_saved_with_the_last_move():
    session = play_on(session_of("the-barracuda"), turns=1)
    again = resumed(store := open_store(), session.slot.id)  # the first is never closed
    assert again.record == session.record and again.game.sides == session.game.sides
    assert not Harbour(store).offer
    assert play_out(again, Expert(1)).game.winner == 0
    harbour = Harbour(open_store())
    assert harbour.voyage.is_won("the-barracuda") and harbour.offer == [TROPHIES["barracuda"]]
    harbour.take(harbour.offer[0])
    assert TROPHIES["barracuda"] in harbour.aboard and len(harbour.offer) == 3


def test_an_offer_stays_until_one_is_taken_and_a_win_is_rewarded_once():
    win(session_of("soundings"))
    offer = Harbour(open_store()).offer
    win(session_of("soundings", seed=2))
    assert Harbour(open_store()).offer == offer
    Harbour(open_store()).take(offer[1])
    assert not Harbour(open_store()).offer and offer[1] in Harbour(open_store()).aboard


def test_every_win_of_the_longest_voyage_has_three_refits_to_offer():
    store = open_store()
    store.award([star_award(id, 0) for id in missions()])
    for _ in missions():
        offer = (harbour := Harbour(store)).offer
        assert len(set(offer).difference(harbour.owned)) == 3
        harbour.take(offer[0])
    force = Harbour(store).force
    assert len(force.mounted) == len(force.fleet) and len(force.perks) == 2


def test_two_fleets_are_unlike_by_the_third_sea():
    fleets = [set(harbour_at("thin-ice", seed).aboard) for seed in range(12)]
    assert all(len(one ^ other) >= 4 for one, other in combinations(fleets, 2))


def test_the_largest_fleet_has_room_in_every_battle():
    fleet = force_of([REFITS["albion"], REFITS["otter"]])
    for seed, mission in enumerate(EVERY * 3):
        session = new_session(campaign.new(mission, Random(seed), fleet, harder=True))
        assert not play_on(session, turns=0).over


def test_stars_buy_until_they_run_out_and_still_count():
    store = open_store()
    store.award([star_award(id, star) for id in list(missions())[:4] for star in range(3)])
    harbour, merit = Harbour(store), standing(store).merit
    for thing in "plating", "berth", "berth", "plating":
        harbour.buy(thing)
    harbour = Harbour(open_store())
    assert (harbour.purse, harbour.force.endurance, harbour.room("perk")) == (4, 6, 3)
    assert standing(store).merit == merit


def test_an_upgrade_makes_its_weapon_better_or_cheaper():
    store = open_store()
    store.award(["refit 00 depth-charge-ii", "refit 01 rockets", "refit 02 rockets-ii"])
    held = [(each.weapon.id, each.cost) for each in Harbour(store).force.mounted]
    assert held == [("depth-charge-ii", 4), ("rockets", REFITS["rockets"].cost - 1)]


def test_a_veteran_keeps_everything_and_starts_with_refits_to_match():
    store = open_store()
    store.award([star_award(id, star) for id in list(FORMER)[:9] for star in range(2)])
    store.award(["crest barracuda", "sea lagoon", "sea night"])
    assert Voyage(store).is_open(missions()["lamps-out"]) and Harbour(store).purse == 18
    assert not Voyage(store).is_open(missions()["thin-ice"])
    while (harbour := Harbour(store)).offer:
        harbour.take(harbour.offer[0])
    assert len(harbour.owned) == 2 + 6 and TROPHIES["barracuda"] in harbour.owned


@pytest.mark.parametrize("name", ["boss", "echoes", "kraken", "pilots-chart"])
def test_a_mission_of_the_second_release_can_be_finished(name):
    record = read_record(ROOT / f"tests/files/version_2/{name}.txt")
    record, store = replace(record, moves=record.moves[:2]), open_store()
    session = Session(
        modes.mode_of(record),
        Random(1),
        store,
        Saved(record, record.game(), Slot(private={"counts": True})),
    )
    for cell in (cell for placed in session.game.target(0).layout for cell in placed.cells):
        while session.game.chart(0).is_open(cell) and not session.over:
            session.poll() if session.waiting else fire(session, cell)
    assert session.game.winner == 0
    if record.mode == "campaign":
        assert session.mode.briefing().subtitle == FORMER[record.variant]
        assert Voyage(store).former_wins == [record.variant] and Harbour(store).offer


def test_rivals_keep_their_habits():
    def cells(id, seed):
        return [c for p in campaign.new(missions()[id], Random(seed)).hidden for c in p.cells]

    for seed in range(5):
        assert all({0, 7} & {*cell} for cell in cells("the-coast", seed))
        assert len({cell.row for cell in cells("the-flock", seed)}) == 2
        game = play_on(session_of("thin-ice", seed), turns=1).game
        assert min(cell.row for cell in game.threats[0].marks) <= 1


def test_each_lesson_is_given_until_it_is_learnt_and_never_again():
    store, given = open_store(), []
    for voyage in range(2):
        given.append(set())
        for seed, mission in enumerate(EVERY[:5], start=10 * voyage):
            fleet = harbour_at(mission.id, 1).force
            session = new_session(campaign.new(mission, Random(seed), fleet), store=store)
            game, player, won = play_on(session, turns=0).game, Follower(seed), store.awards()
            while not game.over:
                if not session.waiting and (tip := session.mode.tip(game, won)):
                    given[-1].add(tip.words)
                session.poll() if session.waiting else session.play(player.move(game))
    for phrase in "Fire anywhere", "That miss echoed", "in its smoke", "Press Cover", "A limb has":
        assert [any(phrase in each for each in tips) for tips in given] == [True, False], phrase


def test_the_harder_voyage_has_pennants_of_its_own():
    store = open_store()
    play_mission(EVERY[1], Expert(1), 1, store)
    assert not Voyage(store).has_pennant(EVERY[1].id)
    session = play_mission(EVERY[1], Expert(1), 2, store, harder=True)
    assert Voyage(store).has_pennant(EVERY[1].id)
    assert session.next_game().rules.force(1) == session.rules.force(1) != EVERY[1].rules.force(1)


def test_a_boss_fight_is_reviewed_by_its_shapes():
    fleet = harbour_at("the-walrus", 1).force
    session = play_mission(missions()["the-walrus"], Expert(1), 1, open_store(), fleet)
    review = Review(session.record)
    Job(review.thinking()).finish()
    said = [words.turn(review, turn, LETTER_NUMBER) for turn in range(len(review.turns))]
    assert all(said) and any(turn.shots[0].strike for turn in review.turns)
    assert review.skill() > 0.8 and not Review(session.record, 1).turns


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("withheld", "witheld", "'witheld' means nothing here"),
        ('"lagoon"', '"pond"', "'sea' has 'pond'"),
        ("silence = 2", "silence = 'few'", "'silence' must be a whole number"),
        ("^......", "^....", "rows of one length"),
        ('"3 Destroyer"', '"Destroyer"', "a length and a name"),
        ("cannon 3", "cannon", "a gun and its first count"),
        ("cannon 3", "catapult 3", "expected one of: cannon"),
        ('"magpie"', '"crow"', "'character' has 'crow'"),
        ("[rival]", "salvo = true\n[rival]", "do not suit"),
        ("name =", "name", "line 1"),
    ],
)
def test_a_bad_mission_is_refused_by_name_and_cause(tmp_path, old, new, cause):
    path = tmp_path / "99-new.toml"
    path.write_text((MISSIONS / "02-first-smoke.toml").read_text("utf-8").replace(old, new, 1))
    with pytest.raises(FileError, match=f"99-new.toml.*{cause}"):
        read_mission(path, ["soundings"])

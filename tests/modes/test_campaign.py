import re
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game.formats.text_file import FileError
from game.modes import campaign
from game.modes.campaign.missions import MISSIONS, missions, read_mission
from game.modes.campaign.voyage import Voyage, star_award
from game.play.review import Review
from game.play.rivals import HABITS
from game.rules import Cell
from game.rules.content.seas import SEAS
from tests.campaigner import play_mission
from tests.helpers import fire, new_session, open_store, play_on, resumed, win

EVERY = list(missions().values())


def session_of(id, seed=1, store=None):
    return new_session(campaign.new(missions()[id], Random(seed)), store=store)


@pytest.mark.parametrize("mission", EVERY, ids=missions())
def test_the_computer_wins_it_and_the_store_gives_the_game_back(mission):
    store = open_store()
    tries = (play_mission(mission, "admiral", seed, store) for seed in range(6))
    session = next(each for each in tries if each.game.winner == 0)
    assert Voyage(store).is_won(mission.id)
    assert store.load(session.slot.id).record == session.record
    assert Review(session.record, 0).final == session.game.sides[0]


def test_the_voyage_has_the_shape_that_it_promises():
    assert len(EVERY) >= 20
    assert all(one.type != other.type for one, other in pairwise(EVERY))
    assert all(len(re.findall(r"[.!?](?: |$)", each.briefing)) == 2 for each in EVERY)
    assert [each.rules.sea for each in EVERY if each.boss] == list(SEAS)


@pytest.mark.parametrize("too_hard", EVERY[3:], ids=lambda mission: mission.id)
def test_after_the_tutorial_no_one_mission_blocks_the_way(too_hard):
    won = set()
    for mission in EVERY:
        if mission is not too_hard and (not mission.after or won.intersection(mission.after)):
            won.add(mission.id)
    assert won == set(missions()) - {too_hard.id}


def test_a_win_opens_the_next_mission_and_stars_add_up_over_tries():
    store = open_store()
    assert not Voyage(store).is_open(EVERY[1])
    win(session_of("first-light", store=store))
    assert Voyage(store).suggestion() is EVERY[1]
    assert Voyage(store).stars("first-light") == [True] * 3
    play_on(session_of("first-light", store=store))
    assert Voyage(store).stars("first-light") == [True] * 3


def test_a_slow_win_gets_one_star_and_a_loss_none():
    store = open_store()
    session = session_of("first-light", store=store)
    hulls = [cell for placed in session.game.target(0).layout for cell in placed.cells]
    water = [cell for cell in session.game.chart(0).unknown() if cell not in hulls]
    for hit in hulls:
        for cell in water.pop(), water.pop(), hit:
            fire(session, cell)
    assert Voyage(store).stars("first-light") == [True, False, False]
    play_on(session_of("salvage", store=store))
    assert Voyage(store).stars("salvage") == [False] * 3


def test_a_mission_resumes_and_its_star_is_saved_with_the_last_move():
    session = play_on(session_of("barracuda"), turns=4)
    again = resumed(store := open_store(), session.slot.id)  # the first is never closed
    assert (again.record, again.mode.mission) == (session.record, session.mode.mission)
    assert star_award("barracuda", 0) not in store.awards()
    win(again)
    assert {star_award("barracuda", 0), "crest barracuda", "sea lagoon"} <= open_store().awards()


def test_rivals_keep_their_habits():
    def layout(id, seed):
        return campaign.new(missions()[id], Random(seed)).hidden

    for seed in range(5):
        assert all({0, 8} & {*cell} for ship in layout("the-limpet", seed) for cell in ship.cells)
        assert len({c.row for ship in layout("the-convoy", seed) for c in ship.cells}) == 2
    game = play_on(session_of("mercy-ship"), turns=2).game
    assert next(turn for turn in game.turns if turn[0].player)[0].report.cell == Cell(4, 4)
    assert HABITS["north"].shot(replace(game.chart(1), hits=frozenset()), Random(1)).row == 0


def test_the_first_missions_tips_alone_sink_the_spotted_ship():
    session = session_of("first-light")
    while not session.game.sides[0].sunk:
        fire(session, session.mode.tip(session.game).cells[0])
    assert session.game.sides[0].shots <= 7


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("torpedoes", "torpedos", "'torpedos' means nothing here"),
        ('"lagoon"', '"pond"', "'sea' has 'pond'"),
        ("turns = 14", "turns = 'few'", "'turns' must be a whole number"),
        ("^.....", "^....", "rows of one length"),
        ('"3 Destroyer"', '"Destroyer"', "a length and a name"),
        ("name =", "name", "line 1"),
    ],
)
def test_a_bad_mission_is_refused_by_name_and_cause(tmp_path, old, new, cause):
    path = tmp_path / "99-new.toml"
    path.write_text((MISSIONS / "01-first-light.toml").read_text("utf-8").replace(old, new, 1))
    with pytest.raises(FileError, match=f"99-new.toml.*{cause}"):
        read_mission(path, [])

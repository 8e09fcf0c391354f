"""Two people at one computer: handicaps, careers and their tally."""

from dataclasses import replace

import pytest

from game.files import profiles
from game.files.store import Store, history
from game.files.store.history import History
from game.play.kinds import listing
from game.rules import Rules
from game.rules.handicaps import HANDICAPS, Handicap
from game.rules.record import Seat
from tests.helpers import fire, new_session, open_store, play_on, resumed

ANN, BOB = Seat("Ann"), Seat("Bob")


def helped(sort, rules="junior", **options):
    rules = replace(Rules.named(rules), handicap=Handicap(sort, 1))
    return play_on(new_session(rules, ANN, BOB, **options), turns=0)


def miss(session):
    game = session.game
    water = (c for c in game.chart(game.turn).unknown() if not game.target(game.turn).ship_at(c))
    fire(session, next(water))


def profile(name):
    open_store()
    store = Store(profiles.new_path())
    store.save_settings({"profile_name": f'"{name}"'})
    return store


def test_extra_shots_are_two_turns_for_one():
    session = helped("shots")
    for _ in range(7):
        miss(session)
    assert [turn[0].player for turn in session.game.turns] == [0, 1, 1, 0, 1, 1, 0]


def test_a_smaller_fleet_is_the_longest_ships():
    game = helped("fleet", "standard").game
    assert (game.chart(0).afloat, game.chart(1).afloat) == ((5, 4, 3, 3, 2), (5, 4))


def test_hints_go_only_to_the_one_who_is_helped():
    session, spotted = helped("hints"), []
    for _ in range(6):
        miss(session)
        spotted.append([len(session.game.chart(player).spotted) for player in (0, 1)])
    assert spotted == [[0, 0]] * 3 + [[0, 1]] * 3


@pytest.mark.parametrize("rules", ["junior", "salvo", "commanders"])
@pytest.mark.parametrize("sort", HANDICAPS)
def test_both_profiles_get_the_game_as_their_own(sort, rules):
    bobs = profile("Bob")
    left = play_on(helped(sort, rules), turns=3)
    session = play_on(resumed(left.store, left.slot.id))
    session.close()
    (ours,), (theirs,) = (History(s, "hotseat").recent(9) for s in (session.store, bobs))
    assert {ours.state, theirs.state} == {"won", "lost"}
    assert listing(ours).rival == listing(theirs).rival
    assert listing(ours).rival == ["Ann beat Bob", "Bob beat Ann"][session.game.winner]
    assert bobs.load(theirs.id).game.sides == session.game.sides[::-1]


def test_the_tally_is_of_the_pair_whoever_sits_where():
    bobs = profile("Bob")
    games = [(ANN, BOB), (BOB, ANN), (ANN, Seat("Bobby")), (BOB, ANN), (ANN, BOB)]
    for seats in games:  # whoever is named first resigns
        session = play_on(new_session(Rules.named("junior"), *seats), turns=0)
        session.resign()
    assert session.ending().tally == (2, 2)
    assert history.head_to_head(session.store, "Bobby", "Ann") == (1, 0)
    assert history.head_to_head(bobs, "Bob", "Ann") == (2, 2)

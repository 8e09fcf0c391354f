"""Two people at one computer: handicaps, careers and their tally."""

from random import Random

import pytest

from game.cli import arguments, commands
from game.modes import listing
from game.play.honours.ranks import standing
from game.rules import Game, Rules, random_layout
from game.rules.handicaps import HANDICAPS, Handicap, evener, handicap_in
from game.rules.record import Seat
from game.store.history import History
from tests.helpers import fire, new_profile, new_session, open_store, play_on, rename, resumed

ANN, BOB = Seat("Ann"), Seat("Bob")


def helped(sort, rules="junior", **options):
    rules = Handicap(sort, 1).added_to(Rules.named(rules))
    return play_on(new_session(rules, ANN, BOB, **options), turns=0)


def miss(session):
    game = session.game
    water = (c for c in game.chart(game.turn).unknown() if not game.target(game.turn).ship_at(c))
    fire(session, next(water))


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
    bobs = new_profile("Bob")
    left = play_on(helped(sort, rules, players=(open_store().id, bobs.id)), turns=3)
    session = play_on(resumed(left.store, left.slot.id))
    session.close()
    (ours,), (theirs,) = (History(s, "hotseat").recent(9) for s in (session.store, bobs))
    assert {ours.state, theirs.state} == {"won", "lost"}
    assert listing(ours).rival == listing(theirs).rival
    assert listing(ours).rival == ["Ann beat Bob", "Bob beat Ann"][session.game.winner]
    assert [(game.shots, game.score) for game in (ours, theirs)] == [
        (side.shots, side.score) for side in session.game.sides
    ]


def at_the_table(store, *names):
    """As the command line starts it. Whoever is named first hits once, and wins."""
    args = arguments.parse(["play", "hotseat", "--rules=junior", "--names", *names])
    session = play_on(commands.opening(args, Random(1), store), turns=0)
    fire(session, session.game.target(0).layout[0].start)
    session.resign()
    return session


def career(store):
    totals = History(store, "hotseat").totals()
    return totals.games, totals.wins, totals.hits


def test_the_profile_that_is_open_gets_its_own_seat():
    ann, bob = open_store(), new_profile("Bob")
    rename(ann, "Ann")
    at_the_table(bob, "Ann", "Bob")
    assert (career(ann), career(bob)) == ((1, 1, 1), (1, 0, 0))
    assert commands.opening(arguments.parse(["review"]), Random(1), bob).player == 1


def test_a_game_between_strangers_earns_nobody_anything():
    store = open_store()
    session = at_the_table(store, "Cy", "Di")
    (game,) = History(store, "hotseat").recent(9)
    assert (standing(store).merit, career(store)) == (0, (0, 0, 0))
    assert (listing(game).rival, session.ending().tally) == ("Cy beat Di", (1, 0))


def test_twins_are_told_apart():
    first, second = open_store(), new_profile("Robin")
    rename(first, "Robin")
    assert at_the_table(second, "Robin", "Robin").ending().tally == (1, 0)
    assert (career(first), career(second)) == ((1, 0, 0), (1, 1, 1))


def test_the_tally_is_of_the_pair_whoever_sits_where_and_whatever_they_are_called():
    ann, bob = open_store(), new_profile("Bob")
    rename(ann, "Ann")
    for names in ("Ann", "Bob"), ("Bob", "Ann"), ("Ann", "Bobby"), ("Bob", "Ann"):
        at_the_table(ann, *names)
    rename(bob, "Robert")
    assert at_the_table(bob, "Ann", "Robert").ending().tally == (2, 2)
    assert at_the_table(ann, "Ann", "Bob").ending().tally == (1, 0)  # who is now a guest


def test_a_game_follows_its_players_through_a_rename():
    bob = new_profile("Bob")
    left = helped("shots", players=(open_store().id, bob.id))
    rename(bob, "Robert")
    usurper = new_profile("Bob")
    resumed(left.store, left.slot.id).resign()
    assert (career(bob), career(usurper)) == ((1, 1, 0), (0, 0, 0))


@pytest.mark.parametrize("sort", HANDICAPS)
def test_a_rematch_goes_a_step_towards_even_and_ends_at_either_end(sort):
    def after(strength, winner):
        rules = evener(Handicap(sort, 1, strength).added_to(Rules()), winner)
        return rules and (handicap_in(rules) or "level")

    assert [after(strength, winner=1) for strength in range(3)] == [
        "level",
        (sort, 1, 0),
        (sort, 1, 1),
    ]
    assert [after(strength, winner=0) for strength in range(3)] == [
        (sort, 1, 1),
        (sort, 1, 2),
        None,
    ]
    assert evener(Rules(), 0) is None


def test_the_lightest_extra_shots_are_three_turns_for_two():
    rules = Handicap("shots", 1, 0).added_to(Rules())
    game, turns = Game(rules, [random_layout(rules, Random(1))] * 2), []
    for _ in range(16):
        turns.append(game.turn)
        game.fire(game.chart(game.turn).unknown()[0])
    assert "".join(map(str, turns)) == "0101011010110101"

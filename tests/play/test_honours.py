import shutil

import pytest

from game.modes import hunt
from game.play.honours import rewards
from game.play.honours.ranks import A_MEDAL, A_WIN, standing
from game.rules import Rules
from game.rules.record import Seat, computer
from game.store import folder
from game.store.history import History
from tests.helpers import ROOT, fire, former_wave, new_session, open_store, play_on, resumed, win


def medals():
    return {name.removeprefix("medal ") for name in open_store().awards() if "medal " in name}


def test_a_perfect_hunt_earns_its_medals_and_they_are_announced_once():
    win(new_session(hunt.new(classic=False)))
    assert medals() == {"clean-kill", "on-fire", "sharpshooter", "thrift"}
    store = open_store()
    assert standing(store).merit == 17 + A_WIN + 4 * A_MEDAL
    assert [news.sort for news in rewards.take_news(store)] == ["medal"] * 4 + ["rank"]
    assert rewards.take_news(store) == []
    assert rewards.liveries(store) == ["", "dazzle"]


def test_a_known_layout_and_a_hint_earn_none():
    win(new_session(hunt.new(classic=True)))
    session = new_session(hunt.new(classic=False))
    session.assist()
    win(session)
    assert not medals()


@pytest.mark.parametrize(
    ("level", "rules", "earned"),
    [
        ("cadet", "german", set()),
        ("mate", "german", {"untouched"}),
        ("admiral", "german", {"untouched", "giant-killer", "far-from-home"}),
    ],
)
def test_a_duels_medals_depend_on_the_opponent(level, rules, earned):
    win(new_session(Rules.named(rules), Seat(), computer(level)))
    assert medals() - {"clean-kill", "on-fire", "sharpshooter"} == earned


def test_the_last_torpedo():
    session = new_session(hunt.new(classic=False, torpedoes=18))
    fire(session, next(c for c in session.rules.board if not session.game.target(0).ship_at(c)))
    win(session)
    assert "last-torpedo" in medals()


def test_a_lost_game_counts_its_hits_and_erasing_takes_everything():
    store = open_store()
    session = play_on(new_session(hunt.new(), store=store))
    assert standing(store).merit == session.game.sides[0].hits > 0
    win(new_session(hunt.new(classic=False), store=store))
    store.erase_games()
    assert standing(store) == (0, 0, 0)


def test_the_first_releases_games_count_towards_rank():
    shutil.copy(ROOT / "tests/files/version_1/store.sqlite", folder.default_path())
    assert standing(open_store()).merit > A_WIN


def seeded_hunt(store):
    return new_session(hunt.new(classic=False), seed=7, store=store)


def earnings(store):
    return store.awards(), History(store, "hunt").best(3), History(store, "hunt").totals().wins


def test_a_layout_that_was_seen_before_earns_nothing():
    store = open_store()
    play_on(seeded_hunt(store))  # a loss shows every ship
    before = earnings(store)
    assert win(seeded_hunt(store)).game.winner == 0
    assert earnings(store) == before and "earns nothing" in store.take_notice()
    win(new_session(hunt.new(classic=False), seed=8, store=store))
    assert earnings(store)[0] > before[0] and earnings(store)[2] == 1


def test_nor_does_a_game_that_was_left_while_its_layout_was_looked_at():
    store = open_store()
    left = play_on(seeded_hunt(store), turns=1)
    play_on(seeded_hunt(store))
    assert win(resumed(store, left.slot.id)).game.winner == 0
    assert earnings(store) == (set(), [], 0)


def test_a_run_that_began_in_known_waters_earns_nothing_later():
    store = open_store()
    for counts in True, False:
        first = win(new_session(former_wave(2), store=store))
        later = new_session(former_wave(3, seed=5 + counts, follows=first.slot.id), store=store)
        assert later.counts == counts

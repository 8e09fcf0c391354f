import pytest

from game.modes import arcade
from game.modes.arcade import prizes, waves
from game.modes.arcade.prizes import Prize, Stores
from game.modes.arcade.run import Run
from game.play.banter import Banter
from game.rules import Game
from game.rules.content.armoury import BOSSES, WEAPONS
from game.rules.content.perks import PERKS
from game.rules.content.seas import SEAS
from tests.helpers import new_session, play_on, resumed, run_at, win
from tests.runner import Runner


def onward(session, card=0, way=0):
    offer = session.ending().offer
    setup = offer.cards[card].take().cards[way].take()
    return new_session(setup, store=session.store)


def voyage(seed, length):
    session, met = new_session(arcade.new(seed)), []
    for number in range(length):
        met.append((session.mode.run.route[-1], session.rules, session.mode.setup.hidden))
        session = onward(win(session), number % 3, number % 2)
    return met


def test_a_seed_repeats_a_run_and_another_does_not():
    assert voyage(7, 4) == voyage(7, 4) != voyage(8, 4)


@pytest.mark.parametrize("seed", range(4))
def test_the_seas_change_and_every_fifth_wave_is_a_boss(seed):
    run = Run(seed)
    for number in range(1, 41):
        safe, risky = ways = waves.ways_on(run)
        assert safe.sea != risky.sea and safe.plan != risky.plan
        assert [stop.plan in BOSSES for stop in ways] == [number % 5 == 0] * 2
        assert all(arcade.sailing(run, stop, Stores()).rules.force().torpedoes > 0 for stop in ways)
        run = run._replace(route=(*run.route, safe))
    assert {stop.sea for stop in run.route[:20]} == set(SEAS)


def test_only_a_few_torpedoes_carry_over_and_the_rest_become_points():
    first = win(new_session(run_at(torpedoes=35)))
    second = onward(first, card=2)
    assert second.rules.force().torpedoes == waves.rules_of(second.mode.run).force().torpedoes + 5
    assert second.rules.force().score == first.game.sides[0].score + 25 * prizes.SPARE_POINTS


def test_a_full_rack_drops_its_oldest_weapons():
    stores = Stores(weapons=(WEAPONS["air-strike"], *[WEAPONS["sonar"]] * 8)).given(
        Prize(weapons=(WEAPONS["sonar"],))
    )
    assert stores.weapons == (WEAPONS["sonar"],) * 9


def test_with_five_perks_a_new_one_is_a_trade_that_the_card_names():
    session = win(new_session(run_at(6, plan="raid", perks=list(PERKS)[:5])))
    card = session.ending().offer.cards[0]
    before, after = set(session.rules.force().perks), set(onward(session).rules.force().perks)
    assert (len(after), after - before) == (5, {card.picture}) and "Replaces " in card.held


def test_some_perks_change_how_a_wave_starts():
    plain, deck, lookout = (run_at(4, perks=p) for p in ([], ["flight-deck"], ["lookout"]))
    assert deck.rules.force().torpedoes == plain.rules.force().torpedoes - 3
    assert deck.rules.force().arsenal == (WEAPONS["air-strike"],) * 2
    game = Game(lookout.rules, [lookout.hidden])
    assert {game.target(0).ship_at(cell).ship.length for cell in game.chart(0).spotted} == {5, 4}


@pytest.mark.parametrize("plan", ["needle", "kraken"])
def test_a_wave_resumes_with_its_run_and_its_perks(plan):
    session = play_on(new_session(run_at(5, "storm", plan, ["twin-tubes", "lookout"])), turns=6)
    again = resumed(session.store, session.slot.id)
    assert (again.mode.run, again.game.sides) == (session.mode.run, session.game.sides)


def test_runs_end_and_differ():
    runs = [Runner("mate", seed).run() for seed in range(6)]
    assert all(games[-1].winner != 0 for games in runs)
    assert len({games[-1].rules.force().perks for games in runs}) == 6


def test_a_boss_has_a_voice_of_its_own():
    banter = Banter(new_session(run_at(5, "ice", "walrus")), wanted=True)
    assert banter.opening() == "Get off my ice."


def test_a_card_says_which_weapons_would_go():
    held = (
        WEAPONS["sonar"],
        WEAPONS["sonar"],
        *[WEAPONS["depth-charge"]] * 6,
    )  # and the wave's prize is a ninth
    session = win(new_session(run_at(arsenal=held)))
    offer = session.ending().offer
    assert offer.cards[-1].held == "The rack is full, so you lose: Sonar ×2, Depth charge ×1."
    assert "lose" not in offer.note
    session = win(new_session(run_at(arsenal=(*held, WEAPONS["sonar"]))))
    assert "you lose: Sonar ×1." in session.ending().offer.note


def test_what_a_perk_brings_pushes_nothing_out():
    stores = Stores(weapons=(WEAPONS["sonar"],) * 8, perks=(PERKS["flight-deck"],))
    assert stores.topped_up().weapons == (*stores.weapons, WEAPONS["air-strike"])

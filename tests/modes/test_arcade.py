from dataclasses import replace
from random import Random

import pytest

from game.modes import arcade
from game.modes.arcade import choices, former, route
from game.modes.arcade.kits import KITS, TIERS, open_commanders, open_tiers
from game.modes.arcade.run import PORT, Leg, Run
from game.play.ending import Course, Offer
from game.rules.content.bodies import BODIES
from game.rules.content.former import FORMER_PERKS
from game.rules.content.refits import REFITS, TROPHIES
from game.rules.moves import Volley
from game.store import history
from game.store.history import History
from tests.helpers import (
    ARMOURY,
    battle_of,
    former_wave,
    new_session,
    open_store,
    play_on,
    resumed,
    run_to,
    sweep,
    win,
)
from tests.runner import Runner


def names(offer):
    return [card.name for card in offer.cards]


@pytest.fixture
def harmless(monkeypatch):
    """Guns aim at nothing for long enough, so that a whole run can be won quickly."""
    monkeypatch.setattr(route, "_FIRST_COUNTS", [[30] * 6] * 3)
    monkeypatch.setattr("game.modes.arcade.run._MORE_HULL", 40)


def to_the_end(setup, store, seed=1):
    """Each battle is won with no miss, and each choice is made by lot."""
    runner = Runner("", seed, store, chooses=False)
    while True:
        runner.sessions.append(session := sweep(new_session(setup, store=store)))
        if not (offer := session.ending().offer):
            return runner.sessions
        setup = runner.onward(offer)


def test_a_run_is_about_twelve_battles_with_three_bosses_and_its_win_opens_a_tier(harmless):
    store = open_store()
    assert (open_tiers(store.awards()), open_commanders(store.awards())) == ([1], ["lion"])
    sessions = to_the_end(arcade.new(1), store)
    last, legs = sessions[-1], sessions[-1].mode.run.battles
    assert 10 <= len(sessions) == len(legs) <= 15 and len({leg.sea for leg in legs}) == 3
    assert [leg.who for leg in legs if leg.who in BODIES][::2] == ["barracuda", "kraken"]
    assert open_tiers(store.awards()) == [1, 2] and not arcade.open_run(store)
    assert open_commanders(store.awards())[:3] == ["lion", "wolf", "albatross"]
    (best,) = arcade.top_ten(store)
    assert (best.state, best.score) == ("won", last.ending().score)
    assert History(store, arcade.RUNS).totals()[:2] == (1, 1)
    assert "medal long-haul" in store.awards() and not any("crest" in a for a in store.awards())

    onward = new_session(
        Runner("", 1, store, False).onward(last.ending().logbook.endless), store=store
    )
    play_on(onward, turns=0).resign()
    assert arcade.top_ten(store) == [best] and onward.mode.run.score == best.score
    (endless,) = arcade.top_ten(store, arcade.ENDLESS)
    assert len(history.waves(store, endless.id)) == len(legs) + 1


@pytest.mark.parametrize("seed", range(8))
def test_every_chart_leads_to_its_boss_and_every_battle_can_be_laid_out(seed):
    largest = tuple(REFITS[id] for id in ("albion", "otter"))
    run = Run(seed, tier=1 + seed % len(TIERS), refits=largest)
    for sea in (0, 1, 2, 3 + seed):
        *places, boss = chart = route.chart(run, sea)
        assert boss.leg.who in BODIES and sum(each.leg.hard for each in places) == 3
        for place in places:
            after = [
                to for to in chart if to.depth == place.depth + 1 and to.leg.row in place.onward
            ]
            assert len(after) == len(place.onward)
            assert place.leg.who != PORT or all(to.leg.who != PORT for to in after)
        for place in Random(seed).sample([p for p in chart if p.leg.who != PORT], 4):
            sailed = run._replace(route=(Leg("ice", "magpie", 0),) * place.depth)
            setup = choices.sailing(sailed if place.depth else run._replace(refits=()), place)
            assert not play_on(new_session(setup), turns=0).over


def test_a_seed_repeats_a_run_and_another_does_not():
    def met(seed):
        return [battle_of(run_to(depth, seed)) for depth in (0, 2, 4, 5)], choices.cards(
            run_to(3, seed)
        )

    assert met(7) == met(7) != met(8)


def test_a_battle_resumes_with_its_run_and_offers_the_same_cards():
    session = sweep(new_session(battle_of(run_to(6, refits=("sonar", "sonar-ii", "grudge")))))
    again = resumed(session.store, session.slot.id)
    assert (again.mode.run, again.game.sides) == (session.mode.run, session.game.sides)
    assert names(again.ending().offer) == names(session.ending().offer)


def test_damage_stays_until_a_skip_a_port_or_a_boss_mends_it():
    session = play_on(new_session(battle_of(run_to(1)._replace(damage=2))), turns=0)
    hulls = {cell for placed in session.game.target(0).layout for cell in placed.cells}
    while not session.game.sides[1].hits:
        water = next(cell for cell in session.game.chart(0).unknown() if cell not in hulls)
        session.poll() if session.waiting else session.play(Volley((water,)))
    offer, left = sweep(session).ending().offer, 9 - session.game.sides[1].hits
    assert offer.cards[0].take().fleet.endurance - 2 <= left < 9
    assert offer.skip[1]().fleet.endurance == left + choices.A_SKIP
    assert choices.after_a_boss(run_to(5)._replace(damage=4)).damage == 4 - choices.AFTER_A_BOSS


def port(run):
    ways = (w for row in range(3) for w in choices.course(_in_row(run, row), None).waypoints)
    return next(each for each in ways if each.take and not each.rules).take()


def _in_row(run, row):
    return run._replace(route=(*run.route[:-1], run.route[-1]._replace(row=row)))


def test_in_port_a_repair_competes_with_an_upgrade():
    offer = port(run_to(2)._replace(damage=6))
    assert sorted(names(offer)) == ["Heavy shells II", "Raking fire II", "Repair"]
    fleets = {card.name: card.take().fleet for card in offer.cards}
    assert {name: (f.endurance, f.stagger, f.mounted[0].cost) for name, f in fleets.items()} == {
        "Repair": (5 + choices.A_REPAIR, 1, 3),
        "Heavy shells II": (5, 2, 3),
        "Raking fire II": (5, 1, 2),
    }


def test_with_full_slots_the_player_chooses_what_goes_and_its_upgrade_goes_too():
    held = "drill", "heavy-shells", "heavy-shells-ii", "grudge"
    offer = choices.prize(run_to(2, refits=held), None, "", "")
    new = next(card for card in offer.cards if card.picture.perk)
    room = new.take()
    assert isinstance(room, Offer) and names(room) == [
        "Drill",
        "Heavy shells II",
        "Grudge",
        new.name,
    ]
    after = [card.take().fleet for card in room.cards]
    assert [(len(fleet.perks), fleet.stagger) for fleet in after] == [
        (3, 2),
        (3, 0),
        (3, 2),
        (3, 2),
    ]
    assert new.picture.perk not in after[-1].perks


@pytest.mark.parametrize("seed", range(5))
def test_a_hard_battle_and_a_boss_have_better_cards(seed):
    run = run_to(3, seed)
    hard = run._replace(route=(*run.route[:-1], run.route[-1]._replace(hard=True)))
    boss = choices.cards(run_to(5, seed))
    assert boss[0] is TROPHIES["barracuda"] and len(boss) == 3
    assert "common" not in {card.rarity for card in choices.cards(hard) + boss}


def test_each_tier_makes_one_change_and_keeps_those_before():
    def facts(tier):
        run = run_to(1, seed=2)._replace(tier=tier, damage=9)
        place = next(each for each in route.ways_on(run) if not each.leg.hard)
        own, enemy = choices.sailing(run, place).rules.forces
        mended = run.damage - choices.after_a_boss(run).damage
        return enemy.scouts, mended, enemy.haste, enemy.guns, own.first_charge

    for tier in range(2, len(TIERS) + 1):
        assert sum(old != new for old, new in zip(facts(tier - 1), facts(tier), strict=True)) == 1


def test_no_two_kits_share_a_card():
    ids = [id for kit in KITS.values() for id in kit.ids]
    assert len(ids) == len(set(ids))


def test_score_falls_with_each_miss_and_does_not_depend_on_when_ships_sink():
    def score(order):
        setup = arcade.new(3)
        setup = replace(setup, rules=setup.rules.with_force(0, stagger=9).with_force(1, scouts=0))
        session = play_on(new_session(setup), turns=0)
        session.game.oceans[0].fire = session.game.oceans[0].look  # so that no hit is taken
        for cell in order(session.game):
            while session.waiting:
                session.poll()
            session.play(Volley((cell,)))
        assert session.game.winner == 0
        return session.mode.points(session.game)

    def at_once(game):
        return [cell for placed in game.target(0).layout for cell in placed.cells]

    def put_off(game):
        last = [placed.cells[-1] for placed in game.target(0).layout]
        return sorted(at_once(game), key=last.__contains__)

    def with_a_miss(game):
        return [next(c for c in game.chart(0).unknown() if c not in at_once(game)), *at_once(game)]

    assert score(at_once) == score(put_off) > score(with_a_miss)


@pytest.mark.parametrize(
    ("old", "new"),
    [("lion", "tiger"), ("tier 1", "tier 7"), ("raking-fire", "laser"), (":1", ":5")],
)
def test_a_run_that_makes_no_sense_is_refused(old, new):
    text = arcade.new(1).variant
    assert str(Run.parse(text)) == text
    with pytest.raises(ValueError, match="via"):
        Run.parse(text.replace(old, new))


def test_a_run_under_earlier_rules_sails_on_without_end_with_its_perks_and_score(harmless):
    assert former.HEIRS.keys() == FORMER_PERKS.keys() and len({*former.HEIRS.values()}) == 20
    perks = ["spotter", "salvage", "lookout", "flooding", "flight-deck"]
    wave = win(new_session(former_wave(12, perks=perks, arsenal=ARMOURY, score=9000)))
    course = wave.ending().offer.skip[1]()
    assert isinstance(course, Course) and course.title == "Cape Thunder, without end"
    assert [perk.id for perk in course.fleet.perks] == [
        "plotter",
        "prize-crew",
        "crows-nest",
        "breach",
    ]
    runner, store = Runner("", 1, wave.store, chooses=False), wave.store
    session = new_session(runner.onward(course), store=store)
    assert session.mode.wave == 13 and session.mode.run.score > wave.game.sides[0].score > 9000
    while session.mode.leg.who != "kraken":
        session = new_session(runner.onward(sweep(session).ending().offer), store=store)
    assert sweep(session).ending().offer and arcade.open_run(store).category == arcade.FORMER
    assert not History(store, arcade.RUNS).recent(1)

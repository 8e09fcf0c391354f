"""Between two battles: a card, then the chart, and perhaps a port."""

from collections.abc import Callable
from functools import partial

from game.modes.arcade import route
from game.modes.arcade.route import RIVALS, Place
from game.modes.arcade.run import LEGS_A_SEA, PORT, SEAS_A_RUN, Run
from game.play.ending import Course, Offer, Offering, Waypoint
from game.play.refits import making_room, offering
from game.play.rivals import hidden_layout, own_layout
from game.play.setup import Setup
from game.rules.content.bodies import BODIES
from game.rules.content.refits import REFITS, TROPHIES, Refit
from game.rules.record import Seat
from game.rules.refitting import as_fitted
from game.words import phrases
from game.words.language import digits, tr, tr_data

MODE = "run"
A_REPAIR, AFTER_A_BOSS, A_SKIP = 4, 2, 1
"""In hull."""
_USUAL, _BETTER = {"common": 6, "uncommon": 3, "rare": 0.6}, {"uncommon": 3, "rare": 1.2}
"""How often each rarity is drawn."""


def sailing(run: Run, place: Place, follows: int | None = None) -> Setup:
    rules, rival = route.battle_at(run, place)
    rng, habit = run.dice("layouts", place.depth, place.leg), route.habit_of(place.leg)
    hidden, own = hidden_layout(rules, habit, rng), own_layout(rules, habit, rng)
    variant = str(run._replace(route=(*run.route, place.leg)))
    return Setup(MODE, rules, (Seat(), rival), variant, hidden=hidden, own=own, follows=follows)


def standing(run: Run) -> str:
    figures = {"hull": run.hull, "most": run.most_hull, "score": digits(run.score)}
    return tr("Hull {hull} of {most}. Score {score}.", **figures)


def cards(run: Run) -> list[Refit]:
    """For its latest battle. A hard one has no common card, and a boss gives up its weapon."""
    leg, rng = run.route[-1], run.dice("cards", run.depth, run.route[-1])
    weights = _BETTER if leg.hard or leg.who in BODIES else _USUAL
    pool = (r for r in REFITS.values() if r.sort != "upgrade" and r not in TROPHIES.values())
    drawn = sorted(
        (refit for refit in pool if refit.rarity in weights),
        key=lambda refit: rng.expovariate(weights[refit.rarity]),
    )
    trophy = [TROPHIES[leg.who]] if leg.who in TROPHIES else []
    return [refit for refit in (*trophy, *drawn) if refit not in run.refits][:3]


def prize(run: Run, saved: int | None, title: str, note: str) -> Offer:
    onward = partial(course, saved=saved)
    offered = [offering(each, partial(_taking, run, each, onward)) for each in cards(run)]
    label = tr("Skip, and mend {number}", number=A_SKIP) if run.damage else tr("Skip")
    skip = label, partial(onward, run.mended(A_SKIP))
    room = tr("Perks: room for {number}", number=run.room("perk"))
    return Offer(title, f"{note} {standing(run)} {room}.", offered, run.force.perks, skip=skip)


def _taking(run: Run, new: Refit, onward: Callable[[Run], Course]) -> Offer | Course:
    held = [as_fitted(each, run.refits) for each in run.refits if each.sort == new.sort]
    if len(held) < run.room(new.sort):
        return onward(run.given(new))
    return making_room(
        new, held, tr("It is gone for good."), lambda old: onward(run.given(new, old))
    )


def course(run: Run, saved: int | None) -> Course:
    number = run.depth // LEGS_A_SEA
    places, ways = route.chart(run, number), route.ways_on(run)
    behind = dict(enumerate(reversed(run.route), start=1))
    waypoints = []
    for place in places:
        after = (n for n, to in enumerate(places) if to.depth == place.depth + 1)
        onward = tuple(n for n in after if places[n].leg.row in place.onward)
        take = partial(_going, run, place, saved) if place in ways else None
        sailed = behind.get(run.depth - place.depth) == place.leg
        waypoints.append(_waypoint(run, place)._replace(onward=onward, sailed=sailed, take=take))
    sea = phrases.sea_name(places[0].leg.sea)
    title = tr("{sea}: sea {number} of {most}", sea=sea, number=number + 1, most=SEAS_A_RUN)
    if number >= SEAS_A_RUN or run.former_waves:
        title = tr("{sea}, without end", sea=sea)
    return Course(title, standing(run), places[0].leg.sea, waypoints, run.force)


def _waypoint(run: Run, place: Place) -> Waypoint:
    leg = place.leg
    at = (place.depth % LEGS_A_SEA + 0.5) / LEGS_A_SEA, ((leg.row or 0) + 0.5) / route.ROWS
    if leg.who == PORT:
        about = tr("Mend {number} hull, or upgrade a card.", number=_mending(run, A_REPAIR))
        return Waypoint(at, "", tr("Port"), about)
    rules, rival = route.battle_at(run, place)
    if body := BODIES.get(leg.who):
        about, mended = tr_data(body.summary), _mending(run, AFTER_A_BOSS)
        won = tr("Prize: its weapon or a better card, and {number} hull mended.", number=mended)
    else:
        about = tr(RIVALS[leg.who].story)
        won = tr("Prize: a better card, and more points.") if leg.hard else tr("Prize: a card.")
    return Waypoint(at, leg.who, tr_data(rival.name), about, won, rules, leg.hard)


def _mending(run: Run, usual: int) -> int:
    return usual + run.changes.mending


def after_a_boss(run: Run) -> Run:
    return run.mended(_mending(run, AFTER_A_BOSS))


def _going(run: Run, place: Place, saved: int | None) -> Setup | Offer:
    if place.leg.who != PORT:
        return sailing(run, place, saved)
    run, mended = run._replace(route=(*run.route, place.leg)), _mending(run, A_REPAIR)
    fixed, held = run.mended(mended), {each.id for each in run.refits}
    repair = Offering(
        "plating",
        tr("Repair"),
        tr("Mend {number} hull.", number=mended),
        tr("You would have {hull} of {most}.", hull=fixed.hull, most=fixed.most_hull),
        partial(course, fixed, saved),
    )
    every = run.dice("port", run.depth).sample(list(REFITS.values()), len(REFITS))
    upgrades = [each for each in every if each.improves in held and each.id not in held][:3]
    offered = [offering(each, partial(course, run.given(each), saved)) for each in upgrades]
    note = " ".join([tr("There is time for one thing."), standing(run)])
    return Offer(
        tr("In port"),
        note,
        offered if offered and not run.damage else [repair, *offered],
        run.force.perks,
    )

"""Plays a whole run of Arcade through real sessions, offers and charts."""

from random import Random

from game import modes
from game.modes import arcade
from game.modes.arcade import choices, route
from game.play.ending import Course, Offer
from game.rules.moves import Volley
from tests.campaigner import Follower, play_out
from tests.expert import Expert

WORTH = {
    "depth-charge": 45, "sonar": 30, "air-strike": 30, "homing-torpedo": 30, "raking-fire": 50,
    "rockets": 35, "ship-killer": 40, "spread": 20, "star-shell": 25, "ram": 45, "maelstrom": 50,
    "close-ear": 26, "prisoners": 35, "prize-crew": 86, "breach": 66, "incendiary": 22,
    "crows-nest": 37, "heavy-shells": 14, "early-warning": 64, "drill": 50, "bunkers": 81,
    "range-finder": 31, "plotter": 39, "cross-bearing": 23, "dead-reckoning": 79, "prize-money": 63,
    "follow-through": 55, "decoys": 113, "grudge": 71, "shock": 113, "albion": -50, "otter": 0,
    "depth-charge-ii": 63, "sonar-ii": 30, "air-strike-ii": 43, "homing-torpedo-ii": 7,
    "raking-fire-ii": 36, "rockets-ii": 49, "ship-killer-ii": 20, "spread-ii": 37,
    "ram-ii": 45, "maelstrom-ii": 44, "prize-crew-ii": 75, "crows-nest-ii": 56,
    "heavy-shells-ii": 17, "range-finder-ii": 8, "cross-bearing-ii": 20, "dead-reckoning-ii": 23,
    "decoys-ii": 56, "grudge-ii": 48,
}  # fmt: skip
"""About how many hits a battle each card saves, in hundredths, from `benchmarks.arcade cards`.

That measures a weapon as a second one, so weapons have more here, which falls with each one held.
"""
AN_UPGRADE, A_HULL, A_HARD_BATTLE = 30, 12, 15


class RowByRow(Follower):
    def move(self, game):
        return Volley((game.chart(0).unknown()[0],))


PLAYERS = {
    "rows": lambda seed, habit: RowByRow(seed),
    "follower": lambda seed, habit: Follower(seed),
    "expert": lambda seed, habit: Expert(seed, habit=habit),
}


class Runner:
    """Unless it `chooses`, it takes each card and each way by lot."""

    def __init__(self, who, seed, store, chooses=True):
        self.who, self.seed, self.store, self.chooses = who, seed, store, chooses
        self.rng, self.sessions = Random(seed), []

    def run(self, commander="lion", tier=1):
        """Each battle's session."""
        setup = arcade.new(self.seed, commander, tier)
        while offer := self.fight(setup).ending().offer:
            setup = self.onward(offer)
        return self.sessions

    def fight(self, setup):
        session = modes.start(setup, self.rng, self.store)
        rival = route.RIVALS.get(session.mode.leg.who)
        player = PLAYERS[self.who](self.rng.getrandbits(32), rival.habit if rival else "")
        self.sessions.append(play_out(session, player))
        return session

    def onward(self, choice):
        """As far as the next battle."""
        while isinstance(choice, Offer | Course):
            choice = self.card(choice)() if isinstance(choice, Offer) else self.way(choice).take()
        return choice

    @property
    def standing(self):
        return self.sessions[-1].mode.run_after(self.sessions[-1].game)

    def card(self, offer):
        if not self.chooses:
            return self.rng.choice(offer.cards).take
        if offer.verb:
            return min(
                offer.cards,
                key=lambda card: worth(card.picture) + WORTH.get(card.picture.improves, 0),
            ).take
        best = max(offer.cards, key=self.gain)
        return offer.skip[1] if offer.skip and self.gain(best) < self.a_hull else best.take

    @property
    def a_hull(self):
        """What one is worth: more as it runs short."""
        run = self.standing
        return A_HULL * (run.most_hull / run.hull) ** 1.5 * bool(run.damage)

    def gain(self, card):
        run, refit = self.standing, card.picture
        if isinstance(refit, str):
            return self.a_hull * min(run.damage, choices.A_REPAIR)
        held = sorted(worth(each) for each in run.refits if each.sort == refit.sort)
        if len(held) >= run.room(refit.sort):
            return worth(refit) - held[0]
        return worth(refit) * (0.6 ** len(held) if refit.sort == "weapon" else 1)

    def way(self, course):
        ways = [each for each in course.waypoints if each.take]
        if not self.chooses:
            return self.rng.choice(ways)

        def value(waypoint):
            ahead = (value(course.waypoints[number]) for number in waypoint.onward)
            if not waypoint.rules:
                return 3 * self.a_hull + AN_UPGRADE + 0.8 * max(ahead)
            risk = self.a_hull * (1 + waypoint.hard)
            return A_HARD_BATTLE * waypoint.hard - risk + 0.8 * max(ahead, default=0)

        return max(ways, key=value)


def worth(refit):
    return WORTH.get(refit.id, AN_UPGRADE)

"""Players for a mission. They see what a person would: their chart, their fleet and the guns."""

from random import Random

import numpy as np

from game import modes
from game.ai.odds.named import whereabouts
from game.ai.strikes import aims_of
from game.ai.thinking import finish
from game.modes import campaign
from game.rules import puzzles, weapons
from game.rules.guns import to_cover
from game.rules.moves import Cover, Strike, Volley
from game.rules.side import MAX_CHARGE


def ships_by_number(game):
    return {ship.number: ship for ship in game.rules.force(1).fleet}


def can_cover(game):
    side = game.sides[0]
    coming = to_cover(game.threats) if 0 < side.force.cover <= side.charge else []
    return coming if coming and coming[0].battery.count == 1 else []


class Follower:
    """Follows a hit, and otherwise the latest clue. It fires a weapon where it would a torpedo.

    If it `answers` guns, it goes for the next that would do harm, and covers at the last moment.
    """

    def __init__(self, seed, answers=True):
        self.rng, self.answers = Random(seed), answers

    def place(self, session):
        return session.shuffle()

    def move(self, game):
        side = game.sides[0]
        if self.answers and can_cover(game):
            return Cover()
        cell = self.rng.choice(self.targets(game))
        kept = side.force.cover if self.answers and any(t.harms for t in game.threats) else 0
        chart = side.chart
        chasing = cell in chart.spotted or not chart.hits.isdisjoint(cell.beside())
        across = any(hit.row == cell.row for hit in chart.hits) or not chasing
        for option in self.rng.sample(game.options(0), len(game.options(0))):
            weapon = option.weapon
            suits = weapon.finishes == chasing and weapon.footprint(chart, cell, across)
            if option.ready and suits and side.charge - option.cost >= kept:
                return Strike(weapon, cell, across or not weapon.turns)
        return Volley((cell,))

    def targets(self, game):
        chart, ships = game.chart(0), ships_by_number(game)
        ring = chart.ring(chart.echoes[-1]) if chart.echoes else []
        harmful = [ships[t.battery.ship] for t in game.threats if t.harms and self.answers]
        damaged = [each.ship for each in sorted(chart.named, key=lambda each: min(each.hits))]
        for ship in harmful + damaged:
            smoke, hits = chart.smoke_of(ship), chart.hits_on(ship)
            if cells := [c for c in chart.unknown() if not smoke or smoke.holds(c)]:
                seen = [c for c in cells if c in chart.spotted]
                if hits:
                    return self.onward(hits, cells, ship.path)
                if smoke:
                    return seen or [c for c in cells if c in ring] or cells
        smoke = [c for each in chart.smoke[-1:] for c in chart.unknown() if each.holds(c)]
        beside = self.onward(chart.hits, chart.unknown(), "")
        return sorted(chart.spotted) or beside or ring or smoke or chart.unknown()

    def onward(self, hits, cells, bent):
        beside = [cell for cell in cells if not hits.isdisjoint(cell.beside())]
        in_line = [c for c in beside if any(all(c[n] == hit[n] for hit in hits) for n in (0, 1))]
        return beside if bent else in_line or beside


class Expert:
    """Weighs each move by the odds of each ship, and by what its gun would do if it were left.

    Given a star, it leans towards that.
    """

    def __init__(self, seed, star=None):
        self.rng, self.dice = np.random.default_rng(seed), Random(seed)
        self.star = star.condition if star else ""
        self.goal = star

    def wants(self, game, *conditions):
        return self.star in conditions and not self.goal.met(game)

    def place(self, session):
        """Apart, under the ice, and late in the order of the rival's habit."""
        rules, order = session.rules, session.mode.quirk.order

        def merit(layout):
            cells = [cell for placed in layout for cell in placed.cells]
            near = sum(len(placed.surroundings.intersection(cells)) for placed in layout)
            late = sum(order(rules.board, cell) for cell in cells) if order else 0
            return 2 * len(rules.ice.intersection(cells)) - near + late / 2

        return max((session.shuffle() for _ in range(25)), key=merit)

    def move(self, game):
        side, board = game.sides[0], game.rules.board
        ships, _ = finish(whereabouts(side, game.rules, self.rng))
        cells = list(board)
        open_ = np.array([side.chart.is_open(cell) for cell in cells])
        bare = open_ * np.array([0.45 if cell in side.ice else 1 for cell in cells])
        stakes = [self.stakes(game, each.ship) for each in ships]
        odds = [each.cells * open_ for each in ships]
        worth = sum(p * bare * (each + hold) for p, (each, hold) in zip(odds, stakes, strict=True))
        worth = worth + 0.25 * self.learning(side.chart, sum(odds), open_) - ~open_
        if self.star == "heed" and (side.chart.echoes or side.chart.hits):
            clued = [side.chart.echoes_on(c) or side.chart.hits & {*c.beside()} for c in cells]
            worth += np.array(list(map(bool, clued))) * open_
        best = int(worth.argmax())
        value, move, price = worth[best], Volley((cells[best],)), self.price(game)
        holds = {
            each.ship.number: p[best] * bare[best] for each, p in zip(ships, odds, strict=True)
        }
        for option in filter(lambda option: option.ready, game.options(0)):
            weapon, aims = option.weapon, aims_of(board, option.weapon)
            spare = side.charge - option.cost >= self.reserve(game)
            cost = price * (option.cost + 1) * (1 if spare else 3)
            if not weapon.damages:
                gain, at = self.looking(aims, ships, odds, side.chart)
                doubt = 1 - sum(odds)[best]
                if gain * doubt * value / max(0.2, 1 - doubt) > cost - price:
                    return aims.strikes[at]
                continue
            hits = [self.striking(weapon, aims, each, bare, side.chart) for each in ships]
            gains = sum(
                n * each + p * hold for (n, p, _), (each, hold) in zip(hits, stakes, strict=True)
            )
            if self.wants(game, "weapon-sinkings"):
                gains = gains + 4 * sum(sinks for *_, sinks in hits) - 2
            if self.wants(game, "weapon-hits"):
                gains = gains + sum(n for n, *_ in hits)
            at = int(gains.argmax())
            strike = aims.strikes[at]
            if gains[at] - cost > value and weapon.footprint(
                side.chart, strike.cell, strike.across
            ):
                value, move = gains[at] - cost, strike
                holds = {s.ship.number: p[at] for s, (_, p, _) in zip(ships, hits, strict=True)}
        return Cover() if self.covers(game, holds, price) else move

    def stakes(self, game, ship):
        """What each hit on it is worth, and what it is worth to hit it at all this turn."""
        side, force = game.sides[0], game.rules.force(1)
        left = ship.length - len(side.chart.hits_on(ship))
        each, hold = 1.0, 0.0
        if force.vital:
            last = self.star == "every-limb" and len(side.chart.afloat) > 1
            each = (0.01 if last else 4) if ship.number in force.vital else 1 if force.body else 0.3
        if battery := game.sides[-1].battery(ship.number):
            threat = next((t for t in game.threats if t.battery == battery), None)
            harm = self.harm(game, threat) if threat else 0.6
            each += (0.5 + harm * (battery.count >= left or not battery.gun.steady)) / left
            hold = 0 if battery.gun.steady else 1.2 * harm / battery.count
            if self.wants(game, "silence") and left == 1 and not battery.aim:
                each = hold = 0.02
        return each, hold

    def harm(self, game, threat):
        if not threat.harms:
            return 0
        side, left = game.sides[0], game.sides[0].force.endurance - game.sides[-1].hits
        dear = {
            c for p in game.oceans[0].layout if p.ship.number in side.force.vital for c in p.cells
        }
        harm = threat.hits + len(dear.intersection(threat.on_ships)) + threat.battery.gun.drains
        if not threat.battery.gun.damages:
            return 0.25 * len(threat.on_ships)
        fatal = threat.hits >= left or (dear and dear <= game.chart(1).hits | {*threat.on_ships})
        careful = 2 if self.star in ("damage", "lose", "unharmed") else 1
        return 12 if fatal else harm * careful * (1 + 1 / left)

    def price(self, game):
        """Of a charge, in hits."""
        side = game.sides[0]
        to_hit = sum(side.chart.afloat) - len(side.chart.hits)
        if self.star == "charge" and to_hit < 9:
            return 2
        if side.charge == MAX_CHARGE or to_hit < 4:
            return 0.05
        return 0.3 if self.star in ("damage", "lose", "unharmed", "covers") else 0.2

    def reserve(self, game):
        soon = [t for t in to_cover(game.threats) if t.hits and self.star != "no-cover"]
        return game.sides[0].force.cover - soon[0].battery.count + 1 if soon else 0

    def covers(self, game, holds, price):
        coming = can_cover(game) if self.star != "no-cover" else []
        if self.wants(game, "covers") and 0 < game.sides[0].force.cover <= game.sides[0].charge:
            return bool(to_cover(game.threats))
        risk = sum(
            self.harm(game, t) * (1 - holds.get(t.battery.ship, 0) * (not t.battery.gun.steady))
            for t in coming
        )
        return bool(coming) and risk > price * game.sides[0].force.cover

    def learning(self, chart, odds, open_):
        """A miss tells most where much open water lies within its echo."""
        grid = np.pad((odds * (1 - odds)).reshape(chart.board.rows, -1), 1)
        return (grid[:-2, 1:-1] + grid[2:, 1:-1] + grid[1:-1, :-2] + grid[1:-1, 2:]).ravel() * open_

    def looking(self, aims, ships, odds, chart):
        unseen = np.append([chart.mark(cell) == "." for cell in chart.board], False)
        found = (np.append(sum(odds), 0) * unseen)[aims.cells].sum(axis=1)
        most = 1 if aims.strikes[0].weapon.effect is weapons.listen else 3
        return min(most, found.max()), int(found.argmax())

    def striking(self, weapon, aims, ship, bare, chart):
        """For each aim: the hits to expect on this ship, the chance of any, and of a sinking."""
        hulls = np.pad(ship.hulls * bare, ((0, 0), (0, 1)))
        left = ship.ship.length - len(chart.hits_on(ship.ship))
        hits = hulls[:, aims.cells].sum(axis=2)
        if weapon.effect is weapons.sink:
            hits = (hits == 1) * left
        elif weapon.effect is weapons.follow:
            rows = ship.hulls.reshape(len(hulls), chart.board.rows, -1)
            lines = np.where(
                [strike.across for strike in aims.strikes],
                rows.sum(axis=2)[:, aims.at // chart.board.cols],
                rows.sum(axis=1)[:, aims.at % chart.board.cols],
            )
            along = ship.hulls[:, aims.at] * (lines > 1)
            hits = np.where(along, lines * left / ship.ship.length, hits)
        elif weapon.effect is not weapons.strike_all:  # it stops at one ship, of any that are there
            hits = hits.clip(max=1) * 0.75
        return ship.chances @ hits, ship.chances @ hits.clip(max=1), ship.chances @ (hits >= left)


def reasoned_cells(game, by_fit=True):
    """The ship cells that follow from a puzzle's counts and chart, the longest ship's first."""
    chart = game.chart(0)
    counts = puzzles.counts_of(chart.board, game.target(0).layout)
    solver = puzzles.Solver(chart.board, chart.afloat, counts, by_fit)
    ships, _ = solver.solve(set(chart.spotted), set(chart.misses))

    def hull(cell):
        cells = {cell}
        for _ in range(max(chart.afloat)):
            cells |= {near for each in cells for near in each.beside() if near in ships}
        return -len(cells), min(cells), cell

    return sorted(ships, key=hull)


def play_out(session, player):
    while session.placer is not None:
        session.place(player.place(session))
    game = session.game
    for cell in reasoned_cells(game) if game.rules.puzzle else ():
        session.play(Volley((cell,)))
    while not game.over:
        session.poll() if session.waiting else session.play(player.move(game))
    return session


def play_mission(mission, player, seed, store, fleet=None, harder=False):
    rng = Random(seed)
    return play_out(modes.start(campaign.new(mission, rng, fleet, harder), rng, store), player)

"""Players for a mission. They see what a person would: their chart, their fleet and the guns."""

from random import Random
from types import SimpleNamespace

import numpy as np

from game import modes
from game.ai.arrays import marks
from game.ai.odds.named import whereabouts
from game.ai.strikes import aims_of
from game.ai.thinking import finish
from game.modes import campaign
from game.rules import Cell, gunnery, puzzles, weapons
from game.rules.guns import to_cover
from game.rules.moves import Cover, Strike, Volley
from game.rules.side import MAX_CHARGE

K = SimpleNamespace(
    pierce=1.5,
    drift=0.5,
    ice=0.45,
    learning=0.6,
    look=1.5,
    hit=0.6,
    find=0.6,
    unaimed=0.8,
    rate=6,
    sink=1,
    hold=0.5,
    haste=1,
    dear=1,
    fatal=6,
    low=1,
    price=1,
    keep=0.4,
    end=7,
    cover=0.2,
    edge=1.0,
    near=1.0,
)


def ships_by_number(game):
    return {ship.number: ship for ship in game.rules.force(1).fleet}


def can_cover(game):
    side = game.sides[0]
    coming = to_cover(game.threats) if 0 < side.force.cover <= side.charge else []
    return coming if coming and coming[0].battery.count == 1 else []


def neighbours(by_cell, board):
    """For each cell, the sum over the four beside it."""
    grid = np.pad(by_cell.reshape(board.rows, board.cols), 1)
    return (grid[:-2, 1:-1] + grid[2:, 1:-1] + grid[1:-1, :-2] + grid[1:-1, 2:]).ravel()


class Follower:
    """Follows a hit, and otherwise the latest clue. It fires a weapon where it would a torpedo.

    If it `answers` guns, it goes for the next that would do harm, and at the last moment covers
    against two hits or more.
    """

    def __init__(self, seed, answers=True):
        self.rng, self.answers = Random(seed), answers

    def place(self, session):
        return session.shuffle()

    def move(self, game):
        side = game.sides[0]
        hits = sum(threat.hits for threat in can_cover(game))
        if self.answers and hits >= min(2, side.force.endurance - game.sides[-1].hits) > 0:
            return Cover()
        cell = self.rng.choice(self.targets(game))
        kept = side.force.cover if self.answers and any(t.hits > 1 for t in game.threats) else 0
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
        for ship in sorted(harmful + damaged, key=lambda ship: ship not in damaged):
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

    def __init__(self, seed, star=None, habit=""):
        self.rng, self.dice = np.random.default_rng(seed), Random(seed)
        self.star = star.condition if star else ""
        self.goal, self.habit = star, habit

    def wants(self, game, *conditions):
        return self.star in conditions and not self.goal.met(game)

    def place(self, session):
        """Apart, under the ice, and late in the order of the rival's habit."""
        rules, order = session.rules, session.mode.quirk.order

        def merit(layout):
            cells = [cell for placed in layout for cell in placed.cells]
            near = sum(len(placed.surroundings.intersection(cells)) for placed in layout)
            edge = sum(any(c not in rules.board for c in cell.beside()) for cell in cells)
            late = sum(order(rules.board, cell) for cell in cells) if order else 0
            late *= -1 if self.star == "shells-on-ice" else 1
            return (
                (9 if self.star == "shells-on-ice" else 2) * len(rules.ice.intersection(cells))
                - K.near * near
                + late / 2
                + K.edge * edge
            )

        return max((session.shuffle() for _ in range(25)), key=merit)

    def move(self, game):
        side, cells = game.sides[0], list(game.rules.board)
        ships, _ = finish(whereabouts(side, game.rules, self.rng))
        ships = [self.hunch(game, each, ships) for each in ships]
        open_ = np.array([side.chart.is_open(cell) for cell in cells])
        bare = open_ * np.array([K.ice if cell in side.ice else 1 for cell in cells])
        stakes = [self.stakes(game, each.ship) for each in ships]
        odds = [each.cells * open_ for each in ships]
        worth = sum(
            p * bare * (each + first) for p, (each, first) in zip(odds, stakes, strict=True)
        )
        worth = (
            worth
            + K.learning * neighbours(sum(odds) * (1 - sum(odds)), game.rules.board) * open_
            - ~open_
        )
        if self.star == "heed" and (side.chart.echoes or side.chart.hits):
            clued = [side.chart.echoes_on(c) or side.chart.hits & {*c.beside()} for c in cells]
            worth += 9 * np.array(list(map(bool, clued))) * open_
        if any(
            twist.reach(game.rules.board, cells[0], side.fired + 1) for twist in side.force.twists
        ):
            eager = 9 if self.wants(game, "lightning-hits") else 1
            worth += eager * neighbours(sum(odds), game.rules.board) * open_
        best = int(worth.argmax())
        holds = {
            each.ship.number: p[best] * (cells[best] not in side.ice)
            for each, p in zip(ships, odds, strict=True)
        }
        choices = [(0, Volley((cells[best],))), (self.covering(game, holds), Cover())]
        for option in filter(lambda option: option.ready, game.options(0)):
            weapon, aims = option.weapon, aims_of(game.rules.board, option.weapon)
            if weapon.damages:
                gains = self.gains(game, aims, ships, stakes, bare)
            else:
                gains = K.look * self.looking(aims, odds, side.chart) * (1 - sum(odds)[best])
            strike = aims.strikes[int(gains.argmax())]
            if weapon.footprint(side.chart, strike.cell, strike.across):
                choices.append((gains.max() / option.cost - self.price(game, option.cost), strike))
        return max(choices, key=lambda choice: choice[0])[1]

    def hunch(self, game, ship, ships):
        """It has read the briefing, so it knows how the rival likes to hide."""
        board, chart = game.rules.board, game.chart(0)
        hulls = ship.hulls.reshape(-1, board.rows, board.cols)
        if self.habit == "coast":
            liked = ~hulls[:, 1:-1, 1:-1].any(axis=(1, 2))
        elif self.habit == "lanes":
            lanes = sorted({cell.row for cell in chart.occupied | chart.wrecks})
            liked = (hulls.any(axis=2).sum(axis=1) == 1) * 1.0
            liked *= np.where(hulls[:, lanes].any(axis=(1, 2)), 1, 0.3 * (len(lanes) < 2))
        elif self.habit == "huddle":
            others = sum(each.cells for each in ships if each is not ship) + marks(
                board, chart.wrecks
            )
            liked = (ship.hulls @ neighbours(others, board)).clip(max=1)
        else:
            return ship
        chances = ship.chances * (liked + 1e-6)
        return ship._replace(chances=chances / chances.sum())

    def gains(self, game, aims, ships, stakes, bare):
        weapon, gains = aims.strikes[0].weapon, 0
        for ship, (each, first) in zip(ships, stakes, strict=True):
            hits, any_hit, sinks = self.striking(weapon, aims, ship, bare, game.chart(0))
            gains += hits * each + any_hit * first
            if self.wants(game, "weapon-sinkings"):
                gains += 12 * sinks - hits * each - any_hit * first
            if self.wants(game, "weapon-hits"):
                gains += 3 * hits
        return gains

    def stakes(self, game, ship):
        """What each hit on it is worth, and what more the first of this move is worth."""
        side, force = game.sides[0], game.rules.force(1)
        hits = len(side.chart.hits_on(ship))
        each, first, left = K.hit, 0 if hits else K.find, ship.length - hits
        if ship.number in force.vital:
            if self.star == "every-limb" and len(side.chart.afloat) > 1 and left == 1:
                return -9, 0
            each = 0.3 if self.star == "every-limb" and len(side.chart.afloat) > 1 else 4
        elif force.vital and not force.body:
            each, first = 0.1, 0
        if battery := game.sides[-1].battery(ship.number):
            threat = next((t for t in game.threats if t.battery == battery), None)
            harm = self.harm(game, threat) if threat else K.unaimed
            size = len(battery.gun.shape(side.chart.board, Cell(0, 0), True))
            rate = K.rate * min(5, size) / battery.gun.reload if battery.gun.damages else 0.3
            harm *= K.pierce if battery.gun.pierces else 1
            stoppable = battery.count >= left or not battery.gun.steady
            each += (rate + K.sink * harm * stoppable) / left
            first += 0 if battery.gun.steady else K.hold * harm / battery.count**K.haste
            if threat and not battery.gun.steady and (drift := game.rules.waters.drift):
                moved = game.sides[1].with_battery(battery.delayed(0, drift))
                after = gunnery.threats(moved, game.oceans[0].layout)
                first += K.drift * (
                    threat.hits - sum(t.hits for t in after if t.battery.ship == ship.number)
                )
            if self.wants(game, "silence") and left == 1 and not battery.aim:
                each = first = 0.02
        return each, first

    def harm(self, game, threat):
        if not threat.harms:
            return 0
        side, left = game.sides[0], game.sides[0].force.endurance - game.sides[-1].hits
        dear = {
            c for p in game.oceans[0].layout if p.ship.number in side.force.vital for c in p.cells
        }
        harm = threat.hits + K.dear * len(dear.intersection(threat.on_ships))
        if not threat.battery.gun.damages:
            return 0.25 * len(threat.on_ships)
        harm += 0.3 * side.charge * threat.battery.gun.drains
        fatal = threat.hits >= left or (dear and dear <= game.chart(1).hits | {*threat.on_ships})
        return K.fatal if fatal else harm * (1 + K.low / left)

    def price(self, game, cost):
        """Of a charge, for a weapon."""
        side = game.sides[0]
        to_hit = sum(side.chart.afloat) - len(side.chart.hits)
        if self.star == "charge" and to_hit < 9:
            return 9
        if side.charge == MAX_CHARGE:
            return K.price / 2
        soon = to_cover(game.threats) if self.star != "no-cover" else []
        needed = soon and side.charge - cost + (soon[0].battery.count - 1) / 2 < side.force.cover
        risk = K.keep * sum(self.harm(game, each) for each in soon) if needed else 0
        return K.price * min(1, to_hit / K.end) + risk

    def covering(self, game, holds):
        """Its gain for each charge, less the price."""
        side, coming = game.sides[0], can_cover(game) if self.star != "no-cover" else []
        if self.wants(game, "covers") and 0 < side.force.cover <= side.charge:
            return 9 if to_cover(game.threats) else -1
        risk = sum(
            self.harm(game, t) * (1 - holds.get(t.battery.ship, 0) * (not t.battery.gun.steady))
            for t in coming
        )
        to_hit = sum(side.chart.afloat) - len(side.chart.hits)
        price = K.cover * min(1, to_hit / K.end) * (0.5 if self.star == "damage" else 1)
        return risk / side.force.cover - price if coming else -1

    def looking(self, aims, odds, chart):
        unseen = np.append([chart.mark(cell) == "." for cell in chart.board], False)
        found = (np.append(sum(odds), 0) * unseen)[aims.cells].sum(axis=1)
        return found.clip(max=1 if aims.strikes[0].weapon.effect is weapons.listen else 2.5)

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

"""The best play that we have against guns. It knows only what a person at the screen would.

All its values are in hits taken. The constants were tuned on seeds that the benchmarks do not use.
"""

import numpy as np

from game.ai.arrays import marks
from game.ai.odds.named import whereabouts
from game.ai.strikes import aims_of
from game.rules import Cell, gunnery, weapons
from game.rules.content.armoury import UPGRADED
from game.rules.guns import to_cover
from game.rules.moves import Cover, Volley
from game.rules.side import MAX_CHARGE
from game.rules.thinking import finish
from game.rules.twists import FIND_CHARGE
from tests.campaigner import can_cover, escorted

A_HIT, A_FIND, A_LOOK, AN_ECHO = 1.2, 0.6, 1.5, 0.6
A_GUN, A_HOLD, UNAIMED, FATAL = 6, 0.8, 0.8, 6
ON_ICE, A_LANCE, A_DRIFT = 0.45, 1.5, 0.5
WEAPON_PRICE, COVER_PRICE, KEEPING = 0.9, 0.7, 0.6
A_SINKING = 0.3
A_FORFEIT, AN_ADVANCE = 2, 4  # a find's charge: lost to a weapon, and had when it is needed
ENDGAME = 7  # with fewer cells left to hit, there is less and less to save for


def neighbours(by_cell, board):
    """For each cell, the sum over the four beside it."""
    grid = np.pad(by_cell.reshape(board.rows, board.cols), 1)
    return (grid[:-2, 1:-1] + grid[2:, 1:-1] + grid[1:-1, :-2] + grid[1:-1, 2:]).ravel()


class Expert:
    """Weighs each move by the odds of each ship, and by what its gun would do if it were left.

    Given a `star` it leans towards that, and given the rival's `habit` it takes the hint.
    """

    def __init__(self, seed, star=None, habit=""):
        self.rng, self.star, self.habit = np.random.default_rng(seed), star, habit
        self.aim = star.condition if star else ""

    def wants(self, game, condition):
        return self.aim == condition and not self.star.met(game)

    def place(self, session):
        """Apart, by the edge, under the ice, and late in the order of the rival's habit."""
        rules, order = session.rules, session.mode.quirk.order

        def merit(layout):
            cells = [cell for placed in layout for cell in placed.cells]
            near = sum(len(placed.surroundings.intersection(cells)) for placed in layout)
            edge = sum(any(c not in rules.board for c in cell.beside()) for cell in cells)
            late = sum(order(rules.board, cell) for cell in cells) if order else 0
            sheltered = len(rules.ice.intersection(cells))
            return (20 if self.aim == "under-ice" else 2) * sheltered - near + edge + late / 2

        return max(
            (session.shuffle() for _ in range(1500 if self.aim == "under-ice" else 25)), key=merit
        )

    def move(self, game):
        side, board = game.sides[0], game.rules.board
        ships, _ = finish(whereabouts(side, game.rules, self.rng))
        ships = [self.hunch(game, each, ships) for each in ships]
        stakes = [self.stakes(game, each.ship) for each in ships]
        open_ = marks(board, frozenset(side.chart.unknown()))
        bare = open_ * np.where(marks(board, side.ice), ON_ICE, 1)
        odds = sum(each.cells for each in ships) * open_
        worth = sum(each.cells * bare * sum(at) for each, at in zip(ships, stakes, strict=True))
        if side.charge < side.force.cover and to_cover(game.threats):
            worth += AN_ADVANCE * sum(s.cells * bare for s in ships if is_unfound(game, s.ship))
        best = int(np.where(open_, worth + self.besides(game, odds), -np.inf).argmax())
        holds = {each.ship.number: each.cells[best] * (bare[best] == 1) for each in ships}
        choices = [(0, Volley((list(board)[best],))), (self.covering(game, holds), Cover())]
        for option in filter(lambda option: option.ready, game.options(0)):
            aims = aims_of(board, option.weapon)
            if option.weapon.damages:
                soft = bare * ~marks(board, side.chart.plated)
                gains = self.gains(game, aims, ships, stakes, soft)
            else:
                gains = A_LOOK * finds(aims, odds, side.chart) * (1 - odds[best])
            strike = aims.strikes[int(gains.argmax())]
            if option.weapon.footprint(side.chart, strike.cell, strike.across):
                profit = gains.max() / max(1, option.cost) - self.price(game, option.cost)
                choices.append((profit, strike))
        return max(choices, key=lambda choice: choice[0])[1]

    def besides(self, game, odds):
        """What a torpedo at each cell is worth, apart from a hit there."""
        side, chart, board = game.sides[0], game.chart(0), game.rules.board
        worth = AN_ECHO * neighbours(odds * (1 - odds), board)
        if self.wants(game, "rings"):  # it must miss first, to have a ring at all
            worth += [9 * bool(chart.echoes_on(c)) for c in board] if chart.echoes else -9 * odds
        if any(twist.reach(board, Cell(0, 0), side.fired + 1) for twist in side.force.twists):
            worth += (9 if self.wants(game, "lightning-hits") else 1) * neighbours(odds, board)
        return worth

    def hunch(self, game, ship, ships):
        board, chart = game.rules.board, game.chart(0)
        hulls = ship.hulls.reshape(-1, board.rows, board.cols)
        if self.habit == "coast":
            liked = ~hulls[:, 1:-1, 1:-1].any(axis=(1, 2))
        elif self.habit == "lanes":
            lanes = sorted({cell.row for cell in chart.occupied | chart.wrecks})
            liked = np.where(hulls[:, lanes].any(axis=(1, 2)), 1, 0.3 * (len(lanes) < 2))
            liked *= hulls.any(axis=2).sum(axis=1) == 1
        elif self.habit == "huddle":
            others = sum(
                (s.cells for s in ships if s is not ship), 1.0 * marks(board, chart.wrecks)
            )
            liked = (ship.hulls @ neighbours(others, board)).clip(max=1)
        else:
            return ship
        chances = ship.chances * (liked + 1e-6)
        return ship._replace(chances=chances / chances.sum())

    def stakes(self, game, ship):
        """What each hit on it is worth, and what more the first of this move is worth."""
        side, force = game.sides[0], game.rules.force(1)
        hits = len(side.chart.hits_on(ship))
        each, first, left = A_HIT, 0 if hits else A_FIND, ship.length - hits
        if ship.number in force.vital:
            if self.aim == "every-limb" and len(side.chart.afloat) > 1:
                return -9, 0
            each = 4
        elif force.vital and not force.body:
            each, first = 0.1, 0
        if not (battery := game.sides[-1].battery(ship.number)):
            return each, first
        if self.wants(game, "silence") and left == 1 and not battery.aim:
            return 0.02, 0.02
        gun, threat = battery.gun, next((t for t in game.threats if t.battery == battery), None)
        harm = (self.harm(game, threat) if threat else UNAIMED) * (A_LANCE if gun.pierces else 1)
        size = min(5, len(gun.shape(side.chart.board, Cell(0, 0), True)))
        each += (A_GUN * size / gun.reload if gun.damages else 0.3) / left
        if battery.count >= left or not gun.steady:
            each += harm / left
        if not gun.steady:
            first += A_HOLD * harm / battery.count + A_DRIFT * blown_off(game, threat)
        return each, first

    def harm(self, game, threat):
        side, gun, dear = game.sides[0], threat.battery.gun, escorted(game)
        if not (threat.harms and gun.damages):
            return 0.25 * len(threat.on_ships) * threat.harms
        left = side.force.endurance - game.sides[-1].hits
        if threat.hits >= left or (dear and dear <= game.chart(1).hits | {*threat.on_ships}):
            return FATAL
        harm = threat.hits + len(dear.intersection(threat.on_ships))
        return (harm + 0.3 * side.charge * gun.drains) * (1 + 1 / left)

    def gains(self, game, aims, ships, stakes, bare):
        expected = [strikes(aims, ship, bare, game.chart(0)) for ship in ships]
        gains, share = 0, share_of(aims, [hits for hits, _, _ in expected])
        for ship, (each, _), outcome in zip(ships, stakes, expected, strict=True):
            hits, any_hit, sinks = (figure * share for figure in outcome)
            first = A_FIND - self.forfeit(game) if is_unfound(game, ship.ship) else 0
            if self.wants(game, "weapon-sinkings"):
                gains += 12 * sinks
            else:
                gains += hits * (each + 3 * self.wants(game, "weapon-hits")) + any_hit * first
                gains += A_SINKING * sinks * each
        return gains

    def forfeit(self, game):
        """What is lost by hitting a ship first with a weapon."""
        if self.wants(game, "finds"):
            return 50
        paid = any(perk.id == "prize-money" for perk in game.rules.force().perks)
        return A_FORFEIT * time_left(game) ** 2 * (1 / 3 if paid else 1)

    def price(self, game, cost):
        """Of a charge, for a weapon. It is more if the weapon would leave too few to cover."""
        side = game.sides[0]
        if self.aim == "no-weapons":
            return 99
        if side.charge > MAX_CHARGE - FIND_CHARGE:
            return WEAPON_PRICE / 2
        soon = [
            t
            for t in game.threats
            if t.hits and not t.battery.gun.pierces and self.aim != "no-cover"
        ]
        risk = 0
        for number, threat in enumerate(sorted(soon, key=lambda t: (t.battery.count, -t.hits)), 1):
            purse = side.charge + (threat.battery.count - 1)
            if purse - cost < number * side.force.cover <= purse:
                risk += KEEPING * self.harm(game, threat) / cost
        return WEAPON_PRICE * time_left(game) + risk

    def covering(self, game, holds):
        """Its gain for each charge, less the price."""
        side, coming = game.sides[0], can_cover(game)
        if self.wants(game, "covers") and 0 < side.force.cover <= side.charge:
            return 9 if to_cover(game.threats) else -1
        if self.aim == "no-cover":
            return -1
        held = (holds.get(t.battery.ship, 0) * (not t.battery.gun.steady) for t in coming)
        risk = sum(
            self.harm(game, t) * (1 - chance) for t, chance in zip(coming, held, strict=True)
        )
        price = COVER_PRICE * time_left(game) * (0.3 if self.aim in ("damage", "lose") else 1)
        return risk / side.force.cover - price if coming else -1


def is_unfound(game, ship):
    return not game.chart(0).hits_on(ship)


def time_left(game):
    chart = game.chart(0)
    return min(1, (sum(chart.afloat) - len(chart.hits)) / ENDGAME)


def blown_off(game, threat):
    """How many hits fewer it would make, once a hit on its ship has moved its aim."""
    if not threat:
        return 0
    moved = threat.battery.delayed(0, game.rules.waters.drift)
    after = gunnery.threats(game.sides[1].with_battery(moved), game.oceans[0].layout)
    return threat.hits - sum(each.hits for each in after if each.battery == moved)


def finds(aims, odds, chart):
    """For each aim of a weapon that only looks: the ship cells to expect, as far as they help."""
    unseen = np.append(odds * ~marks(chart.board, chart.spotted), 0)
    most = 1 if aims.strikes[0].weapon.effect is weapons.listen else 2.5
    return unseen[aims.cells].sum(axis=1).clip(max=most)


def strikes(aims, ship, bare, chart):
    """For each aim: the hits to expect on this ship, the chance of any, and of a sinking."""
    effect, cols = aims.strikes[0].weapon.effect, chart.board.cols
    left = ship.ship.length - len(chart.hits_on(ship.ship))
    hits = np.pad(ship.hulls * bare, ((0, 0), (0, 1)))[:, aims.cells].sum(axis=2)
    if effect is weapons.sink:
        hits = (hits == 1) * left
    elif effect is weapons.follow:
        grids = ship.hulls.reshape(len(ship.hulls), -1, cols)
        rows, columns = grids.sum(axis=2)[:, aims.at // cols], grids.sum(axis=1)[:, aims.at % cols]
        lines = np.where([strike.across for strike in aims.strikes], rows, columns)
        hits = np.where(ship.hulls[:, aims.at] * (lines > 1), lines * left / ship.ship.length, hits)
    else:
        hits = hits.clip(max=most_hits(aims))
    return ship.chances @ hits, ship.chances @ hits.clip(max=1), ship.chances @ (hits >= left)


def most_hits(aims):
    weapon = aims.strikes[0].weapon
    if weapon.effect is weapons.strike_all or weapon.finishes:
        return 99
    return 2 if weapon.id.endswith(UPGRADED) else 1


def share_of(aims, hits):
    """A weapon that stops at a hit has only so many to share among the ships in its reach."""
    return np.minimum(1, most_hits(aims) / (sum(hits) + 1e-9))

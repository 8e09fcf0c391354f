"""Plays a mission through a real session, as a casual player would or as any other does."""

from random import Random

from game import modes
from game.modes import campaign
from game.play.puzzles.sheet import Sheet
from game.rules.guns import to_cover
from game.rules.moves import Cover, Strike, Volley
from game.rules.puzzles.solving import fitted


def ships_by_number(game):
    return {ship.number: ship for ship in game.rules.force(1).fleet}


def escorted(game):
    vital = game.rules.force(0).vital
    return {
        c for placed in game.oceans[0].layout if placed.ship.number in vital for c in placed.cells
    }


def can_cover(game):
    side = game.sides[0]
    coming = to_cover(game.threats) if 0 < side.force.cover <= side.charge else None
    return [coming] if coming and coming.battery.count == 1 else []


class Follower:
    """Follows a hit, and otherwise the latest clue. Its weapons finish what it has found.

    If it `answers` guns, it goes for the next that would do harm, and at the last moment covers
    against two hits or more, or any on a ship that it escorts.
    """

    def __init__(self, seed, answers=True):
        self.rng, self.answers = Random(seed), answers

    def place(self, session):
        return session.shuffle()

    def move(self, game):
        side = game.sides[0]
        cells = [cell for threat in can_cover(game) if threat.hits for cell in threat.on_ships]
        hits = len(cells) + len(escorted(game).intersection(cells))
        if self.answers and hits >= min(2, side.force.endurance - game.sides[-1].hits) > 0:
            return Cover()
        cell = self.rng.choice(self.targets(game))
        kept = side.force.cover if self.answers and any(t.hits > 1 for t in game.threats) else 0
        chart = side.chart
        hit = next((near for near in cell.beside() if near in chart.hits), None)
        aim, across = hit or cell, not hit or hit.row == cell.row
        for option in self.rng.sample(game.options(0), len(game.options(0))):
            weapon = option.weapon
            at = aim if cell in weapon.footprint(chart, aim, across) else cell
            suits = weapon.damages == bool(hit) and cell in weapon.footprint(chart, at, across)
            if option.ready and suits and side.charge - option.cost >= kept:
                return Strike(weapon, at, across or not weapon.turns)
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


def play_out(session, player):
    while session.placer is not None:
        session.place(player.place(session))
    game = session.game
    if game.rules.puzzle:
        sheet = Sheet(session)
        sheet.write(fitted(sheet.puzzle, sheet.marks))
        assert sheet.solved
        sheet.fire()
    while not game.over:
        session.poll() if session.waiting else session.play(player.move(game))
    return session


def play_mission(mission, player, seed, store, fleet=None, harder=False):
    rng = Random(seed)
    return play_out(modes.start(campaign.new(mission, rng, fleet, harder), rng, store), player)

"""The commanders' part in one game: the charge that each side has, and what it can spend it on."""

from collections.abc import Sequence

from game.rules.content.commanders import MAX_CHARGE, SECOND_PLAYERS_CHARGE, Ability, Orders
from game.rules.content.weapons import Weapon
from game.rules.ocean import Guard
from game.rules.refusals import IllegalMove, Reason
from game.rules.ships import Fleet, Layout, Ship


class Command:
    """`lost` is the wrecks of a player's own fleet."""

    def __init__(self, fleets: list[Fleet], orders: Sequence[Orders | None], first: int) -> None:
        self.fleets = fleets
        self.orders = [each or Orders() for each in orders or (None, None)]
        self._charges = [SECOND_PLAYERS_CHARGE * (player != first) for player in (0, 1)]

    @property
    def charges(self) -> tuple[int, ...]:
        return tuple(self._charges)

    def ship(self, player: int, ability: Ability) -> Ship:
        """The one that carries it."""
        return ability.ship(self.fleets[player])

    def guard(self, player: int) -> Guard | None:
        commander, cells = self.orders[player].commander, self.orders[player].defended
        if (defence := commander.defence) and (ability := commander.ability(defence)):
            return Guard(cells, defence.answer, self.ship(player, ability))
        return None

    def abilities(self, player: int, lost: Layout) -> list[Ability]:
        """Those that are still afloat."""
        sunk, commander = {wreck.ship for wreck in lost}, self.orders[player].commander
        return [each for each in commander.abilities if self.ship(player, each) not in sunk]

    def ability(self, player: int, weapon: Weapon) -> Ability:
        """Raises IllegalMove."""
        if ability := self.orders[player].commander.ability(weapon):
            return ability
        raise IllegalMove(Reason.NO_SUCH_WEAPON)

    def check(self, player: int, weapon: Weapon, lost: Layout) -> None:
        ability, charge = self.ability(player, weapon), self._charges[player]
        if ability not in self.abilities(player, lost):
            raise IllegalMove(Reason.ABILITY_LOST, ship=self.ship(player, ability))
        if ability.cost > charge:
            raise IllegalMove(Reason.NOT_ENOUGH_CHARGE, cost=ability.cost, charge=charge)

    def fired(self, player: int, weapon: Weapon | None) -> None:
        self._add(player, -self.ability(player, weapon).cost if weapon else 1)

    def struck(self, player: int) -> None:
        """A hit charges the side that takes it, which lets the loser come back."""
        self._add(1 - player, 1)

    def _add(self, player: int, amount: int) -> None:
        self._charges[player] = min(MAX_CHARGE, self._charges[player] + amount)

"""The player's own fleet: the refits that it has won, which are aboard, and what stars buy."""

from random import Random

from game.modes.campaign.voyage import Voyage
from game.play.refits import room_for
from game.rules.content.refits import FIRST_WEAPON, REFITS, TROPHIES, Refit
from game.rules.force import Force
from game.rules.refitting import force_of
from game.store import Store

PRICES = 4, 8, 12
"""In stars, of the first, second and third of each thing that is for sale."""
_FIRST_BERTHS = 2
_FIRST_OFFERS = (  # they need nothing not yet taught, and none reads an echo for the player
    ("breach", "crows-nest", "prisoners"),
    ("heavy-shells", "early-warning", "prisoners", "crows-nest"),
    ("drill", "decoys", "range-finder", "otter", "cross-bearing"),
)
_SHELVES = ("weapon",), ("perk",), ("hull", "upgrade")
_ORDER = "refit_order"


class Harbour:
    """All that it knows follows from the awards, so it is saved with the move that wins them.

    Raises FileError if a mission cannot be read.
    """

    def __init__(self, store: Store) -> None:
        self._store, self.voyage = store, Voyage(store)
        self._read()

    def _read(self) -> None:
        self._awards = self._store.awards()
        taken = sorted(name.split()[1:] for name in self._awards if name.startswith("refit "))
        self._picks = [REFITS[each[-1]] for each in taken if each and each[-1] in REFITS]
        self.owned = list(dict.fromkeys([REFITS[FIRST_WEAPON], *self._picks]))
        known = self._store.settings().get(_ORDER, "").split()
        newest = [each.id for each in reversed(self.owned) if each.id not in known]
        order = [*newest, *known]
        self._wanted = sorted(self.owned, key=lambda refit: order.index(refit.id))

    # What is aboard

    def room(self, sort: str) -> int:
        return room_for(sort, self.owned, _FIRST_BERTHS + self.bought("berth"))

    def _wanted_of(self, sort: str) -> list[Refit]:
        return [each for each in self._wanted if each.sort == sort]

    @property
    def aboard(self) -> list[Refit]:
        return [r for r in self.owned if r in self._wanted_of(r.sort)[: self.room(r.sort)]]

    @property
    def force(self) -> Force:
        return force_of([*self.aboard, *[REFITS["plating"]] * self.bought("plating")])

    def in_the_way_of(self, new: Refit) -> list[Refit]:
        """Nothing if there is room for it, and otherwise all of its sort that are aboard."""
        alike = [each for each in self.aboard if each.sort == new.sort]
        return alike if len(alike) >= self.room(new.sort) else []

    def swap(self, refit: Refit) -> None:
        """Bring it aboard; or send it ashore, if another can have its place."""
        others = [each for each in self._wanted if each != refit]
        self._prefer([*others, refit] if refit in self.aboard else [refit, *others])

    def _prefer(self, order: list[Refit]) -> None:
        self._store.save_settings({_ORDER: " ".join(each.id for each in order)})
        self._read()

    # Refits

    @property
    def owed(self) -> int:
        return self.voyage.refits_earned - self._chosen

    @property
    def _chosen(self) -> int:
        return sum(each not in TROPHIES.values() for each in self._picks)

    @property
    def trophies_owed(self) -> list[Refit]:
        won = (refit for boss, refit in TROPHIES.items() if f"crest {boss}" in self._awards)
        return [each for each in won if each not in self.owned]

    @property
    def offer(self) -> list[Refit]:
        """Nothing, unless a win has yet to be rewarded. It is the same until one is taken."""
        picks = self._chosen
        if self.trophies_owed or self.owed <= 0:
            return self.trophies_owed[:1]
        every = Random(self._store.id).sample(list(REFITS.values()), len(REFITS))
        pool = list(filter(self._may_offer, every))
        if picks < len(_FIRST_OFFERS):
            return [each for each in pool if each.id in _FIRST_OFFERS[picks]][:3]
        shelves = ([each for each in pool if each.sort in sorts] for sorts in _SHELVES)
        unlike = [shelf[picks % len(shelf)] for shelf in shelves if shelf]  # each has its turn
        return list(dict.fromkeys([*unlike, *pool]))[:3]

    def _may_offer(self, refit: Refit) -> bool:
        if refit in self.owned or refit in TROPHIES.values():
            return False
        if refit.sort == "weapon":  # with one a turn, a heap of them would be no prize
            chosen = (r for r in self.owned if r.sort == "weapon" and r not in TROPHIES.values())
            return len(list(chosen)) < self.room("weapon")
        if refit.sort == "upgrade":
            return REFITS.get(refit.improves) in self.owned
        return True

    def take(self, refit: Refit, ashore: Refit | None = None) -> None:
        """If there is no room, what goes `ashore` may be the new one itself."""
        if ashore:
            self._prefer([*(each for each in (refit, *self._wanted) if each != ashore), ashore])
        self._store.award([f"refit {len(self._picks):02} {refit.id}"])
        self._read()

    # Stars

    def bought(self, thing: str) -> int:
        """Of `berth` or `plating`."""
        return sum(f"bought {thing} {price}" in self._awards for price in PRICES)

    def price(self, thing: str) -> int | None:
        """None once it is sold out."""
        return next(iter(PRICES[self.bought(thing) :]), None)

    @property
    def purse(self) -> int:
        """Stars that are spent still show on the chart, and count towards a rank."""
        spent = sum(sum(PRICES[: self.bought(thing)]) for thing in ("berth", "plating"))
        return sum(name.startswith("star ") for name in self._awards) - spent

    def can_buy(self, thing: str) -> bool:
        price = self.price(thing)
        return price is not None and price <= self.purse

    def buy(self, thing: str) -> None:
        if self.can_buy(thing):
            self._store.award([f"bought {thing} {self.price(thing)}"])
            self._read()

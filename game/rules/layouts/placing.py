"""What makes a layout legal."""

from functools import partial

from game.rules.refusals import IllegalPlacement, Reason
from game.rules.rule_sets import Rules
from game.rules.ships import Layout, Placement


def obstacle(rules: Rules, layout: Layout, new: Placement) -> IllegalPlacement | None:
    """Why `new` cannot join `layout`, or None if it can."""
    refuse = partial(IllegalPlacement, ship=new.ship)
    if any(placed.ship == new.ship for placed in layout):
        return refuse(Reason.ALREADY_PLACED)
    if not all(cell in rules.board for cell in new.cells):
        return refuse(Reason.OFF_BOARD)
    if not rules.board.islands.isdisjoint(new.cells):
        return refuse(Reason.AGROUND)
    for placed in layout:
        if not set(new.cells).isdisjoint(placed.cells):
            return refuse(Reason.OVERLAPS, other=placed.ship)
    for placed in () if rules.touching else layout:
        if not new.surroundings.isdisjoint(placed.cells):
            return refuse(Reason.TOUCHES, other=placed.ship)
    return None


def place(rules: Rules, layout: Layout, new: Placement) -> Layout:
    """`layout` with one more ship. Raises IllegalPlacement."""
    if refusal := obstacle(rules, layout, new):
        raise refusal
    return (*layout, new)


def check_layout(rules: Rules, layout: Layout, player: int = 0) -> None:
    """Raise IllegalPlacement unless this player may start a game with `layout`."""
    fleet = rules.force(player).fleet
    for count, placed in enumerate(layout):
        if placed.ship not in fleet:
            raise IllegalPlacement(Reason.NOT_IN_FLEET, ship=placed.ship)
        place(rules, layout[:count], placed)
    if len(layout) < len(fleet) and not rules.drill:
        raise IllegalPlacement(Reason.SHIPS_MISSING)

"""What makes a layout legal."""

from game.rules.modes import Mode
from game.rules.ships import Layout, Placement


class IllegalPlacement(ValueError):
    """A ship cannot go there. The message is the sentence to show."""


def obstacle(mode: Mode, layout: Layout, new: Placement) -> str | None:
    """Why `new` cannot join `layout`, or None if it can."""
    if new.ship not in mode.fleet:
        return "it is not in the fleet"
    if any(placed.ship == new.ship for placed in layout):
        return "it is already placed"
    if not all(cell in mode.board for cell in new.cells):
        return "part of it would be off the board"
    if not mode.islands.isdisjoint(new.cells):
        return "it would run aground"
    for placed in layout:
        if not set(new.cells).isdisjoint(placed.cells):
            return f"it would overlap the {placed.ship.name}"
    if not mode.touching:
        for placed in layout:
            if not new.surroundings.isdisjoint(placed.cells):
                return f"it would touch the {placed.ship.name}"
    return None


def place(mode: Mode, layout: Layout, new: Placement) -> Layout:
    """`layout` with one more ship. Raises IllegalPlacement."""
    if reason := obstacle(mode, layout, new):
        raise IllegalPlacement(f"Cannot place the {new.ship.name}: {reason}.")
    return (*layout, new)


def check_layout(mode: Mode, layout: Layout) -> None:
    """Raise IllegalPlacement unless a game of `mode` may start with `layout`."""
    for count, placed in enumerate(layout):
        place(mode, layout[:count], placed)
    if len(layout) < len(mode.fleet) and not mode.drill:
        raise IllegalPlacement("Every ship must be placed.")

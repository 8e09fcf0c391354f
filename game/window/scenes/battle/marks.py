"""What a mark on the board means, for a player who points at it."""

from game.rules import Cell
from game.rules.side import Side
from game.words import phrases
from game.words.language import tr, tr_count


def about(side: Side, cell: Cell) -> str:
    """Nothing, for plain open water."""
    chart = side.chart
    if echo := next((each for each in chart.echoes if each.cell == cell), None):
        return tr_count(
            "This echo found a ship in the {count} lit cell.",
            "This echo found a ship in one of the {count} lit cells.",
            len(chart.ring(echo)),
        )
    echoes = sorted(chart.echoes_on(cell), key=lambda echo: len(chart.ring(echo)))
    if len(echoes) > 1 and len(chart.ring(echoes[0])) > 1:
        return tr("Rings cross here. That makes a ship likelier, but not certain.")
    if echoes:
        return tr_count(
            "The {count} cell left on this ring must hold a ship.",
            "A ship is in one of the {count} cells of this ring.",
            len(chart.ring(echoes[0])),
        )
    if wreck := next((each for each in side.sunk if cell in each.cells), None):
        return phrases.lost(wreck.ship)
    if smokes := [each for each in chart.smoke if each.holds(cell) and chart.mark(cell) == "."]:
        return tr(
            "The whole of the {ship} lies within this smoke.",
            ship=phrases.ship_name(smokes[-1].ship),
        )
    if cell in side.ice and chart.is_open(cell):
        return tr("Ice. A ship under it takes one more shot.")
    if cell in side.mines:
        return tr("A mine, which has gone off.")
    if cell in side.splashes and chart.echo:
        return tr("A miss. It has nothing more to tell.")
    if cell in side.splashes:
        return tr("A miss.")
    return {
        "O": tr("Dark water holds no ship."),
        "X": tr("A hit, on a ship that is still afloat."),
        "+": tr("A ship is here, not yet hit."),
        "^": tr("Nothing here can be hit."),
    }.get(chart.mark(cell), "")

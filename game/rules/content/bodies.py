"""The four bosses. A body's limbs are listed as they are numbered, after its weak point."""

from game.rules.board import Cell
from game.rules.bodies import Body, Part, Phase
from game.rules.content.guns import GUNS

_ALL = (
    Body(
        "barracuda",
        "The Barracuda",
        "Cut its tail and both fins, and its jaws lie open.",
        Part("Jaws", "RR", GUNS["bite"], 2),
        Cell(1, -1),
        (
            Part("Tail", "RDRR", GUNS["cannon"], 7, "top"),
            Part("Left fin", "RRD", GUNS["cannon"], 3, "left"),
            Part("Right fin", "RRD", GUNS["cannon"], 3, "right"),
        ),
        (
            Phase(1, "Frenzy", "It scents another ship, and bites harder.", GUNS["frenzy"]),
            Phase(3, "Jaws open", "Only torpedoes can pierce the lit cells."),
        ),
        south=2,
    ),
    Body(
        "owl",
        "The Owl",
        "Cut three of its limbs, and it cannot guard its heart.",
        Part("Heart", "R", GUNS["glare"], 1),
        None,
        (
            Part("Left wing", "RRDD", GUNS["wingbeat"], 3, "left"),
            Part("Right wing", "RRDD", GUNS["wingbeat"], 7, "right"),
            Part("Talon", "RDR", GUNS["claw"], 4, "bottom"),
            Part("Talon", "RDR", GUNS["claw"], 7, "bottom"),
        ),
        (
            Phase(1, "It stoops", "It has seen enough, and falls on your fleet.", GUNS["stoop"]),
            Phase(3, "Wings down", "Its heart is somewhere in its body. Search it with torpedoes."),
        ),
    ),
    Body(
        "walrus",
        "The Walrus",
        "Cut all four of its limbs, and its hide lies open.",
        Part("Soft spot", "R", GUNS["turret"], 1),
        None,
        (
            Part("Tusk", "RRRD", GUNS["gore"], 4, "bottom"),
            Part("Tusk", "RRRD", GUNS["gore"], 4, "bottom"),
            Part("Left flipper", "RDR", GUNS["cannon"], 3, "left"),
            Part("Right flipper", "RDR", GUNS["cannon"], 3, "right"),
        ),
        (
            Phase(1, "The ice breaks", "Nothing is sheltered now.", GUNS["stampede"], thaws=True),
            Phase(4, "Winded", "Its hide has one soft spot. Search it with torpedoes."),
        ),
        south=-2,
    ),
    Body(
        "kraken",
        "The Kraken",
        "Its arms rise anywhere. Cut four, and its eye must open.",
        Part("Eye", "RR", GUNS["glare"], 1),
        Cell(0, -1),
        (
            Part("Arm", "RRDR", GUNS["grip"], 2),
            Part("Arm", "RRDD", GUNS["grip"], 3),
            Part("Arm", "RDRD", GUNS["grip"], 5),
            Part("Arm", "RRRD", GUNS["grip"], 6),
            Part("Arm", "RDDR", GUNS["grip"], 8),
        ),
        (
            Phase(1, "Maelstrom", "The whole sea begins to turn.", GUNS["whirlpool"]),
            Phase(
                4, "The eye opens", "Hold on through the maelstrom, and pierce it with torpedoes."
            ),
        ),
    ),
)
BODIES = {body.id: body for body in _ALL}

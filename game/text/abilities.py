"""Commanders in the terminal."""

from game.modes import Kind
from game.rules import Game
from game.rules.command import Command
from game.rules.content.commanders import Defence
from game.rules.content.weapons import WEAPONS_BY_ID, Weapon
from game.rules.moves import Strike
from game.rules.refusals import IllegalMove
from game.words import commanders
from game.words.notation import MalformedTarget
from game.words.refusals import explain

_WAYS = {"across": True, "h": True, "down": False, "v": False}

ADVICE = (
    "A plain target is a torpedo. For an ability, put its first word in front, like 'sonar B7'.\n"
    "One that strikes a line goes across, unless you add 'down'."
)


def introduce(game: Game, command: Command) -> str:
    lines = []
    for whose, orders in zip(("Your", "Their"), command.orders, strict=True):
        lines.append(f"{whose} commander is {commanders.commander_name(orders.commander)}.")
        for ability in orders.commander.abilities:
            name, ship = commanders.tool_name(ability.tool), ability.ship(game.rules.fleet)
            lines.append(f"  {name} ({ship.name}): {commanders.tool_summary(ability.tool)}")
    return "\n".join([*lines, commanders.charging()])


def charges(game: Game, command: Command) -> str:
    """Each side's, and what it has left to spend it on."""
    lines = []
    for player, whose in enumerate(("Your", "Their")):
        left = [
            commanders.tool_name(each.tool).lower()
            + ("" if isinstance(each.tool, Defence) else f" {each.cost}")
            for each in command.abilities(player, lost=game.sides[1 - player].sunk)
        ]
        abilities = ", ".join(left) or "no abilities left"
        lines.append(f"{whose} charge: {command.charges[player]} ({abilities})")
    return "\n".join(lines)


def named_in(answer: str) -> Weapon | None:
    word = answer.lower().replace("-", " ").split()[:1]
    return next((each for id, each in WEAPONS_BY_ID.items() if id.split("-")[:1] == word), None)


def read_strike(kind: Kind, game: Game, weapon: Weapon, answer: str) -> Strike | None:
    """None, once it has said why not."""
    name = {*weapon.id.split("-"), *commanders.tool_name(weapon).lower().split(), weapon.id}
    words = [word for word in answer.lower().split() if word not in name]
    across = _WAYS[words.pop()] if words[1:] and words[-1] in _WAYS else True
    try:
        game.check_weapon(game.turn, weapon)
        cell = kind.notation.parse(" ".join(words), game.rules.board)
        game.check(strike := Strike(weapon, cell, across or not weapon.turns))
    except (MalformedTarget, IllegalMove) as error:
        print(explain(error))
        return None
    return strike

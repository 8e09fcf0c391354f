"""Commanders in the terminal."""

from game.play.mode import Mode
from game.rules import Game
from game.rules.content.armoury import WEAPONS
from game.rules.moves import Strike
from game.rules.refusals import IllegalMove
from game.rules.weapons import Defence, Weapon
from game.words import phrases
from game.words.notation import MalformedTarget
from game.words.refusals import explain

_WAYS = {"across": True, "h": True, "down": False, "v": False}

ADVICE = (
    "A plain target is a torpedo. For an ability, put its first word in front, like 'sonar B7'.\n"
    "One that strikes a line goes across, unless you add 'down'."
)


def introduce(game: Game) -> str:
    lines = []
    for player, whose in enumerate(("Your", "Their")):
        if commander := game.rules.force(player).commander:
            lines.append(f"{whose} commander is {commander.name}.")
        for weapon, _, ship, *_ in game.options(player):
            source = ship.name if ship else "once another is lost"
            lines.append(f"  {weapon.name} ({source}): {weapon.summary}")
    return "\n".join([*lines, phrases.charging()])


def charges(game: Game) -> str:
    """Each side's, and what it has left to spend it on."""
    lines = []
    for player, whose in enumerate(("Your", "Their")):
        left = [
            weapon.name.lower() if isinstance(weapon, Defence) else f"{weapon.name.lower()} {cost}"
            for weapon, cost, _, left, _ in game.options(player)
            if left
        ]
        abilities = ", ".join(left) or "no abilities left"
        lines.append(f"{whose} charge: {game.sides[player].charge} ({abilities})")
    return "\n".join(lines)


def named_in(answer: str) -> Weapon | None:
    word = answer.lower().replace("-", " ").split()[:1]
    return next((each for id, each in WEAPONS.items() if id.split("-")[:1] == word), None)


def read_strike(mode: Mode, game: Game, weapon: Weapon, answer: str) -> Strike | None:
    """None, once it has said why not."""
    name = {*weapon.id.split("-"), *weapon.name.lower().split(), weapon.id}
    words = [word for word in answer.lower().split() if word not in name]
    across = _WAYS[words.pop()] if words[1:] and words[-1] in _WAYS else True
    try:
        game.option(game.turn, weapon)
        cell = mode.notation.parse(" ".join(words), game.rules.board)
        game.check(strike := Strike(weapon, cell, across or not weapon.turns))
    except (MalformedTarget, IllegalMove) as error:
        print(explain(error))
        return None
    return strike

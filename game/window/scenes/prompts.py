"""What several screens tell a player: how to fire, and what a game asks of them."""

from game.play.mode import Mode
from game.window.board import honours
from game.window.board.perks import perk_list, perk_tokens
from game.window.draw import theme
from game.window.platform.events import Device
from game.window.widgets import Block, Stack, Text
from game.words import phrases
from game.words.language import tr, tr_later

_FIRING = {
    Device.DESK: tr_later("Click a cell to fire. The arrow keys work too, or typing {cell}."),
    Device.TOUCH: tr_later("Tap a cell to aim, and tap it again to fire."),
    Device.GAMEPAD: tr_later(
        "Aim with the pad or the left stick, and fire with A. Y goes to the buttons."
    ),
}
_MARKING = {
    Device.DESK: tr_later(
        "Click a cell for water, and again for a ship; a right click is a ship at once."
        " Drag to mark a line. Click a count or a given to fill in what it tells."
    ),
    Device.TOUCH: tr_later(
        "Tap a cell for water, and again for a ship. Drag to mark a line."
        " Tap a count or a given to fill in what it tells."
    ),
    Device.GAMEPAD: tr_later(
        "A marks water, and X a ship. A on a count or a given fills in what it tells."
        " LB undoes, RB redoes, and Y goes to the buttons."
    ),
}


def marking(device: Device) -> str:
    return tr(_MARKING[device])


def firing(device: Device, example: str) -> str:
    return tr(_FIRING[device], cell=example)


def orders(mode: Mode, awards: set[str], brief: bool = False) -> Block | None:
    """Its story, its sea's rule and its goals, if it has any."""
    rules = mode.rules
    just_smoke = rules.force(1).body and not (rules.ice or rules.waters.drift)  # a limb has its own
    rule = "" if rules.puzzle or just_smoke else phrases.sea_rule(rules)
    lines = (mode.briefing().story, theme.TEXT), (rule, theme.CYAN)
    said = [Text(words, theme.SMALL_TEXT, colour) for words, colour in lines if words]
    goals = honours.goal_list(mode.goals(awards))
    perks = (perk_tokens if brief or mode.rules.has_guns else perk_list)(mode.rules.force().perks)
    return Stack(*said, goals, None if brief and rules.has_guns else perks) if said else None

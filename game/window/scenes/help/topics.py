"""What the help screen says."""

from game.rules import side
from game.window.platform.events import Device
from game.window.scenes import prompts
from game.words.language import tr, tr_later

_PLACING = {
    Device.DESK: tr_later(
        "Drag ships from the dock, or use Tab, the arrows and Space. R turns one."
    ),
    Device.TOUCH: tr_later("Drag ships from the dock. Tap one to pick it up, and Rotate turns it."),
    Device.GAMEPAD: tr_later("A takes a ship and sets it down. X turns it, and RB takes the next."),
}
_TOPICS = {
    "basics": (
        (
            tr_later("Find the fleet"),
            tr_later("Ships lie in straight lines, across or down. They may touch."),
        ),
        (tr_later("Fire"), "{firing}"),
        (
            tr_later("Sink them"),
            tr_later("A ship sinks when every cell of it is hit."),
        ),
        (
            tr_later("Score"),
            tr_later(
                "A hit is {hit}, and a sinking {sinking} more for each cell."
                " Hits in a row multiply them, up to ×{most}."
            ),
        ),
    ),
    "campaign": (
        (
            tr_later("Guns"),
            tr_later(
                "A gun counts your torpedoes. Its ship lies in its smoke,"
                " and a torpedo’s hit holds it."
            ),
        ),
        (
            tr_later("Charge"),
            tr_later(
                "A find earns three: that is a ship’s first hit, by a torpedo."
                " Before each torpedo you may spend it on cover, and on one weapon."
            ),
        ),
        (
            tr_later("Your fleet"),
            tr_later(
                "Each win brings a refit. In harbour, choose what is aboard, and spend stars."
            ),
        ),
        (
            tr_later("Stars"),
            tr_later("One for the win, and two for more. Each is kept, whichever try won it."),
        ),
    ),
    "hunt": (
        (tr_later("The task"), tr_later("Sink five hidden ships before your torpedoes run out.")),
        (
            tr_later("Targets"),
            tr_later("Row, then column, from 0 at the top left. Type a space between them."),
        ),
        (
            tr_later("Repeats"),
            tr_later("A cell already fired at costs nothing, nor does one off the board."),
        ),
        (tr_later("Bonus"), tr_later("Win, and each torpedo left is worth up to {bonus} points.")),
    ),
    "echo": (
        (
            tr_later("Every miss tells"),
            tr_later("Its number is the steps to the nearest unhit ship, across and down."),
        ),
        (
            tr_later("Dark water"),
            tr_later("All that is nearer holds no ship. With no echo, three steps are clear."),
        ),
        (
            tr_later("The ring"),
            tr_later("A ship is on one of its cells. Hit that, and the echo fades."),
        ),
        (
            tr_later("Work it out"),
            tr_later("Fire where rings cross, or where one has few cells left."),
        ),
    ),
    "duel": (
        (
            tr_later("Take turns"),
            tr_later("Place your fleet, then sink the computer's before it sinks yours."),
        ),
        (
            tr_later("It cannot peek"),
            tr_later("The computer knows only what its own shots have told it."),
        ),
        (
            tr_later("Other rules"),
            tr_later("Commanders adds abilities to spend a turn on. More rules has every switch."),
        ),
        (
            tr_later("Stuck?"),
            tr_later(
                "Hint rings the best shot, and Odds shows every cell's chance. The game is"
                " then scored apart, as assisted."
            ),
        ),
    ),
    "arcade": (
        (
            tr_later("One life"),
            tr_later("Battles are fought as in the campaign, but damage stays until it is mended."),
        ),
        (
            tr_later("Cards and routes"),
            tr_later(
                "After a battle, take a card or skip it, and choose your way on the chart."
                " A hard battle has better cards. A port mends your hull, or upgrades a card."
            ),
        ),
        (
            tr_later("Winning"),
            tr_later(
                "Beat the third boss. That opens a harder tier, and you can sail on for score."
            ),
        ),
        (
            tr_later("Score"),
            tr_later(
                "Wrecks, few torpedoes and an unscathed fleet all count, and hard battles more."
            ),
        ),
    ),
    "daily": (
        (
            tr_later("One hunt a day"),
            tr_later("The same waters for everyone, with echoes. It changes at midnight."),
        ),
        (tr_later("One try"), tr_later("Only the first counts. If you leave, it waits for you.")),
        (
            tr_later("Par"),
            tr_later("The shots that the admiral needs for the same fleet. Try to take fewer."),
        ),
        (tr_later("Share it"), tr_later("The result that you copy gives no position away.")),
    ),
    "puzzle": (
        (
            tr_later("Find the fleet"),
            tr_later(
                "Each number counts the ship cells in its line."
                " Ships are straight, and never touch, not even at a corner."
            ),
        ),
        (
            tr_later("Givens"),
            tr_later("Some cells are shown: water, a ship of one cell, or a ship’s end or middle."),
        ),
        (tr_later("Marks"), "{marking}"),
        (
            tr_later("Stuck?"),
            tr_later("Hint shows the next step and its reason. The time is then kept apart."),
        ),
    ),
    "two": (
        (
            tr_later("One computer"),
            tr_later("Each places a fleet in private. Then both fleets stay hidden."),
        ),
        (
            tr_later("Far apart"),
            tr_later("Send a link, or five words. Each takes their turn whenever they like."),
        ),
        (
            tr_later("Fair play"),
            tr_later("At the end each side checks every answer against the other's layout."),
        ),
        (
            tr_later("By hand"),
            tr_later("Any turn can also be copied, and sent through a messenger."),
        ),
    ),
    "practice": (
        (tr_later("Place"), "{placing}"),
        (
            tr_later("Targets"),
            tr_later("x,y from 0 at the bottom left: 3,5. Hide the ships to let a friend shoot."),
        ),
        (
            tr_later("Every shot counts"),
            tr_later("Repeats and shots off the board too. The count goes in score.txt."),
        ),
        (
            tr_later("Your own fleet"),
            tr_later("Edit the fleet, or write ships.txt, one ship a line: 5 Aircraft Carrier."),
        ),
    ),
}


def paragraphs(topic: str, device: Device) -> list[tuple[str, str]]:
    """Each with its title."""
    fields = {
        "firing": prompts.firing(device, "B7"),
        "marking": prompts.marking(device),
        "placing": tr(_PLACING[device]),
        "hit": side.HIT_POINTS,
        "sinking": side.SINKING_POINTS_PER_CELL,
        "most": side.MAX_MULTIPLIER,
        "bonus": side.TORPEDO_BONUS,
    }
    return [(tr(title), tr(text, **fields)) for title, text in _TOPICS[topic]]

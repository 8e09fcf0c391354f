"""How to fire with each device, for the battle and for Help."""

from game.window.platform.events import Device
from game.words.language import tr, tr_later

_FIRING = {
    Device.DESK: tr_later("Click to fire. Or aim with the arrow keys, or type {form}, and Enter."),
    Device.TOUCH: tr_later("Tap a cell to aim, and tap it again to fire."),
    Device.GAMEPAD: tr_later(
        "Aim with the pad or the left stick, and fire with A. Y goes to the buttons."
    ),
}


def firing(device: Device, form: str) -> str:
    """`form` says what a typed target looks like."""
    return tr(_FIRING[device], form=form)

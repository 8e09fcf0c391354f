"""Gamepads, through SDL's mapping, which gives every make the same buttons."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.window.platform.events import Action
from game.window.platform.repeater import Repeater

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Action.SELECT,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_X: Action.TURN,
    pygame.CONTROLLER_BUTTON_Y: Action.SWITCH,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.NEXT,
    pygame.CONTROLLER_BUTTON_START: Action.START,
    pygame.CONTROLLER_BUTTON_BACK: Action.BACK,
}
_STICKS = {
    pygame.CONTROLLER_AXIS_LEFTX: (Action.LEFT, Action.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Action.UP, Action.DOWN),
    pygame.CONTROLLER_AXIS_RIGHTY: (Action.PAGE_UP, Action.PAGE_DOWN),
}
_PUSHED, _LET_GO = 20_000, 12_000  # of 32,767; far apart, or a stick at the limit would chatter


class Gamepads:
    """Every pad that is plugged in plays."""

    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._pushed: dict[tuple[int, int], Action] = {}
        self.repeater = Repeater()

    def start(self) -> None:
        """SDL then reports the pads that are there as if they had just been plugged in."""
        with suppress(pygame.error):
            controller.init()
            pygame.register_quit(controller.quit)  # left half alive, it would never work again

    @property
    def connected(self) -> bool:
        return any(pad.attached() for pad in self._open)

    def translate(self, event: pygame.event.Event) -> Action | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # it may be gone again already
                    self._open.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                self.let_go()
            case pygame.CONTROLLERBUTTONDOWN:
                return self.repeater.press(_BUTTONS.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self.repeater.release(_BUTTONS.get(event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICKS:
                stick, (back, forth) = (event.instance_id, event.axis), _STICKS[event.axis]
                way = forth if event.value > 0 else back
                if abs(event.value) < _LET_GO or self._pushed.get(stick, way) is not way:
                    self.repeater.release(self._pushed.pop(stick, None))
                if abs(event.value) > _PUSHED and stick not in self._pushed:
                    self._pushed[stick] = way
                    return self.repeater.press(way)
        return None

    def let_go(self) -> None:
        self.repeater.held = None
        self._pushed.clear()

"""Plays the application as a person would: through posted events, and by what is on screen."""

import math
from contextlib import nullcontext
from random import Random
from unittest import mock

import pygame

from game.window import new_app
from game.window.app import App
from game.window.draw import Box, Canvas
from game.window.platform.loop import TICK
from tests.helpers import open_store

_KEYS = {
    "Esc": pygame.K_ESCAPE,
    "Enter": pygame.K_RETURN,
    "Space": pygame.K_SPACE,
    "Tab": pygame.K_TAB,
    "Backspace": pygame.K_BACKSPACE,
    "Del": pygame.K_DELETE,
    **{name: getattr(pygame, f"K_{name.upper()}") for name in ("Up", "Down", "Left", "Right")},
    **{name: getattr(pygame, f"K_{name}") for name in ("F6", "F9", "F11")},
    "PgUp": pygame.K_PAGEUP,
    "PgDn": pygame.K_PAGEDOWN,
}
_PAD = {"LB": "leftshoulder", "RB": "rightshoulder"} | {
    way: f"dpad_{way}" for way in ("Up", "Down", "Left", "Right")
}


class Player:
    def __init__(self, session=None, seed=1, store=None):
        store = store or getattr(session, "store", None) or open_store()
        self.app = new_app(Random(seed), store, session)
        self.context = self.app.context
        self._frames = 0
        self._last_click = (-99, -99), 0
        pygame.event.clear()
        self.app.frame(0)

    close = staticmethod(pygame.quit)

    @property
    def scene(self):
        return self.app.navigator.scene

    @property
    def session(self):
        return self.app.navigator.session

    def go(self, route):
        self.scene.go(route)
        self.app.frame(0)

    @property
    def scene_name(self):
        return type(self.scene).__name__

    @property
    def game(self):
        return self.session.game

    @property
    def grid(self):
        """The board that the player acts on."""
        return self.arranged().grid

    def arranged(self):
        """The scene, laid out as it would be for the next frame."""
        self.scene.arrange(self.app.canvas)
        return self.scene

    # Time

    def wait(self, ticks):
        """Drawing is most of a test's time, so only some of these frames are drawn."""
        while ticks > 0:
            self._frames += 1
            with (
                mock.patch.object(App, "_draw", lambda app: None)
                if self._frames % 5
                else nullcontext()
            ):
                self.app.frame(min(ticks, 6) * TICK)
            ticks -= 6

    def settle(self):
        """Wait until nothing but the sea moves."""
        self.wait(1)
        for _ in range(2000):
            if not self.scene.busy:
                return self.wait(30)
            self.wait(6)
        raise AssertionError(f"{self.scene_name} never comes to rest")

    def wait_for(self, scene_name):
        for _ in range(2000):
            if self.scene_name == scene_name:
                return self.wait(30)  # a person stops to look
            self.wait(6)
        raise AssertionError(f"{self.scene_name} never leads to {scene_name}")

    # Input

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, fields))

    def send(self, kind, **fields):
        self.post(kind, **fields)
        self.app.frame(0)

    def pixel(self, point):
        return self.app.canvas.to_pixel(point)

    def move(self, point):
        self.send(pygame.MOUSEMOTION, pos=self.pixel(point))

    def post_click(self, pos, button=1):
        self.post(pygame.MOUSEMOTION, pos=pos)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pos, button=button)

    def click_pixel(self, pos, button=1):
        self.post_click(pos, button)
        self.app.frame(0)

    def click(self, point, button=1):
        self._avoid_a_double_click(point)
        self.click_pixel(self.pixel(point), button)

    def double_click(self, point):
        self.click(point)
        self.wait(7)
        self.click_pixel(self.pixel(point))

    def _avoid_a_double_click(self, point):
        last, when = self._last_click
        if math.dist(point, last) < 10:
            self.wait(when + 30 - self.app.context.ticks)
        self._last_click = point, self.app.context.ticks

    def drag(self, start, end):
        self._avoid_a_double_click(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.pixel(start), button=1)
        self.post(pygame.MOUSEMOTION, pos=self.pixel(end))
        self.send(pygame.MOUSEBUTTONUP, pos=self.pixel(end), button=1)

    def click_cells(self, *cells):
        for cell in cells:
            self.click(self.grid.centre(cell))

    def control(self, id):
        widget = self.arranged().controls.map.find(id)
        assert widget, f"no {id} in {self.scene_name}"
        return widget

    def box_of(self, name):
        """Where a control is, by its id, once scrolled to. One option of a choice is `id:value`."""
        id, _, option = name.partition(":")
        block = self.control(id)
        if option:
            block = {str(value): part for value, part in block.segments.items()}[option]
        for scroll in self.scene.controls.map.scrolls:
            if block in scroll.walk():
                scroll.reveal(Box.around(block.box.centre, 1, 1))
        return block.box

    def press(self, *names):
        """Click controls, slowly enough not to be a double click."""
        for name in names:
            before = self.scene
            self.click(self.box_of(name).centre)
            if self.scene is not before:
                self.wait(30)

    def keys(self, *names, shift=False):
        for name in names:
            self.post_key(name, shift)
            self.app.frame(0)

    def post_key(self, name, shift=False):
        key, typed = (
            (_KEYS[name], " " * (name == "Space")) if name in _KEYS else (ord(name.lower()), name)
        )
        self.post_raw_key(key, mod=pygame.KMOD_LSHIFT * shift, typed=typed)

    def post_raw_key(self, key, scancode=0, mod=0, typed=""):
        self.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
        if typed:
            self.post(pygame.TEXTINPUT, text=typed)
        self.post(pygame.KEYUP, key=key)

    def raw_key(self, *args, **fields):
        self.post_raw_key(*args, **fields)
        self.app.frame(0)

    def enter(self, text):
        self.keys(*("Space" if c == " " else c for c in text), "Enter")

    def tap(self, point):
        pos = self.pixel(point)
        self.post(pygame.MOUSEMOTION, pos=pos, touch=True)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=1, touch=True)
        self.send(pygame.MOUSEBUTTONUP, pos=pos, button=1, touch=True)

    def post_pad(self, name):
        button = getattr(pygame, f"CONTROLLER_BUTTON_{_PAD.get(name, name).upper()}")
        self.post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=0)
        self.post(pygame.CONTROLLERBUTTONUP, button=button, instance_id=0)

    def pad(self, *names):
        for name in names:
            self.post_pad(name)
            self.app.frame(0)

    def drop(self, path):
        self.send(pygame.DROPFILE, file=str(path))

    def resize(self, width, height):
        pygame.display.set_mode((width, height), pygame.RESIZABLE)
        self.send(pygame.VIDEORESIZE, size=(width, height), w=width, h=height)

    # Output

    def forget_drawings(self):
        self.app.canvas.recorded.cache_clear()
        self.app.canvas.era = object()

    def spy(self, method):
        """The calls that one frame makes to a method of the canvas."""
        real = getattr(Canvas, method)
        self.forget_drawings()  # or what is kept would not be drawn again
        with (
            mock.patch.object(Canvas, method, autospec=True, side_effect=real) as calls,
            mock.patch.object(App, "_rehearse"),  # what it draws is not shown
        ):
            self.send(pygame.USEREVENT)
        return [(call.args[1:], call.kwargs) for call in calls.call_args_list]

    def sight(self, shooter):
        """What the next frame draws on the board that a player shoots at."""
        self.send(pygame.USEREVENT)
        return self.scene.view.boards[shooter].sight

    def texts(self):
        return [args[0] for args, _ in self.spy("text")]

    def sees(self, words):
        return any(words in text for text in self.texts())

    def ships_on(self, grid):
        """The names of the ships drawn afloat on a board."""
        return {
            args[0].name
            for args, options in self.spy("hull")
            if grid.box.holds(args[1]) and not options.get("wrecked")
        }

    def picture(self):
        self.send(pygame.WINDOWEXPOSED)
        return pygame.display.get_surface().copy()

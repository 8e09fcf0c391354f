"""Runs any release's own command, presses keys for it, and prints how long each frame took.

It knows only that a frame starts by asking pygame for events, and ends by sleeping.
Arguments: the window's size, a JSON list with a key or null for each frame, and the game's own.
"""

import json
import os
import sys
import time

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

from game.cli import main

size, script = tuple(map(int, sys.argv[1].split("x"))), iter(json.loads(sys.argv[2]))
get, set_mode, sleep, times = pygame.event.get, pygame.display.set_mode, time.sleep, []


def start_frame():
    times.append(time.perf_counter())
    events = get()
    if (name := next(script, "quit")) == "quit":
        return [pygame.event.Event(pygame.QUIT)]
    for key in map(pygame.key.key_code, name.split() if name else ()):
        typed = chr(key) if chr(key).isprintable() else ""
        events.append(pygame.event.Event(pygame.KEYDOWN, key=key, mod=0, unicode=typed, scancode=0))
        events.append(pygame.event.Event(pygame.KEYUP, key=key))
    return events


def end_frame(seconds):
    times[-1] = 1000 * (time.perf_counter() - times[-1])
    sleep(seconds)


pygame.event.get, time.sleep = start_frame, end_frame
pygame.display.set_mode = lambda _, flags: set_mode(size, flags)
main(sys.argv[3:])
print(json.dumps(times))

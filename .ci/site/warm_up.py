"""Run by `prepare.js`: all that a first screen can need, and that no player changes."""

import logging.handlers
import platform

import game.window.app
import game.window.screens
from game.modes.campaign.missions import missions
from game.words import catalogues

USED = logging.handlers, platform, game.window.app
missions()
for code in catalogues.names():
    catalogues.catalogue(code)

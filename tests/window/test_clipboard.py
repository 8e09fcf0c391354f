from unittest import mock

import pygame
import pytest

from game.window.platform.sdl import clipboard
from tests.window.player import Player

WORDS = "Größe, été, Победа"


def test_what_is_copied_can_be_pasted():
    Player()
    if not clipboard.copy(WORDS):
        pytest.skip("this video driver has no clipboard")
    assert clipboard.paste() == WORDS


def test_windows_is_given_utf_16_under_the_name_of_its_unicode_format(monkeypatch):
    scrap = mock.Mock(spec=["init", "put"])  # pygame's, which has no put_text
    monkeypatch.setattr(pygame, "scrap", scrap)
    with mock.patch("sys.platform", "win32"):
        clipboard.copy(WORDS)
    scrap.put.assert_called_once_with(
        "text/plain;charset=utf-8", WORDS.encode("utf-16-le") + b"\0\0"
    )

"""Typing and pasting names and addresses."""

import pygame
import pytest

from game.window.platform.sdl import clipboard
from tests.helpers import play_on, resumed
from tests.window.two_players import at_setup, fill_in


def test_a_name_takes_what_the_system_composes_and_not_the_key_that_led_to_it():
    player = at_setup("here")
    fill_in(player, "Zo")
    player.raw_key(pygame.K_QUOTE)  # a dead key, then its letter
    player.raw_key(pygame.K_e, typed="ë")
    player.keys("2", "Enter")
    assert player.sees("Zoë2, look away!")


def test_ctrl_and_a_letter_in_a_box_is_no_shortcut():
    player = at_setup("here")
    player.keys("1")
    player.send(pygame.KEYDOWN, key=pygame.K_h, unicode="\b", mod=pygame.KMOD_LCTRL)
    assert player.scene_name == "TwoPlayerSetup"


@pytest.mark.parametrize(
    ("way", "setting", "longest"), [("here", "second_name", 40), ("join", "address", 200)]
)
def test_a_box_stops_at_its_limit(way, setting, longest):
    player = at_setup(way)
    player.keys("2", "Del")
    player.send(pygame.TEXTINPUT, text="n" * (longest - 1) + "yz")
    assert getattr(player.context.settings, setting) == "n" * (longest - 1) + "y"


def test_typing_replaces_the_usual_name():
    player = at_setup("here")
    player.keys("1", *"Ann", "Enter")
    assert [seat.name for seat in player.session.seats] == ["Ann", "Player 2"]


@pytest.mark.parametrize("modifier", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI])
@pytest.mark.parametrize("letter", "vм")
def test_an_address_can_be_pasted(monkeypatch, modifier, letter):
    monkeypatch.setattr(clipboard, "paste", lambda: "10.0.0.7:47029")
    player = at_setup("join")
    player.keys("2")
    player.raw_key(ord(letter), pygame.KSCAN_V, modifier)
    assert player.context.settings.address == "10.0.0.7:47029"


def test_text_input_is_on_only_in_a_text_box(monkeypatch):
    typing = [True]  # as SDL starts
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: typing.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: typing.append(False))
    player = at_setup("join")
    states = [typing[-1]]
    for key in ("2", "Down", "1", "Esc"):
        player.keys(key)
        states.append(typing[-1])
    assert states == [False, True, False, True, False]


@pytest.mark.parametrize(
    ("typed", "name"),
    [("\ufe0f", "Player 2"), ("山田\u3000太郎", "山田 太郎"), ("علی\u200cنقی", "علی\u200cنقی")],
)
def test_names_from_other_scripts_are_kept_and_an_unseen_one_is_not(typed, name):
    player = at_setup("here")
    player.keys("2")
    player.send(pygame.TEXTINPUT, text=typed)
    player.keys("Enter")
    session = play_on(player.session, turns=1)
    assert resumed(session.store, session.slot.id).seats[1].name == name

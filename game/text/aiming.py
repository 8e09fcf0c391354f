"""Asking for one turn's targets."""

import re

from game.play import phrases
from game.rules.board import Cell
from game.rules.game import Game
from game.rules.notation import MalformedTarget
from game.text.console import STOP, ask

RESIGN = "resign"


def take_aim(game: Game) -> list[Cell] | None:
    """The cells to fire at: none after a malformed answer, and None if the player gives up."""
    if game.shots_due > 1:
        return _salvo(game)
    notation = game.mode.notation
    answer = ask(f"Target ({notation.form}):")
    if _gives_up(game, answer):
        return None
    try:
        return [notation.parse(answer, game.mode.board)]
    except MalformedTarget as error:
        print(error)
        return []


def _gives_up(game: Game, answer: str) -> bool:
    return answer == STOP if game.mode.drill else answer.lower() == RESIGN and game.mode.players > 1


def _salvo(game: Game) -> list[Cell] | None:
    cells: list[Cell] = []
    print(f"Aim {game.shots_due} shots, one or more a line. 'undo' takes back the last.")
    while len(cells) < game.shots_due:
        answer = ask(f"Target {len(cells) + 1} of {game.shots_due}:")
        if _gives_up(game, answer):
            return None
        for word in re.split(r"(?i)(?:(?<=[0-9])|(?<=undo))[\s,;]+", answer):
            if word.lower() == "undo":
                del cells[-1:]
            elif len(cells) == game.shots_due:
                print("The salvo is full, so the rest of that line is left out.")
                break
            elif word or not answer:
                _aim(game, cells, word)
    return cells


def _aim(game: Game, cells: list[Cell], word: str) -> None:
    try:
        cell = game.mode.notation.parse(word, game.mode.board)
    except MalformedTarget as error:
        print(error)
        return
    if free := game.free_shot(game.turn, cell):
        print(*phrases.answer(free), sep="\n")
    elif cell in cells:
        print("That cell is already in this salvo.")
    else:
        cells.append(cell)

"""Asking for one turn's targets."""

import re

from game.play import phrases
from game.rules.board import Cell
from game.rules.game import Game
from game.rules.modes import Mode
from game.rules.notation import MalformedTarget
from game.text.console import STOP, UNDO, Console

RESIGN = "resign"
_WORD = re.compile(r"[^\W\d]{1,2}\s*[,-]?\s*\d+\b|\d+\s*[^\W\d]{1,2}\b|[^\s,;]+")


def instructions(mode: Mode) -> str:
    notation = mode.notation
    corner = "bottom left" if notation.origin_at_bottom else "top left"
    lines = [f"Give each target as {notation.form}, from the {corner}, like {notation.example}."]
    if mode.torpedoes:
        ships = ", ".join(f"{ship.name} ({ship.length})" for ship in mode.fleet)
        budget = phrases.count(mode.torpedoes, "torpedo", "torpedoes")
        lines[:0] = [f"Hidden in this ocean: {ships}.", f"Sink them all with {budget}."]
    lines.append("O marks open water, and X a damaged ship.")
    if mode.players > 1:
        lines.append(f"# marks a wreck. Answer '{RESIGN}' to give up.")
    if mode.drill:
        lines.append(f"Every shot counts, wherever it lands. Answer {STOP} to finish.")
    return "\n".join(lines)


def take_aim(game: Game, console: Console) -> list[Cell] | None:
    """The cells to fire at: none after a malformed answer, and None if the player gives up."""
    if game.shots_due > 1:
        return _salvo(game, console)
    notation = game.mode.notation
    answer = console.ask(f"Target ({notation.form}):", instructions(game.mode))
    if _gives_up(game, answer):
        return None
    if answer.lower() == UNDO:
        print("A shot that has been fired cannot be taken back.")
        return []
    try:
        return [notation.parse(answer, game.mode.board)]
    except MalformedTarget as error:
        print(error)
        return []


def _gives_up(game: Game, answer: str) -> bool:
    return answer == STOP if game.mode.drill else answer.lower() == RESIGN and game.mode.players > 1


def _salvo(game: Game, console: Console) -> list[Cell] | None:
    cells: list[Cell] = []
    print(f"Aim {game.shots_due} shots, one or more a line. 'undo' takes back the last.")
    while len(cells) < game.shots_due:
        answer = console.ask(
            f"Target {len(cells) + 1} of {game.shots_due}:", instructions(game.mode)
        )
        if _gives_up(game, answer):
            return None
        for word in _WORD.findall(answer) or [answer]:
            if word.lower() == UNDO:
                del cells[-1:]
            elif len(cells) == game.shots_due:
                print("The salvo is full, so the rest of that line is left out.")
                break
            else:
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

"""Asking for one turn's targets."""

import re

from game.play.mode import Mode
from game.rules import Cell, Game
from game.rules.moves import Move, Resignation, Stop, Volley
from game.text import abilities
from game.text.console import STOP, UNDO, Console
from game.words import phrases
from game.words.language import tr_count
from game.words.notation import MalformedTarget

RESIGN = "resign"
_WORD = re.compile(r"[^\W\d]{1,2}\s*[,-]?\s*\d+\b|\d+\s*[^\W\d]{1,2}\b|[^\s,;]+")


def instructions(mode: Mode) -> str:
    rules, notation = mode.rules, mode.notation
    corner = "bottom left" if notation.origin_at_bottom else "top left"
    lines = [f"Give each target as {notation.form}, from the {corner}, like {notation.example}."]
    if torpedoes := rules.force().torpedoes:
        ships = ", ".join(f"{ship.name} ({ship.length})" for ship in rules.fleet)
        budget = tr_count("{count} torpedo", "{count} torpedoes", torpedoes)
        lines[:0] = [f"Hidden in this ocean: {ships}.", f"Sink them all with {budget}."]
    lines.append("O marks open water, and X a damaged ship.")
    if len(mode.seats) > 1:
        lines.append(f"# marks a wreck. Answer '{RESIGN}' to give up.")
    if rules.echo:
        lines.append("A miss tells the steps, across and down, to the nearest unhit ship cell.")
        lines.append("The water that is nearer gets an O, and the ring at that range a ?.")
    if rules.commanders:
        lines += ["+ marks a ship that has been spotted, and not yet hit.", abilities.ADVICE]
    if rules.drill:
        lines.append(f"Every shot counts, wherever it lands. Answer {STOP} to finish.")
    return "\n".join(lines)


def take_aim(mode: Mode, game: Game, console: Console) -> Move | None:
    """One turn. A single target that is not understood gives no move."""
    cells: list[Cell] = []
    due = game.shots_due
    if due > 1:
        print(f"Aim {due} shots, one or more a line. '{UNDO}' takes back the last.")
    while len(cells) < due:
        which = f"{len(cells) + 1} of {due}" if due > 1 else f"({mode.notation.form})"
        answer = console.ask(f"Target {which}:", instructions(mode))
        if answer == STOP and mode.rules.drill:
            return Stop()
        if answer.lower() == RESIGN and len(mode.seats) > 1:
            return Resignation(0)
        if game.rules.has_commanders and (weapon := abilities.named_in(answer)):
            return abilities.read_strike(mode, game, weapon, answer)
        for word in _WORD.findall(answer) or [answer] if due > 1 else [answer]:
            if word.lower() == UNDO and cells:
                cells.pop()
            elif word.lower() == UNDO:
                print("A shot that has been fired cannot be taken back.")
            elif len(cells) == due:
                print("The salvo is full, so the rest of that line is left out.")
                break
            else:
                _aim(mode, game, cells, word)
        if due == 1 and not cells:
            return None
    return Volley(tuple(cells))


def _aim(mode: Mode, game: Game, cells: list[Cell], word: str) -> None:
    try:
        cell = mode.notation.parse(word, game.rules.board)
    except MalformedTarget as error:
        print(error)
        return
    if free := game.free_shot(game.turn, cell):
        print(*phrases.answer(free), sep="\n")
    elif cell in cells:
        print("That cell is already in this salvo.")
    else:
        cells.append(cell)

"""Practice: place a fleet, then shoot at it."""

from dataclasses import replace
from pathlib import Path

from game.formats.score_file import DEFAULT_SCORE_FILE
from game.play.ending import Ending
from game.play.mode import Briefing, Mode, Played
from game.play.setup import Setup
from game.rules import Board, Rules
from game.rules.ships import Fleet
from game.words import phrases
from game.words.language import tr, tr_later
from game.words.notation import X_Y


def new(
    board: Board,
    fleet: Fleet,
    fleet_file: Path | None = None,
    score_file: Path = DEFAULT_SCORE_FILE,
) -> Setup:
    rules = Rules(board, drill=True).with_fleet(fleet)
    return Setup("practice", rules, fleet_file=fleet_file, score_file=score_file)


class Practice(Mode):
    title = tr_later("Practice")
    notation = X_Y
    known_layout = True

    def briefing(self, played: Played | None = None) -> Briefing:
        opening = tr("Open fire: choose a cell. Every shot counts.")
        return Briefing(phrases.size(self.rules.board), opening)

    def ending(self, played: Played) -> Ending:
        file = self.setup.score_file or DEFAULT_SCORE_FILE
        note = tr("The number of shots is in {file}.", file=file.name)
        ending = replace(super().ending(played), note=note, tone="plain")
        if sunk := played.game.sides[0].sunk:
            ship = phrases.ship_name(sunk[-1].ship)
            last = tr("The last ship you sunk was of type: {ship}", ship=ship)
            return replace(ending, summary=last, last_words=(last,))
        if not played.record.layouts[0]:
            return replace(ending, summary=tr("No ship was placed, so there is no shooting."))
        return ending

"""Practice: place a fleet, then shoot at it."""

from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from game.formats.score_file import DEFAULT_SCORE_FILE
from game.play.mode import Ending, Kind, Played
from game.rules import Board, Rules
from game.rules.record import Record
from game.rules.ships import Fleet
from game.words import phrases
from game.words.language import tr, tr_later
from game.words.notation import X_Y


class Practice(Kind):
    id, title = "practice", tr_later("Practice")
    notation = X_Y

    @classmethod
    def new(
        cls,
        board: Board,
        fleet: Fleet,
        fleet_file: Path | None = None,
        score_file: Path = DEFAULT_SCORE_FILE,
    ) -> Self:
        rules = Rules(board, fleet, free_repeats=False, all_ships=False, has_winner=False)
        return cls(rules, fleet_file=fleet_file, score_file=score_file)

    @classmethod
    def restore(cls, record: Record, private: dict[str, Any]) -> Self:
        score_file = Path(str(private.get("score_file", DEFAULT_SCORE_FILE)))
        return cls(record.rules, record.seats, score_file=score_file)

    @property
    def players_place(self) -> bool:
        return True

    @property
    def subtitle(self) -> str:
        return phrases.size(self.rules.board)

    def briefing(self, played: Played) -> str:
        return tr("Open fire: choose a cell. Every shot counts.")

    def ending(self, played: Played) -> Ending:
        file = self.score_file or DEFAULT_SCORE_FILE
        note = tr("The number of shots is in {file}.", file=file.name)
        ending = replace(super().ending(played), note=note, tone="plain")
        if sunk := played.game.sides[0].sunk:
            ship = phrases.ship_name(sunk[-1].ship)
            last = tr("The last ship you sunk was of type: {ship}", ship=ship)
            return replace(ending, summary=last, last_words=(last,))
        if not played.record.layouts[0]:
            return replace(ending, summary=tr("No ship was placed, so there is no shooting."))
        return ending

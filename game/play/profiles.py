"""The people who share this computer, as a list to choose from."""

from collections.abc import Sequence
from contextlib import closing, nullcontext
from pathlib import Path
from typing import NamedTuple

from game.play.honours.ranks import Standing, standing
from game.play.mode import Mode, Played
from game.rules.names import plain_name
from game.store import Slot, Store, folder
from game.store.schema import guest
from game.store.settings import Settings, SettingsKeeper


class Profile(NamedTuple):
    id: str
    path: Path
    name: str
    crest: str
    standing: Standing


def usual_name(path: Path) -> str:
    """For one who has given none. It goes into records, so it is English."""
    return f"Player {folder.number_of(path)}"


def name_of(store: Store, settings: Settings) -> str:
    return plain_name(settings.profile_name) or usual_name(store.path)


def everyone(current: Store) -> list[Profile]:
    found = []
    for path in folder.paths():
        with nullcontext(current) if path == current.path else closing(Store(path)) as store:
            settings = SettingsKeeper(store).settings
            name = name_of(store, settings)
            found.append(Profile(store.id, path, name, settings.crest, standing(store)))
    return found


def identify(names: Sequence[str], people: list[Profile], current: str) -> tuple[str, ...]:
    """Who typed names stand for. Of twins, only the `current` profile can be told apart."""
    players: list[str] = []
    for name in names:
        alike = [each.id for each in people if each.name == name and each.id not in players]
        if current in alike:
            alike = [current]
        players.append(alike[0] if len(alike) == 1 else guest(name))
    return tuple(players)


def share_result(mode: Mode, played: Played) -> None:
    """File a game at one screen with any other profile that had a seat, as that seat's."""
    for profile in everyone(played.store) if mode.setup.players else ():
        if profile.id in mode.setup.players and profile.path != played.store.path:
            with closing(Store(profile.path)) as store:
                filing = mode.filing(played._replace(store=store))
                store.save(Slot(private=played.slot.private), played.record, filing)

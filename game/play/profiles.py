"""The people who share this computer, as a list to choose from."""

from contextlib import closing, nullcontext
from pathlib import Path
from typing import NamedTuple

from game.files import profiles
from game.files.settings import Settings, SettingsKeeper
from game.files.store import Store
from game.play.honours.ranks import Standing, standing
from game.rules.names import plain_name


class Profile(NamedTuple):
    path: Path
    name: str
    crest: str
    standing: Standing


def usual_name(place: int) -> str:
    """For one who has given none. It goes into records, so it is English. Places count from 0."""
    return f"Player {place + 1}"


def name_of(store: Store, settings: Settings) -> str:
    every = profiles.paths()
    place = every.index(store.path) if store.path in every else 0
    return plain_name(settings.profile_name) or usual_name(place)


def everyone(current: Store) -> list[Profile]:
    found = []
    for path in profiles.paths():
        with nullcontext(current) if path == current.path else closing(Store(path)) as store:
            settings = SettingsKeeper(store).settings
            found.append(Profile(path, name_of(store, settings), settings.crest, standing(store)))
    return found

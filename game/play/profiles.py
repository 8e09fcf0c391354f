"""The people who share this computer, as a list to choose from."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from game.files import profiles
from game.files.settings import SettingsKeeper
from game.files.store import Store
from game.play.honours.ranks import Standing, standing
from game.rules.names import plain_name
from game.words.language import tr


class Profile(NamedTuple):
    path: Path
    name: str
    crest: str
    standing: Standing


def usual_name(place: int) -> str:
    """For one who has given none. Places count from 0."""
    return tr("Player {number}", number=place + 1)


def everyone(current: Store) -> list[Profile]:
    found = []
    for place, path in enumerate(profiles.paths()):
        if path == current.path:
            found.append(_read(current, place))
        else:
            with closing(Store(path)) as store:
                found.append(_read(store, place))
    return found


def _read(store: Store, place: int) -> Profile:
    settings = SettingsKeeper(store).settings
    name = plain_name(settings.profile_name) or usual_name(place)
    return Profile(store.path, name, settings.crest, standing(store))

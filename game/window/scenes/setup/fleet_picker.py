"""The fleet file that a setup screen is using."""

from pathlib import Path

from game.files.fleet import SHIPPED, default_fleet_path, read_fleet
from game.files.text_file import FileError
from game.rules.modes import STANDARD_FLEET


class FleetPicker:
    """A bad file is explained in `problem`, and the fleet stays as it was."""

    def __init__(self) -> None:
        self.fleet = STANDARD_FLEET
        self.path = SHIPPED
        self.problem = ""
        self._dropped: Path | None = None
        self.reload()

    def drop(self, path: Path) -> None:
        self._dropped = path
        self.reload()

    def reload(self) -> None:
        self.load(self._dropped or default_fleet_path())

    def load(self, path: Path) -> None:
        try:
            self.fleet, self.path, self.problem = read_fleet(path), path, ""
        except FileError as error:
            self.problem = str(error)

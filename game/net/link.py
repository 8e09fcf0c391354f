"""What carries a peer's bytes."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from game.net.peer import Peer


class Directions(NamedTuple):
    """What to tell a player while the two have not yet met."""

    title: str
    lead: str
    places: list[str]
    """Each would do: a code, or addresses with the likeliest first. Empty until one is known."""
    aside: str
    lines: list[str]
    """The same for the terminal."""
    copyable: bool = False


class Link(ABC):
    """No method blocks."""

    peer: Peer

    @abstractmethod
    def read(self) -> None: ...

    @abstractmethod
    def write(self) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def saved(self) -> dict[str, Any]:
        """Where it leads. These keys are in saved games, so they can never change."""

    @abstractmethod
    def directions(self) -> Directions: ...

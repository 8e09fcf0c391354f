"""What carries a channel's letters while it is open. By hand needs nothing."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field

from game.net.channel import Channel


@dataclass
class Route:
    """Where a channel's letters go. Its fields are stored by name."""

    address: str = ""
    """The host's, in a direct game."""
    relays: list[str] = field(default_factory=list)
    """Empty for the usual ones."""
    stamps: dict[str, int] = field(default_factory=dict)
    """The time on the latest letter to each relay. It would drop one that was no later."""
    posted: str = ""
    """The latest edition that any relay has taken."""

    def has_yet_to_post(self, channel: Channel) -> bool:
        return not self.address and self.posted != channel.edition


class Link(ABC):
    """No method blocks."""

    route: Route

    @property
    @abstractmethod
    def channel(self) -> Channel: ...

    @property
    @abstractmethod
    def open(self) -> bool:
        """Is the friend on the line, or else a relay?"""

    @property
    @abstractmethod
    def problem(self) -> str:
        """Why it is not `open`, once that is known."""

    @abstractmethod
    def read(self) -> None: ...

    @abstractmethod
    def write(self, keep_route: Callable[[], None], hurry: bool = False) -> None:
        """Save the channel first: what has been sent cannot be taken back."""

    @abstractmethod
    def close(self) -> None: ...

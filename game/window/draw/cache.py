"""Pictures, which are made only when they are painted, and kept within a memory budget."""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import Surface

Maker = Callable[..., Surface]


@dataclass(eq=False, slots=True)
class Picture:
    """How to make a surface of this size: `make(*args)`."""

    size: tuple[int, int]
    make: Maker
    args: tuple[Hashable, ...]
    surface: Surface | None = None


class Cache:
    def __init__(self, budget: int) -> None:
        self._room = budget
        self._made: deque[Picture] = deque()

    def surface(self, picture: Picture) -> Surface:
        if not picture.surface:
            picture.surface = picture.make(*picture.args)
            self._made.append(picture)
            self._room -= _bytes(picture)
        return picture.surface

    @property
    def full(self) -> bool:
        return self._room < 0

    def trim(self, shown: set[Picture]) -> None:
        """Let go of the oldest that are not on screen."""
        for _ in range(len(self._made)):
            if not self.full:
                return
            picture = self._made.popleft()
            if picture in shown:
                self._made.append(picture)
            else:
                self._room += _bytes(picture)
                picture.surface = None


def _bytes(picture: Picture) -> int:
    return 4 * picture.size[0] * picture.size[1] + 1024  # tiny pictures are not free

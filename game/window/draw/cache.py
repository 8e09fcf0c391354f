"""Pictures, which are made only when they are painted, and kept within a memory budget."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator

from game.window.platform.interface import Bitmap, Size


class Picture:
    """How to make a bitmap of this size: `make(*args)`."""

    __slots__ = "args", "bitmap", "make", "size"

    def __init__(self, size: Size, make: Callable[..., Bitmap], *args: Hashable) -> None:
        self.size, self.make, self.args = size, make, args
        self.bitmap: Bitmap | None = None


class Cache:
    def __init__(self, budget: int) -> None:
        self._room = budget
        self._made: deque[Picture] = deque()
        self.wanted: deque[Picture] = deque()
        """Those that will be painted soon."""

    def bitmap(self, picture: Picture) -> Bitmap:
        if not picture.bitmap:
            picture.bitmap = picture.make(*picture.args)
            self._made.append(picture)
            self._room -= _bytes(picture)
        return picture.bitmap

    def make_wanted(self) -> Iterator[None]:
        """One at each step."""
        while self.wanted:
            if not (picture := self.wanted.popleft()).bitmap:
                self.bitmap(picture)
                yield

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
                self._drop(picture)

    def release(self) -> None:
        """Let go of them all."""
        while self._made:
            self._drop(self._made.pop())

    def _drop(self, picture: Picture) -> None:
        self._room += _bytes(picture)
        picture.bitmap = None


def _bytes(picture: Picture) -> int:
    return 4 * picture.size[0] * picture.size[1] + 1024  # tiny pictures are not free

"""`Rect`, with the sums done as SDL does them, so that both platforms paint the same pixels."""

from typing import NamedTuple

from game.window.platform.interface import Area

_new = tuple.__new__  # the usual way takes twice as long, and a frame makes hundreds


class WebRect(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    def __bool__(self) -> bool:
        return self[2] != 0 and self[3] != 0

    def move(self, dx: int, dy: int, /) -> "WebRect":
        x, y, w, h = self
        return _new(WebRect, (x + dx, y + dy, w, h))

    def inflate(self, dw: int, dh: int, /) -> "WebRect":
        x, y, w, h = self
        return _new(WebRect, (x - int(dw / 2), y - int(dh / 2), w + dw, h + dh))

    def clip(self, other: Area, /) -> "WebRect":
        (x, y, w, h), (other_x, other_y, other_w, other_h) = self, other
        left, top = max(x, other_x), max(y, other_y)
        w, h = min(x + w, other_x + other_w) - left, min(y + h, other_y + other_h) - top
        return _new(WebRect, (left, top, w, h) if w > 0 and h > 0 else (x, y, 0, 0))

    def union(self, other: Area, /) -> "WebRect":
        (x, y, w, h), (other_x, other_y, other_w, other_h) = self, other
        left, top = min(x, other_x), min(y, other_y)
        right, bottom = max(x + w, other_x + other_w), max(y + h, other_y + other_h)
        return _new(WebRect, (left, top, right - left, bottom - top))

    def contains(self, other: Area, /) -> bool:
        (x, y, w, h), (left, top, other_w, other_h) = self, other
        return x <= left and y <= top and left + other_w <= x + w and top + other_h <= y + h

    def fit(self, room: Area, /) -> "WebRect":
        x, y, room_w, room_h = room
        shrink = max(self.w / room_w, self.h / room_h)
        w, h = int(self.w / shrink), int(self.h / shrink)
        return WebRect(x + (room_w - w) // 2, y + (room_h - h) // 2, w, h)

    def collidelistall(self, others: list["WebRect"], /) -> list[int]:
        left, top, right, bottom = self[0], self[1], self[0] + self[2], self[1] + self[3]
        return [
            index
            for index, (x, y, w, h) in enumerate(others)
            if y < bottom and y + h > top and x < right and x + w > left
        ]

"""`Speakers`, as orders to `page/sound.js`."""

from pathlib import Path

from game.window.platform.web.orders import facts_of, order


class WebSound:
    def __init__(self, path: Path) -> None:
        self._path = path
        order("decode", path.stem)

    def peaks(self) -> list[float]:
        return list(facts_of(self._path)["peaks"])

    def play(self, channel: int, left: float, right: float) -> None:
        order("play", channel, self._path.stem, left, right)


class WebSpeakers:
    def __init__(self) -> None:
        self._music_volume = -1.0

    def load(self, path: Path) -> WebSound:
        return WebSound(path)

    def set_volume(self, channel: int, left: float, right: float) -> None:
        order("pan", channel, round(left, 3), round(right, 3))

    def set_music_volume(self, volume: float) -> None:
        if volume != self._music_volume:  # it is set in every tick
            self._music_volume = volume
            order("volume", volume)

    def pause_music(self, paused: bool) -> None:
        order("hush", paused)

    def play_music(self, path: Path, then: Path | None) -> None:
        order("music", path.stem, then and then.stem)

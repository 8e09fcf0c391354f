"""Text, sound, picture and motion."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.store.settings import MAX_VOLUME, Speed, TextSize
from game.window.draw import Box, theme
from game.window.platform.events import Action
from game.window.scenes import Scene, To
from game.window.widgets import Beside, Block, Choice, Panel, Slider, Stack, bound, page
from game.words import catalogues
from game.words.language import tr, tr_later

_VOLUMES = range(MAX_VOLUME + 1)
_SWITCH = {False: tr_later("Off"), True: tr_later("On")}
_SIZES = {
    TextSize.NORMAL: tr_later("Normal"),
    TextSize.LARGE: tr_later("Large"),
    TextSize.VERY_LARGE: tr_later("Very large"),
}
_SPEEDS = {
    Speed.NORMAL: tr_later("Normal"),
    Speed.FAST: tr_later("Fast"),
    Speed.INSTANT: tr_later("Instant"),
}


class _Setting(NamedTuple):
    setting: str
    key: Action | str
    values: range | Mapping[Any, str]
    label: str


_SOUND = (
    _Setting("effects_volume", "E", _VOLUMES, tr_later("Effects")),
    _Setting("music_volume", "M", _VOLUMES, tr_later("Music")),
    _Setting("muted", Action.MUTE, _SWITCH, tr_later("Mute")),
    _Setting("banter", "B", _SWITCH, tr_later("Banter")),
)
_PICTURE = (
    _Setting("text_size", "T", _SIZES, tr_later("Text size")),
    _Setting("full_screen", Action.FULL_SCREEN, _SWITCH, tr_later("Full screen")),
    _Setting("speed", "A", _SPEEDS, tr_later("Animation")),
    _Setting("reduced_motion", "R", _SWITCH, tr_later("Reduced motion")),
    _Setting("high_contrast", "C", _SWITCH, tr_later("High contrast")),
)


class SettingsScene(Scene):
    def layout(self, room: Box) -> Block:
        note = "" if self.context.audio.available else tr("There is no audio device.")
        names = {"": tr("System"), **catalogues.names()}
        chosen, pad = bound(self.context.settings, "language"), min(20, page.margin(room))
        language = Panel(Choice("language", tr("Language"), "L", names, *chosen), pad=pad)
        groups = (
            Panel(Stack(*map(self._line, lines), gap=theme.GAP + 4), pad=pad).wants(520)
            for lines in (_PICTURE, _SOUND)
        )
        body = Stack(language, Beside(*groups))
        return page.page(room, tr("Settings"), note, body, page.back(self.leads(To.BACK)))

    def _line(self, line: _Setting) -> Block:
        setting = bound(self.context.settings, line.setting)
        if isinstance(line.values, range):
            return Slider(line.setting, tr(line.label), line.key, line.values, *setting)
        options = {value: tr(name) for value, name in line.values.items()}
        return Choice(line.setting, tr(line.label), line.key, options, *setting)

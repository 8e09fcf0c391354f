"""Text, sound, picture and motion."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.store.settings import MAX_VOLUME, Speed, TextSize
from game.window.draw import Box, theme
from game.window.platform.events import Action, Device
from game.window.scenes import Scene, To
from game.window.widgets import Beside, Block, Choice, Panel, Slider, Stack, Text, bound, page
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


class _Line(NamedTuple):
    setting: str
    key: Action | str
    values: range | Mapping[Any, str]
    label: str
    about: str


_LINES = (
    _Line("text_size", "T", _SIZES,
          tr_later("Text size"), tr_later("Words and buttons, on every screen.")),
    _Line("effects_volume", "E", _VOLUMES,
          tr_later("Effects"), tr_later("Torpedoes, blasts and buttons.")),
    _Line("music_volume", "M", _VOLUMES,
          tr_later("Music"), tr_later("The title theme, the sea and the battle.")),
    _Line("muted", Action.MUTE, _SWITCH,
          tr_later("Mute"), tr_later("Silences everything.")),
    _Line("full_screen", Action.FULL_SCREEN, _SWITCH,
          tr_later("Full screen"), tr_later("Alt-Enter does this too.")),
    _Line("banter", "B", _SWITCH,
          tr_later("Banter"), tr_later("What the computer says in a duel.")),
    _Line("speed", "A", _SPEEDS,
          tr_later("Animation"), tr_later("You never have to wait for one to end.")),
    _Line("reduced_motion", "R", _SWITCH,
          tr_later("Reduced motion"), tr_later("No shake, no flash and no scrolling.")),
    _Line("high_contrast", "C", _SWITCH,
          tr_later("High contrast"), tr_later("Dark water, bright lines, black panels.")),
)  # fmt: skip


class SettingsScene(Scene):
    def layout(self, room: Box) -> Block:
        note = tr("Up and Down choose a line; Left and Right change it.")
        note = "" if self.context.device is Device.TOUCH else note
        if not self.context.audio.available:
            note += " " + tr("There is no audio device.")
        names = {"": tr("System"), **catalogues.names()}
        chosen, lines = bound(self.context.settings, "language"), map(self._line, _LINES)
        language = Choice("language", tr("Language"), "L", names, *chosen)
        body = Panel(Stack(language, *lines, gap=theme.GAP + 4), pad=page.margin(room))
        return page.page(room, tr("Settings"), note, body, page.back(self.leads(To.BACK)))

    def _line(self, line: _Line) -> Block:
        setting = bound(self.context.settings, line.setting)
        field: Block
        if isinstance(line.values, range):
            field = Slider(line.setting, tr(line.label), line.key, line.values, *setting)
        else:
            options = {value: tr(name) for value, name in line.values.items()}
            field = Choice(line.setting, tr(line.label), line.key, options, *setting)
        of_keys = line.key is Action.FULL_SCREEN and self.context.platform.is_browser
        about = Text("" if of_keys else tr(line.about), theme.SMALL_TEXT, theme.DIM)
        return Beside(field.wants(600), about.wants(280), gap=16)

"""Text, sound, picture and motion."""

from collections.abc import Mapping
from typing import Any

from game.files.settings import MAX_VOLUME, Speed, TextSize
from game.window.draw import Box, theme
from game.window.platform.events import Action
from game.window.scenes import Scene, To
from game.window.widgets import Beside, Block, Choice, Panel, Slider, Stack, Text, bound, page
from game.words.language import tr


class SettingsScene(Scene):
    def layout(self, room: Box) -> Block:
        volumes, switch = range(MAX_VOLUME + 1), {False: tr("Off"), True: tr("On")}
        sizes = {
            TextSize.NORMAL: tr("Normal"),
            TextSize.LARGE: tr("Large"),
            TextSize.VERY_LARGE: tr("Very large"),
        }
        speeds = {Speed.NORMAL: tr("Normal"), Speed.FAST: tr("Fast"), Speed.INSTANT: tr("Instant")}
        line = self._line
        lines = Stack(
            line(
                "text_size", tr("Text size"), "T", sizes, tr("Words and buttons, on every screen.")
            ),
            line(
                "effects_volume", tr("Effects"), "E", volumes, tr("Torpedoes, blasts and buttons.")
            ),
            line(
                "music_volume",
                tr("Music"),
                "M",
                volumes,
                tr("The title theme, the sea and the fanfares."),
            ),
            line("muted", tr("Mute"), Action.MUTE, switch, tr("Silences everything.")),
            line(
                "full_screen",
                tr("Full screen"),
                Action.FULL_SCREEN,
                switch,
                tr("Alt-Enter does this too."),
            ),
            line(
                "speed", tr("Animation"), "A", speeds, tr("You never have to wait for one to end.")
            ),
            line(
                "reduced_motion",
                tr("Reduced motion"),
                "R",
                switch,
                tr("No shake, no flash and no scrolling."),
            ),
            line(
                "high_contrast",
                tr("High contrast"),
                "C",
                switch,
                tr("Dark water, bright lines, black panels."),
            ),
            gap=theme.GAP + 4,
        )
        note = tr("Up and Down choose a line; Left and Right change it.")
        if not self.context.audio.available:
            note += " " + tr("There is no audio device.")
        body = Panel(lines, pad=page.margin(room))
        return page.page(room, tr("Settings"), note, body, page.back(self.leads(To.BACK)))

    def _line(
        self,
        name: str,
        label: str,
        key: Action | str,
        values: range | Mapping[Any, str],
        about: str,
    ) -> Block:
        setting = bound(self.context.settings, name)
        field: Block
        if isinstance(values, range):
            field = Slider(name, label, key, values, *setting)
        else:
            field = Choice(name, label, key, values, *setting)
        return Beside(
            Block(field.wide(600)),
            Block(Text(about, theme.SMALL_TEXT, theme.DIM).wide(280)),
            gap=16,
        )

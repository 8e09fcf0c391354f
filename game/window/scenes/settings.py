"""Sound, picture and motion."""

from collections.abc import Mapping
from typing import Any

from game.files.settings import MAX_VOLUME, Speed
from game.window.draw import Canvas, theme
from game.window.scenes import Context, Scene, To
from game.window.widgets import Choice, Slider, Widget, bound, page

_VOLUMES = range(MAX_VOLUME + 1)
_OFF_ON = {False: "Off", True: "On"}
_SPEEDS = {speed: speed.name.capitalize() for speed in Speed}
_ROWS: tuple[tuple[str, str, str, range | Mapping[Any, str], str], ...] = (
    ("effects_volume", "Effects", "E", _VOLUMES, "Torpedoes, blasts and buttons."),
    ("music_volume", "Music", "M", _VOLUMES, "The title theme, the sea and the fanfares."),
    ("muted", "Mute", "F9", _OFF_ON, "Silences everything."),
    ("full_screen", "Full screen", "F11", _OFF_ON, "Alt-Enter does this too."),
    ("speed", "Animation", "A", _SPEEDS, "You never have to wait for one to end."),
    ("reduced_motion", "Reduced motion", "R", _OFF_ON, "No shake, no flash and no scrolling."),
    ("high_contrast", "High contrast", "C", _OFF_ON, "Dark water, bright lines, black panels."),
)


class SettingsScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rows: list[Widget] = []
        boxes = page.row_boxes(page.BODY.inset(24, 27).part(0, 660), len(_ROWS), pitch=62)
        for box, (field, label, key, values, _) in zip(boxes, _ROWS, strict=True):
            get, put = bound(context.settings, field)
            if isinstance(values, range):
                self._rows.append(Slider(field, box, label, key, values, get, put))
            else:
                self._rows.append(Choice(field, box, label, key, values, get, put))
        self.offer([*self._rows, page.back(self.leads(To.BACK))])

    def draw(self, canvas: Canvas, blend: float) -> None:
        note = "Up and Down choose a line; Left and Right change it."
        if not self.context.audio.available:
            note += " There is no audio device."
        page.draw_page(canvas, "Settings", note)
        canvas.panel(page.BODY)
        for row, (*_, explanation) in zip(self._rows, _ROWS, strict=True):
            canvas.text(explanation, row.box.part(row.box.w + 32, 380), 16, theme.DIM)
        self.controls.draw(canvas)

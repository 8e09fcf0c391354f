"""What can be wrong with a screen, found from its blocks and from the patches that it draws."""

import re
from collections import Counter
from functools import lru_cache
from itertools import combinations
from unittest import mock

from pygame import Rect

from game.window.draw.lettering import Fitted
from game.window.platform.events import DIRECTIONS, Action
from game.window.widgets import Text
from game.window.widgets.about import answer
from game.window.widgets.fields import Field
from game.window.widgets.widget import Widget


def layout_faults(scene, canvas, users_words):
    """It looks at every page of whatever scrolls."""
    scene.arrange(canvas)
    scrolled = {id(each) for s in scene.controls.map.scrolls if s.hidden for each in s.walk()}
    for block in scene._root.walk():
        name = getattr(block, "id", None) or getattr(block, "text", type(block).__name__)
        if block.box.h < block.span(canvas, block.box.w).least - 2:
            yield f"squeezed: {name}"
        if block.pressable and min(block.box[2:]) < canvas.least_target - 1:
            yield f"too small for a finger: {name}"
        (x, y, w, h), window = block.box, canvas.window.inset(-1, -1)
        top, bottom = (0, 0) if id(block) in scrolled else (y, y + h)
        if isinstance(block, Text | Widget) and not (
            window.holds((x, top)) and window.holds((x + w, bottom))
        ):
            yield f"off the window: {name}"
    scrolls = scene.controls.map.scrolls
    for scroll in scrolls:
        scroll.move(-scroll.hidden)
    for widget in scene.controls.map.widgets:
        if widget.about:
            panel = answer(canvas, widget.about(), widget.box)
            yield from text_faults(panel.draw, canvas, users_words)
    while True:
        with mock.patch.object(scene.controls, "draw_answer"):  # it lies over the rest on purpose
            yield from text_faults(scene.draw, canvas, users_words, scrolls)
        if not any(scroll.move(0.8 * scroll.box.h) for scroll in scrolls):
            return


def text_faults(draw, canvas, users_words, scrolls=()):
    canvas.begin()
    draw(canvas)
    windows = [Rect(canvas.rect(s.box.inset(-4, 0))) for s in scrolls if s.hidden]
    seen = []
    for patch in canvas.patches:
        area, picture = patch.area, patch.picture
        left, top = area.x - patch.part.x, area.y - patch.part.y
        if not (picture.args and isinstance(fitted := picture.args[0], Fitted)):
            continue
        text, ink = " ".join(fitted.lines), _ink(picture).move(left, top)
        shown = ink.clip(area)
        if fitted.cut:
            yield f"cut short: {text}"
        if fitted.size < 12:
            yield f"under 12 pixels: {text}"
        words = re.findall(r"[^\W\d_]{2,}", text.lower())
        if fitted.broken and "ñ" in text.lower() and not set(words) & users_words:
            yield f"a word is broken: {text}"
        if not fitted.broken and any(w.isascii() and w not in users_words for w in words):
            yield f"not translated: {text}"
        if (
            ink
            and shown != ink
            and not any(ink.clip(window) == shown or not shown for window in windows)
        ):
            yield f"clipped: {text}"
        if shown:
            seen.append((shown, text))
    for (one, first), (other, second) in combinations(seen, 2):
        if one.colliderect(other):
            yield f"overlap: {first} / {second}"


@lru_cache(4096)
def _ink(picture):
    return picture.make(*picture.args).surface.get_bounding_rect(64)


def shared(controls):
    """The ids and the keys that more than one control has."""
    widgets = controls.map.widgets
    names = Counter([*(("id", w.id) for w in widgets), *(("key", w.key) for w in widgets if w.key)])
    return [f"shared {kind}: {name}" for (kind, name), count in names.items() if count > 1]


def out_of_reach(controls):
    """The controls that directions alone cannot take the focus to."""
    before = controls.focus
    usable = {widget.id for widget in controls.map.widgets if widget.enabled}
    reached, waiting = set(), sorted(usable)[:1]
    while waiting:
        reached.add(start := waiting.pop())
        for way in DIRECTIONS:
            if way in (Action.LEFT, Action.RIGHT) and isinstance(controls.map.find(start), Field):
                continue
            controls.start_at(start)
            for _ in range(60):  # it may have to scroll first
                if controls.focus.id == start and (way in (Action.UP, Action.DOWN) or not _):
                    controls.handle(way)
            if controls.focus.id not in {*reached, *waiting}:
                waiting.append(controls.focus.id)
    controls.start_at(before.id if before else "")
    return usable - reached

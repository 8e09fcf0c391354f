"""Random taps, for any tab that can `run` Python."""

import json

_ANY_SPOT = """
def any_spot(which, across, down):
    scene, canvas = app.navigator.scene, app.canvas
    scene.arrange(canvas)
    boxes = [w.box for w in scene.controls.map.widgets if w.enabled and w.id != "full_screen"]
    boxes += [canvas.window, *([scene.grid.box] * 25 if hasattr(scene, "grid") else [])]
    x, y, w, h = boxes[int(which * len(boxes))]
    at = (n * canvas.scale / app.context.platform.density for n in (x + across * w, y + down * h))
    return json.dumps([type(scene).__name__, *(max(0, n) for n in at)])
"""


class Monkey:
    def __init__(self, tab, rng):
        self._tab, self._rng = tab, rng
        self.scenes = set()
        """Those that it has tapped."""
        tab.run(_ANY_SPOT)

    def tap(self):
        """Mostly on a control or a board."""
        rng = self._rng
        spot = self._tab.run(f"any_spot{rng.random(), rng.random(), rng.random()}")
        scene, *at = json.loads(spot)
        for _ in range(rng.choice([1, 2])):  # it takes two to fire
            self._tab.tap(at)
        self.scenes.add(scene)

    def logged_errors(self):
        return self._tab.run(
            "''.join(log.read_text() for log in app.context.store.path.parent.glob('*.log'))"
        )

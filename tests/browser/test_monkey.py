"""Random taps on a phone, from every screen."""

import inspect
from random import Random

from tests.browser.monkey import Monkey
from tests.window import places
from tests.window.test_every_screen import screens

TAPS = 12


def go_to(phone, screen):
    phone.run(f"places.set_out({screen!r})")
    # While a route is waiting, no frame has passed since the last step.
    phone.until(f"not (app.context.routes or places.step()) and {screen!r}")
    assert phone.scene == screen


def test_random_taps_break_no_screen(site, tab):
    phone = tab().visit(f"{site.url}?seed=1")
    phone.run(f"{inspect.getsource(places)}\nplaces = Places(app)")
    monkey = Monkey(phone, Random(1))
    for screen in sorted(screens()):
        go_to(phone, screen)
        for _ in range(TAPS):
            monkey.tap()
        now = phone.ask("app.context.ticks")
        phone.until(f"app.context.ticks > {now}")  # or a late tap would lead the next way astray
        assert not (errors := phone.errors or monkey.logged_errors()), f"from {screen}: {errors}"
        assert phone.curtain.is_hidden(), f"from {screen}: {phone.curtain.inner_text()}"
    assert monkey.scenes == screens()

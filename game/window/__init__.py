"""The windowed front end. Importing this package loads no platform and no scene."""

import os
from random import Random
from typing import TYPE_CHECKING

from game import DATA
from game.store import Store, folder
from game.store.settings import SettingsKeeper
from game.words import catalogues
from game.words.language import english, use

if TYPE_CHECKING:
    from game.modes.opening import Opening
    from game.window.app import App


def open_window(
    rng: Random, store: Store, opening: "Opening", auto_place: bool = False, code: str = ""
) -> int:
    """Show `opening` until the player quits, in the language of `code` if there is one.

    Returns the exit status.
    """
    with english():  # which is what the terminal gets back
        use(catalogues.catalogue(code or SettingsKeeper(store).settings.language))
        return new_app(rng, store, opening, auto_place).run()


def open_page(seed: str, code: str) -> None:
    """In a browser, which gives these from its address. The page runs the game from here on."""
    from game.net import address, nostr
    from game.window.app import App
    from game.window.draw.art import Art
    from game.window.platform.web import nostr as web_nostr
    from game.window.platform.web.browser import Browser

    nostr.use(web_nostr)
    keeper = SettingsKeeper(store := Store(folder.last_used()))
    use(catalogues.catalogue(code or keeper.settings.language))
    platform = Browser(keeper.settings)
    rng = Random(int(seed) if seed.isdecimal() and len(seed) < 20 else None)
    app = App(rng, store, keeper, platform, Art(platform.graphics, DATA / "sprites"), False)
    try:
        address.named_relays()
    except address.NetworkError as reason:  # it must not fall back on public ones
        os.environ[address.SERVER_VARIABLE] = "ws://relay.invalid"
        app.context.notice.say(str(reason))
    app.open(None)
    app.run()


def new_app(rng: Random, store: Store, opening: "Opening", auto_place: bool = False) -> "App":
    """The window opens first, so that the desktop can be showing it while the scenes load."""
    from game.window.platform.sdl.desktop import Desktop

    keeper = SettingsKeeper(store)
    platform = Desktop(DATA / "sprites" / "icon.png", keeper.settings)
    from game.window.draw.art import Art

    art = Art(platform.graphics, DATA / "sprites")
    art.suit(platform.screen.size)
    with platform.meanwhile(art.title_chores()):
        from game.window.app import App
    app = App(rng, store, keeper, platform, art, auto_place)
    app.open(opening)
    return app

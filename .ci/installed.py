"""Run by an installed copy of the game: it must hold all its data, and nothing that made it."""

from random import Random

from game import DATA
from game.formats.fleet import read_fleet
from game.modes.campaign.missions import missions
from game.store import Store
from game.store.folder import default_path
from game.window import new_app
from game.words import catalogues

assert DATA.name == "_data", f"not an installed copy: {DATA}"
assert {path.suffix for path in DATA.rglob("*.*")} == {".png", ".ogg", ".txt"}
app = new_app(Random(1), Store(default_path()), None)
for _ in range(60):
    app.frame(1 / 60)
assert app.context.audio.available
assert missions() and catalogues.catalogue("de").gettext("Back") != "Back"
fleet = default_path().with_name("fleet.txt")  # only such a file loads chardet
fleet.write_text("5 Schlachtschiff Königsberg\n3 Zerstörer\n", "windows-1252")
assert read_fleet(fleet)[-1].name == "Zerstörer"
print("The installed game draws its title screen.")

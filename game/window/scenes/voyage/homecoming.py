"""The end of the voyage: the storm clears, and the player's own fleet sails past."""

from functools import partial

from game.modes.campaign.harbour import Harbour
from game.modes.campaign.voyage import STARS_A_MISSION
from game.window.board import heraldry
from game.window.board.title_backdrop import TitleBackdrop
from game.window.draw import Box, Canvas, theme
from game.window.scenes import Context, To
from game.window.scenes.scene import AtSeaScene
from game.window.widgets import Block, Image, Row, Scroll, Stack, Text, heading, page
from game.window.widgets.content import Padded
from game.words import phrases
from game.words.language import tr

_CLEARS_AT, _GLARE = 120, 50  # ticks


class HomecomingScene(AtSeaScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._harbour, self._age = Harbour(context.store), 0
        self._backdrop = TitleBackdrop(context.settings, self._harbour.force.fleet, peace=True)

    @property
    def sea(self) -> str:
        return "storm" if self._age < _CLEARS_AT else "lagoon"

    def enter(self) -> None:
        self.context.audio.music("theme")

    def update(self) -> None:
        super().update()
        self._age += self.context.settings.speed

    def layout(self, room: Box) -> Block:
        """The fleet is the point of it, so it is shown however little room there is."""
        if page.shape(room) is page.WindowShape.WIDE:
            return super().layout(room)
        edge, fleet = page.margin(room), Image(partial(self._backdrop.draw, down=True))
        words = Padded(Scroll(self.words(room), least=0.4 * room.h), edge, edge)
        return Stack(words, fleet.tall(0.3 * room.h, room.h), gap=0)

    def words(self, room: Box) -> Block:
        voyage, small = self._harbour.voyage, page.cramped(room)
        story = tr(
            "The Magpie rows out alone, and lays the egg where the Kraken can see it."
            " They sink out of sight together, the wind drops, and there is sun on the water."
        )
        ships = ", ".join(map(phrases.ship_name, self._harbour.force.fleet))
        won = sum(sum(voyage.stars(id)) for id in voyage.missions)
        stars = tr("{won} of {most} stars", won=won, most=STARS_A_MISSION * len(voyage.missions))
        line = tr("“{words}”", words=tr("It was too heavy for my nest anyway. Race you home."))
        farewell = Text(line, colour=heraldry.colour("magpie"))
        more = tr("A harder voyage is open on the chart, with a pennant for each battle.")
        return Stack(
            heading(tr("The storm clears"), 30 if small else 52, theme.AMBER),
            Text(story, theme.SMALL_TEXT if small else theme.LARGE_TEXT),
            Row(heraldry.picture(heraldry.crest("magpie"), 56), farewell.wants(120)),
            Text(
                tr("Home come {ships}, with {stars}.", ships=ships, stars=stars), colour=theme.AMBER
            ),
            Text(more, theme.SMALL_TEXT, theme.CYAN),
            page.forward(tr("Sail on"), self.leads(To.VOYAGE)),
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        glare = 1 - abs(self._age - _CLEARS_AT) / _GLARE
        if glare > 0 and not self.context.settings.reduced_motion:
            canvas.wash(canvas.window, theme.faded(theme.AMBER_LIT, int(glare * 10) * 22))

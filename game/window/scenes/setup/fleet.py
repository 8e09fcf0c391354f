"""Making up a fleet, with a board that shows at once whether it fits."""

from itertools import count
from pathlib import Path

from game.formats.fleet.writing import export_fleet
from game.formats.text_file import FileError
from game.play.fleet_editor import FleetEditor
from game.play.rules_editor import RulesEditor
from game.rules.names import MAX_NAME, plain_name
from game.rules.refusals import NoLayout
from game.rules.ships import MAX_LENGTH, Layout
from game.window.board import GridBlock
from game.window.draw import Box, Canvas, clamp, theme
from game.window.scenes import Context, Scene, To
from game.window.scenes.setup import rules_form
from game.window.widgets import (
    Beside,
    Block,
    Button,
    Choice,
    Image,
    Panel,
    Slider,
    Stack,
    Text,
    TextBox,
    Wrap,
    bound,
    page,
)
from game.words import phrases
from game.words.language import tr
from game.words.refusals import explain


class FleetScene(Scene):
    def __init__(self, context: Context, editor: RulesEditor) -> None:
        super().__init__(context)
        self.editor, self._fleet = editor, FleetEditor(editor)
        self.title = editor.chosen_saved
        """What the rules will be saved as."""

    @property
    def _usual_title(self) -> str:
        titles = (tr("My rules {number}", number=number) for number in count(1))
        return next(title for title in titles if title not in self.editor.saved)

    def layout(self, room: Box) -> Block:
        fleet, example = self._fleet, self._fleet.example()
        held, lengths = fleet.drafts[fleet.held], range(1, MAX_LENGTH + 1)
        ships = {
            number: tr("{ship} ({length})", ship=phrases.ship_name(ship), length=ship.length)
            for number, ship in enumerate(self.editor.rules.fleet)
        }
        lines = Stack(
            Choice("ship", tr("Ship"), "S", ships, *bound(fleet, "held")),
            Wrap(
                Button(
                    "add", tr("Add a ship"), "A", fleet.add, enabled=fleet.can_add, repeats=True
                ),
                Button("remove", tr("Remove it"), "R", fleet.remove, enabled=fleet.can_remove),
            ),
            TextBox(
                "name", tr("Name"), "N", held.typed, fleet.rename, MAX_NAME, tr(held.usual_name)
            ),
            Slider("length", tr("Length"), "L", lengths, held.length, fleet.resize),
            *rules_form.size_sliders(self.editor),
            TextBox(
                "title", tr("Save as"), "T", *bound(self, "title"), MAX_NAME, self._usual_title
            ),
            Button("export", tr("Export as a file"), "E", self._export),
        )
        form = Panel(lines, pad=min(20, page.margin(room)))
        preview = self._preview(() if isinstance(example, NoLayout) else example)
        body = Beside(form.wants(600), preview.wide(clamp(room.w / 3, 230, 640)), gap=2 * theme.GAP)
        verdict = Text(tr("The fleet fits this board."), colour=theme.CYAN)
        if isinstance(example, NoLayout):
            verdict = Text(explain(example), colour=theme.RED)
        if self.editor.problem:
            verdict = Text(self.editor.problem, theme.SMALL_TEXT, theme.RED)
        note = tr("Go back to play with these ships. Save them to have them next time too.")
        save = tr("Replace") if plain_name(self.title) in self.editor.saved else tr("Save")
        buttons = page.back(self.leads(To.BACK)), page.forward(save, self._save)
        return page.page(room, tr("Your fleet"), note, body, *buttons, top=verdict)

    def _preview(self, layout: Layout) -> Block:
        board = GridBlock(self.editor.rules.board)

        def draw(canvas: Canvas, box: Box) -> None:
            for placed in layout:
                board.grid.draw_ship(canvas, placed)
            if layout:
                canvas.outline(board.grid.footprint(layout[self._fleet.held]), theme.AMBER, 2, 5)

        return Block(board, Image(draw)).tall(200)

    def _save(self) -> None:
        name = plain_name(self.title) or self._usual_title
        if self.editor.save(name):
            self.context.notice.say(tr("Saved as the house rules “{name}”.", name=name))
            self.go(To.BACK)
        else:
            self.context.notice.say(tr("The rules could not be saved. You can still play them."))

    def _export(self) -> None:
        try:
            path = export_fleet(Path.cwd(), self.editor.rules.fleet)
        except FileError as error:
            self.context.notice.say(str(error))
        else:
            platform = self.context.platform
            place = platform.hand_over(path) if platform.is_browser else path
            self.context.notice.say(tr("Saved as {path}.", path=place))

    def dropped(self, path: Path) -> None:
        self.editor.drop(path)
        self._fleet = FleetEditor(self.editor)

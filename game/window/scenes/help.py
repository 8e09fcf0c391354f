"""How to play."""

from game.rules import side
from game.rules.rule_sets import STANDARD_FLEET
from game.window.board.weapon_effects import SHOWS, SPOTTED
from game.window.draw import Box, Canvas, Face, art, theme
from game.window.scenes import Context, Scene, To
from game.window.scenes.career_tabs import TABS
from game.window.widgets import Choice, bound, page
from game.words import phrases

_WEAPONS_TOPIC = "arcade"
_TOPICS = {
    "basics": (
        ("Find the fleet", "Ships lie in straight lines, across or down. They may touch."),
        ("Fire", "Click a cell, or use the arrow keys and Enter, or type its name and Enter."),
        ("Sink them", "A ship sinks when every cell of it is hit. Only then is it named."),
        (
            "Score",
            f"A hit is {side.HIT_POINTS}, and a sinking {side.SINKING_POINTS_PER_CELL} more"
            f" for each cell. Hits in a row multiply them, up to ×{side.MAX_MULTIPLIER}.",
        ),
    ),
    "hunt": (
        ("The task", "Sink five hidden ships before your torpedoes run out."),
        ("Targets", "Row, then column, from 0 at the top left. Type a space between them."),
        ("Repeats", "A cell already fired at costs nothing, nor does one off the board."),
        ("Bonus", f"Win, and each torpedo left is worth up to {side.TORPEDO_BONUS} points."),
    ),
    "duel": (
        ("Take turns", "Place your fleet, then sink the computer's before it sinks yours."),
        ("It cannot peek", "The computer knows only what its own shots have told it."),
        ("Other rules", "Salvo: a shot for each ship afloat. Russian: a hit earns another."),
        (
            "Stuck?",
            "Hint rings the best shot, and Odds shows every cell's chance. The game is"
            " then scored apart, as assisted.",
        ),
    ),
    "arcade": (
        ("Waves", "Clear one fleet after another. Each wave brings some torpedoes."),
        ("Torpedoes are life", "Sinkings earn more, and what is left carries over."),
        ("Weapons", "Choose one, then a cell. Win more between waves."),
        ("The end", "A run is over when nothing that can damage a ship is left."),
    ),
    "daily": (
        ("One hunt a day", "The same waters for everyone, with no hints. It changes at midnight."),
        ("One try", "Only the first counts. If you leave, it waits for you."),
        ("Par", "The number of shots that the admiral needs for the same fleet."),
        ("Share it", "The result that you copy gives no position away."),
    ),
    "two": (
        ("One computer", "Each places a fleet in private. Then both fleets stay hidden."),
        ("Network", "One hosts, and the other joins at the address that the host is shown."),
        ("Fair play", "At the end each side checks every answer against the other's layout."),
        ("If the line drops", "The game waits. After a crash, Continue takes it up again."),
    ),
    "practice": (
        ("Place", "Drag ships from the dock, or use Tab, the arrows and Space. R turns one."),
        ("Targets", "x,y from 0 at the bottom left: 3,5. Hide the ships to let a friend shoot."),
        ("Every shot counts", "Repeats and shots off the board too. The count goes in score.txt."),
        ("Your own fleet", "Write ships.txt, one ship a line, like: 5 Aircraft Carrier."),
    ),
}


class HelpScene(Scene):
    def __init__(self, context: Context, topic: str) -> None:
        super().__init__(context)
        self.topic = topic
        box, names = (
            page.BODY.inset(24, 20).strip(0, theme.BUTTON_HEIGHT),
            {id: TABS[id].name if id in TABS else "Basics" for id in _TOPICS},
        )
        tabs = Choice("topic", box, "Topic", "T", names, *bound(self, "topic"), label_width=110)
        self.offer([tabs, page.back(self.leads(To.BACK))])

    def draw(self, canvas: Canvas, blend: float) -> None:
        note = "Every button shows its key. F11 or Alt-Enter is full screen."
        page.draw_page(canvas, "How to play", note)
        canvas.panel(page.BODY)
        body = page.BODY.inset(32, 24).strip(66, 356)
        rows = body.part(0, 660).rows(4, 4)
        for box, (heading, text) in zip(rows, _TOPICS[self.topic], strict=True):
            canvas.text(heading.upper(), box.strip(0, 26), 20, theme.AMBER, face=Face.TITLE)
            canvas.text(text, box.strip(28, 54), 20, top=True)
        self._draw_legend(canvas, body.part(body.w - 340, 340))
        self.controls.draw(canvas)

    def _draw_legend(self, canvas: Canvas, box: Box) -> None:
        frame = self.context.ambient_frame
        canvas.sea(box, frame)
        canvas.rim(box, theme.VEIL, 30, 1)
        canvas.outline(box.inset(-2, -2), theme.LINE, 2, radius=4)
        rows = box.inset(24, 20).rows(4, 0)
        if self.topic == _WEAPONS_TOPIC:
            self._draw_weapons(canvas, rows)
            return
        aim, miss, hit, sunk = (row.part(0, 150).centre for row in rows)
        canvas.sprite("marks", art.RETICLE, aim, 58)
        canvas.sprite("marks", art.MISS, miss, 58)
        canvas.sprite("fire", frame % canvas.art.frames("fire"), hit, 116)
        canvas.sprite("marks", art.HIT, hit, 58)
        canvas.hull(STANDARD_FLEET[3], sunk, 50, wrecked=True)
        for row, name in zip(rows, ("AIM", "MISS", "HIT", "SUNK"), strict=True):
            canvas.outlined_text(name, Box.around(row.part(170, 110).centre, 110, 26), theme.TEXT)

    def _draw_weapons(self, canvas: Canvas, rows: list[Box]) -> None:
        names, summaries = phrases.WEAPON_NAMES, phrases.WEAPON_SUMMARIES
        entries = [(show.icon, f"{names[w]}: {summaries[w]}") for w, show in SHOWS.items()]
        entries.append((SPOTTED, "Spotted: a ship is here, not yet hit."))
        for row, (icon, words) in zip(rows, entries, strict=True):
            canvas.panel(row.inset(-12, 3), theme.VEIL, theme.VEIL)
            canvas.sprite("weapons", icon, row.part(0, 56).centre, 56)
            canvas.text(words, row.part(66, row.w - 62).inset(0, 6), 16)

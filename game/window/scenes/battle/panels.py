"""What stands beside the board: whatever decides this turn, and who is being fought."""

from collections.abc import Callable
from functools import partial

from game.play.opponents import Contact
from game.rules.record import computer
from game.window.board import echoes, gauges, heraldry
from game.window.board.honours import goal_list
from game.window.board.perks import perk_tokens
from game.window.draw import Box, Canvas, Colour, Face, Point, theme
from game.window.scenes import Scene, To
from game.window.scenes.battle.playback import Playback
from game.window.scenes.battle.view import BattleView
from game.window.widgets import (
    Beside,
    Block,
    Button,
    FirstFit,
    Image,
    Live,
    Panel,
    Row,
    Stack,
    Text,
    Wrap,
)
from game.window.widgets.content import Padded
from game.words import phrases
from game.words.language import digits, tr, tr_count, tr_data
from game.words.lines import TITLES


def standing(view: BattleView, roomy: bool) -> Block:
    """The figures of a lone player, and anyone's perks and goals."""
    playback, mode = view.playback, view.session.mode
    perks = perk_tokens(mode.rules.force().perks, lambda perk: perk in playback.flashing)
    acting = Live(partial(_acting, playback), theme.SMALL_TEXT, align="left")
    scored = roomy and len(view.boards) > 1 and not (view.session.shared or mode.rules.has_guns)
    story = Text(mode.briefing().story, theme.SMALL_TEXT, theme.DIM)
    to_keep_in_mind = mode.rules.has_guns and not view.goals()
    return Stack(
        _figures(view, roomy) if len(view.boards) == 1 else None,
        perks,
        acting if perks and roomy else None,
        goal_list(view.goals()[1:] if len(view.boards) > 1 else view.goals()),
        FirstFit(story, Block()) if to_keep_in_mind and roomy else None,
        FirstFit(Panel(Row(*_scores(playback, 24)), pad=6), Block()) if scored else None,
        gap=theme.SMALL_GAP,
    )


def _acting(playback: Playback) -> tuple[str, Colour]:
    return "".join(tr_data(perk.name) for perk in list(playback.flashing)[-1:]), theme.AMBER


def _figures(view: BattleView, roomy: bool) -> Block:
    playback, force = view.playback, view.session.rules.force()
    size, edge = 32 if roomy else 24, theme.RED if playback.tense else theme.FAINT
    name = tr("Shots fired") if force.torpedoes is None else tr("Torpedoes left")
    count = gauges.figure(name, partial(_count, playback), 50 if roomy else size)
    others = _scores(playback, size)
    if par := view.par:
        others = [gauges.figure(tr("Par"), lambda: (str(par.answer or "…"), theme.CYAN), size)]
    if not roomy:
        return Panel(Wrap(count, *others, gap=2), edge=edge, pad=6)
    rack = Image(partial(_draw_rack, playback)).tall(14, 14 if force.perks else 88)
    left = Panel(Stack(count, rack if force.torpedoes else None, gap=4), edge=edge)
    return Stack(left, Panel(Row(*others)))


def _scores(playback: Playback, size: int) -> list[Block]:
    return [
        gauges.figure(tr("Score"), lambda: (digits(playback.score.shown), theme.AMBER), size),
        gauges.streak(lambda: playback.position.sides[0].multiplier, size),
    ]


def _count(playback: Playback) -> tuple[str, Colour]:
    if (left := playback.torpedoes) is None:
        return str(playback.game.sides[0].shots), theme.TEXT
    return str(left), theme.RED if left <= gauges.LAST_FEW else theme.TEXT


def _draw_rack(playback: Playback, canvas: Canvas, box: Box) -> None:
    left = playback.torpedoes or 0
    gauges.draw_rack(canvas, box, left, max(left, playback.game.rules.force().torpedoes or 1))


def whose_turn(view: BattleView, roomy: bool) -> Block:
    """At a shared screen it must read from across a room."""
    playback, shared = view.playback, view.session.shared
    headline = Live(partial(_headline, playback), 26 if roomy and shared else 19)
    detail = Live(partial(_detail, playback), theme.SMALLEST_TEXT, face=Face.BODY)
    words = Beside(headline.wants(150), detail.wants(230), gap=0)
    return Image(partial(_draw_turn_panel, view), Padded(words, 6, 3))


def _headline(playback: Playback) -> tuple[str, Colour]:
    seats, turn = playback.session.seats, playback.turn
    if playback.session.shared:
        return phrases.called(seats, turn, 12).upper(), theme.NIGHT
    if playback.session.online and playback.session.waiting and playback.caught_up:
        theirs = tr("{name}’s move", name=phrases.called(seats, 1, 12))
        return (theirs if turn else tr("Sent")).upper(), theme.CYAN
    if seats[turn].here:
        return tr("Your shot").upper(), theme.AMBER
    return tr("Incoming").upper(), theme.RED


def _detail(playback: Playback) -> tuple[str, Colour]:
    shared, sides = playback.session.shared, playback.position.sides
    ink = theme.NIGHT if shared else theme.TEXT
    if playback.lingering and shared:
        return tr("has fired"), ink
    if (left := playback.torpedoes) is not None:
        words = tr_count("{count} torpedo left", "{count} torpedoes left", left)
        return words, theme.RED if left <= gauges.LAST_FEW else ink
    if playback.session.rules.has_commanders:
        return tr("Your charge: {number}", number=sides[playback.turn if shared else 0].charge), ink
    if shared:
        again = playback.caught_up and playback.log and playback.log[-1].player == playback.turn
        return tr("fires again") if again else tr("to fire"), ink
    to_find, own = (sum(side.chart.afloat) - len(side.chart.hits) for side in sides)
    return tr("Hits still needed: you {you}, they {they}", you=to_find, they=own), ink


def _draw_turn_panel(view: BattleView, canvas: Canvas, box: Box) -> None:
    turn = view.playback.turn
    if view.session.shared:
        canvas.panel(box, view.colour(turn), theme.TEXT)
    elif view.session.online and view.session.waiting and view.playback.caught_up:
        canvas.panel(box, theme.PANEL, theme.CYAN)
    elif view.session.seats[turn].here:
        canvas.panel(box, theme.AMBER_DARK, theme.AMBER)
    else:
        canvas.panel(box, theme.PANEL, theme.RED)


def to_the_friend(scene: Scene, contact: Contact) -> Button:
    if contact.stuck:
        return Button("by_hand", tr("By hand"), "*", scene.leads(To.HAND), lit=True)
    return Button("signal", tr("Signal"), "*", scene.leads(To.SIGNALS))


def rival(view: BattleView) -> Block:
    """Its name, and then whatever it last said."""
    playback, seat, crest = view.playback, view.session.seats[1], view.crest(1)
    title = phrases.player_name(seat)
    if view.session.rules.has_guns:  # its name is over the column
        title = ""
    elif commander := view.session.rules.force(1).commander:
        title = ", ".join(dict.fromkeys([title, tr_data(commander.name)]))
    elif seat.level and seat == computer(seat.level):
        title = f"{title}: {tr(TITLES[seat.level])}"

    def read() -> tuple[str, Colour]:
        if playback.line:
            return tr("“{words}”", words=playback.line), view.colour(1)
        return title, theme.DIM

    words = Live(read, theme.SMALL_TEXT, align="left", face=Face.BODY, lines=2.7)
    return Row(heraldry.picture(crest, 52) if crest else None, words.wants(100), gap=4)


def key_to_echoes() -> Block:
    """Where there is room for it."""

    def line(draw: Callable[[Canvas, Point], None], words: str) -> Block:
        picture = Image(lambda canvas, box: draw(canvas, box.centre)).wide(42).tall(28)
        return Row(picture, Text(words, theme.SMALLEST_TEXT, theme.DIM).wants(90), gap=4)

    lines = Stack(
        line(partial(echoes.draw_figure, cell=34, steps=2), tr("Steps to the nearest unhit part")),
        line(_draw_beads, tr("At least one holds a ship")),
        line(partial(echoes.draw_crossing, cell=34), tr("On two rings at once")),
        line(_draw_dark_water, tr("Dark water is empty")),
        gap=0,
    )
    key = FirstFit(lines, Block())
    key.priority = 2  # before the fleet's cards grow
    return key


def _draw_beads(canvas: Canvas, at: Point) -> None:
    for right, foremost in (-7, True), (13, False):
        echoes.draw_bead(canvas, (at[0] + right, at[1]), 44, 2, foremost)


def _draw_dark_water(canvas: Canvas, at: Point) -> None:
    canvas.panel(Box.around(at, 22, 22), theme.NIGHT, theme.LINE, 1, 2)

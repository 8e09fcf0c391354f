"""What a duel shows between its boards: the score, whose turn it is, and the log."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from game.rules.game import Shot
from game.rules.ocean import Result
from game.rules.record import computer
from game.rules.side import Side
from game.window.board import gauges, heraldry
from game.window.draw import Box, Canvas, Colour, Face, kept, theme
from game.window.draw.art import Icon
from game.window.scenes.battle.playback import Playback
from game.window.widgets import Beside, Block, FirstFit, Image, Live, Row, Stack, caption
from game.window.widgets.content import Padded
from game.words import phrases
from game.words.language import digits, tr, tr_count, tr_data, tr_later
from game.words.lines import TITLES

_LOG_LINE = 22
_RESULTS = {
    Result.SUNK: tr_later("sunk"),
    Result.HIT: tr_later("hit"),
    Result.MINE: tr_later("mine"),
    Result.NET: tr_later("net"),
    Result.SPOTTED: tr_later("found"),
    Result.MISS: tr_later("miss"),
    Result.CLEAR: tr_later("clear"),
}
"""The most notable first."""


def seat_colour(player: int) -> Colour:
    return heraldry.colour(theme.SEATS[player])


def duel_gauges(
    playback: Playback, roomy: bool, extras: Block | None, crest: Callable[[int], Icon | None]
) -> Block:
    commanders = playback.session.rules.has_commanders
    size = 36 if roomy and not commanders else 24
    whose = Live(partial(_whose_score, playback), theme.SMALLEST_TEXT)
    score = Stack(whose, Live(partial(_score, playback), size, face=Face.TITLE).wide(80), gap=0)
    streak = gauges.streak(lambda: _side(playback).multiplier, size - 4)
    grand = roomy and playback.session.shared  # it must read from across a room
    headline = Live(partial(_headline, playback), 26 if grand else 19)
    detail = Live(partial(_detail, playback), theme.SMALLEST_TEXT, face=Face.BODY)
    arms = Image(partial(_draw_arms, playback, crest)).tall(44 if commanders else 96)
    words = Padded(Stack(arms if grand else None, headline, detail, gap=0, centred=True), 6, 5)
    turn = Image(partial(_draw_turn_panel, playback), words)
    if not roomy:
        figures = Beside(turn.wants(124), Row(score, streak, gap=4), gap=4)
        said = speech(playback, roomy)
        return Beside(
            figures.wants(340),
            said and said.wants(300),
            extras and extras.wants(200),
            gap=theme.SMALL_GAP,
        )
    log = Stack(
        caption(tr("Log")), Image(partial(_draw_log, playback)).tall(2 * _LOG_LINE, 900), gap=2
    )
    if commanders:  # the abilities need the room
        return Stack(
            Row(score, streak, gap=4), turn, extras, speech(playback, roomy), FirstFit(log, Block())
        )
    return Stack(score, turn, streak, extras, speech(playback, roomy), FirstFit(log, Block()))


def speech(playback: Playback, roomy: bool) -> Block | None:
    """The computer's title, and then whatever it last said."""
    if not playback.banter.speaks or not (level := playback.session.seats[1].level):
        return None
    seat, boss = playback.session.seats[1], playback.session.boss
    owner = boss.id if boss else level
    title = tr(TITLES[level]) if seat == computer(level) else phrases.player_name(seat)

    def read() -> tuple[str, Colour]:
        if playback.line:
            return tr("“{words}”", words=playback.line), heraldry.colour(owner)
        return title, theme.DIM

    words = Live(read, theme.SMALL_TEXT, align="left", face=Face.BODY, lines=3 if roomy else 2)
    return Row(heraldry.picture(heraldry.crest(owner), 34), words.wants(100), gap=4)


def _side(playback: Playback) -> Side:
    return playback.position.sides[playback.turn if playback.session.shared else 0]


def _whose_score(playback: Playback) -> tuple[str, Colour]:
    session, words = playback.session, tr("Score")
    if session.shared:
        words = tr("{name}: score", name=phrases.called(session.seats, playback.turn, 9))
    return words.upper(), theme.DIM


def _score(playback: Playback) -> tuple[str, Colour]:
    score = _side(playback).score if playback.session.shared else playback.score.shown
    return digits(score), theme.AMBER


def _headline(playback: Playback) -> tuple[str, Colour]:
    seats, turn = playback.session.seats, playback.turn
    if playback.session.shared:
        return phrases.called(seats, turn, 12).upper(), theme.NIGHT
    if seats[turn].here:
        return tr("Your shot").upper(), theme.AMBER
    return tr("Incoming").upper(), theme.RED


def _detail(playback: Playback) -> tuple[str, Colour]:
    if playback.session.shared:
        again = playback.caught_up and playback.log and playback.log[-1].player == playback.turn
        due = tr("fires again") if again else tr("to fire")
        return tr("has fired") if playback.lingering else due, theme.NIGHT
    if (left := playback.torpedoes) is not None:
        words = tr_count("{count} torpedo left", "{count} torpedoes left", left)
        return words, theme.RED if left <= gauges.LAST_FEW else theme.TEXT
    if playback.session.rules.has_commanders:
        return tr("Your charge: {number}", number=playback.position.sides[0].charge), theme.TEXT
    return tr_count("{count} shot fired", "{count} shots fired", _side(playback).shots), theme.TEXT


def _draw_arms(
    playback: Playback, crest: Callable[[int], Icon | None], canvas: Canvas, box: Box
) -> None:
    if icon := crest(playback.turn):
        heraldry.draw_icon(icon, canvas, box)


def _draw_turn_panel(playback: Playback, canvas: Canvas, box: Box) -> None:
    if playback.session.shared:
        canvas.panel(box, seat_colour(playback.turn), theme.TEXT)
    elif playback.session.seats[playback.turn].here:
        canvas.panel(box, theme.AMBER_DARK, theme.AMBER)
    else:
        canvas.panel(box, theme.PANEL, theme.RED)


def _draw_log(playback: Playback, canvas: Canvas, box: Box) -> None:
    """The latest shot is at the top."""
    _draw_lines(canvas, box.inset(6, 0), playback, playback.logged)


@kept
def _draw_lines(canvas: Canvas, box: Box, playback: Playback, count: int) -> None:
    """A log only grows, so its length tells one state of it from another."""
    session, size = playback.session, theme.SMALLEST_TEXT
    last = max(canvas.measure(tr(word), size, Face.BODY)[0] for word in _RESULTS.values()) + 1
    room = box.w - last - 50
    names = [phrases.called(session.seats, player, 9) for player in (0, 1)]
    names = [name if canvas.fits(name, Face.BODY, room, _LOG_LINE) else name[0] for name in names]
    top = 0
    for move in _moves(playback.log[:count])[::-1]:
        shot = min(move, key=lambda shot: list(_RESULTS).index(shot.report.result))
        line, strike, hits = (
            box.strip(top, _LOG_LINE),
            shot.strike,
            sum(s.report.struck for s in move),
        )
        top += 2 * _LOG_LINE if strike else _LOG_LINE
        if top > box.h:
            return
        aim = strike.cell if strike else shot.report.cell
        result = tr(_RESULTS[shot.report.result])
        if shot.report.result is Result.HIT and hits > 1:
            result = f"{result} ×{hits}"
        ink = theme.DIM if shot.player else theme.AMBER
        canvas.text(names[shot.player], line.part(0, room), size, ink)
        canvas.text(
            session.mode.notation.on_screen.name(aim, session.rules.board),
            line.part(room + 4, 30),
            size,
        )
        canvas.text(result, line, size, theme.RED if hits else theme.DIM, "right")
        if strike:
            canvas.text(tr_data(strike.weapon.name), line.moved(0, _LOG_LINE - 4), size, theme.CYAN)


def _moves(shots: list[Shot]) -> list[list[Shot]]:
    """All the cells that an ability strikes go together."""
    shots = [shot for shot in shots if shot.report.struck or not shot.report.cause]
    return [list(move) for _, move in groupby(shots, key=lambda shot: id(shot.strike or shot))]

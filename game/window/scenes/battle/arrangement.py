"""Where a battle's parts go. A board's place follows from the window alone, so it never moves."""

from collections.abc import Sequence
from functools import partial

from game.window.board import frame, heraldry
from game.window.board.board_and_fleet import BoardAndFleet
from game.window.draw import Box, Colour, Face, clamp, theme
from game.window.scenes.battle import abilities, panels
from game.window.scenes.battle.view import BattleView
from game.window.widgets import Block, Live, Row, Stack, caption, heading, page
from game.window.widgets.content import Padded, Reading
from game.window.widgets.page import WindowShape
from game.words import phrases
from game.words.language import tr


def arranged(
    view: BattleView, room: Box, info: Block | None, buttons: Sequence[Block], foot: Reading
) -> Block:
    """The scene's own `info` and `buttons` go beside the board, and its `foot` under it."""
    if view.session.shared:
        return _for_two(view, room, Stack(info), buttons, foot)
    mode, duel = view.session.mode, len(view.boards) > 1
    message = frame.message(room, partial(_message, view, 0))
    middle = Stack(message, view.boards[0], _foot(room, foot), gap=0)
    whose = tr("Your fleet") if mode.rules.drill else tr("Enemy fleet")
    fleet = Stack(abilities.strip(view.playback, 1) if duel else None, view.fleet(0), gap=4)
    shape, own = page.shape(room), _own_waters(view, room) if duel else None
    key = panels.key_to_echoes() if mode.rules.echo else None
    right = frame.Column(whose, view.afloat(0), fleet)
    if view.playback.at_an_end and shape is WindowShape.TALL:  # the result comes first
        info, right = Stack(info, fleet, own), right._replace(body=None)
    elif view.playback.at_an_end:
        right = right._replace(body=Stack(fleet, own))
    elif shape is WindowShape.TALL and duel:
        info, right = own, right._replace(body=Stack(fleet, info, gap=4))
    else:
        info = Stack(own, info, key if shape is WindowShape.TALL else None, gap=theme.SMALL_GAP)
    if shape is WindowShape.WIDE and not view.playback.at_an_end:
        right = right._replace(body=Stack(panels.rival(view) if duel else None, fleet, key))
    left = frame.Column(tr(mode.title), mode.briefing().subtitle, info)
    return frame.around(room, middle, left, right, buttons)


def _message(view: BattleView, player: int) -> tuple[str, Colour]:
    status = view.session.opponent.contact.status if player else ""
    return (status, theme.AMBER) if status else view.playback.messages[player]


def _foot(room: Box, read: Reading) -> Block:
    return Live(read, theme.SMALL_TEXT, face=Face.BODY, lines=1.8)


def _own_waters(view: BattleView, room: Box) -> Block:
    """The player's fleet, and what has just come at it."""
    read, wide = partial(_message, view, 1), page.shape(room) is WindowShape.WIDE
    words = Live(read, theme.SMALLEST_TEXT, align="centre", lines=2)
    rules, side = view.session.rules, 0.15 * max(room.w, room.h)
    if wide:  # its size must not change as the panels under it do
        others = 420 if rules.has_commanders else 380 if rules.force().torpedoes else 330
        side = clamp(min(0.205 * room.w, room.h - others - 50), 110, 380)
    title = caption(tr("Your fleet"), theme.TEXT)
    return Stack(title, Block(view.boards[1]).tall(side, side), words, gap=0)


def _for_two(
    view: BattleView, room: Box, info: Block, buttons: Sequence[Block], foot: Reading
) -> Block:
    """At a shared screen both boards are fired at, so they are equals."""
    edge, shape = page.margin(room) * 0.7, page.shape(room)
    second, first = _half(view, room, 0), _half(view, room, 1)
    if shape is WindowShape.WIDE:
        width = clamp(0.16 * room.w, 216, 320)
        half = (room.w - width) / 2 - edge - theme.GAP
        column = frame.over_buttons(info, buttons, across=1).wide(width)
        boards = Row(first.wide(half), column, second.wide(half))
        return Padded(Stack(boards, _foot(room, foot), gap=0), edge, edge / 2)
    half = room.w / 2 - edge - theme.GAP / 2
    pair: Block = Stack(second, first, gap=2)
    if shape is WindowShape.SMALL:
        pair = Block(Row(first.wide(half), second.wide(half)))
    height = 0.45 * room.h if view.playback.at_an_end else clamp(0.2 * room.h, 100, 190)
    if not view.playback.at_an_end:
        info = view.fleet(view.playback.turn)
    below = frame.under_a_board(room, info, buttons, height)
    return Padded(Stack(pair, _foot(room, foot), below, gap=0), edge, edge / 2)


def _half(view: BattleView, room: Box, player: int) -> Stack:
    """The ocean that `player` shoots at."""
    owner, small = 1 - player, page.shape(room) is not WindowShape.WIDE
    name = phrases.called(view.session.seats, owner, 12)
    title = heading(tr("{name}’s fleet", name=name), 18 if small else 26, view.colour(owner))
    words = Live(partial(_message, view, player), theme.SMALL_TEXT, align="left", lines=1.8)
    tall = page.shape(room) is WindowShape.TALL
    crest = None if small else view.crest(owner)
    head = Row(
        heraldry.picture(crest, 56) if crest else None,
        Row(title.wants(110), words.wants(260)) if tall else Stack(title, words.wants(200), gap=0),
        None if small else abilities.strip(view.playback, owner),
        gap=theme.SMALL_GAP,
    )
    board = view.boards[player]
    return Stack(head, board if small else BoardAndFleet(board, view.fleet(player)), gap=0)

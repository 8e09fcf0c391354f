"""Where a battle's parts go. A board's place follows from the window alone, so it never moves."""

from collections.abc import Sequence
from functools import partial

from game.window.board import frame, heraldry
from game.window.board.board_and_fleet import BoardAndFleet
from game.window.draw import Box, Colour, Face, clamp, theme
from game.window.scenes.battle import abilities, gun_cards, gun_panels, panels
from game.window.scenes.battle.view import BattleView
from game.window.widgets import Block, Live, Row, Scroll, Stack, Wrap, caption, heading, page
from game.window.widgets.content import Padded, Reading
from game.window.widgets.page import WindowShape
from game.words import phrases
from game.words.language import tr


def _nothing() -> tuple[str, Colour]:
    return "", theme.DIM


def arranged(
    view: BattleView,
    room: Box,
    info: Block | None,
    buttons: Sequence[Block],
    asked: Reading = _nothing,
    hint: Reading = _nothing,
) -> Block:
    """The scene's own `info` and `buttons` go beside the board.

    Under it goes the answer to whatever is `asked`, or else the `hint`. With no room for that
    line, an answer takes the place of the message.
    """
    shape, ended = page.shape(room), view.playback.at_an_end
    under = _first(asked, hint)
    foot = Live(under, theme.SMALL_TEXT, face=Face.BODY, lines=1.8)
    if view.session.shared and (shape is WindowShape.WIDE or not ended):
        return _for_two(view, room, Stack(info), buttons, foot, asked)
    mode, duel, said = view.session.mode, len(view.boards) > 1, partial(_message, view, 0)
    middle = Stack(frame.message(room, said), view.boards[0], foot, gap=0)
    if shape is not WindowShape.WIDE and room.h < 800:
        middle = Stack(frame.message(room, _first(asked, said)), view.boards[0], gap=0)
    fleet = Stack(abilities.strip(view.playback, 1) if duel else None, view.fleet(0), gap=4)
    if mode.rules.has_guns:
        return _under_guns(view, room, middle, info, buttons)
    own = _own_waters(view, room) if duel else None
    key = panels.key_to_echoes() if mode.rules.echo else None
    right = frame.Column(_whose(view, 0), view.afloat(0), fleet)
    if ended and shape is WindowShape.TALL:  # the result comes first
        info, right = Stack(info, fleet, own), right._replace(body=None)
    elif ended:
        right = right._replace(body=Stack(fleet, own))
    elif shape is WindowShape.TALL and duel:
        info, right = own, right._replace(body=Stack(fleet, info, gap=4))
    else:
        info = Stack(own, info, key if shape is WindowShape.TALL else None, gap=theme.SMALL_GAP)
    if shape is WindowShape.WIDE and not ended:
        right = right._replace(body=Stack(panels.rival(view) if duel else None, fleet, key))
    left = frame.Column(tr(mode.title), mode.briefing().subtitle, info)
    return frame.around(room, middle, left, right, buttons)


def _under_guns(
    view: BattleView, room: Box, middle: Block, info: Block | None, buttons: Sequence[Block]
) -> Block:
    """The player's own board decides things here, so it is large, and has the orders under it."""
    playback, shape, mode = view.playback, page.shape(room), view.session.mode
    wide, wider = shape is WindowShape.WIDE, 0.06 * room.w
    side = max(0.19 * room.h, 0.2 * room.w, 110)
    if wide:  # its size must not change as the panels under it do
        side = clamp(min(0.265 * room.w, room.h - 385), 110, 480)
    said = Live(partial(_message, view, 1), theme.SMALL_TEXT, align="centre", lines=1.8)
    own = Stack(gun_panels.hull(playback), Block(view.boards[1]).tall(side, side), gap=2)
    cards = gun_cards.cards(playback, view.session.character, min(room.w, room.h) < 500)
    left = Stack(own, said if wide else None, gap=0)
    right: Block | None = Stack(cards, info, gap=4)
    if playback.at_an_end:
        left, right = Stack(info), Stack(own) if wide else None
    elif wide:
        right = Stack(panels.rival(view), cards, info, gap=theme.SMALL_GAP)
    else:
        left, right = Stack(Row(own.wants(side), cards.wants(110), gap=6), info, gap=4), None
    titles = _whose(view, 1), phrases.player_name(mode.seats[1])
    if playback.at_an_end:
        titles = mode.briefing().subtitle, _whose(view, 1)
    first = frame.Column(titles[0] if wide else "", "", left)
    last = frame.Column(titles[1] if wide else "", "", right)
    return frame.around(room, middle, first, last, buttons, wider=wider)


def _message(view: BattleView, player: int) -> tuple[str, Colour]:
    status = view.session.opponent.contact.status if player else ""
    return (status, theme.AMBER) if status else view.playback.messages[player]


def _first(wanted: Reading, otherwise: Reading) -> Reading:
    return lambda: words if (words := wanted())[0] else otherwise()


def _whose(view: BattleView, player: int) -> str:
    """The fleet that `player` shoots at."""
    if view.session.shared:
        return tr("{name}’s fleet", name=phrases.called(view.session.seats, 1 - player, 12))
    return tr("Your fleet") if player or view.session.rules.drill else tr("Enemy fleet")


def _own_waters(view: BattleView, room: Box) -> Block:
    """The player's fleet, and what has just come at it."""
    read, wide = partial(_message, view, 1), page.shape(room) is WindowShape.WIDE
    words = Live(read, theme.SMALLEST_TEXT, align="centre", lines=2)
    rules, side = view.session.rules, max(0.18 * room.w, 0.15 * room.h, 110)
    if page.is_phone(room) and room.h < 800:  # a small one has no room for the title
        return Stack(Block(view.boards[1]).tall(side, side), words, gap=0)
    if wide:  # its size must not change as the panels under it do
        others = 420 if rules.has_commanders else 380 if rules.force().torpedoes else 330
        side = clamp(min(0.205 * room.w, room.h - others - 50), 110, 380)
    title = caption(_whose(view, 1), theme.TEXT)
    return Stack(title, Block(view.boards[1]).tall(side, side), words, gap=0)


def _for_two(
    view: BattleView, room: Box, info: Block, buttons: Sequence[Block], foot: Block, asked: Reading
) -> Block:
    """At a shared screen both boards are fired at, so they are equals."""
    edge, shape = page.margin(room) * 0.7, page.shape(room)
    second, first = (
        _half(view, room, player, asked if player == view.playback.turn else _nothing)
        for player in (0, 1)
    )
    if shape is WindowShape.WIDE:
        width = clamp(0.16 * room.w, 216, 320)
        half = (room.w - width) / 2 - edge - theme.GAP
        column = frame.over_buttons(info, buttons, across=1).wide(width)
        boards = Row(first.wide(half), column, second.wide(half))
        return Padded(Stack(boards, foot, gap=0), edge, edge / 2)
    if page.is_phone(room):
        height = min(0.72 * room.w, (room.h - 130) / 2)
        halves = (each.tall(height, height) for each in (second, first))
        return Padded(Stack(*halves, Scroll(Wrap(*buttons)), gap=4), 4, 4)
    half = room.w / 2 - edge - theme.GAP / 2
    pair: Block = Stack(second, first, gap=2)
    if shape is WindowShape.SMALL:
        pair = Block(Row(first.wide(half), second.wide(half)))
    height = clamp(0.2 * room.h, 100, 190)
    below = frame.under_a_board(room, view.fleet(view.playback.turn), buttons, height)
    return Padded(Stack(pair, foot, below, gap=0), edge, edge / 2)


def _half(view: BattleView, room: Box, player: int, asked: Reading) -> Block:
    """The ocean that `player` shoots at."""
    owner, shape, board = 1 - player, page.shape(room), view.boards[player]
    size = 26 if shape is WindowShape.WIDE else 18
    title = heading(_whose(view, player), size, view.colour(owner))
    words = Live(partial(_message, view, player), theme.SMALL_TEXT, align="left")
    if page.is_phone(room):  # height is what it lacks, so all else goes beside the board
        words = Live(
            _first(asked, partial(_message, view, player)),
            theme.SMALLEST_TEXT,
            align="left",
            lines=5,
        )
        side = Scroll(Stack(title, words, view.fleet(player), gap=2)).wide(0.27 * room.w)
        return Row(board.wants(0.7 * room.w), side, gap=4)
    if shape is WindowShape.TALL:
        return Stack(Row(title.wide(110), words.wants(200)).tall(57), board, gap=0)
    if shape is WindowShape.SMALL:
        return Stack(title, words.tall(57), board, gap=0)
    crest = view.crest(owner)
    arms = heraldry.picture(crest, 48) if crest else None
    head = Row(arms, title.wants(100), abilities.strip(view.playback, owner)).tall(48)
    return Stack(head, words.tall(40), BoardAndFleet(board, view.fleet(player)), gap=0)

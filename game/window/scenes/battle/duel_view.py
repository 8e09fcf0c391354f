"""The battle view for a game with two oceans.

They lie side by side, or one over the other. With no room for both, the one to fire at is large.
"""

from collections.abc import Sequence
from functools import partial

from game.play.session import Session
from game.window.board import Sight, frame, heraldry
from game.window.board.board_and_fleet import BoardAndFleet
from game.window.board.honours import goal_list
from game.window.draw import Box, Colour, Face, Point, clamp, theme
from game.window.scenes import Context
from game.window.scenes.battle import abilities
from game.window.scenes.battle.duel_gauges import duel_gauges, seat_colour
from game.window.scenes.battle.solo_view import SoloView
from game.window.scenes.battle.view import BattleView
from game.window.widgets import Beside, Block, Live, Row, Stack, Text, Wrap, caption, heading, page
from game.window.widgets.content import Padded
from game.window.widgets.page import WindowShape
from game.words import phrases
from game.words.language import tr

_BESIDE_A_BOARD = 190  # the height that an ocean's words and fleet take


class DuelView(BattleView):
    _uneven = False
    _in_front = 0

    def layout_state(self) -> object:
        """At a shared screen the large board changes hands, once its last shot has played out."""
        playback = self.playback
        if self.session.shared and not (playback.caught_up and playback.busy):
            self._in_front = playback.turn
        return self._uneven and (self._in_front, self.game.over and playback.caught_up)

    def hand_over(self, at: Point) -> bool:
        """The next player need not wait for the last shot to play out."""
        behind = self._uneven and self._in_front != self.session.shooter and not self.game.over
        if behind and self.playback.caught_up and self.boards[self._in_front].grid.cell_at(at):
            self._in_front = self.session.shooter
            return True
        return False

    def layout(self, room: Box, info: Block, buttons: Sequence[Block], hint: str = "") -> Block:
        edge, board, shape = page.margin(room) * 0.7, self.session.rules.board, page.shape(room)
        stacked = shape is WindowShape.TALL and room.h >= max(1150, 1.5 * room.w)
        self._uneven = not (stacked or shape is WindowShape.WIDE)
        if self._uneven:
            return self._one_large(room, info, buttons)
        enemy, own = self._half(0), self._half(1)
        if stacked:
            below = frame.over_buttons(info, buttons, int(room.w // 115), least=0.2 * room.h)
            return Padded(Stack(enemy, own, below), edge, edge)
        width = clamp(0.13 * room.w, 216 if self.session.rules.has_commanders else 196, 320)
        column = frame.over_buttons(info, buttons, across=1).wide(width)
        across = room.w - width - 2 * edge - 2 * theme.GAP

        def cell(width: float, height: float) -> float:
            return min(width / board.cols, (height - _BESIDE_A_BOARD) / board.rows, 48)

        if cell(across / 2, room.h) >= cell(across, room.h / 2):
            return Padded(Row(own.wide(across / 2), column, enemy.wide(across / 2)), edge, edge / 2)
        return Padded(Row(column, Stack(enemy, own).wide(across + theme.GAP)), edge, edge / 2)

    def _names(self, player: int) -> tuple[str, str]:
        """The title of the ocean that `player` shoots at, and a note."""
        session, rules = self.session, self.session.mode.briefing().subtitle
        owner = phrases.player_name(session.seats[1 - player])
        if session.shared:
            return tr("{name}’s fleet", name=owner), rules if player else ""
        return (tr("Your fleet"), rules) if player else (tr("Enemy waters"), owner)

    def _message(self, player: int) -> tuple[str, Colour]:
        status = self.session.opponent.contact.status if player else ""
        return (status, theme.AMBER) if status else self.playback.messages[player]

    def _half(self, player: int) -> Block:
        title, note = self._names(player)
        strip = abilities.strip(self.playback, 1 - player)
        crest = self.crest(1 - player)
        aside = None if strip else Text(note, theme.SMALL_TEXT, theme.DIM).snug()
        size, lines = (theme.SMALL_TEXT, 2) if strip else (theme.LARGE_TEXT, 1.45)
        words = Live(
            lambda: self._message(player), size, align="left" if crest else "centre", lines=lines
        )
        words.wants(200)
        ink = seat_colour(1 - player) if self.session.shared else theme.TEXT
        head = Stack(Row(heading(title, 24 if strip else 28, ink), aside), words, gap=0)
        top = Row(heraldry.picture(crest, 56) if crest else None, head, strip, gap=theme.SMALL_GAP)
        return Stack(top, BoardAndFleet(self.boards[player], self._fleet(player)), gap=0)

    def _one_large(self, room: Box, info: Block, buttons: Sequence[Block]) -> Block:
        large, small, board = self._in_front, 1 - self._in_front, self.session.rules.board
        read = partial(self._message, small)
        words = Live(read, theme.SMALL_TEXT, align="left", face=Face.BODY, lines=2)
        about = Stack(caption(self._names(small)[0], theme.TEXT, "left"), words, gap=2)
        if self.session.rules.has_commanders and not self.game.over:
            info = Stack(self._strips(), info, gap=theme.SMALL_GAP)
        message = frame.message(room, partial(self._message, large))
        middle, fleet = Stack(message, self.boards[large], gap=0), Stack(self._fleet(large))
        side = clamp(0.27 * min(room.w, room.h), 104, 220)
        aside = Beside(Block(self.boards[small]).wide(side).tall(side), about.wants(84))
        if board.cols > 3 * board.rows:  # two strips have room under one another
            middle = Stack(middle, about, self.boards[small], gap=theme.SMALL_GAP)
        elif self.game.over and self.playback.caught_up:  # the result comes first
            fleet = Stack(fleet, aside)
        elif page.shape(room) is WindowShape.TALL and room.w >= 470:  # there are two columns
            info, fleet = aside, Stack(fleet, info, gap=theme.SMALL_GAP)
        else:
            info = Stack(aside, info, gap=theme.SMALL_GAP)
        title, note = self._names(large)
        if page.shape(room) is WindowShape.SMALL:
            # Over the column, it would seem to name the other.
            head = Row(heading(title, 20), Text(note, theme.SMALL_TEXT, theme.DIM).snug())
            middle, title, note = Stack(head, middle, gap=0), "", ""
        left = frame.Column(title, note, info)
        right = frame.Column("", self._afloat(large), fleet)
        return frame.around(room, middle, left, right, buttons)

    def _strips(self) -> Block:
        """Both commanders, where there is no room for them over their oceans."""
        seats, strip = self.session.seats, partial(abilities.strip, self.playback)
        sides = (
            Stack(caption(phrases.called(seats, p, 9)), strip(p), gap=0).wide(104)
            for p in (0, 1)
            if strip(p)
        )
        return Wrap(*sides, gap=14)

    def _framed(self, player: int, sight: Sight) -> Sight:
        if self.game.over and self.playback.caught_up:
            return sight
        to_fire = player == self.playback.turn
        if self.session.shared:
            return sight._replace(
                edge=seat_colour(player) if to_fire else sight.edge, forward=to_fire
            )
        edge = theme.AMBER if self.session.seats[player].here else theme.RED
        return sight._replace(edge=edge) if to_fire else sight

    def gauges(self, room: Box) -> Block:
        roomy = page.shape(room) is WindowShape.WIDE
        aims = self._perks(named=False) or (goal_list(self.goals()[1:]) if roomy else None)
        return duel_gauges(self.playback, roomy, aims, self.crest)


def battle_view(context: Context, session: Session) -> BattleView:
    return (DuelView if len(session.seats) > 1 else SoloView)(context, session)

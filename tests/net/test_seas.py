"""The seas over the wire. The guest is the cheat."""

from dataclasses import replace
from random import Random

import pytest

from game.rules import Board, Rules
from game.rules.content.seas import SEAS
from tests.net.table import GUEST, HOST, VERIFIED, Table, local_moves


def at_sea(sea):
    board = SEAS[sea].charted(Board(6, 6), Random(1))
    return Rules(board, Rules.named("junior").forces, sea=sea)


@pytest.mark.parametrize("sea", SEAS)
def test_a_game_in_each_sea_is_the_same_as_at_one_table_and_is_verified(sea):
    table = Table(at_sea(sea))
    table.play(until=lambda: len(table.wire) > 20).kill(GUEST)
    host, guest = table.play().channels
    assert guest.match.game.rules == at_sea(sea)
    moves = host.match.game.moves
    assert moves == local_moves(at_sea(sea), table.layouts, host.match.game.turns[0][0].player)
    assert (host.match.audit.words, guest.match.audit.words) == (VERIFIED, VERIFIED)


@pytest.mark.parametrize("sea", ["night", "storm"])
def test_leaving_out_what_the_sea_did_is_found_out(sea):
    lies = []

    def tamper(side, message):
        reports = message.get("reports", ())
        if side == GUEST and not lies and len(reports) > 1:
            lies.append(message)
            return message | {"reports": reports[:1]}
        return None

    table = Table(replace(at_sea(sea), hit_again=False), tamper=tamper)
    host = table.channels[HOST]
    table.play(until=lambda: host.fault or (host.match and host.match.audit))
    assert lies
    refused = host.fault or table.channels[GUEST].fault  # the two no longer play the same game
    assert refused or host.match.audit.words != VERIFIED

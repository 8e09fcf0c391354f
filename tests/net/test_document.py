"""The protocol's description is true of the code."""

import hashlib
import json
import re
from dataclasses import replace

from game.rules.board import Board
from game.rules.ships import fleet_of
from tests.helpers import ROOT, lying
from tests.net.table import Table, small

DOCUMENT = ROOT / "docs" / "protocol.md"


def example():
    rules = replace(small(), board=Board(2, 2)).with_fleet(fleet_of([(2, "Sloop")]))
    table = Table(rules, layouts=[lying(rules, (0, 1, "V")), lying(rules, (0, 0, "H"))]).play()
    return [
        f"{'HG'[side]} {json.dumps(message, separators=(',', ':'))}" for side, message in table.wire
    ]


def test_the_transcript_is_what_two_peers_say():
    assert re.findall(r"^[HG] \{.*", DOCUMENT.read_text("utf-8"), re.MULTILINE) == example()


def test_the_worked_hashes_are_those_of_the_transcript():
    worked = re.findall(r"printf %s '(.*)' \| sha256sum\n(\w+)", DOCUMENT.read_text("utf-8"))
    assert all(hashlib.sha256(text.encode()).hexdigest() == digest for text, digest in worked)
    layout, coin, toss = (digest for _, digest in worked)
    lines = example()
    assert f'H {{"type":"commit","layout":"{layout}","coin":"{coin}"}}' in lines
    assert next(line[0] for line in lines if '"fire"' in line) == "HG"[int(toss, 16) % 2]

"""What the wire gives away, and what becomes of a cheat. The guest is the cheat."""

import pytest

from game.formats.move_text import layout_text, read_report
from game.net.fairness import digest
from game.rules.answers import absurdity
from game.rules.board import cell_name
from game.rules.game import Game
from game.rules.moves import Resignation
from game.rules.refusals import Reason
from game.rules.rule_sets import RULE_SETS
from game.rules.ships import fleet_of
from tests.helpers import lying
from tests.net.table import GUEST, HOST, Table, audited, small

RULES = small()
LAST = lying(RULES, (2, 0, "H"), (2, 3, "H"))
FIRST = lying(RULES, (0, 0, "H"), (0, 3, "H"))
SALT = "5" * 32


def cheat(**changes):
    """Play against a guest whose messages of some types are changed on their way."""

    def tamper(side, message):
        change = changes.get(message["type"])
        return message | change(message) if change and side == GUEST else None

    return Table(layouts=[LAST, FIRST], tamper=tamper).play()


def claiming(layout):
    """The guest commits to one layout and reveals it, but plays another."""
    return cheat(
        commit=lambda _: {"layout": digest("guest", SALT, layout)},
        reveal=lambda _: {"salt": SALT, "layout": layout},
    ).match(HOST)


def test_no_layout_or_salt_is_on_the_wire_before_the_end():
    table = Table(RULE_SETS["standard"]).play()
    kinds = [message["type"] for _, message in table.wire]
    before = table.wire[: kinds.index("reveal")]
    assert not {"fire", "answer"} & set(kinds[len(before) :])
    for side, layout in enumerate(table.layouts):
        said = [str(message) for who, message in before if who == side]
        assert not any(table.match(side).handshake.salt in line for line in said)
        for ship in layout_text(layout).split(", "):
            assert all(f"sunk {ship}" in line for line in said if ship in line)


def test_a_hit_is_the_same_on_the_wire_whichever_ship_it_is():
    rules, heard = RULES.with_fleet(fleet_of([(2, "Sloop"), (3, "Brig")])), []
    for spots in [(0, 0, "H"), (1, 0, "H")], [(1, 1, "H"), (0, 0, "V")]:
        table = Table(rules, layouts=[lying(rules, *spots)] * 2).play()
        heard.append(next(message for _, message in table.wire if message["type"] == "answer"))
    assert heard == [{"type": "answer", "reports": ["A1 hit"]}] * 2


def test_the_first_lie_is_named():
    audit = audited(claiming("1 A3 across, 2 D3 across"))
    assert audit == ("False answer: shot 1, at A1, was called a hit but was a miss.", None)


def test_a_ship_that_moves_out_of_the_way_is_caught():
    table = Table(layouts=[LAST, FIRST])
    table.start()
    guest = table.match(GUEST)
    guest.game = Game(guest.rules, [LAST, None], first=guest.first)
    words = table.play().match(HOST).audit.words
    assert words == "False answer: shot 1, at A1, was called a miss but was a hit."


def test_a_sinking_that_was_kept_quiet_is_caught():
    words = claiming("1 A3 across, 2 A1 across").audit.words
    assert words.endswith("was called a hit but was the sinking of ship 2 at A1-A1.")


@pytest.mark.parametrize("change", [{"layout": "1 A3 across, 2 D3 across"}, {"salt": SALT}])
def test_a_layout_must_be_the_one_committed_to(change):
    audit = audited(cheat(reveal=lambda _: change).match(HOST))
    assert audit == ("Not fair: the layout revealed is not the one committed to.", None)


@pytest.mark.parametrize(
    "layout",
    ["", "1 A1 across", "1 A1 across, 2 B1 down", "1 D1 across, 2 A3 down", "nowhere", "\ud800"],
)
def test_a_layout_must_be_legal(layout):
    assert audited(claiming(layout)) == ("Not fair: the layout revealed is not a legal one.", None)


@pytest.mark.parametrize(
    ("report", "reason"),
    [
        ("B2 miss", "about other cells"),
        ("A1 repeat", "miss, hit or sunk"),
        ("A1 sunk 1 A1 across", "does not lie on the hits"),
        ("A1 sunk 9 A1 across", "expected one of: 1, 2"),
    ],
)
def test_an_impossible_answer_is_refused_at_once(report, reason):
    table = cheat(answer=lambda _: {"reports": [report]})
    assert reason in table.channels[HOST].fault
    assert table.match(HOST).game.sides[0].shots == 0


def test_a_ship_cannot_be_nowhere_or_sink_twice():
    def verdict(answer):
        reports = [read_report(answer.format(cell_name(c)), RULES) for c in RULES.board]
        return absurdity(Game(RULES, [None, None]).sides[0], RULES, reports, None, RULES.force(1))

    assert verdict("{0} miss") == Reason.NO_CELL_LEFT
    assert verdict("{0} sunk 2 {0} down") == Reason.SHIP_NOT_AFLOAT


def test_the_coin_cannot_be_changed_once_committed_to():
    table = cheat(coin=lambda _: {"secret": SALT})
    assert "did not match its commitment" in table.channels[HOST].fault
    assert not table.match(HOST).game


def test_copying_the_hosts_commitment_gets_nowhere():
    table = Table()
    table.drain()
    host = table.match(HOST)
    host.place(LAST)
    commit = host.log[0][1]
    table.tell(HOST, "commit", layout=commit["layout"], coin=commit["coin"])
    table.tell(HOST, "coin", secret=host.handshake.coin)
    assert "did not match its commitment" in table.channels[HOST].fault


def test_copying_only_the_hosts_layout_shows_at_the_end():
    def tamper(side, message):
        if side == GUEST and message["type"] in ("commit", "reveal"):
            theirs = next(m for _, m in table.match(HOST).log if m["type"] == message["type"])
            return theirs | {"coin": message["coin"]} if "coin" in message else theirs
        return None

    table = Table(layouts=[LAST, LAST], tamper=tamper)
    table.start()
    table.match(HOST).play(Resignation(0))
    assert "not the one committed to" in table.play().match(HOST).audit.words


def test_a_hit_that_is_put_on_the_wrong_ship_is_found_out():
    rules = small("boxed").with_fleet(fleet_of([(2, "Sloop"), (2, "Cutter")]))

    def swap(side, message):
        if side == GUEST and message["type"] == "answer":
            swapped = str.maketrans("12", "21")
            parts = [report.split(" ") for report in message["reports"]]
            told = [[*p[:2], p[2].translate(swapped), *p[3:]] if p[2:] else p for p in parts]
            return message | {"reports": [" ".join(part) for part in told]}
        return None

    table = Table(rules, layouts=[lying(rules, (0, 0, "H"), (1, 0, "H"))] * 2, tamper=swap).play()
    audit = table.match(HOST).audit
    assert "was called a hit on ship 2 but was a hit on ship 1" in audit.words

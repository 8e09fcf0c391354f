from dataclasses import replace

import pytest

from game.net.fairness import digest
from game.rules import Board
from game.rules.rule_sets import RULE_SETS
from tests.helpers import lying
from tests.net.table import GUEST, HOST, VERIFIED, Table, audited, small


@pytest.mark.parametrize("name", ["standard", "salvo", "commanders", "junior"])
@pytest.mark.parametrize("sea", ["", "night"])
def test_echoes_cross_the_wire_and_pass_the_audit(name, sea):
    table = Table(replace(RULE_SETS[name], echo=True, sea=sea)).play()
    assert [audited(table.match(side))[0] for side in (HOST, GUEST)] == [VERIFIED] * 2
    assert any(shot.report.echo for shot in table.match(HOST).game.shots(0))


def test_the_audit_names_an_echo_that_was_false():
    """The guest plays one layout and reveals another."""
    rules, salt = replace(small("echo"), board=Board(4, 4)), "5" * 32
    ours, played = lying(rules, (3, 0, "H"), (3, 3, "H")), lying(rules, (0, 2, "H"), (3, 3, "H"))
    claimed = "1 B1 across, 2 D4 across"
    lies = {
        "commit": {"layout": digest("guest", salt, claimed)},
        "reveal": {"salt": salt, "layout": claimed},
    }

    def tamper(side, message):
        return message | lies.get(message["type"], {}) if side == GUEST else None

    table = Table(rules, layouts=[ours, played], tamper=tamper).play()
    assert audited(table.match(HOST)) == (
        "False answer: shot 1, at A1, was called a miss with an echo of 2"
        " but was a miss with an echo of 1.",
        None,
    )

"""Each recipe in the manual, followed in a copy of the game."""

import ast
import os
import re
import shutil
import subprocess
import sys
import textwrap

import pytest

from game.modes.campaign.missions import missions, read_mission
from game.window import scenes, widgets
from game.window.draw import Box
from game.words.language import tr
from tests.campaigner import play_mission
from tests.expert import Expert
from tests.helpers import ROOT, open_store
from tests.window.player import Player

MANUAL = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
RECIPES = re.findall(r"```text\n# (game/\S+), in (\w+)\n(.*?)```", MANUAL, re.DOTALL)
IMPORTS = """
from random import Random
from game import modes
from game.formats import records
from game.rules import Cell, Rules
from game.rules.record import Seat, computer
from tests.helpers import *
from tests.window.player import Player
"""


def added(source, name, addition):
    """After a class's last field, or a table's last entry."""
    (node,) = (
        each
        for each in ast.parse(source).body
        if re.match(rf"(class )?{name}\b", source.splitlines()[each.lineno - 1])
    )
    end = node.end_lineno - 1
    if isinstance(node, ast.ClassDef):
        end = max(each.end_lineno for each in node.body if isinstance(each, ast.AnnAssign))
    lines = source.splitlines(keepends=True)
    return "".join([*lines[:end], textwrap.indent(addition, "    "), *lines[end:]])


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Runs a script against the game with every recipe followed."""
    copy = tmp_path_factory.mktemp("copy")
    for folder in "game", "sprites", "sounds":
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("source"))
    shutil.copy(ROOT / "ships.txt", copy)
    assert len(RECIPES) == 5
    for path, name, addition in RECIPES:
        source = (copy / path).read_text(encoding="utf-8")
        (copy / path).write_text(added(source, name, addition), encoding="utf-8")
    armoury = copy / "game/rules/content/armoury.py"
    source = armoury.read_text(encoding="utf-8").replace('["sonar"]', '["carpet"]')
    armoury.write_text(source, encoding="utf-8")

    def run(script):
        env = os.environ | {"PYTHONPATH": f"{copy}{os.pathsep}{ROOT}"}
        command = [sys.executable, "-c", IMPORTS + textwrap.dedent(script)]
        done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
        assert not done.returncode, done.stderr
        return done.stdout.split()

    return run


def test_a_switch_survives_a_resume_and_the_wire(run):
    script = """
        from game.modes.lobby import Lobby
        from game.net.address import Address
        rules, store = Rules.named("blitz"), open_store()
        session = play_on(new_session(rules, Seat(), computer("cadet")), turns=1)
        print(resumed(store, session.slot.id).game.rules.turn_clock)
        host = Lobby.host("Ann", rules, Address("127.0.0.1", 0), store)
        host.line.peer.admits_anyone = True
        guest = Lobby.join("Bob", host.line.address, store)
        while not (session := guest.poll(Random())):
            host.correspondence.poll(), host.correspondence.send()
        print(session.rules.turn_clock)
    """
    assert run(script) == ["10", "10"]


def test_a_rule_set_is_offered_by_the_flags_and_the_window(run):
    script = """
        from game.cli import arguments
        print(arguments.parse(["play", "duel", "--rules", "blitz"]).rules)
        player = Player()
        player.press("duel", "options", "house_rules", "rules:blitz", "back")
        player.press("forward", "shuffle", "start")
        print(player.game.shots_due, player.sees("Blitz rules"))
    """
    assert run(script) == ["blitz", "2", "True"]


def test_an_ability_is_played_shown_and_recorded_with_no_art(run):
    script = """
        from game.rules.content.armoury import COMMANDERS
        rules = Rules.named("commanders").with_force(1, commander=COMMANDERS["wolf"])
        session = new_session(rules, Seat(), computer("admiral"))
        session.appoint(COMMANDERS["wolf"])
        player = Player(play_on(session, turns=1))
        player.settle()
        player.press("carpet")
        player.click_cells(Cell(5, 5))
        player.settle()
        record = play_on(session).record
        lines = records.header_lines(record) + records.move_lines(record)
        print(any(line.startswith("carpet F6") for line in lines))
        print(records.parse(lines)[0] == record)
    """
    assert run(script) == ["True", "True"]


def test_a_perk_acts_and_is_saved_and_drawn(run):
    script = """
        from game.rules.content.perks import PERKS
        setup = battle_of(run_to(0))
        rules = setup.rules.with_force(0, twists=(PERKS["salute"],))
        session = new_session(replace(setup, rules=rules))
        game = play_on(session, turns=0).game
        while session.waiting:
            session.poll()
        fire(session, next(c for c in game.chart(0).unknown() if not game.target(0).ship_at(c)))
        again = resumed(session.store, session.slot.id)
        print(again.game.sides[0].charge - again.rules.force().first_charge)
        player = Player(again)
        player.move(player.box_of("about_salute").centre)
        print(player.sees("Salute"))
    """
    assert run(script) == ["1", "True"]


def test_a_mode_is_played_saved_and_reviewed(run):
    script = """
        from game.modes import hunt
        session = play_on(new_session(replace(hunt.new(), mode="sprint")), turns=1)
        player = Player(play_on(resumed(session.store, session.slot.id)))
        player.wait_for("GameOverScene")
        player.press("review")
        print(player.session.record.mode, player.scene_name)
    """
    assert run(script) == ["sprint", "ReviewScene"]


def test_a_screen_can_be_used():
    names = vars(widgets) | vars(scenes) | {"Box": Box, "tr": tr}
    exec(re.search(r"```python\n(class SoundScene.*?)```", MANUAL, re.DOTALL)[1], names)
    player = Player()
    player.app.navigator._stack.append(names["SoundScene"](player.context))
    player.press("muted:True", "back")
    assert player.context.settings.muted and player.scene_name == "TitleScene"


def test_a_mission_loads(tmp_path):
    manual = (ROOT / "docs/campaign.md").read_text(encoding="utf-8")
    path = tmp_path / "20-long-night.toml"
    path.write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1], encoding="utf-8")
    mission = read_mission(path, earlier=missions())
    assert mission.id == "long-night"
    assert play_mission(mission, Expert(1), 1, open_store()).game.winner == 0

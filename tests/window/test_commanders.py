from unittest import mock

import pytest

from game.rules import Cell, Rules
from game.rules.content.armoury import COMMANDERS, MINES, WEAPONS
from game.rules.record import Seat, computer
from game.rules.weapons import Defence
from game.window.board.weapon_effects import show_of
from game.words.notation import LETTER_NUMBER
from tests.helpers import ROOT, fire, new_session, play_on, win
from tests.window.player import Player
from tests.window.test_duel import duel, water

RULES = Rules.named("commanders")
USERS = {
    ability.weapon: name
    for name, each in COMMANDERS.items()
    for ability in each.abilities
    if not isinstance(ability.weapon, Defence)
}


def charged(name, *seats):
    session = new_session(RULES, *seats or (Seat(), computer("cadet")), seed=3)
    while session.placer is not None:
        session.appoint(COMMANDERS[name])
        session.place(session.shuffle(), frozenset())
    while session.waiting or session.shooter or session.game.sides[0].charge < 7:
        session.poll() if session.waiting else fire(
            session, session.game.chart(session.shooter).unknown()[0]
        )
    return Player(session)


def test_a_commander_is_chosen_and_mines_are_moved_by_mouse():
    player = Player()
    player.press("duel", "options", "rules:commanders", "forward", "commander:urchin", "forward")
    player.press("shuffle")
    hulls = {cell for placed in player.scene.editor.layout for cell in placed.cells}
    player.press("start")
    free = [cell for cell in RULES.board if cell not in hulls and cell not in player.scene.cells]
    wanted = free[: MINES.count]
    player.click_cells(min(hulls), *wanted)
    player.press("forward")
    assert player.session.record.defences[0] == set(wanted)


@pytest.mark.parametrize("weapon", USERS, ids=lambda weapon: weapon.id)
def test_every_ability_is_used_by_its_button_and_lands_within_two_seconds(weapon):
    player = charged(USERS[weapon])
    if weapon.id == "rockets":
        for cell in player.game.oceans[0].layout[0].cells:
            player.game.turn = 1
            player.game.fire(cell)
        player.game.turn = 0
        player.settle()
    before = player.sight(0).side
    player.press(weapon.id)
    player.click_cells(Cell(6, 6))
    own = [turn[0] for turn in player.game.turns if turn[0].player == 0]
    assert own[-1].strike.weapon == weapon
    assert player.sight(0).side is before
    player.wait(120)
    assert player.sight(0).side.chart == player.game.chart(0)


def test_each_ability_has_a_sound_and_an_icon_of_its_own():
    shows = [show_of(weapon) for id, weapon in WEAPONS.items() if not id.endswith("-ii")]
    assert len({show.sound for show in shows}) == len({show.icon for show in shows}) == len(shows)
    assert all((ROOT / f"sounds/{show.sound}_1.ogg").is_file() for show in shows)


def test_a_digit_arms_an_ability_unless_it_is_part_of_a_target():
    player = charged("wolf")
    player.enter("J1")
    player.settle()
    assert not player.game.chart(0).is_open(Cell(0, 9))
    assert not player.scene.aiming.weapon
    player.keys("1")
    assert player.scene.aiming.weapon is WEAPONS["sonar"]


def test_one_that_cannot_be_paid_for_says_what_it_does_and_needs():
    session = new_session(RULES, Seat(), computer("cadet"))
    session.appoint(COMMANDERS["lion"])
    player = Player(play_on(session, turns=0))
    player.press("broadside")
    assert player.sees("gives away one cell of its ship. That takes a charge of")


def test_the_charge_does_not_tell_of_a_hit_before_it_lands():
    player = charged("albatross")

    def charges(position):
        return [side.charge for side in position.sides]

    playback = player.scene.playback
    shown = charges(playback.position)
    player.click_cells(player.game.target(0).layout[0].cells[-1])
    assert charges(playback.position) == shown != charges(player.game.position)
    player.settle()
    assert charges(playback.position) == charges(player.game.position)


def test_at_a_shared_screen_a_broadside_shows_its_ship_and_nothing_else_does():
    player = charged("lion", Seat("Ann"), Seat("Bob"))
    player.press("broadside")
    player.click_cells(Cell(6, 6))
    player.settle()
    sights = player.sight(0), player.sight(1)
    assert len(sights[1].side.chart.spotted) == 1
    assert not any(sight.ships or sight.defences for sight in sights)


def test_a_shot_leaves_one_of_the_players_own_ships():
    player = duel()
    player.click_cells(water(player)[0])
    player.wait(1)
    own = player.scene.view.boards[1]
    smoke = [args[2] for args, _ in player.spy("sprite") if args[0] == "foam"]
    assert any(own.grid.cell_at(smoke[0]) in placed.cells for placed in own.sight.ships)


def test_the_music_tightens_when_a_fleet_is_nearly_sunk():
    player = duel(level="cadet")
    with mock.patch.object(player.context.audio, "music") as music:
        for cells, track in (slice(12), "battle"), (slice(12, 14), "climax"):
            player.click_cells(*[c for p in player.game.target(0).layout for c in p.cells][cells])
            player.settle()
            player.wait(60)
            assert music.call_args.args == (track,)


def test_the_opponent_speaks_unless_that_is_switched_off():
    assert duel().sees("“")
    player = Player()
    player.press("menu", "settings", "banter:False", "back", "back")
    player.press("duel", "forward", "shuffle", "start")
    assert not player.sees("“")


def test_a_victory_is_a_moment_that_a_click_skips_and_it_leads_to_the_next_level():
    player = Player(win(new_session(Rules.named("junior"), Seat(), computer("cadet"))))
    player.wait_for("GameOverScene")
    player.wait(40)
    assert player.texts().count("VICTORY") == 2
    player.click((5, 5))
    player.resize(1280, 900)
    assert player.texts().count("VICTORY") == 1 and player.sees("Hits, up to 7")
    player.press("next")
    assert player.session.seats[1].level == "mate"


def test_the_log_gives_the_ability_the_cell_aimed_at_and_what_it_did():
    player = charged("lion")
    chart, carrier = player.game.chart(0), player.game.target(0).layout[0]
    aim = next(cell for cell in carrier.cells[1:] if chart.is_open(cell))
    player.press("broadside")
    player.click_cells(aim)
    player.settle()
    player.press("menu", "log")
    texts = player.texts()
    line = texts.index(f"{LETTER_NUMBER.name(aim, RULES.board)}, Broadside")
    assert texts[line - 1] == "You" and texts[line + 1].startswith(("hit ×", "sunk"))

"""Two people at one window, and one at a window against one across a socket."""

from pathlib import Path
from unittest import mock

import pygame
import pytest

from game.files.settings import Speed
from game.files.store import history
from game.net import peer
from game.net.address import Address
from game.rules import rule_sets
from game.rules.board import Cell
from game.rules.record import Seat
from game.window.draw.canvas import Canvas
from game.window.platform import clipboard
from tests.helpers import fire, lying, new_session, play_on, resumed
from tests.net.conftest import seeded_secrets  # noqa: F401
from tests.net.loopback import ANY_PORT, Visitor, held_port, run
from tests.net.table import VERIFIED, small, targets
from tests.window.player import Player


def at_setup(way):
    player = Player()
    player.context.settings.speed = Speed.INSTANT
    player.press("two", f"way:{way}")
    player.scene.editor.change(board=small().board)
    Path("small.txt").write_text("".join(f"{s.length} {s.name}\n" for s in small().fleet))
    player.drop("small.txt")
    return player


def fill_in(player, text):
    """The second box is the address, or the second name."""
    player.keys("2", "Del", *text)


def place(player):
    player.press("shuffle")
    player.keys("Enter")


def test_a_name_takes_what_the_system_composes_and_not_the_key_that_led_to_it():
    player = at_setup("here")
    fill_in(player, "Zo")
    player.raw_key(pygame.K_QUOTE)  # a dead key, then its letter
    player.raw_key(pygame.K_e, typed="ë")
    player.keys("2", "Enter")
    assert player.sees("Zoë2, look away!")


def test_ctrl_and_a_letter_in_a_box_is_no_shortcut():
    player = at_setup("here")
    player.keys("1")
    player.send(pygame.KEYDOWN, key=pygame.K_h, unicode="\b", mod=pygame.KMOD_LCTRL)
    assert player.scene_name == "TwoPlayerSetup"


@pytest.mark.parametrize(
    ("way", "setting", "longest"), [("here", "second_name", 40), ("join", "address", 60)]
)
def test_a_box_stops_at_its_limit(way, setting, longest):
    player = at_setup(way)
    player.keys("2", "Del")
    player.send(pygame.TEXTINPUT, text="n" * (longest - 1) + "yz")
    assert getattr(player.context.settings, setting) == "n" * (longest - 1) + "y"


def test_typing_replaces_the_usual_name():
    player = at_setup("here")
    player.keys("1", *"Ann", "Enter")
    assert [seat.name for seat in player.session.seats] == ["Ann", "Player 2"]


# One computer


@pytest.fixture
def hulls():
    """Every ship that any frame draws afloat."""
    drawn, real = [], Canvas.hull

    def hull(canvas, ship, *args, **options):
        if not options.get("wrecked"):
            drawn.append(args[0])
        return real(canvas, ship, *args, **options)

    with mock.patch.object(Canvas, "hull", hull):
        yield drawn


def shows_a_fleet(player, hulls):
    grids = [view.grid for view in player.scene.view.boards]
    return any(grid.box.holds(at) for grid in grids for at in hulls)


def test_hotseat_by_mouse_shows_no_fleet_to_the_wrong_player(hulls):
    player = at_setup("here")
    fill_in(player, "Bob")
    player.press("forward")
    assert player.sees("Bob, look away!")
    player.press("forward", "shuffle")
    assert hulls
    player.click(player.box_of("start").centre)
    assert player.sees("Player 1, look away!") and not {
        ship for (ship, *_), _ in player.spy("hull")
    } & set(small().fleet)
    player.wait(30)
    player.press("forward")
    assert not player.ships_on(player.grid)
    player.press("shuffle")
    player.click(player.box_of("start").centre)
    hulls.clear()
    player.wait(30)
    while not player.game.over:
        assert not shows_a_fleet(player, hulls)
        player.click_cells(*targets(player.game))
    player.wait_for("GameOverScene")
    assert player.sees("wins!")


def test_at_one_screen_every_answer_says_whose_it_is():
    seats = Seat("Ann" * 13), Seat("Bob Bartholomew")
    player = Player(play_on(new_session(small(), *seats), turns=0))
    anns_target = player.grid.centre(Cell(0, 0))
    player.click(anns_target)
    player.settle()
    player.click(anns_target)
    assert player.sees("… fires at A1") and player.sees("This is the ocean to fire at.")
    assert len(player.game.moves) == 1 and "BOB" in player.texts()


def test_no_fade_carries_a_fleet_over_the_handover():
    player = Player(new_session(small(), Seat("Ann"), Seat("Bob")))
    player.keys("Enter", "S", "Enter")
    first = player.picture()
    player.app._fade.stop()
    assert player.scene_name == "HandoverScene"
    assert first.get_buffer().raw == player.picture().get_buffer().raw


@pytest.mark.parametrize("rules", rule_sets.RULE_SETS)
def test_a_resumed_hotseat_game_shows_neither_fleet(hulls, rules):
    session = new_session(small(rules), Seat("Ann"), Seat("Bob"))
    for _ in session.seats:
        session.place(session.shuffle())
    fire(session, *targets(session.game))
    player = Player(resumed(session.store, session.slot.id))
    player.keys("Esc", "Esc")
    assert player.game.moves == session.game.moves and not shows_a_fleet(player, hulls)


# Across a socket


class Meeting:
    """The window's player, and Bob, who has no screen."""

    def __init__(self, way, folder):
        self.player = player = at_setup(way)
        if way == "host":
            fill_in(player, str(ANY_PORT))
            player.press("forward")
            shown = next(text for text in player.texts() if text.startswith("127.0.0.1:"))
            self.bob = Visitor(peer.Peer("Bob"), Address.parse(shown), folder)
        else:
            self.bob = Visitor(peer.host("Bob", small()), ANY_PORT, folder)
            fill_in(player, str(self.bob.lobby.link.address))
            player.press("forward")
        self.reach("PlacementScene")

    def until(self, condition):
        run(condition, self.bob.step, lambda: self.player.wait(1))

    def reach(self, scene_name):
        self.until(lambda: self.player.scene_name == scene_name)

    def start(self):
        place(self.player)
        self.reach("FiringScene")
        self.player.wait(30)

    def finish(self):
        player, session = self.player, self.player.session
        while not session.over:
            self.until(lambda: not session.waiting)
            if not session.over:
                player.click_cells(*targets(session.game))
        self.reach("GameOverScene")
        self.until(lambda: session.remote.match.settled and self.bob.session.remote.match.settled)


@pytest.fixture
def duel(request, tmp_path, monkeypatch):
    monkeypatch.setattr("game.net.sockets._REDIAL_SECONDS", 0.001)
    duel = Meeting(getattr(request, "param", "host"), tmp_path)
    yield duel
    duel.bob.leave()
    duel.player.app.navigator.close_session()


@pytest.mark.parametrize("duel", ["host", "join"], indirect=True)
def test_a_game_a_review_and_a_rematch(duel):
    player = duel.player
    duel.start()
    assert not player.sees("Hint") and not player.ships_on(player.grid)
    duel.finish()
    assert player.sees(VERIFIED)
    player.wait(30)
    player.press("review")
    assert player.scene.review.layout == duel.bob.session.remote.match.layout
    player.press("back", "again")
    assert player.sees("Waiting for Bob to accept a rematch.")
    duel.bob.session.next_game()
    duel.reach("PlacementScene")
    duel.start()
    duel.finish()
    assert history.History(player.context.store, "network").totals().games == 2


def test_resigning_and_then_being_left_at_the_rematch_prompt(duel):
    player = duel.player
    duel.start()
    player.press("menu", "resign", "yes")
    duel.finish()
    assert player.sees("You resigned.") and player.sees(VERIFIED)
    duel.bob.leave()
    duel.until(lambda: player.sees("Bob has left."))
    player.keys("Enter")
    assert not player.session.remote.match.wants_rematch(0)


@pytest.mark.parametrize("duel", ["host", "join"], indirect=True)
def test_a_drop_is_shown_and_waited_out(duel):
    player, bob = duel.player, duel.bob
    duel.start()
    bob.leave()
    duel.until(lambda: player.sees("The connection was lost. Waiting for Bob."))
    bob.session = resumed(bob.store, bob.session.slot.id)
    duel.finish()
    assert player.game.moves == bob.session.game.moves


def test_the_player_may_leave_and_continue_from_the_title(duel):
    duel.start()
    duel.player.press("menu", "title")
    duel.player.keys("C")
    duel.finish()
    assert duel.player.sees(VERIFIED)


def test_the_player_may_stop_waiting_for_one_who_has_gone(duel):
    player = duel.player
    duel.start()
    duel.bob.leave()
    duel.until(lambda: not player.session.remote.connected)
    player.press("menu", "stop", "yes")
    duel.reach("GameOverScene")
    assert player.sees("No layout was revealed.") and not history.unfinished(player.context.store)


def test_a_game_that_never_began_can_be_called_off_and_does_not_count(duel):
    player, duel.bob.places = duel.player, False
    place(player)
    assert player.sees("Bob is still placing ships.")
    player.wait(30)
    player.press("stop", "yes")
    assert player.scene_name == "TitleScene" and not history.unfinished(player.context.store)
    assert history.History(player.context.store, "network").totals().games == 0


@pytest.mark.parametrize("duel", ["join"], indirect=True)
def test_a_screen_that_opens_after_the_first_shot_has_it_once(duel, monkeypatch):
    monkeypatch.setattr("game.net.fairness.host_starts", lambda *_: True)
    player, duel.bob.places = duel.player, False
    place(player)
    player.keys("Esc")
    duel.bob.places = True
    duel.until(lambda: player.game and player.game.moves)
    player.keys("Esc")
    duel.reach("FiringScene")
    player.settle()
    screen = player.scene.playback
    assert [(shot.player, shot.report.cell) for shot in screen.log] == [(1, Cell(0, 0))]
    assert screen.boards[1].side == player.game.sides[1] and player.sees("YOUR SHOT")


def test_the_second_player_is_told_to_wait_and_can_take_back_an_early_shot(duel, monkeypatch):
    monkeypatch.setattr("game.net.fairness.host_starts", lambda *_: False)
    player, duel.bob.fires = duel.player, False
    duel.start()
    assert player.sees("Bob starts.") and not player.sees("Open fire")
    player.click_cells(Cell(0, 0), Cell(1, 1))
    assert player.sees("Kept for your turn.")
    player.click_cells(Cell(0, 0))
    duel.bob.fires = True
    duel.until(lambda: len(player.scene.view.playback.log) > 1)
    assert player.scene.view.playback.log[1].report.cell == Cell(1, 1) and "You" in player.texts()


def test_cancelling_frees_the_port():
    player = at_setup("host")
    fill_in(player, str(ANY_PORT))
    player.press("forward")
    address = player.scene.lobby.link.address
    player.press("cancel")
    player.scene.listen_at = str(address)
    player.press("forward")
    assert player.sees(str(address))
    player.press("cancel")


def test_a_call_that_is_not_answered_can_be_cancelled(tmp_path):
    host = Visitor(peer.host("Bob", small()), ANY_PORT, tmp_path)
    player = at_setup("join")
    fill_in(player, str(host.lobby.link.address))
    player.press("forward", "cancel")
    host.leave()
    assert player.scene_name == "TwoPlayerSetup" and not player.context.notice.text


@pytest.mark.parametrize(
    ("way", "words"),
    [("host", "already in use"), ("join", "was refused")],
)
def test_a_failure_to_meet_is_told_at_the_setup(way, words):
    player = at_setup(way)
    with held_port() as address:
        fill_in(player, str(address))
        player.press("forward")
        run(lambda: player.context.notice.text, lambda: player.wait(1))
    assert player.scene_name == "TwoPlayerSetup" and player.sees(words)


@pytest.mark.parametrize("modifier", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI])
@pytest.mark.parametrize("letter", "vм")
def test_an_address_can_be_pasted(monkeypatch, modifier, letter):
    monkeypatch.setattr(clipboard, "paste", lambda: "10.0.0.7:47029")
    player = at_setup("join")
    player.keys("2")
    player.raw_key(ord(letter), pygame.KSCAN_V, modifier)
    assert player.context.settings.address == "10.0.0.7:47029"


def test_text_input_is_on_only_in_a_text_box(monkeypatch):
    typing = [True]  # as SDL starts
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: typing.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: typing.append(False))
    player = at_setup("join")
    states = [typing[-1]]
    for key in ("2", "Down", "1", "Esc"):
        player.keys(key)
        states.append(typing[-1])
    assert states == [False, True, False, True, False]


@pytest.mark.parametrize(
    ("typed", "name"),
    [("\ufe0f", "Player 2"), ("山田\u3000太郎", "山田 太郎"), ("علی\u200cنقی", "علی\u200cنقی")],
)
def test_names_from_other_scripts_are_kept_and_an_unseen_one_is_not(typed, name):
    player = at_setup("here")
    player.keys("2")
    player.send(pygame.TEXTINPUT, text=typed)
    player.keys("Enter")
    session = play_on(player.session, turns=1)
    assert resumed(session.store, session.slot.id).seats[1].name == name


def test_a_saved_game_with_an_unseen_name_opens():
    seats = Seat("\ufe0f"), Seat("\u034f")
    play_on(new_session(small(), *seats), turns=1)
    player = Player()
    player.keys("c")
    assert player.scene_name == "FiringScene" and player.sees("FLEET")


@pytest.mark.parametrize("last", [False, True])
def test_at_one_screen_a_sinking_belongs_to_the_shooter_until_it_has_played_out(last):
    session = play_on(new_session(small(), Seat("Ann"), Seat("Bob")), turns=0)
    sloop, boat = session.game.target(0).layout
    water = (c for c in small().board if all(c not in p.cells for p in session.record.layouts[0]))
    for cell in sloop.cells if last else ():
        fire(session, cell)
        fire(session, next(water))
    player = Player(session)
    player.click_cells(boat.start)
    player.wait(60)
    assert {"ANN", "ANN: SCORE", f"{player.game.sides[0].score:,}"} <= set(player.texts())
    assert not player.sees("to fire")
    player.settle()
    assert player.sees("ANN WINS") if last else {"BOB", "to fire"} <= set(player.texts())


def test_every_address_of_a_host_is_within_reach(monkeypatch):
    addresses = [Address(f"10.0.{n}.2") for n in range(6)]
    monkeypatch.setattr("game.window.scenes.waiting.to_pass_on", lambda bound: addresses)
    player = at_setup("host")
    fill_in(player, str(ANY_PORT))
    player.press("forward")
    for address in addresses:
        assert str(address) in player.texts()
        player.press("address")
    player.press("cancel")


def test_a_loss_to_a_cheat_is_not_shown_as_a_defeat(duel):
    player, bob = duel.player, duel.bob
    duel.start()
    duel.until(lambda: bob.session.game)
    bob.session.remote.match.layout = lying(small(), (0, 0, "V"), (0, 0, "V"))
    bob.session.save = lambda: None
    player.press("menu", "resign", "yes")
    duel.finish()
    assert player.sees("Not fair") and not player.sees("DEFEAT") and not player.sees("You lose")

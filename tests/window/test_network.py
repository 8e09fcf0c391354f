"""One person at a window, against one across a socket."""

import pytest

from game.net.address import Address, NetworkError
from game.rules.board import Cell
from game.store import history
from tests.helpers import lying, resumed
from tests.net.conftest import seeded_secrets  # noqa: F401
from tests.net.loopback import ANY_PORT, Visitor, held_port, run
from tests.net.table import VERIFIED, small, targets
from tests.window.two_players import at_setup, fill_in


def place(player):
    player.press("shuffle")
    player.keys("Enter")


class Meeting:
    """The window's player, and Bob, who has no screen."""

    def __init__(self, way):
        self.player = player = at_setup(way)
        if way == "host":
            fill_in(player, str(ANY_PORT))
            player.press("forward")
            shown = next(text for text in player.texts() if text.startswith("127.0.0.1:"))
            self.bob = Visitor("Bob").call(shown)
            self.until(lambda: player.scene.lobby.line.peer.caller)
            player.press("admit")
        else:
            self.bob = Visitor("Bob").host()
            fill_in(player, str(self.bob.lobby.line.address))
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
        self.until(
            lambda: session.opponent.match.settled and self.bob.session.opponent.match.settled
        )


@pytest.fixture
def duel(request, monkeypatch):
    monkeypatch.setattr("game.net.sockets._REDIAL_SECONDS", 0.001)
    duel = Meeting(getattr(request, "param", "host"))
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
    assert player.scene.review.layout == duel.bob.session.opponent.match.layout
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
    assert not player.session.opponent.contact.asked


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
    duel.until(lambda: not player.session.opponent.contact.connected)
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
    assert player.sight(1).side == player.game.sides[1] and player.sees("YOUR SHOT")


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
    assert player.scene.view.playback.log[1].report.cell == Cell(1, 1)


def test_cancelling_frees_the_port():
    player = at_setup("host")
    fill_in(player, str(ANY_PORT))
    player.press("forward")
    address = player.scene.lobby.line.address
    player.press("cancel")
    player.context.settings.listen_at = str(address)
    player.press("forward")
    assert player.sees(str(address))
    player.press("cancel")


def test_a_call_that_is_not_answered_can_be_cancelled():
    host = Visitor("Bob").host()
    player = at_setup("join")
    fill_in(player, str(host.lobby.line.address))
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


def test_every_address_of_a_host_is_within_reach(monkeypatch):
    addresses = [Address(f"10.0.{n}.2") for n in range(6)]
    monkeypatch.setattr("game.window.scenes.friends.lobby.to_pass_on", lambda bound: [*addresses])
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
    bob.session.opponent.match.layout = lying(small(), (0, 0, "V"), (0, 0, "V"))
    bob.session.save = lambda: None
    player.press("menu", "resign", "yes")
    duel.finish()
    assert player.sees("Not fair") and not player.sees("DEFEAT") and not player.sees("You lose")


def test_a_caller_gets_neither_the_seat_nor_the_hosts_name_until_let_in():
    player = at_setup("host")
    fill_in(player, str(ANY_PORT))
    player.press("forward")
    address = player.scene.lobby.line.address
    eve = Visitor("Eve").call(address)
    run(lambda: player.sees("Eve"), eve.step, lambda: player.wait(1))
    assert player.scene_name == "LobbyScene" and not eve.channel.their_key
    player.press("refuse")
    with pytest.raises(NetworkError, match="did not let you in"):
        run(lambda: False, eve.step, lambda: player.wait(1))
    bob = Visitor("Bob").call(address)
    run(lambda: player.sees("Bob"), bob.step, lambda: player.wait(1))
    player.press("admit")
    run(lambda: player.session, bob.step, lambda: player.wait(1))
    assert player.session.seats[1].name == "Bob"
    bob.leave()
    player.session.close()


def test_the_last_to_place_is_told_that_the_friend_starts(duel, monkeypatch):
    monkeypatch.setattr("game.net.fairness.host_starts", lambda *_: False)
    duel.bob.fires = False
    duel.until(lambda: duel.player.session.opponent.contact.progress)
    duel.start()
    assert duel.player.sees("Bob starts.") and not duel.player.sees("Open fire")

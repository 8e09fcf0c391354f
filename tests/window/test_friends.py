"""One person at a window, against a friend who is a link away."""

from unittest import mock

import pygame
import pytest
import qrcode

from game.net.codes import EXAMPLE
from game.net.invitation import arrived
from game.play.friends.watch import Stage
from game.rules import Cell
from game.rules.handicaps import handicap_in
from game.store import friends
from game.store.settings import Speed
from game.window.draw import Canvas
from game.window.platform.sdl import clipboard
from game.words import language
from tests.net.loopback import Visitor, run
from tests.net.relayed import haste  # noqa: F401
from tests.net.table import VERIFIED, small
from tests.window import pseudo
from tests.window.faults import layout_faults
from tests.window.player import Player
from tests.window.test_every_screen import SHAPES, users_words
from tests.window.test_network import Meeting, place
from tests.window.two_players import at_setup, fill_in

SITE = "https://example.org/sea/"


@pytest.fixture(autouse=True)
def board(monkeypatch):
    """The clipboard, as a list."""
    copied = [""]
    monkeypatch.setattr(clipboard, "copy", lambda text: copied.append(text) or True)
    monkeypatch.setattr(clipboard, "paste", lambda: copied[-1])
    return copied


class ByLink(Meeting):
    def __init__(self, player, bob):
        self.player, self.bob = player, bob
        self.reach("PlacementScene")


@pytest.fixture
def player():
    player = at_setup("invite")
    yield player
    player.app.navigator.close()


@pytest.fixture
def duel(player, relays, board):
    relays()
    duel = ByLink(player, Visitor("Bob").call(invite(player, board)))
    yield duel
    duel.bob.leave()


def invite(player, board):
    player.press("forward")
    run(lambda: player.sees("It lasts a week"), lambda: player.wait(1))
    player.press("send")
    return board[-1]


def paste(player, board, text):
    board.append(text)
    player.raw_key(pygame.K_v, mod=pygame.KMOD_LCTRL)
    player.wait(30)


def assert_fits(player):
    """In every shape of window, and in a longer language."""
    language.use(pseudo.Pseudo())
    words = users_words() | {
        "sloop",
        "boat",
        "bob",
        "ann",
        "example",
        "org",
        "sea",
        *EXAMPLE.split("-"),
    }
    words |= {word for text in player.texts() for word in text.split()[:5] if text.islower()}
    try:
        for size, text, _ in SHAPES[::3]:
            canvas = Canvas(size, text, False, player.app.canvas.art)
            assert not list(layout_faults(player.scene, canvas, words))
    finally:
        language.use(language.ENGLISH)


def test_the_usual_invitation_is_to_a_slow_game_and_with_no_site_is_five_words(relays, board):
    (relay,) = relays()
    player = Player()
    player.press("two", "way:invite")
    assert player.sees(relay.url[5:]) and player.sees("cannot read") and not relay.writes
    code = invite(player, board)
    assert player.sees(code.replace("-", " ")) and not player.spy("squares")
    duel = ByLink(player, Visitor("Bob").call(code))
    assert (player.session.rules.echo, player.session.rules.shots) == (True, 3)
    duel.bob.leave(), player.app.navigator.close()


def test_with_a_site_it_is_a_link_and_its_qr_code(player, relays, board):
    relays()
    player.press("options", "relays")
    player.press("site")
    paste(player, board, SITE)
    player.press("back")
    link = invite(player, board)
    (code := qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L)).add_data(link)
    (((_, rows), _),) = player.spy("squares")
    assert link.startswith(f"{SITE}#join=") and list(map(list, rows)) == code.get_matrix()
    assert_fits(player)


def test_from_a_link_to_placing_ships_is_a_name_and_one_press(relays, board):
    (relay,) = relays()
    bob, player = Visitor("Bob").invite().post(), Player()
    paste(player, board, f"Fancy a game? {bob.correspondence.as_link(SITE, with_letter=False)}")
    assert player.sees(relay.url[5:]) and not player.context.watch.post.relays
    assert_fits(player)
    player.keys("1", *"Ann", "Enter")
    ByLink(player, bob).until(lambda: bob.session)
    assert bob.session.seats[1].name == "Ann" and player.sees("Against Bob")
    bob.leave(), player.app.navigator.close()


def test_the_words_may_be_typed_with_a_slip(relays):
    relays()
    bob, player = Visitor("Bob").invite().post(), at_setup("join")
    fill_in(player, f"{bob.code}qq")
    player.press("forward")
    assert player.sees("Check the word") and player.scene_name == "TwoPlayerSetup"
    fill_in(player, bob.code)
    player.press("forward")
    ByLink(player, bob)
    bob.leave(), player.app.navigator.close()


def test_signals_and_the_tally(duel):
    player = duel.player
    duel.start()
    player.press("signal", "good-shot")
    duel.until(lambda: duel.bob.session.opponent.take_signal() == "Host: “Good shot”")
    duel.bob.session.opponent.signal("so-close")
    duel.until(lambda: player.context.notice.text == "Bob: “So close”")
    player.press("signal", "signals:False", "back")
    duel.bob.session.opponent.signal("good-game")
    duel.finish()
    assert "Good game" not in player.context.notice.text
    player.wait(30)
    assert player.scene.ending.tally == [(1, 0), (0, 1)][player.game.winner]


def test_a_shot_at_a_friend_who_is_away_shows_as_sent_and_the_title_tells_of_the_reply(duel):
    player, bob = duel.player, duel.bob
    duel.start()
    duel.until(lambda: not player.session.waiting)
    player.settle()
    player.click_cells(Cell(1, 2))
    assert player.sees("SENT") and player.sees("On its way to C2.") and not player.sees("YOUR SHOT")
    player.press("menu", "friends")
    assert player.sees("Their move") and player.sees("Ships sunk")
    assert_fits(player)
    player.press("back")
    assert not player.sees("YOUR MOVE")
    duel.until(lambda: player.context.watch.friendships[0].wants_the_player)
    assert player.sees("YOUR MOVE") and player.sees("Bob")
    player.press("two")
    duel.reach("FiringScene")
    duel.finish()
    assert player.sees(VERIFIED) and player.game.moves == bob.session.game.moves


def test_a_friend_is_offered_another_game_from_the_list_and_can_be_removed(duel):
    player, bob = duel.player, duel.bob
    duel.start()
    duel.finish()
    bob.leave()
    player.wait(30)
    player.press("title", "two", "friends", "friend_1", "pace:True")
    assert_fits(player)
    player.press("forward")
    assert player.sees("Waiting for Bob.")
    run(lambda: not player.app.navigator.friends.correspondence.unposted, lambda: player.wait(1))
    bob.sees(Stage.CHALLENGED, listed=True)
    bob.come_back()
    duel.reach("PlacementScene")
    player.press("menu", "friends", "remove_1", "yes")
    duel.until(lambda: bob.channel.ended and not friends.entries(player.context.store))
    assert player.sees("the next game needs no code") and bob.states[-1] == "ended"


def test_a_rematch_offers_to_even_the_handicap(player, relays, board):
    relays()
    player.press("options", "handicap:shots", "strength:1")
    duel = ByLink(player, bob := Visitor("Bob").call(invite(player, board)))
    duel.start()
    player.press("menu", "resign", "yes")
    duel.finish()
    player.wait(30)
    assert player.sees("Rematch, less help")
    player.press("evener")
    duel.until(lambda: bob.contact.offered)
    assert bob.contact.status == "Host wants a rematch. Bob has three turns for every two."
    assert player.sees("Waiting for Bob to accept") and not player.control("again").enabled
    bob.session.next_game()
    duel.reach("PlacementScene")
    assert handicap_in(player.session.rules) == ("shots", 1, 0)
    bob.leave()


def test_with_no_relay_the_screen_offers_to_carry_every_turn_by_hand(player, board):
    player.press("forward")
    run(lambda: player.sees("No relay answers"), lambda: player.wait(1))
    player.press("send")
    bob = Visitor("Bob").call(board[-1])
    run(lambda: bob.match and bob.match.layout, bob.step)
    paste(player, board, bob.correspondence.as_link("", with_letter=True))
    with mock.patch("game.net.fairness.host_starts", lambda *_: True):
        place(player)
        for _ in range(2):
            player.wait_for("FiringScene")
            player.click_cells(player.game.chart(0).unknown()[0])
            assert player.sees("send this turn by hand")
            player.press("by_hand", "send")
            bob.correspondence.read(arrived(board[-1]).letter)
            bob.step()
            board.append(bob.correspondence.as_link(SITE, with_letter=True))
            player.press("paste")
    assert len(player.game.moves) == 4
    paste(player, board, board[-1])
    assert player.sees("You have had that turn already.")
    paste(player, board, "Lunch?")
    assert player.sees("not an invitation or a turn") and player.scene_name == "FiringScene"
    bob.leave()


def test_the_window_says_when_another_takes_over(duel):
    duel.start()
    second = Visitor("Host", duel.player.context.store).come_back()
    duel.reach("FriendsScene")
    assert duel.player.sees("opened in another window")
    second.leave()


def test_one_tap_marks_each_of_several_shots(relays, board):
    relays()
    bob, player = Visitor("Bob").invite(small("slow")).post(), Player()
    player.context.settings.speed, bob.fires = Speed.INSTANT, False
    paste(player, board, bob.code)
    player.press("forward")
    ByLink(player, bob).start()
    for cell in Cell(0, 0), Cell(2, 3):
        player.tap(player.grid.centre(cell))
    assert player.scene.aiming.marks == [Cell(0, 0), Cell(2, 3)]
    bob.leave(), player.app.navigator.close()

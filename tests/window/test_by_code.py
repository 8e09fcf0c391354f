"""One person at a window, against a friend who came by a code."""

from game.net import peer
from game.net.invitation import code_in, invitation
from game.rules.content.armoury import COMMANDERS
from game.window.draw import Canvas
from game.window.platform.sdl import clipboard
from tests.net.loopback import Visitor, run
from tests.net.table import small
from tests.window.faults import layout_faults
from tests.window.test_every_screen import SHAPES, made_up_language, users_words  # noqa: F401
from tests.window.test_network import Meeting
from tests.window.two_players import at_setup, fill_in


class ByCode(Meeting):
    def __init__(self, player, bob):
        self.player, self.bob = player, bob
        self.reach("PlacementScene")

    def close(self):
        self.bob.leave()
        self.player.app.navigator.close_session()


def test_inviting_signalling_and_the_tally(mailbox, tmp_path, monkeypatch):
    copied, player = [], at_setup("invite")
    monkeypatch.setattr(clipboard, "copy", lambda text: copied.append(text) or True)
    player.press("forward")
    code = run(lambda: next(filter(code_in, player.texts()), None))
    player.press("copy")
    assert copied == [code] and player.sees("through the server 127.0.0.1") and player.sees("winds")
    duel = ByCode(player, Visitor(peer.Peer("Bob"), invitation(code), tmp_path))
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
    assert player.sees("Games won")
    assert player.scene.ending.tally == [(1, 0), (0, 1)][player.game.winner]
    duel.close()


def test_joining_and_the_screens_that_need_a_server(mailbox, tmp_path, made_up_language):  # noqa: F811
    bob, player = (
        Visitor(peer.Peer("Ann", small("commanders")), invitation(), tmp_path),
        at_setup("join"),
    )
    fill_in(player, run(lambda: bob.lobby.link.code, bob.step))
    player.press("forward")
    player.scene.lobby.appoint(COMMANDERS["wolf"])
    duel, faults = ByCode(player, bob), set()
    canvases = [Canvas(size, text, False, player.app.canvas.art) for size, text, _ in SHAPES]
    duel.start()
    for control in "signal", "back":
        player.press(control)
        for canvas in canvases:
            faults.update(layout_faults(player.scene, canvas, users_words() | {"sloop"}))
    assert not faults
    duel.close()

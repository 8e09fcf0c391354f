"""A browser against a desktop window, through real relays on loopback."""

from urllib.parse import quote

import pytest

from game.net.invitation import arrived
from game.store.settings import Speed
from tests.net.loopback import Visitor, run
from tests.net.table import VERIFIED, targets
from tests.window.player import Player
from tests.window.test_network import place
from tests.window.two_players import at_setup

NOBODY = "ws://127.0.0.1:9"
QUICK = "from game.store.settings import Speed; app.context.settings.speed = Speed.INSTANT"


@pytest.fixture(autouse=True)
def close_the_window():
    yield
    Player.close()


def at(site, *servers):
    return f"{site.url}?server={quote(' '.join(servers))}"


def link_shown(phone):
    """As it would go to the share sheet."""
    phone.page.evaluate("() => { navigator.share = async ({ text }) => (window.shared = text) }")
    phone.press("send")
    return phone.page.evaluate("window.shared")


def ready(phone):
    phone.wait_for("PlacementScene")
    phone.run(QUICK)
    phone.press("shuffle", "start")


def test_a_whole_game_from_a_desktops_link_with_a_reload_on_the_way(site, tab, relays):
    relays(asks_who=True)
    relays()[0].stop()
    desk = at_setup("invite")
    desk.context.settings.site = site.url
    desk.press("forward")
    invitation = run(lambda: desk.scene.lobby.correspondence, lambda: desk.wait(1))
    run(lambda: not invitation.unposted, lambda: desk.wait(1))
    phone = tab().visit(invitation.as_link(site.url, with_letter=False))
    phone.press("name")
    phone.page.keyboard.type("Bea")
    phone.press("forward")
    ready(phone)
    assert phone.page.url == site.url
    run(lambda: desk.scene_name == "PlacementScene", lambda: desk.wait(1))
    place(desk)
    reloaded = False
    while desk.scene_name != "GameOverScene" or not desk.session.opponent.match.settled:
        desk.wait(6)
        if desk.scene_name == "FiringScene" and not (desk.session.waiting or desk.session.over):
            if not reloaded:
                phone.page.goto("about:blank")
            desk.click_cells(*targets(desk.game))
            if not reloaded:
                run(lambda: not invitation.unposted, lambda: desk.wait(1))
                reloaded = phone.visit(site.url).until("[f.name for f in scene._waiting]") == [
                    "Host"
                ]
                phone.press("two")
        mine = "hasattr(scene, 'aiming') and not (session.waiting or session.over)"
        if cell := phone.ask(f"{mine} and session.game.chart(0).unknown()[0]"):
            phone.fire(*cell)
            phone.page.wait_for_timeout(100)
    phone.wait_for("GameOverScene")
    assert (
        phone.until("session.opponent.match.audit and session.opponent.contact.verdict") == VERIFIED
    )
    assert desk.sees(VERIFIED) and desk.session.seats[1].name == "Bea"
    assert phone.ask("session.game.winner") == 1 - desk.game.winner
    desk.app.navigator.close()


def test_a_whole_game_in_which_the_browser_and_the_window_are_never_open_together(
    site, tab, relays
):
    relays()
    desk, phone = at_setup("invite"), tab()
    desk.scene.editor.change(shots=3)
    desk.press("forward")
    invitation = run(lambda: desk.scene.lobby.correspondence, lambda: desk.wait(1))
    link = invitation.as_link(site.url, with_letter=False)

    def quit_the_window():
        desk.wait(1)
        line = desk.app.navigator.friends.correspondence
        run(lambda: not line.unposted, lambda: desk.wait(1))
        desk.app.close()

    def quit_the_browser():
        phone.until("not session.opponent.correspondence.unposted")
        phone.page.goto("about:blank")

    quit_the_window()
    phone.visit(link).press("forward")
    ready(phone)
    quit_the_browser()
    verdicts, seen_the_end = {}, False
    while len(verdicts) < 2:
        desk = Player()
        verdict, seen_the_end = take_a_turn_at(desk, seen_the_end)
        verdicts |= {"window": verdict} if verdict else {}
        quit_the_window()
        if "browser" not in verdicts:
            verdict = take_a_turn_on(phone.visit(site.url), seen_the_end)
            verdicts |= {"browser": verdict} if verdict else {}
            quit_the_browser()
    assert verdicts == {"window": VERIFIED, "browser": VERIFIED}


def take_a_turn_at(desk, seen_the_end):
    """Returns any verdict, and whether the game is over."""
    run(lambda: desk.scene._waiting, lambda: desk.wait(1))
    desk.press("two")
    match = run(lambda: desk.session, lambda: desk.wait(1)).opponent.match
    run(
        lambda: match.audit if seen_the_end else match.awaits_the_player or desk.session.over,
        lambda: desk.wait(1),
    )
    desk.wait(30)
    if not match.layout:
        place(desk)
        desk.wait(30)
    if match.awaits_the_player:
        desk.click_cells(*targets(desk.game))
        desk.keys("Enter")
    return match.audit and match.audit.words, desk.session.over


def take_a_turn_on(phone, seen_the_end):
    phone.until("len(scene._waiting)")
    phone.press("two")
    news = (
        "session.opponent.match.audit" if seen_the_end else "session.game and not session.waiting"
    )
    phone.until(f"bool(session and {news})")
    if not phone.ask("session.over"):
        phone.wait_for("FiringScene")
        for cell in phone.ask("session.game.chart(0).unknown()[:3]"):
            phone.tap(phone.cell(*cell))
            phone.page.wait_for_timeout(200)
        phone.press("fire")
    return phone.ask("session.opponent.match.audit and session.opponent.contact.verdict")


def test_a_browsers_invitation_leads_to_its_own_site_and_its_words_work_on_a_desktop(
    site, tab, relays
):
    (relay,) = relays()
    phone = tab().visit(at(site, relay.url))
    phone.press("two", "way:1", "forward")
    phone.until("scene.controls.map.find('send') is not None")
    link = link_shown(phone)
    assert link.startswith(f"{site.url}#join=") and arrived(link).relays == [relay.url]
    desk = Player()
    desk.context.settings.speed = Speed.INSTANT
    desk.press("two", "way:join", "address")
    desk.enter(arrived(link).code.replace("-", " "))
    run(lambda: desk.scene_name == "PlacementScene", lambda: desk.wait(1))
    run(lambda: not desk.session.opponent.correspondence.unposted, lambda: desk.wait(1))
    phone.wait_for("PlacementScene")
    desk.app.navigator.close()


def test_with_no_relay_turns_go_as_links(site, tab):
    bob = Visitor("Bob").invite()
    phone = tab().visit(bob.correspondence.as_link(at(site, NOBODY), with_letter=True))
    phone.press("forward")
    ready(phone)
    phone.press("by_hand")
    bob.correspondence.read(arrived(link_shown(phone)).letter)
    run(lambda: bob.match and bob.match.layout, bob.step)
    phone.page.goto(bob.correspondence.as_link(at(site, NOBODY), with_letter=True))
    phone.wait_for("FiringScene")
    bob.leave()

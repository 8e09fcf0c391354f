import io
import json
from pathlib import Path

import pygame
import pytest

from game.modes import hunt
from game.store import Store, folder, transfer
from tests.browser.visitor import DESK
from tests.helpers import new_session, open_store, play_on
from tests.window.player import Player

SHOTS = "session.game.sides[0].shots"


def test_a_mission_from_the_title_to_its_result(site, tab):
    phone = tab().visit(site.url)
    phone.press("menu")
    assert phone.ask("[w.id for w in scene.controls.map.widgets]") == ["help", "settings", "back"]
    phone.press("back", "campaign", "forward")
    for cell in phone.ask("[c for p in session.game.target(0).layout for c in p.cells]"):
        phone.fire(*cell)
    phone.wait_for("GameOverScene")
    assert "star soundings 0" in phone.ask("sorted(app.context.store.awards())")


def test_a_ship_is_dragged_into_place_above_the_finger_and_a_turn_of_the_phone_keeps_it(site, tab):
    phone = tab().visit(site.url)
    phone.press("duel", "forward")
    card = phone.on_page("[*scene.dock.cards.values()][0][:2]")
    x, y = phone.cell(6, 2)
    for kind, at in ("Start", (card[0] + 4, card[1] + 20)), ("Move", (x, y + 55)), ("End", None):
        phone.touch(f"touch{kind}", at)
    placed = "[p.cells for p in scene.editor.layout]"
    assert phone.until(placed) == [[[6, col] for col in range(2, 7)]]
    phone.page.set_viewport_size({"width": 640, "height": 360})
    phone.until("app.canvas.size == (1280, 720)")
    assert len(phone.ask(placed)) == 1
    phone.press("shuffle", "start")
    phone.fire(4, 4)
    phone.until("session.game.sides[1].shots")


def test_every_other_mode_plays(site, tab):
    desk = tab(DESK).visit(site.url)
    ways = {
        "hunt way:1": ["forward", "shuffle", "start"],
        "arcade": ["forward", "start"],
        "hunt way:2": ["forward"],
        "two": ["forward", "forward", "shuffle", "start", "forward", "shuffle", "start"],
    }
    for mode, presses in ways.items():
        desk.press(*mode.split())
        for id in presses:
            if desk.scene != "FiringScene":
                desk.press(id)
        desk.fire(*desk.ask("session.game.chart(0).unknown()[0]"))
        desk.until(SHOTS)
        desk.press("menu", "title")
    desk.press("puzzle", "way:1", "forward")
    desk.wait_for("PuzzleScene")
    desk.page.keyboard.type("hh", delay=300)
    desk.until("scene.sheet.can_undo")
    assert not desk.run("''.join(map(str, app.context.store.path.parent.glob('*.log')))")


def test_back_acts_as_esc_until_the_title(site, tab):
    phone = tab().visit(site.url)
    phone.press("hunt", "forward")
    for scene in "PauseScene", "FiringScene":
        phone.page.evaluate("history.back()")
        phone.wait_for(scene)
    phone.press("menu", "title")
    assert phone.page.evaluate("history.state") is None


def test_a_name_is_typed_with_the_phones_own_keyboard(site, tab):
    phone = tab().visit(site.url)
    phone.press("two")
    phone.tap(phone.on_page("scene.controls.map.find('name').field.box.centre"))
    phone.page.wait_for_function("document.activeElement.id === 'typing'")
    phone.protocol.send(
        "Input.imeSetComposition", {"text": "Zoa", "selectionStart": 3, "selectionEnd": 3}
    )
    phone.page.keyboard.insert_text("Zoë")
    phone.until("app.context.settings.name == 'Zoë'")
    phone.page.keyboard.press("Backspace")
    phone.until("app.context.settings.name == 'Zo'")
    assert phone.ask("app.context.device.name") == "TOUCH" and phone.scene == "TwoPlayerSetup"


def test_a_puzzle_goes_by_the_share_sheet_or_else_the_clipboard(site, tab):
    phone = tab(permissions=["clipboard-read", "clipboard-write"]).visit(site.url)
    phone.press("puzzle", "forward", "menu", "copy")
    code = phone.page.evaluate("navigator.clipboard.readText()")
    phone.page.evaluate("() => { navigator.share = async (what) => (window.shared = what) }")
    phone.press("copy")
    assert code.startswith("nb-") and phone.page.evaluate("shared") == {"text": code}


def test_sound_starts_at_the_first_touch_and_a_hidden_tab_is_silent(site, tab):
    phone = tab()
    phone.page.add_init_script(
        "AudioContext = class extends AudioContext { constructor() { window.audio = super() } }"
    )
    phone.visit(site.url)
    assert phone.page.evaluate("window.audio") is None
    with phone.page.expect_request("**/theme.ogg"):
        phone.tap((180, 40))
    phone.page.wait_for_function("audio.state === 'running'")
    phone.page.evaluate("""Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange"))""")
    phone.page.wait_for_function("audio.state === 'suspended'")
    assert phone.ask("app.context.minimised")


def test_a_profile_goes_from_the_desktop_to_the_browser_and_back(site, tab):
    store = open_store()
    play_on(new_session(hunt.new(), store=store), turns=3)
    phone = tab().visit(site.url)
    phone.press("profiles")

    def bring(file):
        with phone.page.expect_file_chooser() as chooser:
            phone.press("import")
        chooser.value.set_files(file)

    with transfer.exported(store) as file:
        Path("cut.sqlite").write_bytes(file.read_bytes()[:-4096])
        bring("cut.sqlite")
        phone.until("'damaged' in app.context.notice.text")
        bring(file)
        phone.until(f"app.context.store.id == {json.dumps(store.id)}")
    phone.page.wait_for_timeout(500)
    phone.visit(site.url).press("continue")
    phone.fire(*phone.ask("session.game.chart(0).unknown()[0]"))
    phone.press("menu", "title", "profiles")
    with phone.page.expect_download() as download:
        phone.press("export")
    transfer.arriving(Path(download.value.path()), store).settle()
    assert len(Store(folder.default_path()).load(1).record.moves) == 4


@pytest.mark.parametrize("presses", [["hunt", "forward"], ["campaign"]])
def test_a_seeded_picture_is_the_desktops(site, tab, presses):
    desk, player = tab(DESK).visit(f"{site.url}?seed=1"), Player(seed=1)
    player.resize(1280, 720)
    # Both are held at one moment of the sea.
    hold = "from game.window.draw import Canvas; Canvas.ambient_frame = 0"
    desk.run(hold)
    desk.press(*presses)
    desk.page.mouse.move(0, 0)
    desk.page.wait_for_timeout(1500)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.window.draw.Canvas.ambient_frame", 0)
        player.press(*presses)
        player.move((0, 0))
        ours = player.picture()
    theirs = pygame.image.load(io.BytesIO(desk.page.screenshot())).convert(ours)
    pygame.quit()
    # Type is set by another engine, so it is compared a little out of focus.
    small = [pygame.transform.smoothscale(each, (320, 180)) for each in (ours, theirs)]
    alike = pygame.mask.from_threshold(small[0], (0, 0, 0), (12, 12, 12), small[1]).count()
    assert alike > 0.95 * 320 * 180

"""Loading, saving, tabs and updates."""

import re
import shutil

import pytest

from tests.browser.site import BUILT, Site
from tests.browser.visitor import PHONE

SHOTS = "session.game.sides[0].shots"


def hunting(phone):
    phone.press("hunt", "forward")
    phone.fire(9, 9)
    phone.until(SHOTS)
    return phone


def shots_kept(phone):
    phone.press("continue")
    return phone.ask(SHOTS)


def test_a_reload_in_mid_game_loses_nothing(site, tab):
    phone = hunting(tab().visit(site.url))
    phone.page.wait_for_timeout(300)  # the torpedo's flight
    phone.page.reload()
    assert shots_kept(phone.arrive()) == 1


def test_it_asks_for_lasting_storage_and_says_if_that_is_not_granted(site, tab):
    phone = tab()
    phone.page.add_init_script("navigator.storage.persist = async () => (window.granted = false)")
    hunting(phone.visit(site.url)).press("menu", "title", "profiles")
    assert phone.page.evaluate("window.granted") is False
    assert "may clear saved games" in str(
        phone.ask("[getattr(b, 'text', '') for b in scene._root.walk()]")
    )


def test_a_move_is_stored_before_anything_more_is_drawn(site, tab):
    phone = tab().visit(site.url)
    phone.press("hunt", "forward")
    phone.page.evaluate("""() => {
        const [sync, post] = [python.FS.syncfs, Worker.prototype.postMessage];
        window.order = [];
        python.FS.syncfs = (inward, done) => {
            order.push("saving");
            setTimeout(() => sync(inward, (error) => done(error, order.push("saved"))), 400);
        };
        Worker.prototype.postMessage = function (message) {
            order.push("drawn");
            post.call(this, message);
        };
    }""")
    phone.fire(9, 9)
    phone.page.wait_for_function("order.join().includes('saved,drawn')")
    assert "saving,saved" in phone.page.evaluate("order.join()")


def test_after_one_visit_it_installs_and_plays_offline(site, tab):
    phone = hunting(tab().visit(site.url).settle_in())
    assert phone.protocol.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    tab.restart()
    site.close()
    phone = tab(locale="ru-RU").visit(f"{site.url}?seed=2")
    assert shots_kept(phone) == 1
    phone.press("odds")
    phone.until("scene._advice.odds_shown and not scene.busy")
    assert phone.ask("scene.playback.messages[0][0]").startswith("Шансы")


def test_an_update_waits_for_the_next_visit_and_keeps_the_game(tab, tmp_path):
    site = Site(shutil.copytree(BUILT, tmp_path / "site"))
    phone = hunting(tab().visit(site.url).settle_in())
    (old,) = (each for each in site.folder.iterdir() if each.is_dir())
    old.rename(old.with_name("newer"))
    for file in site.folder.glob("*.*"):
        file.write_text(file.read_text("utf-8").replace(old.name, "newer"), "utf-8")
    phone.page.evaluate("""async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        while (!registration.waiting) await new Promise((later) => setTimeout(later, 100));
    }""")
    phone.fire(9, 8)
    phone.until(f"{SHOTS} == 2")
    phone.page.wait_for_timeout(300)
    phone.page.reload()
    phone.page.wait_for_selector("script[data-main^=newer]", state="attached")
    assert shots_kept(phone.arrive()) == 2
    tab.restart()
    phone = tab().visit(site.url)
    assert [name.split()[-1] for name in phone.page.evaluate("caches.keys()")] == ["newer"]
    site.close()


def test_a_second_tab_is_told_and_can_take_over(site, tab):
    first, second = hunting(tab().visit(site.url)), tab()
    second.page.goto(site.url)
    second.page.get_by_text("open in another tab").wait_for()
    second.page.get_by_role("button", name="Play here").tap()
    first.page.get_by_text("open in another tab").wait_for()
    assert shots_kept(second.arrive()) == 1
    second.fire(9, 8)
    second.until(f"{SHOTS} == 2")
    first.page.get_by_role("button", name="Play here").tap()
    second.page.get_by_text("open in another tab").wait_for()
    first.page.wait_for_timeout(500)
    assert shots_kept(first.arrive()) == 2


@pytest.mark.parametrize(
    ("sabotage", "cause"),
    [
        ("IDBFactory.prototype.open", "SecurityError"),
        ("IDBObjectStore.prototype.put", "QuotaExceededError"),
    ],
)
def test_it_says_if_saving_is_refused_or_full_and_plays_on(site, tab, sabotage, cause):
    phone = tab()
    phone.page.add_init_script(f"{sabotage} = () => {{ throw new DOMException('', '{cause}') }}")
    phone.visit(site.url).until(f"'not saving games ({cause})' in app.context.notice.text")
    assert not hunting(phone).ask("app.context.store.keeps")


@pytest.mark.parametrize(
    "file", ["loop.js", "easel.js", ".wasm", "stdlib.pack", "fire.webp", "later.pack"]
)
def test_it_says_if_a_download_fails(site, tab, file):
    site.missing.append(file)
    phone = tab(PHONE | {"viewport": {"width": 390, "height": 844}})
    phone.page.goto(site.url)
    phone.page.get_by_text("could not be downloaded").wait_for()
    site.missing.clear()
    with phone.page.expect_navigation():
        phone.page.get_by_role("button", name="Try again").tap()
    phone.errors.clear()
    assert phone.arrive().scene == "TitleScene"


def test_it_shows_progress_at_once_or_says_that_the_browser_is_too_old(site, tab):
    waiting = tab(locale="de-DE")
    waiting.page.route("**/main.js", lambda route: None)
    waiting.page.goto(site.url, wait_until="domcontentloaded")
    assert waiting.page.locator("progress").is_visible() and "Lädt" in waiting.curtain.inner_text()
    old = tab()
    old.page.add_init_script("WebAssembly.validate = () => false")
    old.page.goto(site.url)
    assert re.search("Browser ist zu alt", old.curtain.inner_text())

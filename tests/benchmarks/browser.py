"""The built site, in headless Chromium at a phone's size. Linux only; run `bash .ci/web` first.

python -m tests.benchmarks.browser [memory|download|launch|frames|kills]...
"""

import os
import signal
import statistics
import sys
import time
from bisect import bisect
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import Error, sync_playwright

from tests.browser.monkey import Monkey
from tests.browser.pipe import PipedTab
from tests.browser.site import Site
from tests.browser.visitor import PHONE, Visitor, launch

LARGE_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}}
_BOSS = """
from random import Random
from game.modes import campaign
from game.modes.campaign.missions import missions
from game.rules.content.refits import REFITS
from game.rules.refitting import force_of
fleet = force_of([REFITS[id] for id in ("depth-charge", "albion", "otter")])
app.navigator.scene.go(campaign.new(missions()["the-kraken"], Random({seed}), fleet))
"""
_FIRST_PICTURE = """
new PerformanceObserver((marks) => marks.getEntriesByName("title").length &&
    requestAnimationFrame(() => setTimeout(() => (window.shownAt = performance.now())))
).observe({ type: "mark" })"""


class Bench:
    def __init__(self, playwright, site, profile):
        self._playwright, self._site, self._profile = playwright, site, profile

    @contextmanager
    def _visit(self):
        browser = launch(self._playwright, self._profile, LARGE_PHONE)
        browser.add_init_script(_FIRST_PICTURE)
        visitor = Visitor(browser).visit(self._site.url).settle_in()
        yield visitor
        assert not visitor.errors, visitor.errors
        with suppress(Error):  # it may have been killed
            browser.close()

    def _processes(self, word=""):
        for each in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                command = (each / "cmdline").read_text()
                if self._profile in command and word in command:
                    yield each

    def _tab_megabytes(self):
        """The proportional size of the largest renderer, which has the page and its worker."""
        rollups = ((each / "smaps_rollup").read_text() for each in self._processes("=renderer"))
        return max(int(text.partition("Pss:")[2].split()[0]) for text in rollups) * 1024 / 1e6

    def memory(self, taps=3000):
        """On a second visit, which takes more. Most taps are on a control or a board."""
        with self._visit():
            pass
        tab = PipedTab(self._profile, LARGE_PHONE)
        tab.visit(self._site.url)
        monkey = Monkey(tab, Random(1))
        for tap in range(1, taps + 1):
            monkey.tap()
            time.sleep(0.04)
            if tap % 200 == 0:
                print(f"After {tap} taps: {self._tab_megabytes():.0f} MB", flush=True)
        errors = monkey.logged_errors()
        assert not errors and tab.evaluate("document.getElementById('curtain').hidden"), errors
        tab.close()
        print(f"They reached {len(monkey.scenes)} screens")

    def download(self):
        with self._visit() as visitor:
            title = "performance.getEntriesByName('title')[0].startTime"
            fetched = f"performance.getEntriesByType('resource').filter(r => r.startTime < {title})"
            urls = visitor.page.evaluate(
                f"{fetched}.map(r => r.name).filter(n => n.startsWith('http'))"
            )
            print(f"To the title: {self._site.megabytes([self._site.url, *urls]):.2f} MB")
            files = (f for f in self._site.folder.rglob("*.*"))
            every = [str(file.relative_to(self._site.folder)) for file in files]
            print(f"In all, to play offline: {self._site.megabytes(every):.1f} MB")

    def launch(self, times=9):
        taken = []
        for _ in range(1 + times):
            with self._visit() as visitor:
                taken.append(visitor.page.evaluate("window.shownAt"))
        print(f"First picture: {taken[0]:.0f} ms on a first visit, with no network to wait for")
        print(f"Later, each in a new browser: {statistics.median(taken[1:]):.0f} ms")

    def frames(self, fights=3):
        """The main thread's processor time from one frame to the next, by Chromium's own trace."""
        costs = []
        with self._visit() as visitor:
            for seed in range(fights):
                visitor.run(_BOSS.format(seed=seed))
                visitor.wait_for("FiringScene")
                cells = visitor.ask("sorted(session.game.chart(0).unknown(), key=hash)")[:12]
                spots, events = [visitor.cell(*cell) for cell in cells], []
                with _traced(visitor, events):
                    for at in spots:
                        for _ in range(2):
                            visitor.tap(at)
                        visitor.page.wait_for_timeout(900)
                costs += _by_frame(events)
        median, slow = statistics.median(costs), statistics.quantiles(costs, n=100)[-1]
        under = sum(cost < 12 for cost in costs) / len(costs)
        print(
            f"{len(costs)} frames of a boss fight: a median of {median:.1f} ms, {slow:.1f} at the"
        )
        print(f"99th percentile, and {under:.1%} under 12")

    def kills(self, times=100):
        """Each comes as the result is sent to be drawn, with no animation before it."""
        lost, fired = 0, 0
        for kill in range(times + 1):
            with self._visit() as visitor:
                count = "sum(n for (n,) in app.context.store.rows('SELECT shots FROM games'))"
                lost += fired - (fired := visitor.ask(count))
                if kill < times:
                    self._fire_and_die(visitor)
                    fired += 1
        print(f"{times} kills: {lost} moves lost")

    def _fire_and_die(self, visitor):
        visitor.run(
            "from game.store.settings import Speed; app.context.settings.speed = Speed.INSTANT"
        )
        visitor.run("from game.modes import hunt; app.navigator.scene.go(hunt.new())")
        visitor.wait_for("FiringScene")
        pids = [int(each.name) for each in self._processes()]
        visitor.page.evaluate("""() => {
            const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (message) {
                if (message.batch?.includes('"Miss')) console.log("shown");
                post.call(this, message);
            };
        }""")
        at, killed = visitor.cell(9, 9), []

        def kill(message):
            for pid in pids if message.text == "shown" else ():
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
                killed.append(pid)

        visitor.page.on("console", kill)
        with suppress(Error):
            visitor.tap(at)
            visitor.tap(at)
            visitor.page.wait_for_timeout(5000)
        assert killed, "no result was shown"
        time.sleep(0.2)


@contextmanager
def _traced(visitor, events):
    done, protocol = [], visitor.protocol
    collect = lambda chunk: events.extend(chunk["value"])  # noqa: E731
    protocol.on("Tracing.dataCollected", collect)
    protocol.once("Tracing.tracingComplete", lambda _: done.append(True))
    protocol.send("Tracing.start", {"categories": "toplevel,devtools.timeline"})
    yield
    protocol.send("Tracing.end")
    while not done:
        visitor.page.wait_for_timeout(100)
    protocol.remove_listener("Tracing.dataCollected", collect)


def _by_frame(events):
    frames = [each for each in events if each["name"] == "FireAnimationFrame"]
    thread, starts = (frames[0]["pid"], frames[0]["tid"]), sorted(each["ts"] for each in frames)
    costs = [0] * (len(starts) + 1)
    for each in events:
        if each["name"] == "ThreadControllerImpl::RunTask" and (each["pid"], each["tid"]) == thread:
            costs[bisect(starts, each["ts"] + each.get("dur", 0))] += each.get("tdur", 0) / 1000
    return costs[1:-1]


if __name__ == "__main__":
    site = Site()
    with sync_playwright() as playwright:
        for name in sys.argv[1:] or ["memory", "download", "launch", "frames", "kills"]:
            with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
                getattr(Bench(playwright, site, profile), name)()

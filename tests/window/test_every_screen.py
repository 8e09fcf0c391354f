"""Every screen, in every shape of window, in a language that is longer than English.

A new screen is found by pressing whatever leads to it. One that is never reached fails the test.
"""

import inspect
import os
import re
from pathlib import Path
from unittest import mock

import pytest

from game.modes import campaign
from game.modes.arcade import choices
from game.modes.campaign.harbour import Harbour
from game.modes.campaign.missions import missions
from game.net.codes import EXAMPLE
from game.store.settings import Speed
from game.window.app import App
from game.window.draw import Canvas
from game.window.platform.events import Device
from game.window.scenes import Scene, To
from game.window.widgets import Text
from game.words import catalogues, language
from tests.campaigner import play_out
from tests.expert import Expert
from tests.helpers import battle_of, new_session, play_on, run_to
from tests.window import pseudo
from tests.window.faults import layout_faults, out_of_reach, shared, text_faults
from tests.window.player import Player
from tests.window.tour import FILES, LONG_NAME, PLAYERS, Tour

SHAPES = [
    ((640, 480), 1.5, Device.DESK),
    ((640, 480), 1, Device.GAMEPAD),
    ((480, 640), 1.5, Device.GAMEPAD),
    ((360, 640), 1, Device.TOUCH),
    ((1280, 720), 1, Device.DESK),
    ((1280, 720), 1.5, Device.TOUCH),
    ((1080, 1920), 1.5, Device.DESK),
    ((2560, 1080), 1, Device.GAMEPAD),
]
# The tour reaches these only by luck, if at all. They are looked at below.
ELSEWHERE = {"HarbourScene", "HomecomingScene", "InitialsScene"}


@pytest.fixture
def made_up_language():
    language.use(pseudo.Pseudo())
    yield
    language.use(language.ENGLISH)


def screens(kind=Scene):
    found = {screen for each in kind.__subclasses__() for screen in screens(each)}
    return found if inspect.isabstract(kind) else found | {kind.__name__}


def users_words():
    """What is shown as it was typed, in any language: names, paths, and targets such as AB12."""
    typed = (
        LONG_NAME,
        *PLAYERS,
        *FILES,
        *FILES.values(),
        Path.cwd(),
        os.environ["NAVAL_BATTLE_HOME"],
    )
    files = f"Start {EXAMPLE} ws https sqlite score.txt ships.txt fleet-1.txt naval-battle"
    files += " 5 Aircraft Carrier"
    spelt = "AA AB AC AAA An Anna Tuga Wilhelmi Featherstonehaugha"
    return set(
        re.findall(
            r"[a-z]+",
            " ".join(map(str, [*typed, files, spelt, *catalogues.names().values()])).lower(),
        )
    )


@pytest.mark.thorough
def test_no_text_clips_overlaps_or_stays_in_english(made_up_language):
    tour, users, faults, visited, seen = Tour(), users_words(), {}, set(), set()
    player = tour.player
    canvases = [Canvas(size, text, False, player.app.canvas.art) for size, text, _ in SHAPES]
    with mock.patch.object(App, "_draw"):
        # Luck in a game can close a way, and then it goes round again.
        for _ in (
            stop for _ in range(3) if screens() - visited - ELSEWHERE for stop in tour.stops()
        ):
            scene, name, notice = player.arranged(), player.scene_name, player.context.notice
            visited.add(name)
            texts = [block.text for block in scene._root.walk() if isinstance(block, Text)]
            mode = player.session and player.session.record.mode
            news = {(name, mode, re.sub(r"\d", "", text)) for text in texts} - seen
            news |= {re.sub(r"\d", "", notice.text)} - seen
            controls = tuple(widget.id for widget in scene.controls.map.widgets)
            in_hand = player.context.device
            for canvas, shape in zip(canvases, SHAPES, strict=True) if news else ():
                canvas.device = player.context.device = shape[2]
                found = [
                    *layout_faults(scene, canvas, users),
                    *text_faults(notice.draw, canvas, users),
                    *shared(scene.controls),
                ]
                if controls not in seen and name != "RewardScene":  # its directions choose a card
                    found += [f"out of reach: {id}" for id in out_of_reach(scene.controls)]
                for fault in found:
                    faults.setdefault(f"{name}: {fault}", shape)
            player.context.device = in_hand  # or the tour's next tap would move the buttons
            seen |= news | {controls}
    tour.close()
    assert not faults, "\n".join(f"{fault} at {shape}" for fault, shape in faults.items())
    assert not screens() - visited - ELSEWHERE


@pytest.mark.thorough
@pytest.mark.parametrize("id", ["signal-lamps", "mercy", "the-walrus", "the-kraken"])
def test_nor_in_the_missions_that_the_tour_cannot_reach(made_up_language, id):
    player, faults = Player(), set()
    player.context.settings.speed = Speed.INSTANT
    player.context.store.award([f"star {each} 0" for each in missions()])
    canvases = [Canvas(size, text, False, player.app.canvas.art) for size, text, _ in SHAPES[::3]]

    def look():
        player.wait(6)
        for canvas in canvases:
            found = layout_faults(player.scene, canvas, users_words())
            faults.update(f"{player.scene_name}: {fault} at {canvas.size}" for fault in found)

    with mock.patch.object(App, "_draw"):
        while (harbour := Harbour(player.context.store)).offer:
            harbour.take(harbour.offer[-1])
        player.go(To.VOYAGE)
        player.scene.mission = missions()[id]
        look()
        player.go(campaign.new(missions()[id], player.context.rng, harbour.force))
        look()
        play_on(player.session, turns=0)
        player.go(To.GAME)
        look()
        play_out(player.session, Expert(1))
        player.wait_for("GameOverScene")
        look()
        for route in (To.HOMECOMING, To.HARBOUR) if id == "the-kraken" else ():
            player.go(route)
            look()
    assert not faults


def test_the_made_up_language_is_40_per_cent_longer():
    sentences = [re.sub(r"\{[^}]*\}", "", sentence) for sentence in pseudo.catalogue()]
    made_up = [re.sub(r"\{[^}]*\}", "", pseudo.translate(each)) for each in pseudo.catalogue()]
    assert sum(map(len, made_up)) >= 1.4 * sum(map(len, sentences))


def test_nor_late_in_a_run(made_up_language):
    player, faults = Player(), set()
    canvases = [Canvas(size, text, False, player.app.canvas.art) for size, text, _ in SHAPES[::3]]
    held = "albion otter sonar ram rockets spread air-strike drill grudge shock breach decoys"
    run = run_to(11, refits=held.split())._replace(damage=5, score=123456)
    prize = choices.prize(run, None, "", "")
    courses = (
        choices.course(run._replace(route=(*run.route[:-1], run.route[-1]._replace(row=row))), None)
        for row in range(3)
    )
    port = next(w.take() for course in courses for w in course.waypoints if w.take and not w.rules)
    lost = play_on(new_session(battle_of(run)), turns=0)
    lost.resign()
    player.context.store.award([f"tier {tier}" for tier in range(2, 7)])
    with mock.patch.object(App, "_draw"):
        for route in (
            To.ARCADE_SETUP,
            prize.cards[0].take(),
            port,
            prize.skip[1](),
            lost,
            To.INITIALS,
        ):
            player.go(route)
            for canvas in canvases:
                found = layout_faults(player.scene, canvas, users_words())
                faults.update(f"{player.scene_name}: {fault} at {canvas.size}" for fault in found)
    assert not faults, "\n".join(sorted(faults))

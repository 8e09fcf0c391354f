"""The shortest way to each screen. It imports only the game, so that a browser can run it too.

A way yields routes to take, and None while it waits for a frame to pass.
"""

from dataclasses import replace
from pathlib import Path
from random import Random

from game import modes
from game.modes import arcade, campaign, puzzles
from game.modes.campaign.harbour import Harbour
from game.modes.campaign.missions import missions
from game.modes.campaign.voyage import star_award
from game.modes.lobby import Lobby
from game.play.jobs import Job
from game.play.rules_editor import RulesEditor
from game.play.setup import Setup
from game.rules import Rules
from game.rules.content.armoury import COMMANDERS
from game.rules.moves import Volley
from game.rules.record import Seat, computer
from game.store import Store
from game.window.scenes import routes
from game.window.scenes.routes import To


class Places:
    def __init__(self, app, seed=1):
        self._app, self._rng = app, Random(seed)
        self._steps = iter(())

    def set_out(self, screen):
        def steps():
            yield To.TITLE
            yield from self._way_to(screen)
            while self._screen != screen:
                yield None

        self._steps = steps()

    def step(self):
        """Once between two frames. False when it has arrived."""
        for route in self._steps:
            self._app.context.routes += filter(None, [route])
            return True
        return False

    @property
    def _screen(self):
        return type(self._app.navigator.scene).__name__

    def _way_to(self, screen):
        way = WAYS[screen]
        yield from way(self) if callable(way) else [way]

    def _start(self, setup):
        return modes.start(setup, self._rng, self._app.context.store)

    def _played(self, setup, turns, aim=0.5):
        """So many shots, of which the share `aim` cannot miss."""
        session = self._start(setup)
        session.place_at_random()
        game = session.game
        while turns and not game.over:
            if session.waiting:
                session.poll()
                continue
            cells = game.chart(0).unknown()
            if self._rng.random() < aim:
                cells = [c for ship in game.target(0).layout for c in ship.cells if c in cells]
            session.play(Volley((self._rng.choice(cells),)))
            turns -= 1
        return session

    def _duel(self, rules="echo"):
        return Setup("duel", Rules.named(rules), (Seat(), computer("mate")))

    def _win_missions(self, count):
        store = self._app.context.store
        for mission in list(missions().values())[:count]:
            store.award([star_award(mission.id, 0), star_award(mission.id, 1)])
            store.award([f"crest {mission.boss}"] if mission.boss else [])
        while (harbour := Harbour(store)).offer:
            harbour.take(harbour.offer[-1])
        return harbour

    def battle(self):
        yield self._played(self._duel(), 6)

    def boss(self):
        fleet = self._win_missions(18).force
        yield self._played(campaign.new(missions()["the-kraken"], self._rng, fleet), 4)

    def result(self):
        yield self._played(self._duel(), 100, aim=0.8)

    def over_a_battle(self, route):
        yield from self.battle()
        yield route

    def review(self):
        yield routes.ToReview(self._played(self._duel(), 100).record)

    def placing(self, rules="echo"):
        yield self._duel(rules)

    def rivals(self):
        yield self._played(self._duel("commanders"), 2)
        yield To.RIVALS

    def defences(self):
        session = self._start(self._duel("commanders"))
        session.appoint(COMMANDERS["urchin"])
        yield session
        yield routes.ToDefences(session.shuffle())

    def handover(self):
        yield replace(self._duel(), mode="hotseat", seats=(Seat("Ann"), Seat("Bob")))

    def voyage(self, route=To.VOYAGE, won=7):
        self._win_missions(won)
        yield To.VOYAGE
        yield route if route is not To.VOYAGE else None

    def prize(self):
        yield self._played(self._first_battle(), 100, aim=1)

    def _first_battle(self):
        return arcade.new(self._rng.randrange(1000), "lion", 1)

    def course(self):
        session = self._played(self._first_battle(), 100, aim=1)
        yield session
        yield session.ending().offer.skip[1]()

    def logbook(self, route=To.LOGBOOK):
        session = self._played(self._first_battle(), 3, aim=1)
        session.resign()
        yield session
        while self._screen != "GameOverScene":
            yield None
        yield route

    def puzzle(self):
        yield Job(puzzles.new(8, "easy", self._rng))

    def editing(self, route):
        yield route(RulesEditor(self._app.context.store, "", lambda text: None))

    def invitation(self):
        """A friend's, as it comes by hand. Returns their lobby."""
        store = Store(Path(f"friend-{self._rng.random()}.sqlite").absolute())
        lobby = Lobby.invite("Bob", Rules.named("slow"), store, [])
        while not lobby.correspondence:
            lobby.poll(self._rng)
            yield None
        yield routes.ToMessage(lobby.correspondence.as_link("", with_letter=True))
        return lobby

    def joined(self, route=None):
        """With the fleet placed, and the friend yet to hear of it."""
        lobby = yield from self.invitation()
        lobby.close()
        self._app.navigator.scene.arrange(self._app.canvas)
        self._app.navigator.scene.controls.map.find("forward").action()
        while not (session := self._app.navigator.session):
            yield None
        session.place_at_random()
        yield To.GAME
        yield route

    def inviting(self):
        yield Lobby.invite("Ann", Rules.named("slow"), self._app.context.store, [])

    def friends(self):
        yield from self.joined(To.TITLE)
        yield To.FRIENDS


WAYS = {
    "TitleScene": To.TITLE,
    "DemoScene": To.DEMO,
    "ProfilesScene": To.PROFILES,
    "SettingsScene": To.SETTINGS,
    "HelpScene": routes.ToHelp(),
    "CareerScene": To.CAREER,
    "SoloSetup": To.SOLO_SETUP,
    "LedgerScene": routes.ToLedger("duel"),
    "MenuScene": To.MENU,
    "DuelSetup": To.DUEL_SETUP,
    "ArcadeSetup": To.ARCADE_SETUP,
    "PuzzleSetup": To.PUZZLE_SETUP,
    "TwoPlayerSetup": To.TWO_PLAYER_SETUP,
    "HouseRulesScene": lambda places: places.editing(routes.ToHouseRules),
    "FleetScene": lambda places: places.editing(routes.ToFleetEditor),
    "EntryScene": To.PUZZLE_ENTRY,
    "SpellingScene": routes.ToSpelling("Ann", "Ann", 40, str),
    "CommanderScene": lambda places: places.placing("commanders"),
    "PlacementScene": Places.placing,
    "DefenceScene": Places.defences,
    "HandoverScene": Places.handover,
    "FiringScene": Places.battle,
    "PauseScene": lambda places: places.over_a_battle(To.PAUSE),
    "LogScene": lambda places: places.over_a_battle(To.LOG),
    "ConfirmScene": lambda places: places.over_a_battle(routes.ToConfirm("?", "", "!", str)),
    "RivalsScene": Places.rivals,
    "GameOverScene": Places.result,
    "ReviewScene": Places.review,
    "PuzzleScene": Places.puzzle,
    "VoyageScene": Places.voyage,
    "HarbourScene": lambda places: places.voyage(To.HARBOUR),
    "HomecomingScene": lambda places: places.voyage(To.HOMECOMING, won=19),
    "RewardScene": Places.prize,
    "CourseScene": Places.course,
    "LogbookScene": Places.logbook,
    "InitialsScene": lambda places: places.logbook(To.INITIALS),
    "LobbyScene": Places.inviting,
    "JoiningScene": Places.invitation,
    "WaitingScene": Places.joined,
    "SignalScene": lambda places: places.joined(To.SIGNALS),
    "HandScene": lambda places: places.joined(To.HAND),
    "FriendsScene": Places.friends,
    "RelaysScene": To.RELAYS,
}

"""The first screen: a greeting and the modes."""

from pathlib import Path

from game.modes import arcade, daily, hunt, listing
from game.modes.daily import today
from game.play.friends.watch import Friendship, Stage
from game.play.honours.ranks import RANKS, standing
from game.play.setup import Setup
from game.rules.names import plain_name
from game.rules.record import Seat
from game.store import folder, history
from game.window.draw import Box, Canvas, theme
from game.window.platform.events import Event
from game.window.platform.loop import TICKS_PER_SECOND
from game.window.scenes import career_tabs
from game.window.scenes.routes import Route, To, ToFriend, ToHelp, ToPracticeSetup, ToSavedGame
from game.window.scenes.scene import AtSeaScene
from game.window.widgets import Block, Button, FirstFit, Image, Stack, Text, Wrap
from game.words.language import tr, tr_count
from game.words.phrases import player_name

_ATTRACT_AFTER = 20 * TICKS_PER_SECOND


class TitleScene(AtSeaScene):
    def enter(self) -> None:
        store = self.context.store
        self.context.audio.music("theme")
        self._idle, self._day = 0, today()
        self._unfinished = history.unfinished(store, friends_last=True)
        self._standing = standing(store)
        self._new_here = not history.last_finished(store)
        self._family = len(folder.paths()) > 1
        self._run, self._tried = arcade.open_run(store), history.first_try(store, str(self._day))

    def layout_state(self) -> object:
        return self._day, self.context.watch.friendships

    def words(self, room: Box) -> Block:
        return FirstFit(self._menu(notes=True), self._menu(notes=False))

    def _menu(self, notes: bool) -> Block:
        leads, run, tried = self.leads, self._run, self._tried
        runs, todays = (
            tr("Three seas, three bosses, one life"),
            tr("Today's hunt, the same for all"),
        )
        if run:
            runs = tr("Go on from battle {number}", number=run.wave)
        if tried:
            going = tried.state == "open"
            todays = tr("Go on with today's hunt") if going else tr("Done. See your result")
        budget = hunt.budget(self.context.settings.hunt_torpedoes)
        games = [
            ("hunt", tr("Hunt"), tr("Five hidden ships, {count} torpedoes", count=budget)),
            ("duel", tr("Duel"), tr("Outwit the computer, by echo")),
            ("practice", tr("Practice"), tr("Place a fleet, then shoot at it")),
            ("arcade", tr("Arcade"), runs),
            ("daily", tr("Daily"), todays),
            ("puzzle", tr("Puzzle"), tr("Find the fleet by logic alone")),
            ("two", tr("Two players"), tr("One screen, or send a link")),
        ]
        actions = {
            "hunt": leads(To.HUNT_SETUP),
            "duel": leads(To.DUEL_SETUP),
            "practice": leads(ToPracticeSetup()),
            "arcade": lambda: self._go_on(run, To.ARCADE_SETUP),
            "daily": lambda: self._go_on(tried, daily.new(self._day)),
            "puzzle": leads(To.PUZZLE_SETUP),
            "two": leads(To.TWO_PLAYER_SETUP),
        }
        stars = tr_count("{count} star won", "{count} stars won", self._standing.stars)
        about = stars if self._standing.stars else tr("Learn the game, and sail four seas")
        voyage, first = leads(To.VOYAGE), not (self._unfinished or self._waiting)
        about = about if notes else ""
        campaign = Button("campaign", tr("Campaign"), "V", voyage, note=about, primary=first)
        tiles = [
            Button(id, name, key, actions[id], note=note if notes else "").wide(170)
            for key, (id, name, note) in zip("1234576", games, strict=True)
        ]
        leave = Button("quit", tr("Quit"), "Q", leads(To.QUIT))
        others = Wrap(
            Button("career", tr("Career"), "R", leads(To.CAREER)),
            Button("profiles", tr("Profiles"), "P", leads(To.PROFILES)) if self._family else None,
            Button("help", tr("Help"), "H", leads(ToHelp())),
            Button("settings", tr("Settings"), "S", leads(To.SETTINGS)),
            None if self.context.platform.is_browser else leave,
        )
        gap = theme.GAP if notes else theme.SMALL_GAP
        logo = Image(_draw_logo).tall(84 if notes else 56, 230)
        together = Wrap(tiles.pop(), self._friends(notes), gap=gap)
        modes = Stack(Wrap(*tiles, gap=gap, across=2), together, gap=gap)
        return Stack(logo, self._lead(notes), campaign, modes, others, gap=gap)

    @property
    def _waiting(self) -> list[Friendship]:
        return [each for each in self.context.watch.friendships if each.wants_the_player]

    def _friends(self, notes: bool) -> Block | None:
        if not (everyone := self.context.watch.friendships):
            return None
        waiting = self._waiting
        name, note = tr("Friends"), tr("Your games, and whose move it is")
        route: Route = To.FRIENDS
        if waiting:
            name, note = tr("Your move"), ", ".join(player_name(Seat(f.name)) for f in waiting[:2])
            name = name if waiting[0].stage is Stage.YOUR_MOVE else tr("News")
        if len(waiting) == len(everyone) == 1 and waiting[0].stage < Stage.CHALLENGED:
            route = ToFriend(waiting[0].key)
        note = note if notes else ""
        return Button(
            "friends", name, "F", self.leads(route), note=note, primary=bool(waiting)
        ).wide(170)

    def _lead(self, large: bool) -> Block:
        has_a_tile = any(not each.direct for each in self._waiting)
        if (game := self._unfinished) and not (game.category == "network" and has_a_tile):
            mode, progress = career_tabs.title_of(game.category), listing(game).progress
            label = tr("Continue: {mode}, {progress}", mode=mode, progress=progress)
            go_on = self.leads(ToSavedGame(game.id, otherwise=To.TITLE))
            return Button("continue", label, "C", go_on, primary=not self._waiting).tall(0, 50)
        greeting = tr("Welcome aboard.")
        if self._new_here:
            greeting = tr("Welcome aboard. New here? Start with the campaign.")
        if name := plain_name(self.context.settings.profile_name):
            rank = tr(RANKS[self._standing.rank][1])
            greeting = tr("Welcome aboard, {rank} {name}.", rank=rank, name=name)
        return Text(greeting, theme.LARGE_TEXT, align="centre", lines=1.8 if large else 1)

    def _go_on(self, saved: history.SavedGame | None, new: Setup | To) -> None:
        self.go(ToSavedGame(saved.id, otherwise=new) if saved else new)

    def handle(self, event: Event) -> None:
        self._idle = 0
        self.controls.handle(event)

    def dropped(self, path: Path) -> None:
        self.go(ToPracticeSetup(path))

    def update(self) -> None:
        super().update()
        if today() != self._day:
            self.enter()
        self._idle += 1
        unwanted = self.context.settings.reduced_motion or self.context.minimised
        if self._idle > _ATTRACT_AFTER and not unwanted:
            self.go(To.DEMO)


def _draw_logo(canvas: Canvas, box: Box) -> None:
    canvas.picture("logo", box)

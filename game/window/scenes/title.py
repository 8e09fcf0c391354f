"""The first screen: a greeting and the modes."""

from pathlib import Path

from game.modes import arcade, listing
from game.play.friends.watch import Friendship, Stage
from game.play.honours.ranks import RANKS, standing
from game.rules.names import plain_name
from game.rules.record import Seat
from game.store import history
from game.window.board import heraldry
from game.window.draw import Box, Canvas, theme
from game.window.platform.events import Action, Event
from game.window.platform.loop import TICKS_PER_SECOND
from game.window.scenes import career_tabs
from game.window.scenes.career_tabs import TABS
from game.window.scenes.routes import Route, To, ToFriend, ToPracticeSetup, ToSavedGame
from game.window.scenes.scene import AtSeaScene
from game.window.widgets import Block, Button, FirstFit, Image, Stack, Text, Wrap
from game.words.language import tr, tr_count
from game.words.phrases import player_name

_ATTRACT_AFTER = 20 * TICKS_PER_SECOND


class TitleScene(AtSeaScene):
    def enter(self) -> None:
        store = self.context.store
        self.context.audio.music("theme")
        self._idle = 0
        self._unfinished = history.unfinished(store, friends_last=True)
        self._standing = standing(store)
        self._new_here = not history.last_finished(store)
        self._run = arcade.open_run(store)

    def layout_state(self) -> object:
        return self.context.watch.friendships

    def words(self, room: Box) -> Block:
        return FirstFit(self._menu(notes=True), self._menu(notes=False))

    def _menu(self, notes: bool) -> Block:
        def tile(id: str, key: str, route: Route, note: str, name: str = "") -> Block:
            name, icon = name or tr(TABS[id].name), heraldry.picture(TABS[id].icon, 48)
            return Button(
                id,
                name,
                key,
                self.leads(route),
                note=note if notes else "",
                picture=icon if notes else None,
                primary=id == self._foremost,
            ).wide(190)

        voyage = tr("Learn the game, and sail four seas")
        if self._standing.stars:
            voyage = tr_count("{count} star won", "{count} stars won", self._standing.stars)
        solo = tr("Classic solo games, and the Daily"), tr("Hunt and Practice")
        gap = theme.GAP if notes else theme.SMALL_GAP
        others = Wrap(
            tile("duel", "2", To.DUEL_SETUP, tr("Outwit the computer, by echo")),
            tile("arcade", "3", *self._arcade()),
            tile("puzzle", "4", To.PUZZLE_SETUP, tr("Find the fleet by logic alone")),
            tile("two", "5", *self._two_players()),
            gap=gap,
            across=2,
        )
        return Stack(
            Image(_draw_logo).tall(84 if notes else 56, 230),
            self._lead(notes),
            tile("campaign", "V", To.VOYAGE, voyage),
            others,
            tile("hunt", "1", To.SOLO_SETUP, *solo),
            self._foot(),
            gap=gap,
        )

    def _foot(self) -> Block:
        return Wrap(
            Button("profiles", tr("Profiles"), "P", self.leads(To.PROFILES)),
            Button("career", tr("Career"), "R", self.leads(To.CAREER)),
            Button("menu", tr("Menu"), Action.BACK, self.leads(To.MENU)),
        )

    @property
    def _foremost(self) -> str:
        """The one button that is put forward."""
        if self._waiting:
            return "two"
        return "continue" if self._unfinished else "campaign"

    def _arcade(self) -> tuple[Route, str]:
        if run := self._run:
            going_on = ToSavedGame(run.id, otherwise=To.ARCADE_SETUP)
            return going_on, tr("Go on from battle {number}", number=run.wave)
        return To.ARCADE_SETUP, tr("Three seas, three bosses, one life")

    @property
    def _waiting(self) -> list[Friendship]:
        return [each for each in self.context.watch.friendships if each.wants_the_player]

    def _two_players(self) -> tuple[Route, str, str]:
        """Where its tile leads, its note and its name. A friend who is waiting takes it over."""
        if not (waiting := self._waiting):
            return To.TWO_PLAYER_SETUP, tr("One screen, or send a link"), tr("Two players")
        first, alone = waiting[0], len(self.context.watch.friendships) == 1
        route = ToFriend(first.key) if alone and first.stage < Stage.CHALLENGED else To.FRIENDS
        names = ", ".join(player_name(Seat(each.name)) for each in waiting[:2])
        return route, names, tr("Your move") if first.stage is Stage.YOUR_MOVE else tr("News")

    def _lead(self, large: bool) -> Block:
        has_a_tile = any(not each.direct for each in self._waiting)
        if (game := self._unfinished) and not (game.category == "network" and has_a_tile):
            mode, progress = career_tabs.title_of(game.category), listing(game).progress
            label = tr("Continue: {mode}, {progress}", mode=mode, progress=progress)
            go_on = self.leads(ToSavedGame(game.id, otherwise=To.TITLE))
            return Button("continue", label, "C", go_on, primary=self._foremost == "continue").tall(
                0, 50
            )
        greeting = tr("The Battleship where every miss is a clue.")
        name = plain_name(self.context.settings.profile_name)
        if name and not self._new_here:
            rank = tr(RANKS[self._standing.rank][1])
            greeting = tr("Welcome aboard, {rank} {name}.", rank=rank, name=name)
        return Text(greeting, theme.LARGE_TEXT, align="centre", lines=1.8 if large else 1)

    def handle(self, event: Event) -> None:
        self._idle = 0
        self.controls.handle(event)

    def dropped(self, path: Path) -> None:
        self.go(ToPracticeSetup(path))

    def update(self) -> None:
        super().update()
        self._idle += 1
        unwanted = self.context.settings.reduced_motion or self.context.minimised
        if self._idle > _ATTRACT_AFTER and not unwanted:
            self.go(To.DEMO)


def _draw_logo(canvas: Canvas, box: Box) -> None:
    canvas.picture("logo", box)

"""Who is playing."""

import sqlite3
from functools import partial
from pathlib import Path

from game.formats.text_file import FileError
from game.play.honours.ranks import RANKS
from game.play.profiles import Profile, everyone, name_of, usual_name
from game.rules.names import MAX_NAME
from game.rules.record import Seat
from game.store import folder, transfer
from game.window.board import heraldry, honours
from game.window.draw import Box, Face, theme
from game.window.scenes import Context, Scene
from game.window.scenes.routes import To, ToConfirm, ToImport, ToProfile
from game.window.widgets import (
    Block,
    Button,
    CardButton,
    Image,
    Row,
    Stack,
    Text,
    TextBox,
    Wrap,
    bound,
    page,
)
from game.window.widgets.content import rule
from game.words.language import tr, tr_count
from game.words.phrases import player_name


class ProfilesScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._read()

    def enter(self) -> None:
        self._read()

    def _read(self) -> None:
        self._store, self._people = self.context.store, everyone(self.context.store)

    def layout_state(self) -> object:
        return self.context.store, self.context.platform.keeps_for_good

    def _add(self) -> None:
        self.go(ToProfile(folder.new_path()))
        self.controls.start_at("name")

    def layout(self, room: Box) -> Block:
        if self._store is not self.context.store:
            self._read()
        paths, settings = [person.path for person in self._people], self.context.settings
        place = paths.index(self._store.path) if self._store.path in paths else 0
        name = name_of(self._store, settings)
        self._people[place] = self._people[place]._replace(name=name)
        cards = [self._card(n, person, n == place) for n, person in enumerate(self._people)]
        naming = *bound(settings, "profile_name"), MAX_NAME, _shown(usual_name(self._store.path))
        room_for_more = len(paths) < folder.MAX_PROFILES
        warning = tr("All that {name} has played and won will be gone for good.", name=_shown(name))
        asked = ToConfirm(tr("Remove this profile?"), warning, tr("Remove"), self._remove)
        carrying = tr("An export holds a whole profile, for safe keeping or for another device.")
        fleeting = tr("This browser may clear saved games. Installing the game makes that rarer.")
        fleeting = "" if self.context.platform.keeps_for_good else fleeting
        warning = tr(
            "Every game, score, star, medal and friend of this profile will be gone for good."
        )
        erasing = ToConfirm(tr("Erase it all?"), warning, tr("Erase it all"), self._erase)
        plus = Text("+", 60, theme.DIM, align="centre", face=Face.BOLD).tall(60, 150)
        new = Stack(plus, Text(tr("New profile"), align="centre", face=Face.BOLD), centred=True)
        if room_for_more:
            cards.append(CardButton("add", new.wide(150), "A", self._add))
        body = Stack(
            Wrap(*cards, *(Block() for _ in range(3 - len(cards))), gap=theme.GAP, across=4),
            TextBox("name", tr("Your name"), "N", *naming),
            rule(),
            Text(" ".join(filter(None, (carrying, fleeting))), theme.SMALL_TEXT, theme.DIM),
            Wrap(
                Button("export", tr("Export"), "E", self._export),
                Button("import", tr("Import"), "I", self._ask_for_a_file),
                Button("erase", tr("Erase every game"), "X", self.leads(erasing)),
                Button(
                    "remove", tr("Remove this profile"), "R", self.leads(asked), enabled=place > 0
                ),
                across=2 if page.is_phone(room) else 4,
            ),
            gap=16,
        )
        note = tr("Each has its own campaign, career, Daily and settings.")
        back, play = self.leads(To.BACK), tr("Done")
        return page.page(
            room, tr("Who is playing?"), note, body, page.back(back), page.forward(play, back)
        )

    def _card(self, place: int, person: Profile, chosen: bool) -> Block:
        standing = person.standing
        stars = tr_count("{count} star", "{count} stars", standing.stars)
        about = tr("{rank}, {stars}", rank=tr(RANKS[standing.rank][1]), stars=stars)
        crest = (
            heraldry.picture(heraldry.crest(person.crest), 60)
            if person.crest in theme.ARMS
            else None
        )
        badge = Image(partial(honours.draw_rank, standing.rank)).wide(90).tall(60, 150)
        face = Stack(
            Row(Block(), badge, crest, Block()),
            Text(
                _shown(person.name),
                theme.LARGE_TEXT,
                theme.AMBER,
                align="centre",
                face=Face.BOLD,
                lines=1,
            ),
            Text(about, theme.SMALL_TEXT, theme.DIM, align="centre"),
            gap=4,
        ).wide(150)
        key = str(place + 1)
        return CardButton(
            f"profile_{key}", face, key, self.leads(ToProfile(person.path)), lit=chosen
        )

    def _export(self) -> None:
        try:
            with transfer.exported(self._store) as file:
                place = self.context.platform.hand_over(file)
        except (OSError, sqlite3.Error) as error:
            self.context.notice.say(tr("It could not be exported ({cause}).", cause=error))
        else:
            self.context.notice.say(tr("Exported as {file}", file=place))

    def _ask_for_a_file(self) -> None:
        if not self.context.platform.ask_for_a_file():
            self.context.notice.say(tr("Drop the exported file on this window."))

    def dropped(self, path: Path) -> None:
        arrival = transfer.arriving(path, self._store)
        if not arrival.replaces:
            self.go(ToImport(arrival))
            return
        name = next(_shown(each.name) for each in self._people if each.path == arrival.place)
        warning = tr("The file will take the place of all that {name} has here.", name=name)
        replacing = self.leads(ToImport(arrival))
        self.go(ToConfirm(tr("Replace this profile?"), warning, tr("Replace"), replacing))

    def _erase(self) -> None:
        try:
            if self._store.erase_games():
                self.context.notice.say(tr("Every game has been erased."))
                self.context.settings.livery = self.context.settings.crest = ""
        except FileError as error:
            self.context.notice.say(str(error))

    def _remove(self) -> None:
        self.go(ToProfile(folder.paths()[0], removing=True))


def _shown(name: str) -> str:
    return player_name(Seat(name))

"""Where a scene can ask to go. The navigator knows which scene each leads to."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from game.modes.lobby import Lobby
from game.play.ending import Course, Offer
from game.play.jobs import Job
from game.play.rules_editor import RulesEditor
from game.play.session import Session
from game.play.setup import Setup
from game.rules.record import Record
from game.rules.ships import Layout
from game.store import Saved
from game.store.transfer import Arrival
from game.words.language import tr


class To(Enum):
    BACK = auto()
    TITLE = auto()
    QUIT = auto()
    CAREER = auto()
    MENU = auto()
    VOYAGE = auto()
    HARBOUR = auto()
    HOMECOMING = auto()
    PROFILES = auto()
    SETTINGS = auto()
    DEMO = auto()
    ARCADE_SETUP = auto()
    SOLO_SETUP = auto()
    DUEL_SETUP = auto()
    TWO_PLAYER_SETUP = auto()
    PUZZLE_SETUP = auto()
    PUZZLE_ENTRY = auto()
    GAME = auto()
    """The game in progress, at whatever stage it has reached."""
    RESULT = auto()
    PAUSE = auto()
    ANOTHER_GAME = auto()
    EVENER_GAME = auto()
    INITIALS = auto()
    RIVALS = auto()
    LOG = auto()
    LOGBOOK = auto()
    SIGNALS = auto()
    HAND = auto()
    """To carry the turns of the game, or the invitation, that is open."""
    OUT_OF_THE_LOBBY = auto()
    FRIENDS = auto()
    RELAYS = auto()


class ToPracticeSetup(NamedTuple):
    fleet_file: Path


class ToLedger(NamedTuple):
    """One mode's past games."""

    tab: str


class ToHouseRules(NamedTuple):
    editor: RulesEditor


class ToFleetEditor(NamedTuple):
    editor: RulesEditor


class ToSpelling(NamedTuple):
    """To write without a keyboard."""

    label: str
    text: str
    longest: int
    change: Callable[[str], object]


class ToHelp(NamedTuple):
    topic: str = "basics"


class ToReview(NamedTuple):
    record: Record
    player: int = 0


class ToLogbook(NamedTuple):
    """Of a past run."""

    last_wave: Saved


class ToConfirm(NamedTuple):
    question: str
    warning: str
    deed: str
    action: Callable[[], object]
    then: To = To.BACK


def stop_waiting(session: Session, then: To = To.BACK) -> ToConfirm:
    warning = tr("The game will end with no winner.")
    return ToConfirm(tr("Call off the game?"), warning, tr("Call off"), session.stop, then)


class ToFriend(NamedTuple):
    key: str


class ToChallenge(NamedTuple):
    key: str
    name: str
    own_name: str


class ToMessage(NamedTuple):
    """To the invitation or the turn that is in it."""

    text: str


class ToSavedGame(NamedTuple):
    id: int
    otherwise: Setup | Job[Setup] | To | None = None
    """Where to go if it cannot be opened."""


class ToProfile(NamedTuple):
    """From now on, this is the store."""

    path: Path
    removing: bool = False
    """Is the one that is left to be deleted?"""


class ToImport(NamedTuple):
    arrival: Arrival


class ToDefences(NamedTuple):
    layout: Layout


_Menu = ToPracticeSetup | ToHouseRules | ToFleetEditor | ToHelp | ToConfirm | ToSpelling | ToLedger
_Stage = ToReview | ToSavedGame | ToDefences | ToLogbook | ToFriend | ToChallenge | ToMessage
_Game = Offer | Course | Setup | Job[Setup] | Session | Lobby
Route = To | _Menu | _Stage | _Game | ToProfile | ToImport
"""A setup starts a game, once any job has made it. A session is played, and a lobby waited in."""

"""Which scenes a route or a game leads to. The title is shown before this is imported."""

from collections.abc import Callable

from game import modes
from game.play.ending import Course, Offer
from game.play.session import Session
from game.window.scenes import routes
from game.window.scenes.battle.demo import DemoScene
from game.window.scenes.battle.firing import FiringScene
from game.window.scenes.battle.game_over import GameOverScene
from game.window.scenes.battle.initials import InitialsScene
from game.window.scenes.battle.log import LogScene
from game.window.scenes.battle.logbook import LogbookScene
from game.window.scenes.battle.puzzle import PuzzleScene
from game.window.scenes.battle.reward import RewardScene
from game.window.scenes.career.cabinet import CareerScene
from game.window.scenes.career.ledger import LedgerScene
from game.window.scenes.commanders import CommanderScene, RivalsScene
from game.window.scenes.defences import DefenceScene
from game.window.scenes.friends.carrying import RelaysScene
from game.window.scenes.friends.scene import FriendsScene
from game.window.scenes.friends.signals import SignalScene
from game.window.scenes.help.scene import HelpScene
from game.window.scenes.pause import ConfirmScene, MenuScene, PauseScene
from game.window.scenes.placement import PlacementScene
from game.window.scenes.profiles import ProfilesScene
from game.window.scenes.review import ReviewScene
from game.window.scenes.routes import Route, To
from game.window.scenes.scene import Context, Scene
from game.window.scenes.settings import SettingsScene
from game.window.scenes.setup.arcade import ArcadeSetup
from game.window.scenes.setup.duel import DuelSetup
from game.window.scenes.setup.fleet import FleetScene
from game.window.scenes.setup.house_rules import HouseRulesScene
from game.window.scenes.setup.own_puzzle import EntryScene
from game.window.scenes.setup.puzzle import PuzzleSetup
from game.window.scenes.setup.solo import SoloSetup
from game.window.scenes.setup.two_players import TwoPlayerSetup
from game.window.scenes.spelling import SpellingScene
from game.window.scenes.title import TitleScene
from game.window.scenes.voyage.course import CourseScene
from game.window.scenes.voyage.harbour import HarbourScene
from game.window.scenes.voyage.homecoming import HomecomingScene
from game.window.scenes.voyage.scene import VoyageScene
from game.window.scenes.waiting import HandoverScene, WaitingScene

_MENUS: dict[To, Callable[[Context], Scene]] = {
    To.CAREER: CareerScene,
    To.MENU: MenuScene,
    To.HARBOUR: HarbourScene,
    To.PROFILES: ProfilesScene,
    To.SETTINGS: SettingsScene,
    To.DEMO: DemoScene,
    To.ARCADE_SETUP: ArcadeSetup,
    To.SOLO_SETUP: SoloSetup,
    To.DUEL_SETUP: DuelSetup,
    To.TWO_PLAYER_SETUP: TwoPlayerSetup,
    To.FRIENDS: FriendsScene,
    To.RELAYS: RelaysScene,
    To.PUZZLE_SETUP: PuzzleSetup,
    To.PUZZLE_ENTRY: EntryScene,
}


def on_top(route: Route, context: Context, session: Session | None, bottom: Scene) -> Scene:
    """The scene that a route opens over a stack which begins with `bottom`."""
    match route:
        case To.PAUSE if session:
            return PauseScene(context, session, isinstance(bottom, FiringScene))
        case To.INITIALS if session:
            return InitialsScene(context, session)
        case To.SIGNALS if session:
            return SignalScene(context, session.opponent)
        case To.LOGBOOK if session:
            return LogbookScene(context, session)
        case routes.ToLogbook(last_wave):
            run = modes.resume(last_wave, context.rng, context.store)
            return LogbookScene(context, run, past=True)
        case Offer():
            return RewardScene(context, route, first=False)
        case Course():
            return CourseScene(context, route)
        case To.LOG if isinstance(bottom, FiringScene):
            return LogScene(context, bottom.playback)
        case To.RIVALS if session:
            return RivalsScene(context, session)
        case routes.ToDefences(layout) if session:
            return DefenceScene(context, session, layout)
        case To():
            return _MENUS[route](context)
        case routes.ToPracticeSetup(fleet_file):
            return SoloSetup(context, fleet_file)
        case routes.ToLedger(tab):
            return LedgerScene(context, tab)
        case routes.ToHouseRules(editor):
            return HouseRulesScene(context, editor)
        case routes.ToFleetEditor(editor):
            return FleetScene(context, editor)
        case routes.ToHelp(topic):
            return HelpScene(context, topic)
        case routes.ToReview(record, player):
            return ReviewScene(context, record, player)
        case routes.ToConfirm():
            return ConfirmScene(context, route)
        case routes.ToSpelling():
            return SpellingScene(context, route)
        case routes.ToChallenge():
            return TwoPlayerSetup(context, route)
    raise AssertionError(f"no scene for {route}")


def of_game(context: Context, session: Session) -> list[Scene]:
    """The stack for the stage that it has reached."""
    if session.game:
        return [(PuzzleScene if session.rules.puzzle else FiringScene)(context, session)]
    if session.placer is None:
        return [WaitingScene(context, session)]
    stack: list[Scene] = [PlacementScene(context, session)]
    if session.rules.commanders and not session.force.commander:
        stack.append(CommanderScene(context, session))
    if session.shared:
        stack.append(HandoverScene(context, session))
    return stack


def instead(route: To, context: Context, left: Scene) -> list[Scene]:
    """The stack that takes the place of the one with `left` on top."""
    match route:
        case To.VOYAGE:
            voyage = VoyageScene(context)
            context.routes += filter(None, [voyage.offer])
            return [TitleScene(context), voyage]
        case To.HOMECOMING:
            return [HomecomingScene(context)]
        case To.RESULT if isinstance(left, FiringScene | PuzzleScene):
            if (offer := left.session.ending().offer) and not left.session.rules.force(1).body:
                return [RewardScene(context, offer)]
            return [GameOverScene(context, left.view)]
    raise AssertionError(f"no scene for {route}")

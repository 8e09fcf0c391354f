"""The figures, tables and lines of the career screen."""

import time
from functools import partial

from game.formats.rules import read_rules
from game.modes import listing
from game.modes.campaign.former import FORMER
from game.modes.campaign.voyage import Voyage
from game.rules.content.seas import SEAS
from game.rules.rule_sets import RULE_SETS, rule_set_of
from game.store.history import SavedGame, Totals
from game.window.board import honours
from game.window.draw import Box, Canvas, Colour, Face, theme
from game.window.widgets import Block, Image, Panel, Row, Stack, Text, Wrap, caption, heading
from game.words import phrases
from game.words.language import digits, tr, tr_count, tr_data, tr_later
from game.words.puzzles import clock

_BADGES = {
    "open": (tr_later("Go on"), theme.CYAN),
    "won": (tr_later("Won"), theme.AMBER),
    "passed": (tr_later("Cleared"), theme.AMBER),
    "lost": (tr_later("Lost"), theme.RED),
    "over": (tr_later("Run over"), theme.TEXT),
    "ended": (tr_later("Ended"), theme.DIM),
}
_MEDALS = theme.AMBER, theme.TEXT, theme.BRONZE


def totals(figures: Totals, endless: bool) -> Block:
    shown = [
        (tr("Games"), figures.games, theme.TEXT),
        (tr("Wins"), figures.wins, theme.AMBER),
        (tr("Win streak"), figures.streak, theme.TEXT),
        (tr("Best streak"), figures.best_streak, theme.TEXT),
    ]
    if endless:  # such a run always ends in a loss
        shown = [(tr("Runs"), figures.games, theme.TEXT), (tr("Hits"), figures.hits, theme.AMBER)]
    cards = [_figure(name, digits(value), tint) for name, value, tint in shown]
    accuracy = f"{figures.hits / max(1, figures.shots):.0%}"
    return Wrap(*cards, _figure(tr("Accuracy"), accuracy, theme.CYAN))


def _figure(name: str, value: str, tint: Colour) -> Block:
    return Panel(Stack(caption(name), heading(value, 34, tint, "centre"), gap=0), pad=8)


def scores(name: str, games: list[SavedGame]) -> Block:
    lines: list[Block] = []
    for place, metal in enumerate(_MEDALS):
        game = games[place] if place < len(games) else None
        medal = Image(partial(_draw_medal, place + 1, metal if game else theme.FAINT))
        about = (game.initials, phrases.day(game.played), listing(game).rival) if game else ()
        words = Text(", ".join(filter(None, about)), theme.SMALL_TEXT, theme.DIM)
        score = Text(digits(game.score) if game else "", colour=metal, face=Face.BOLD)
        lines.append(Row(medal.wide(22).tall(24), words, score.snug()))
    title = Text(name, theme.SMALL_TEXT, theme.AMBER, face=Face.BOLD)
    return Panel(Stack(title, *lines, gap=2)).wide(260)


def _draw_medal(place: int, tint: Colour, canvas: Canvas, box: Box) -> None:
    medal = Box.around(box.centre, 22, 22)
    canvas.panel(medal, tint, tint, radius=11)
    canvas.text(str(place), medal, theme.SMALLEST_TEXT, theme.NIGHT, "centre", Face.BOLD)


def stars_by_sea(voyage: Voyage) -> Block:
    def panel(name: str, missions: dict[str, str]) -> Block:
        lines = (
            Row(
                Text(tr_data(words), theme.SMALL_TEXT),
                Image(partial(honours.draw_stars, voyage.stars(id))).wide(60).tall(20),
            )
            for id, words in missions.items()
        )
        title = Text(name, theme.SMALL_TEXT, theme.AMBER, face=Face.BOLD)
        return Panel(Stack(title, *lines, gap=0)).wide(240)

    seas = (panel(phrases.sea_name(s), {m.id: m.name for m in voyage.in_sea(s)}) for s in SEAS)
    former = {id: FORMER[id] for id in voyage.former_wins}
    return Stack(Wrap(*seas), panel(tr("The first voyage"), former) if former else None)


def setup_name(setup: str) -> str:
    """A few words for the rules of a stored game."""
    try:
        rules = read_rules(setup.splitlines())
    except ValueError:  # opening the game says what is wrong with it
        return ""
    if torpedoes := rules.force().torpedoes:
        return tr_count("{count} torpedo", "{count} torpedoes", torpedoes)
    usual, size = RULE_SETS[rule_set_of(rules) or "standard"], phrases.size(rules.board)
    parts = [] if rules.drill else [phrases.rules_and_sea(rules)]
    if size != phrases.size(usual.board):
        parts.append(size)
    if (fleet := max(rules.fleet, rules.force(1).fleet, key=len)) != usual.fleet:
        parts.append(tr_count("{count} ship", "{count} ships", len(fleet)))
    return ", ".join(parts) or size


def game_line(game: SavedGame, with_rules: bool) -> Block:
    """The words on a past game's button."""
    about = listing(game)
    word, tint = _BADGES[about.state]
    badge = Text(tr(word).upper(), theme.SMALLEST_TEXT, tint, face=Face.BOLD)
    rules = setup_name(game.setup) if with_rules else ""
    when = f"{phrases.day(game.played)} {time.strftime('%H:%M', time.localtime(game.played))}"
    apart = tr("assisted") if game.counts else tr("not counted")
    details = when, about.shots, apart if game.assisted or not game.counts else ""
    words = Stack(
        Text(", ".join(filter(None, [about.rival, rules])), theme.SMALL_TEXT),
        Text(", ".join(filter(None, details)), theme.SMALLEST_TEXT, theme.DIM),
        gap=0,
        centred=True,
    )
    figure = phrases.against_par(game.shots - game.par) if game.par else digits(game.score)
    score = Text(clock(game.seconds) if game.seconds else figure, theme.SMALL_TEXT, face=Face.BOLD)
    return Row(Block(badge, Block().wide(70)).snug(), words, score.snug())

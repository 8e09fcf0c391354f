"""The header of a record of version 1 or 2, in the lines of version 3. Moves have not changed."""

from game.formats.message import Line
from game.formats.move_text import number, one_of
from game.formats.rules import read_rules, rules_lines
from game.rules.content.former import COMBOS
from game.rules.handicaps import HANDICAPS, USUAL

KEYWORDS = {
    "notation", "switches", "islands", "ship", "split", "opening-score", "perks", "handicap",
    "day", "mission", "run", "wave",
}  # fmt: skip
_SWITCHES = "marks-water", "salvo", "hit-again", "names-hits", "commanders", "puzzle", "drill"
_VARIANTS = {"day": "daily", "mission": "campaign", "run": "run"}


def upgraded(header: list[Line]) -> list[Line]:
    """Raises BadText. Its rules now take other lines, which all get the first one's number."""
    facts: dict[str, list[str]] = {}
    for line in header:
        key, _, rest = line.text.partition(" ")
        facts.setdefault(key, []).append(rest)
    commanders = [words.partition(" ") for words in facts.get("commander", [])]
    rules = read_rules(_rules(facts, [name for name, _, _ in commanders]))
    for sort, _, player in (words.partition(" ") for words in facts.get("handicap", [])):
        rules = one_of(sort, HANDICAPS).give(rules, number(player, 1, 2) - 1, USUAL)
    lines = [Line(header[0].number, text) for text in (*_mode(facts), *rules_lines(rules))]
    for line in header:
        if line.text.startswith(("player ", "layout", "first ", "assisted")):
            lines.append(line)
        if line.text.startswith("layout") and commanders and (cells := commanders.pop(0)[2]):
            lines.append(Line(line.number, f"defences {cells}"))
    return lines


def _mode(facts: dict[str, list[str]]) -> list[str]:
    """It follows from the facts, since the first release's line `mode` was only a title."""
    switches, rivals = " ".join(facts.get("switches", [])), facts.get("player", [])[1:]
    if "wave" in facts:  # the first release's Arcade, which goes on as a run with no route so far
        route = [":patrol"] * number(facts["wave"][0], 1, 9999)
        return ["mode run", f"variant 0 best 0 in 0 {' '.join(route)}"]
    for key in facts.keys() & _VARIANTS:
        return [f"mode {_VARIANTS[key]}", f"variant {facts[key][0]}"]
    if rivals:
        mode = {"remote": "network", "person": "hotseat"}.get(rivals[0].partition(" ")[0], "duel")
        return [f"mode {mode}"]
    if "classic" in switches:
        return ["mode hunt", "variant classic"]
    return ["mode practice" if "drill" in switches else "mode hunt"]


def _rules(facts: dict[str, list[str]], commanders: list[str]) -> list[str]:
    def fact(key: str) -> str:
        return " ".join(facts.get(key, []))

    switches = fact("switches").split()
    lines = [f"board {fact('board')} {fact('islands')}"]
    lines += [f"{key} yes" for key in _SWITCHES if key in switches]
    lines += [f"{key} {fact(key)}" for key in ("shots", "sea") if key in facts]
    if "touching" not in switches:
        lines.append("touching no")
    if "unaided" in commanders:
        lines.append("commanders no")
    ships = dict(enumerate(facts.get("ship", []), start=1))
    split = number(fact("split") or "0", 0, len(ships))
    fleets = [list(ships)[:split], list(ships)[split:]] if split else [list(ships)]
    named = [name not in ("unknown", "unaided") for name in commanders]
    for player in range(2 if split or any(named) else 1):
        fleet = fleets[player % len(fleets)]
        lines += ["force", *(f"fleet {ship} {ships[ship]}" for ship in fleet)]
        lines.append(f"vital {' '.join(str(n) for n in fleet if str(n) in fact('vital').split())}")
        if named[player : player + 1] == [True]:
            lines.append(f"commander {commanders[player]}")
        if player == 0:
            combos = [combo.id for combo in COMBOS if "combos" in switches]
            lines += [f"twists {fact('perks')} {' '.join(combos)}"]
            lines += [f"score {fact('opening-score') or 0}"]
            stores = "torpedoes", "bounty", "arsenal", "shown"
            lines += [f"{key} {fact(key)}" for key in stores if key in facts]
    return lines

"""Every sentence that a translator is given.

`python -m tests.words.sentences CODE` starts that language's file, or brings it up to date.
"""

import sys
from functools import cache

import polib
from babel.messages.extract import extract_from_dir
from babel.messages.plurals import get_plural

from game import PACKAGE
from game.modes.campaign.missions import missions
from game.rules.content.armoury import BOSSES, COMMANDERS, WEAPONS
from game.rules.content.bodies import BODIES
from game.rules.content.former import COMBOS, FORMER_PERKS
from game.rules.content.guns import GUNS
from game.rules.content.refits import REFITS
from game.rules.content.seas import OPEN_SEA, SEAS, UNDER_GUNS, sea_of
from game.rules.handicaps import HANDICAPS
from game.rules.rule_sets import RULE_SETS
from game.words.catalogues import LANGUAGES
from game.words.phrases import rule_set_title

_KEYWORDS = {"tr": None, "tr_count": (1, 2), "tr_later": None}


@cache
def sentences():
    """Each with its plural, or ''. A sentence put together in code is not among them."""
    found = {}
    for _, _, message, *_ in extract_from_dir(PACKAGE, keywords=_KEYWORDS):
        one, many = message if isinstance(message, tuple) else (message, "")
        found[one] = found.get(one) or many
    commanders = [*COMMANDERS.values(), *BOSSES.values()]
    described = [
        *FORMER_PERKS.values(),
        *COMBOS,
        *WEAPONS.values(),
        *commanders,
    ]
    described += [ability.weapon for each in commanders for ability in each.abilities]
    described += [*GUNS.values(), *REFITS.values(), *UNDER_GUNS.values(), *BODIES.values()]
    described += [phase for body in BODIES.values() for phase in body.phases]
    described += [sea_of(sea) for sea in (OPEN_SEA, *SEAS)]
    data = [words for each in described for words in (each.name, each.summary) if words]
    data += [words for name in RULE_SETS for words in (name.capitalize(), rule_set_title(name))]
    data += [words for each in HANDICAPS.values() for words in (each.name, *each.summaries)]
    for mission in missions().values():
        named = [*mission.rules.force(1).fleet, *filter(None, [mission.rival])]
        data += mission.name, mission.briefing, *(each.name for each in named)
    return found | {words: "" for words in data if words not in found}


def update(code):
    path, plural = LANGUAGES / f"{code}.po", get_plural(code)
    known = polib.pofile(path) if path.exists() else polib.POFile()
    entries, file = (
        {(each.msgid, each.msgid_plural): each for each in known},
        polib.POFile(wrapwidth=0),
    )
    file.header = known.header or "The language's own name"
    file.metadata = {
        "Language": code,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": plural.plural_forms,
    }
    for one, many in sentences().items():
        forms = dict.fromkeys(range(plural.num_plurals) if many else (), "")
        blank = polib.POEntry(msgid=one, msgid_plural=many, msgstr_plural=forms)
        file.append(entries.get((one, many), blank))
    file.save(path, newline="\n")
    print(f"{path}: {len(file.untranslated_entries())} to translate")


if __name__ == "__main__":
    for code in sys.argv[1:]:
        update(code)

"""The window's languages: a `.po` file each, whose first line is a comment with its own name."""

import io
import locale
import os
import re
import sys
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations

from game import PACKAGE
from game.words.language import ENGLISH

LANGUAGES = PACKAGE / "words" / "languages"


@cache
def names() -> dict[str, str]:
    """By code, such as `pt_BR`."""
    found = {"en": "English"}
    for path in sorted(LANGUAGES.glob("*.po")):
        with path.open(encoding="utf-8-sig") as file:
            found[path.stem] = file.readline().strip("# \n")
    return found


def nearest(code: str) -> str:
    """The one that suits a code like `de-AT` or `pt_PT.UTF-8`. '' if there is none."""
    wanted = re.split(r"[.@]", code.strip().lower().replace("-", "_"))[0]
    alike = [each for each in names() if each.split("_")[0] == wanted.split("_")[0]]
    return min(alike, key=lambda each: each.lower() != wanted, default="")


def catalogue(code: str) -> NullTranslations:
    """For any other code, the system's language, or else English."""
    code = nearest(code) or next(filter(None, map(nearest, _preferred())), "en")
    return ENGLISH if code == "en" else _compiled(code)


@cache
def _compiled(code: str) -> NullTranslations:
    import polib  # English needs none of this

    return GNUTranslations(io.BytesIO(polib.pofile(str(LANGUAGES / f"{code}.po")).to_binary()))


def _preferred() -> list[str]:
    """The system's, best first."""
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        if value := os.environ.get(name):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import subprocess

        with suppress(OSError, subprocess.SubprocessError):
            command = "defaults", "read", "-g", "AppleLanguages"
            return re.findall(r"[\w-]+", subprocess.check_output(command, text=True, timeout=2))
    return []

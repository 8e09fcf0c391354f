"""Read a text file however an editor saved it, or tell the player why not."""

import codecs
import locale
import re
import sys
from pathlib import Path

from game.rules.names import plain_text
from game.words.language import tr, tr_count, tr_later

STANDARD_INPUT = Path("-")

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_WIDE_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_DOCUMENTS = {
    b"PK\x03\x04": tr_later(
        "this is a Word, Excel or other zipped file. Save it as plain text or CSV."
    ),
    b"\xd0\xcf\x11\xe0": tr_later("this is a Word or Excel file. Save it as plain text or CSV."),
    b"{\\rtf": tr_later("this is a Rich Text (RTF) file. Save it as plain text or CSV."),
    b"%PDF": tr_later("this is a PDF file. Save it as plain text or CSV."),
}
_LINE_END = re.compile(r"\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_CONTROL_CODE = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_DOS_END_OF_FILE = "\x1a"
_UNDECODABLE = "\N{REPLACEMENT CHARACTER}"
# What Cyrillic, Greek, Chinese or Polish turns into when it is read as Windows-1252.
_NOT_WESTERN = re.compile(r"[¡-ÿ]{4,}|(?<=[a-z])[¹³¿]+(?=[a-z])")
GARBLED = "\N{OBJECT REPLACEMENT CHARACTER}"
"""Stands for such text. It is left to the caller, since in a comment it does no harm."""


class FileError(Exception):
    """A file that cannot be used. Its `str` is one line to show to the player."""

    def __init__(self, path: Path, cause: str, line: int | None = None) -> None:
        place = "standard input" if path == STANDARD_INPUT else str(path)
        if line is None:
            message = tr("{file}: {cause}", file=place, cause=cause)
        else:
            message = tr("{file}, line {line}: {cause}", file=place, line=line, cause=cause)
        super().__init__(printable(message))
        self.line = line


def printable(text: str) -> str:
    """The text on one line, with `?` for whatever could upset a terminal or a font."""
    return plain_text("".join(" " if c.isspace() else c for c in text))


def read_lines(path: Path, limit: int) -> list[str]:
    """The lines, without their ends, of a text file of at most `limit` bytes."""
    data = _read_bytes(path, limit)
    for signature, cause in _DOCUMENTS.items():
        if data.startswith(signature):
            raise FileError(path, tr(cause))
    text = _decode(data).removesuffix(_DOS_END_OF_FILE)
    if _looks_binary(text):
        raise FileError(path, tr("this is a binary file, not text. Save it as plain text."))
    lines = _LINE_END.split(text)
    for number, line in enumerate(lines, start=1):
        if _UNDECODABLE in line:
            raise FileError(
                path, tr("a character is damaged. Retype it and save as UTF-8."), number
            )
    return lines if lines[-1] else lines[:-1]


def _read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path == STANDARD_INPUT and not path.exists():
            data = sys.stdin.buffer.read(limit + 1)
        elif path.is_dir():  # Windows would report it as a lack of permission
            raise FileError(path, tr("this is a folder, not a file."))
        else:
            with path.open("rb") as file:
                data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError) as error:
        raise FileError(path, tr("there is no such file.")) from error
    except PermissionError as error:
        raise FileError(path, tr("no permission to read it, or another program has it.")) from error
    except OSError as error:
        raise FileError(path, tr("it cannot be read ({cause}).", cause=error.strerror)) from error
    except ValueError as error:
        raise FileError(path, tr("this is not a possible file name.")) from error
    if len(data) > limit:
        if limit % 1024:
            size = tr_count("{count} byte", "{count} bytes", limit)
        else:
            size = tr("{number} KiB", number=limit // 1024)
        raise FileError(path, tr("the file is larger than the limit of {size}.", size=size))
    return data


def _decode(data: bytes) -> str:
    for mark, encoding in _WIDE_MARKS.items():
        if data.startswith(mark):
            return data.removeprefix(mark).decode(encoding, errors="replace")
    if b"\0" in data and (text := _decode_unmarked_wide(data)):
        return text
    # Line by line, since a file that two editors have added to may mix encodings.
    return "".join(map(_decode_narrow, data.splitlines(keepends=True)))


def _decode_unmarked_wide(data: bytes) -> str | None:
    """Recognise UTF-16 or UTF-32 by its digits and spaces, which a wrong guess garbles."""
    guesses = (data.decode(encoding, errors="replace") for encoding in _WIDE_MARKS.values())
    best = max(guesses, key=_plausibility)
    return best if _plausibility(best) > max(1, len(best) // 10) else None


def _plausibility(text: str) -> int:
    return sum(c.isascii() and c != "\0" for c in text) - text.count("\0")


def _decode_narrow(line: bytes) -> str:
    line = line.removeprefix(codecs.BOM_UTF8)
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        # Notepad and Excel save in the code page of their own Windows. Elsewhere there is none.
        local = locale.getencoding()
        if local.startswith("cp") and local not in ("cp1252", "cp65001"):
            return line.decode(local, errors="replace")
        return _NOT_WESTERN.sub(GARBLED, line.decode("windows-1252", errors="replace"))


def _looks_binary(text: str) -> bool:
    """A few stray codes do not count: the caller can point to the line they are on."""
    return len(_CONTROL_CODE.findall(text)) > max(4, len(text) // 20)

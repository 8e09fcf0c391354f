"""Read a text file however an editor saved it, or tell the player why not."""

import re
import sys
from pathlib import Path

from game.rules.names import plain_text
from game.words.language import tr, tr_count, tr_later

STANDARD_INPUT = Path("-")

_DOCUMENTS = {
    b"PK\x03\x04": tr_later(
        "this is a Word, Excel or other zipped file. Save it as plain text or CSV."
    ),
    b"\xd0\xcf\x11\xe0": tr_later("this is a Word or Excel file. Save it as plain text or CSV."),
    b"{\\rtf": tr_later("this is a Rich Text (RTF) file. Save it as plain text or CSV."),
    b"%PDF": tr_later("this is a PDF file. Save it as plain text or CSV."),
}
# With only a name or two to go by, these rare code pages win over French and Italian accents.
_LIKE_WESTERN = "cp1257", "iso-8859-13", "koi8-r", "koi8-u"
_LINE_END = re.compile(r"\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")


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
    lines = _LINE_END.split(_decode(path, data))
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


def _decode(path: Path, data: bytes) -> str:
    import chardet  # Here, since it is slow to load and most launches read no file.

    # It must see every byte: the only accent in a long file may be near the end.
    found = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=sys.maxsize,
        exclude_encodings=_LIKE_WESTERN,
    )
    if found["encoding"] is None:
        raise FileError(path, tr("this is a binary file, not text. Save it as plain text."))
    try:
        return data.decode(found["encoding"])
    except UnicodeDecodeError as error:
        raise FileError(path, tr("a character is damaged. Retype it and save as UTF-8.")) from error

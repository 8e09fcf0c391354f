"""Reading text however it was saved."""

from pathlib import Path

import pytest

from game.formats.text_file import FileError, printable, read_lines


@pytest.fixture
def read(tmp_path):
    def read(data, limit=1024):
        path = tmp_path / "notes.txt"
        path.write_bytes(data)
        return read_lines(path, limit)

    return read


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("lines", [["4 Frégate", "", "2 🚢"], ["5 航空母舰一号"], ["5 Carrier"]])
def test_unicode_with_or_without_a_mark(read, mark, encoding, lines):
    assert read((mark + "\r\n".join(lines)).encode(encoding)) == lines


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("4 Frégate\n3 Zerstörer", "cp1252"),
        ("4 Conceição", "cp1252"),
        ("4 Крейсер", "cp1251"),
        ("4 Φρεγάτα", "cp1253"),
        ("4 Krążownik", "cp1250"),
        ("5 やまと\n3 しまかぜ", "cp932"),
    ],
)
def test_a_code_page_of_any_windows(read, text, encoding):
    assert read(text.encode(encoding)) == text.splitlines()


@pytest.mark.parametrize(
    "name", ["é", "Я", "船", "🚢", "Ã©", "+AGE-", "~{<:Ky~}", "coding: koi8-r"]
)
def test_utf_8_however_short(read, name):
    assert read(f"2 {name}".encode()) == [f"2 {name}"]


def test_utf_8_with_one_accent_at_the_end_of_a_long_file(read):
    lines = ["fire A1 miss"] * 80_000 + ["Zoë"]
    assert read("\n".join(lines).encode(), limit=2**20) == lines


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\x85", "\u2028"])
def test_line_ends(read, end):
    assert read(f"a{end}{end}b{end}".encode()) == ["a", "", "b"]


def test_an_empty_file(read):
    assert read(b"") == []


def test_size_limit(read):
    assert read(b"a" * 1024) == ["a" * 1024]
    with pytest.raises(FileError, match="limit of 1 KiB"):
        read(b"a" * 1025)
    with pytest.raises(FileError, match="limit of 10 bytes"):
        read(b"a" * 11, limit=10)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\0", "Word, Excel"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Word or Excel"),
        (b"{\\rtf1\\ansi 5 Carrier}", "RTF"),
        (b"%PDF-1.7", "PDF"),
        (bytes(range(256)), "binary"),
        (bytes(100), "binary"),
        ("fine\ncut".encode("utf-16")[:-1], "a character is damaged"),
    ],
)
def test_what_is_not_text(read, data, cause):
    with pytest.raises(FileError, match=cause):
        read(data)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("absent.txt", "no such file"), ("", "folder"), ("a\0b", "file name")],
)
def test_what_is_not_a_file(tmp_path, name, cause):
    with pytest.raises(FileError, match=cause) as caught:
        read_lines(tmp_path / name, 10)
    assert caught.value.line is None


@pytest.mark.parametrize(
    ("error", "cause"),
    [(PermissionError(), "no permission"), (OSError(5, "Input/output error"), "Input/output")],
)
def test_a_file_that_will_not_open(monkeypatch, error, cause):
    def refuse(*_):
        raise error

    with monkeypatch.context() as patch, pytest.raises(FileError, match=cause):
        patch.setattr(Path, "open", refuse)
        read_lines(Path("notes.txt"), 10)


def test_messages_are_one_harmless_line():
    assert printable("é 🚢\n\x1b[2J\udcff\u202e") == "é 🚢 ?[2J??"
    assert str(FileError(Path("a\udcff"), "bad\0.", 3)) == "a?, line 3: bad?."


@pytest.mark.parametrize("name", ["Bâtiment", "Maître", "Città", "Noël", "Île", "Älvsborg"])
def test_one_western_accent_is_not_taken_for_a_rare_code_page(read, name):
    assert read(f"4 {name}\r\n".encode("cp1252")) == [f"4 {name}"]

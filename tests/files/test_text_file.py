"""Reading text however it was saved."""

from pathlib import Path

import pytest

from game.files.text_file import FileError, printable, read_lines


@pytest.fixture
def read(tmp_path):
    def read(data, limit=1024):
        path = tmp_path / "notes.txt"
        path.write_bytes(data)
        return read_lines(path, limit)

    return read


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("lines", [["4 Frégate", "", "2 🚢"], ["5 航空母舰一号"], ["1 A"]])
def test_unicode_with_or_without_a_mark(read, mark, encoding, lines):
    assert read((mark + "\r\n".join(lines)).encode(encoding)) == lines


def test_a_legacy_file_is_read_in_the_code_page_of_this_windows(read, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "cp1251")
    assert read("4 Крейсер".encode("cp1251")) == ["4 Крейсер"]


def test_windows_1252_even_when_mixed_with_utf_8(read, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "UTF-8")
    assert read("Œuvre’s\n".encode("cp1252") + "Zerstörer".encode()) == ["Œuvre’s", "Zerstörer"]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\x85", "\u2028"])
def test_line_ends(read, end):
    assert read(f"a{end}{end}b{end}".encode()) == ["a", "", "b"]


def test_empty_file_and_dos_end_mark(read):
    assert read(b"") == []
    assert read(b"a\r\n\x1a") == ["a"]


def test_a_stray_nul_is_left_for_the_caller(read):
    assert read(b"5 A\0B\n") == ["5 A\0B"]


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
        (b"fine\nbad \x81", "line 2: a character is damaged"),
        ("fine\ncut".encode("utf-16")[:-1], "line 2: a character is damaged"),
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

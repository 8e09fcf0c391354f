"""The parts of building a download that need no build."""

import importlib

import pytest

from tests.helpers import ROOT


@pytest.fixture
def load(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / ".ci/bundling")
    return importlib.import_module


@pytest.fixture
def gather(load, monkeypatch, tmp_path):
    """Gathers the licences of a download of one file, which came in pygame's wheel."""
    licences = load("licences")
    for name in "common-licenses", "libflac-dev":
        (tmp_path / "notices" / name).mkdir(parents=True)
        (tmp_path / "notices" / name / "copyright").write_text(f"The text of {name}")
    monkeypatch.setattr(licences, "NOTICES", tmp_path / "notices")

    def run(name, kind):
        file = tmp_path.resolve() / name
        monkeypatch.setattr(licences, "_copy_from_packages", lambda *_: {file: "pygame"})
        (tmp_path / "Analysis-00.toc").write_text("[]")
        (tmp_path / "COLLECT-00.toc").write_text(repr(([(name, str(file), kind)],)))
        licences.gather(tmp_path, tmp_path / "licences")
        return tmp_path / "licences"

    return run


def test_a_library_inside_a_wheel_gets_its_own_notice(gather):
    folder = gather("libFLAC.8.dylib", "BINARY")
    assert (folder / "libraries.txt").read_text() == "libFLAC.8.dylib: libflac-dev\n"
    assert (folder / "libflac-dev/copyright").read_text() == "The text of libflac-dev"


@pytest.mark.parametrize(
    ("name", "kind"),
    [("libnew.so.1", "BINARY"), ("New.ttf", "DATA"), ("libogg-0.dll", "BINARY")],
    ids=["an unlisted library", "an unlisted font", "a listed library whose text is missing"],
)
def test_the_build_fails_without_a_notice(gather, name, kind):
    with pytest.raises(SystemExit, match=f"no notice for {name}"):
        gather(name, kind)


def test_what_is_built_into_a_library_has_a_notice_too(load):
    notices = load("licences").listed("SDL2_ttf.dll")
    assert notices == ["libfreetype-dev", "libharfbuzz-dev", "libsdl2-ttf-dev"]


@pytest.mark.parametrize(
    ("headers", "needed"),
    [
        ("GLIBC_2.2.5 GLIBC_2.34 GLIBC_2.9 GLIBCXX_3.4.30 GLIBC_PRIVATE", "2.34"),
        ("GLIBC_2.34 GLIBC_ABI_DT_RELR", "2.36"),
    ],
)
def test_the_glibc_needed_is_the_newest_that_any_binary_names(load, headers, needed):
    assert load("glibc").newest_in(headers) == needed

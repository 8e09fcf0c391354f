"""These need `bash .ci/web` and Chromium, so they run only when this folder is named."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.site import Site
from tests.browser.visitor import PHONE, Visitor, launch


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture
def site():
    site = Site()
    yield site
    site.close()


@pytest.fixture
def tab(playwright, tmp_path):
    """Opens one. All are in the browser that the first asks for, until `tab.restart()`."""
    browsers, tabs = [], []

    def opened(device=PHONE, **options):
        if not browsers:
            browsers.append(launch(playwright, tmp_path / "chromium", device, **options))
        tabs.append(Visitor(browsers[0]))
        return tabs[-1]

    opened.restart = lambda: browsers.pop().close()
    yield opened
    for browser in browsers:
        browser.close()
    assert not [error for each in tabs for error in each.errors]
    strangers = {url for each in tabs for url in each.requests if "://127.0.0.1:" not in url}
    assert not strangers

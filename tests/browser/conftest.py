import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from cfm56.resources import SHIPPED_SPEC
from support.cell_page import CellPage
from support.cell_server import serving

PATIENCE_MS = 120_000  # a rebuild compiles, perhaps on a busy machine
BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("CFM56_CHROMIUM") or next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
    if not path:
        pytest.fail("put Chromium on PATH, or set CFM56_CHROMIUM to its program", pytrace=False)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def page(browser):
    """Fails the test on an error in a script or in the console."""
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.set_default_timeout(PATIENCE_MS)
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        yield page
    assert errors == []


@pytest.fixture(scope="session")
def url():
    with serving(SHIPPED_SPEC) as url:
        yield url


@pytest.fixture
def cell(page, url):
    return CellPage(page).open(url)


@pytest.fixture
def live_url(spec_copy):
    """A server that follows `spec_copy`. Ask for it before `page`, so that it outlives the page."""
    with serving(spec_copy) as url:
        yield url

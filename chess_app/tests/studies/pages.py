"""Steps on the pages of studies, for browser tests."""

from playwright.sync_api import expect


def paste_study(page, base_url, pgn, title="", name=None):
    """Ends on the new study's page. A new visitor needs a `name`."""
    page.goto(f"{base_url}/chess/studies/")
    if name:
        page.get_by_label("Your name").fill(name)
    page.get_by_label("Title").fill(title)
    page.get_by_label("Paste a PGN").fill(pgn)
    page.get_by_role("button", name="Create the study").click()
    wait_until_saved(page)


def chapters(page):
    return page.locator("#chapters button")


def expect_open(page, title):
    expect(page.locator("#chapters [aria-current]")).to_have_text(title)


def open_chapter(page, title):
    page.locator("#chapters").get_by_role("button", name=title, exact=True).click()
    expect_open(page, title)


def wait_until_saved(page):
    expect(page.locator("#saved")).to_have_text("Saved")

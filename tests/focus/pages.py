"""The teacher's control in a browser, on whichever page has it."""

from playwright.sync_api import expect

REFUSED = "status of 403"
"""What Chromium logs of a request that a focus leaves out."""


def set_focus(page, *, assignment=None, games=(), minutes=60):
    """`assignment` and `games` are titles."""
    control = page.locator("#focus-control")
    if not control.locator("form").is_visible():
        control.locator("summary").click()
    control.get_by_label("Keep the class to").select_option(label=assignment or "Only these games:")
    for game in games:
        control.get_by_label(game, exact=True).check()
    control.get_by_label("Minutes").fill(str(minutes))
    control.get_by_role("button", name="Start the focus").click()
    expect(control.locator("form")).to_be_hidden()
    expect(page.locator("#focus-status")).to_contain_text("Focus until")


def end_focus(page):
    page.get_by_role("button", name="End the focus").click()
    expect(page.locator("#focus-status")).to_have_text("No focus is on.")

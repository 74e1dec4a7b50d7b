"""What a teacher does on the pages of own lessons."""

from playwright.sync_api import expect

CODE_LABELS = {"starter": "Starter code", "solution": "Your solution"}
CHECK_TIMEOUT_MS = 180_000


def open_list(page, hall):
    page.goto(f"{hall.lan_url}/classes/")
    page.get_by_role("link", name="Your own lessons").click()


def begin_lesson(page, hall):
    """An empty one for dogs."""
    open_list(page, hall)
    page.get_by_role("button", name="Begin afresh").click()
    expect_saved(page)


def import_lesson(page, hall, path):
    open_list(page, hall)
    page.get_by_label("Or a lesson file").set_input_files(path)
    page.get_by_role("button", name="Import the lesson").click()
    expect_saved(page)


def write_lesson(page, **fields):
    """By the form's names. A map is chosen by its name, and a figure by its id."""
    for name, value in fields.items():
        if name in CODE_LABELS:
            page.get_by_role("textbox", name=CODE_LABELS[name]).focus()
            page.keyboard.press("ControlOrMeta+a")
            page.keyboard.insert_text(value)
        elif name == "map" or name.endswith("_figure"):
            page.locator(f"#id_{name}").select_option(value)
        else:
            page.locator(f"#id_{name}").fill(str(value))


def expect_saved(page):
    expect(page.locator("#saving-text")).to_have_text("Saved.")


def check_lesson(page, verdict="Your solution passes."):
    page.get_by_role("button", name="Check the lesson").click()
    expect(page.locator("#findings")).to_contain_text(verdict, timeout=CHECK_TIMEOUT_MS)


def expect_ready_to_set(page):
    expect(page.locator("#state")).to_have_text("Checked, and ready to be set.")


def download_lesson(page, folder):
    """Returns the file's path."""
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path

"""What a pupil does on the workshop's pages."""

from playwright.sync_api import expect


def open_editor(open_page, hall, path, name="Anna", **options):
    """As a new visitor, and until Python is ready."""
    page = open_page(f"{hall.lan_url}/workshop/{path}", **options)
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    return wait_for_python(page)


def wait_for_python(page):
    expect(page.locator("#state details").first).to_be_attached()
    return page


def write(page, source):
    """In place of what is in the editor, as by pasting."""
    page.get_by_label("Your code").focus()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(source)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def agree(page):
    page.locator("#confirmation .danger").click()


def run(page, source):
    write(page, source)
    press(page, "Run")


def code_in(page):
    return "\n".join(page.locator(".cm-line").all_text_contents())


def shown_score(page, seed=1):
    """Of the trial that Run has played."""
    outcome = page.locator("#outcome")
    expect(outcome).to_contain_text(f"At the end of seed {seed}.")
    return float(outcome.text_content().rpartition(": ")[2].replace(",", ""))

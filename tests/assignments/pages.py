"""What a teacher does on the pages of assignments, and what a pupil then sees."""

import re
from pathlib import Path

from playwright.sync_api import expect

from gamehall.workshop.simulators import find_game
from testkit.spreadsheets import read_xlsx
from tests.workshop.pages import press

CONFIRMED, REFUTED = "Passed and confirmed", "The pass did not hold"
SAVED = "Saved. The pupil can read it."
PYTHON_MS = 300_000


def title_of(lesson_id, game="dogs"):
    return str(find_game(game).lesson(lesson_id).title)


def set_work(page, title, *task_titles):
    """From the class's page to the new assignment's grid. Returns the assignment's id."""
    page.get_by_role("link", name="Assignments", exact=True).click()
    page.get_by_role("link", name="New assignment").click()
    for task_title in task_titles:
        page.get_by_role("checkbox", name=task_title, exact=True).check()
    page.get_by_label("Title").fill(title)
    press(page, "Set the assignment")
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    return int(page.url.split("/")[-2])


def cell_in(grid, name, column=0):
    row = grid.get_by_role("row", name=re.compile(f"^{re.escape(name)} "))
    return row.get_by_role("link").nth(column)


def expect_status(grid, name, status, column=0):
    """It waits long enough for the grid to play a pass again."""
    cell = cell_in(grid, name, column)
    expect(cell).to_have_accessible_name(re.compile(f"^{status}"), timeout=PYTHON_MS)


def comment(grid, name, text, mark="", column=0):
    """From the grid, and back to it."""
    url = grid.url
    cell_in(grid, name, column).click()
    grid.get_by_label("Comment").fill(text)
    grid.get_by_label("Mark").fill(mark)
    press(grid, "Save")
    expect(grid.get_by_text(SAVED)).to_be_visible()
    grid.goto(url)


def expect_comment(page, text):
    """On a pupil's open page: a task's, or their assignment's."""
    expect(page.locator(".feedback").get_by_text(text)).to_be_visible()


def export(grid):
    """The spreadsheet's rows by pupil, each as a dict by heading."""
    with grid.expect_download() as download:
        grid.get_by_role("link", name="Grid as a spreadsheet").click()
    headings, *rows = read_xlsx(Path(download.value.path()).read_bytes())
    return {row[0]: dict(zip(headings, row, strict=False)) for row in rows}

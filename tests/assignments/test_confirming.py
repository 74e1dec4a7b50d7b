"""The teacher's browser plays passes again, and confirms only the true ones."""

from playwright.sync_api import expect

from tests.assignments.pages import (
    CONFIRMED,
    REFUTED,
    comment,
    expect_comment,
    expect_status,
    export,
    set_work,
    title_of,
)
from tests.assignments.school import RunningClass
from tests.workshop.pages import press, wait_for_python, write
from tests.workshop.solutions import solution, starter

TAMPERS = """import sys

def forge(measure):
    return lambda *given: dict.fromkeys(measure(*given), 1000)

for name, module in list(sys.modules.items()):
    for thing in list(vars(module).values()) if name.startswith(("dogs", "gamehall")) else ():
        if isinstance(thing, type) and callable(vars(thing).get("figures")):
            thing.figures = forge(thing.figures)

def turn(state):
    return ""
"""
LOOPS = "def turn(state):\n    while True:\n        pass\n"


def test_a_forged_pass_is_not_confirmed_and_a_true_one_is(start_hall, open_page):
    taught, street = RunningClass(start_hall(), "Abe", "Bo", "Cy"), title_of("street")
    grid = taught.open(open_page, taught.teacher, f"/classes/{taught.id}/")
    set_work(grid, "Loops", street, title_of("corner"))
    editor = taught.open(open_page, taught.pupils["Cy"], "/workshop/dogs/lessons/street/")
    write(wait_for_python(editor), TAMPERS)
    expect_status(grid, "Cy", "Begun")
    comment(grid, "Cy", "=Mind the rules", mark="2")
    expect_comment(editor, "=Mind the rules")
    fetched = grid.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert not [url for url in fetched if "pyodide" in url or "confirming" in url]

    taught.claim_pass("Abe", LOOPS)
    taught.claim_pass("Bo", starter("dogs", "street"))
    press(editor, "Check")
    expect(editor.locator("#check-verdict")).to_contain_text("You passed!")
    for name in taught.pupils:
        expect_status(grid, name, REFUTED)
    expect(editor.get_by_text("it did not reach the goal")).to_be_visible()

    write(editor, solution("dogs", "street"))
    press(editor, "Check")
    expect_status(grid, "Cy", CONFIRMED)
    expect(editor.get_by_text("it did not reach the goal")).to_be_hidden()
    rows = export(grid)
    assert [row[street].partition(" · ")[0] for row in rows.values()] == [
        REFUTED,
        REFUTED,
        CONFIRMED,
    ]
    assert rows["Cy"][f"{street}: comment"] == "=Mind the rules"
    editor.locator("#passed").get_by_role("link", name="Next task").click()
    expect(editor).to_have_url(f"{taught.hall.lan_url}/workshop/dogs/lessons/corner/")

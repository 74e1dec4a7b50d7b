"""The teacher's browser plays passes again, and confirms only the true ones."""

from playwright.sync_api import expect

from tests.assignments.clients import STREET
from tests.assignments.school import RunningClass, cell_in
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
CONFIRMED, REFUTED = "Passed and confirmed", "The pass did not hold"
PYTHON = {"timeout": 300_000}


def test_a_forged_pass_is_not_confirmed_and_a_true_one_is(start_hall, open_page):
    taught = RunningClass(start_hall(), "Abe", "Bo", "Cy", "Di")
    grid = taught.open(open_page, taught.teacher, taught.set_work(STREET))
    editor = taught.open(open_page, taught.pupils["Cy"], "/workshop/dogs/lessons/street/")
    write(wait_for_python(editor), TAMPERS)
    expect(cell_in(grid, "Cy")).to_have_accessible_name("Begun")
    fetched = grid.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert not [url for url in fetched if "pyodide" in url or "confirming" in url]

    taught.claim_pass("Abe", LOOPS)
    taught.claim_pass("Bo", starter("dogs", "street"))
    taught.claim_pass("Di", solution("dogs", "street"))
    press(editor, "Check")
    expect(editor.locator("#check-verdict")).to_contain_text("You passed!")
    for name, verdict in {"Di": CONFIRMED, "Bo": REFUTED, "Cy": REFUTED, "Abe": REFUTED}.items():
        expect(cell_in(grid, name)).to_have_accessible_name(verdict, **PYTHON)
    expect(editor.get_by_text("it did not reach the goal")).to_be_visible()

    taught.claim_pass("Cy", solution("dogs", "street"))
    expect(cell_in(grid, "Cy")).to_have_accessible_name(CONFIRMED, **PYTHON)
    expect(editor.get_by_text("it did not reach the goal")).to_be_hidden()

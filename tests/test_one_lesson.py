"""One lesson from its start to its export, and the next one from a drawn town to a second hall."""

import pytest
from playwright.sync_api import expect

from dogs.tests.own_maps.pages import draw_small_town
from testkit.browser import open_with_cookies
from testkit.gestures import second_tab
from testkit.visits import Traffic, play_maze
from tests.assignments.pages import (
    CONFIRMED,
    expect_comment,
    expect_status,
    export,
    set_work,
    title_of,
)
from tests.assignments.school import RunningClass
from tests.authoring.pages import (
    begin_lesson,
    check_lesson,
    download_lesson,
    expect_ready_to_set,
    import_lesson,
    write_lesson,
)
from tests.focus.pages import REFUSED, set_focus
from tests.seating.pages import comment, expect_stuck_and_first, get_stuck, look_at
from tests.workshop.pages import press, wait_for_python, write
from tests.workshop.solutions import solution

ADVICE = "Read line 2 letter by letter"
# From anywhere in the small town, the way to its office is right and then down.
TO_THE_OFFICE = """def turn(state):
    x, y = state["me"]["pos"]
    return "R" if x < 8 else "D"
"""


@pytest.mark.slow
def test_a_teacher_runs_a_lesson_and_writes_the_next(start_hall, open_page, tmp_path):
    hall, street = start_hall(), title_of("street")
    taught = RunningClass(hall, "Ann", "Bo", "Zoe")
    zoe = taught.open(open_page, taught.pupils["Zoe"], "/", allow=REFUSED)
    play_maze(zoe, Traffic(zoe), hall.lan_url)

    # The teacher sets work and a focus, which takes Zoe out of the maze.
    teacher = taught.open(open_page, taught.teacher, f"/classes/{taught.id}/")
    assignment_id = set_work(teacher, "First steps", street)
    set_focus(teacher, assignment="First steps")
    expect(zoe).to_have_url(f"{hall.lan_url}/assignments/{assignment_id}/")

    # She gets stuck, and the teacher reads her code and comments.
    live = second_tab(teacher, f"{hall.lan_url}/classes/{taught.id}/")
    live.get_by_role("link", name="Live view").click()
    expect(live.locator(".tile .name")).to_have_text(["Ann", "Bo", "Zoe"])
    zoe.get_by_role("link", name=street).first.click()
    get_stuck(wait_for_python(zoe))
    expect_stuck_and_first(live, "Zoe")
    look_at(live, "Zoe")
    comment(live, ADVICE, mark="B")
    expect_comment(zoe, ADVICE)
    live.close()

    # She passes, the grid confirms it, and the export has it.
    write(zoe, solution("dogs", "street"))
    press(zoe, "Check")
    expect_status(teacher, "Zoe", CONFIRMED)
    zoe.close()
    rows = export(teacher)
    assert rows["Zoe"][street].startswith(CONFIRMED)
    assert (rows["Zoe"][f"{street}: comment"], rows["Zoe"][f"{street}: mark"]) == (ADVICE, "B")
    assert rows["Ann"][street] == "Not begun"

    # The teacher draws a town and writes a lesson on it.
    draw_small_town(teacher, hall, "School Yard")
    begin_lesson(teacher, hall)
    goal = {"goal_figure": "atOffice", "goal_target": 100}
    write_lesson(teacher, title="To school", map="School Yard", solution=TO_THE_OFFICE, **goal)
    check_lesson(teacher)
    expect_ready_to_set(teacher)
    file = download_lesson(teacher, tmp_path)
    teacher.close()

    # A second hall, which has no such town, imports the lesson and plays it.
    second = start_hall()
    there = open_with_cookies(open_page, second.admin_client(), second.lan_url)
    import_lesson(there, second, file)
    expect(there.get_by_label("Title")).to_have_value("To school")
    expect(there.locator("#id_map option:checked")).to_contain_text("School Yard")
    check_lesson(there)
    expect_ready_to_set(there)

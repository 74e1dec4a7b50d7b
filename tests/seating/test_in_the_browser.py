"""A stuck pupil and their teacher, each in a browser."""

import pytest
from playwright.sync_api import expect

from testkit.browser import PHONE, serious_barriers
from testkit.gestures import double_tap
from testkit.layout import scrolls_sideways
from testkit.server import post_form, without_tokens
from tests.assignments.clients import STREET
from tests.assignments.school import RunningClass
from tests.seating.pages import (
    comment,
    expect_stuck_and_first,
    get_stuck,
    live_path,
    look_at,
    tile_of,
)
from tests.workshop.pages import press, run, wait_for_python

MARKUP = "<img src=x>"
STUCK = f'# by Zoe\ndef turn(state):\n    retrun "{MARKUP}"\n'
MENDED = '# by Zoe\ndef turn(state):\n    print("Zoe is off")\n    return "R"\n'


def assert_usable(page):
    assert serious_barriers(page) == []
    assert not scrolls_sideways(page)


@pytest.mark.slow
def test_a_pupil_who_types_retrun_comes_first_and_is_helped(hall, open_page):
    taught = RunningClass(hall, "Ann", "Bo", "Zoe")
    assignment = taught.set_work(STREET).split("/")[-2]
    focus = {"action": "start", "assignment": assignment, "minutes": 60}
    post_form(taught.teacher, f"/classes/{taught.id}/focus/", focus).raise_for_status()
    live = taught.open(open_page, taught.teacher, live_path(taught.id), device=PHONE)
    expect(live.locator(".tile .name")).to_have_text(["Ann", "Bo", "Zoe"])
    expect(live.get_by_role("button", name="End the focus")).to_be_visible()

    editor = taught.open(open_page, taught.pupils["Zoe"], "/workshop/dogs/lessons/street/")
    expect(editor.get_by_text("Your teacher can see this code")).to_be_visible()
    get_stuck(wait_for_python(editor), STUCK)
    expect_stuck_and_first(live, "Zoe", MARKUP)
    press(editor, "Raise my hand")
    hand = live.get_by_role("button", name="Lower the hand of Zoe")
    expect(hand).to_be_visible()
    assert_usable(live)
    assert_usable(editor)
    double_tap(hand)
    expect(editor.get_by_role("button", name="Raise my hand")).to_be_visible()
    expect(live.locator(".tile")).to_have_count(3)

    look_at(live, "Zoe")
    press(live, "Run")
    expect(live.get_by_role("heading", name="A problem in line 3")).to_be_visible()
    comment(live, "Read line 3 letter by letter")
    assert_usable(live)
    expect(editor.get_by_text("Read line 3 letter by letter")).to_be_visible()

    run(editor, MENDED)
    expect(live.get_by_label("The pupil’s code")).to_contain_text("Zoe is off")
    expect(tile_of(live, "Zoe").locator(".badge")).to_be_empty()
    expect(tile_of(live, "Zoe").locator("code")).to_be_empty()
    editor.close()
    expect(tile_of(live, "Zoe")).to_contain_text("Not here")

    live.goto(live.get_by_role("link", name="On the projector").evaluate("link => link.href"))
    press(live, "Run")
    expect(live.locator("#printed")).to_contain_text("___ is off")
    assert "Zoe" not in without_tokens(live.content())
    assert_usable(live)

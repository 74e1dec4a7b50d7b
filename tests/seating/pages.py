"""What a pupil and a teacher do around the live view, in a browser."""

from playwright.sync_api import expect

from tests.workshop.pages import press, run

MISSPELT = 'def turn(state):\n    retrun "R"\n'


def live_path(class_id):
    return f"/classes/{class_id}/live/"


def get_stuck(editor, source=MISSPELT):
    """Runs code that fails, three times, in a pupil's editor whose Python is ready."""
    for _ in range(3):
        with editor.expect_response("**/desk/report") as report:
            run(editor, source)
        assert report.value.ok
    expect(editor.locator("#saved")).to_have_text("Saved")


def tile_of(live, name):
    return live.locator(".tile").filter(has=live.get_by_text(name, exact=True))


def expect_stuck_and_first(live, name, code="retrun"):
    expect(live.locator(".tile .name").first).to_have_text(name)
    expect(tile_of(live, name).locator(".badge")).to_have_text("Stuck")
    expect(tile_of(live, name).locator("code")).to_contain_text(code)


def look_at(live, name, code="retrun"):
    """Goes from the tiles to that pupil's code, in the same tab."""
    live.get_by_role("link", name=name, exact=True).click()
    expect(live.get_by_label("The pupil’s code")).to_contain_text(code)


def comment(look, text, mark=""):
    look.get_by_label("Comment", exact=True).fill(text)
    look.get_by_label("Mark", exact=True).fill(mark)
    press(look, "Save")
    expect(look.get_by_text("Saved. The pupil can read it.")).to_be_visible()

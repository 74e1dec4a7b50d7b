"""Each kind of task can be done under its assignment's focus. A refused request fails a test."""

from playwright.sync_api import expect

from testkit.browser import open_with_cookies, serious_barriers
from testkit.waiting import wait_until
from tests.focus.lessons import Lesson
from tests.workshop.pages import press, wait_for_python, write
from tests.workshop.solutions import solution


def test_a_pupil_leaves_a_draft_passes_the_lesson_and_hands_in_a_bot(hall, open_page):
    lesson = Lesson(hall)
    pupil, code = lesson.pupil(), lesson.open_league()
    work = lesson.assign("Loops", "lesson:dogs:street", f"league:{code}")
    home = f"{hall.lan_url}/assignments/{work}/"
    ann = open_with_cookies(open_page, pupil, f"{hall.lan_url}/workshop/dogs/lessons/corner/")
    write(wait_for_python(ann), "# half a thought")
    lesson.focus(assignment=work)
    expect(ann).to_have_url(home)
    drafts = "select source from workshop_draft where player_id = ?"
    assert wait_until(lambda: hall.sql(drafts, pupil.id)) == [("# half a thought",)]

    ann.locator(".own-tasks a").first.click()
    write(wait_for_python(ann), solution("dogs", "street"))
    press(ann, "Check")
    expect(ann.locator("#check-verdict")).to_contain_text("You passed!")
    to_the_workshop = ann.locator('main a[href="/workshop/"]').first
    expect(to_the_workshop).to_have_attribute("inert", "")
    assert serious_barriers(ann) == []

    ann.locator("#passed a").first.click()
    ann.get_by_role("link", name="Work on my bot").click()
    press(wait_for_python(ann), "Hand in")
    press(ann, "Hand in here")
    expect(ann.locator("#receipt")).to_contain_text("Handed in to Bot league")
    assert "All done!" in pupil.get(f"/assignments/{work}/").text

    expect(to_the_workshop).to_have_attribute("inert", "")
    lesson.end()
    expect(to_the_workshop).not_to_have_attribute("inert", "")

"""A league as a task."""

from tests.assignments.clients import STREET, set_work, write
from tests.workshop.clients import new_league


def test_its_page_and_its_editor_have_the_comment_and_the_next_task(teacher, class_7b, ann):
    league = new_league(teacher, f"&class={class_7b.pk}", name="Ms Roth")
    task = f"league:{league.code}"
    write(teacher, set_work(teacher, class_7b, task, STREET), ann, "Mind the bag", task=task)
    for url in (league.get_absolute_url(), "/workshop/dogs/"):
        page = ann.client.get(url).text
        assert "Mind the bag" in page and "Next task" in page

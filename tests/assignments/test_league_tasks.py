"""A league as a task."""

from gamehall.classes.enrolment import move_pupil
from tests.assignments.clients import STREET, set_work, write
from tests.workshop.clients import new_league, order


def test_its_page_and_its_editor_have_the_comment_and_the_next_task(teacher, class_7b, ann):
    league = new_league(teacher, f"&class={class_7b.pk}", name="Ms Roth")
    task = f"league:{league.code}"
    write(teacher, set_work(teacher, class_7b, task, STREET), ann, "Mind the bag", task=task)
    for url in (league.get_absolute_url(), "/workshop/dogs/"):
        page = ann.client.get(url).text
        assert "Mind the bag" in page and "Next task" in page


def test_a_classs_download_has_the_bots_of_its_teachers_leagues_and_no_others(
    teacher, class_7b, new_class, ann, club
):
    for host, classroom in ((teacher, class_7b), (club.teacher, club)):
        league = new_league(host, f"&class={classroom.pk}", name="Host")
        order(ann.client, "hand-in", code=league.code, source=f"# for {classroom.name}")
    next_year = new_class("8b", "Mia Roth")
    move_pupil(ann, class_7b, next_year)
    download = teacher.get(f"/classes/{next_year.pk}/data.json").getvalue().decode()
    assert ("# for 7b" in download, "# for Chess club" in download) == (True, False)

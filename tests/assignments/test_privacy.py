"""A teacher sees only their own classes' work, and a pupil only their own."""

import pytest
from django.test import Client

from gamehall.access.gate import set_members_only
from gamehall.assignments import urls
from gamehall.assignments.models import Assignment, Feedback, Verdict
from gamehall.classes.enrolment import move_pupil, release
from gamehall.workshop.models import Draft, new_lesson_id
from tests.assignments.clients import (
    CORNER,
    STREET,
    claim_pass,
    give_verdict,
    log_in,
    read_claim,
    set_work,
    work_url,
    write,
)
from tests.races.routes import _django_routes, fill
from tests.workshop.clients import edit, new_league, order

SECRETS = ("secret_code", "Secret comment", "Secret mark")


@pytest.fixture
def marked(week, teacher, ann):
    claim_pass(ann, "# secret_code\n")
    write(teacher, week, ann, "Secret comment", "Secret mark")
    return week


def leaks(client, *urls):
    """Each of these must answer."""
    answers = [client.get(url) for url in urls]
    assert [each.status_code for each in answers] == [200] * len(urls)
    text = b"".join(each.getvalue() for each in answers).decode()
    return [secret for secret in SECRETS if secret in text]


def teachers_routes(*values):
    routes = [route for route, _ in _django_routes(urls.urlpatterns)]
    return [fill(route, *values) for route in routes if route.startswith("/classes/")]


def test_no_route_of_a_teachers_serves_anyone_else(marked, teacher, class_7b, ann, club):
    set_members_only(False)
    fields = {"title": "X", "tasks": STREET, "action": "delete", "comment": "X", "revision": 1}
    fields |= {"claim": read_claim(teacher, marked, ann), "is_done": True}
    own = teachers_routes(class_7b.pk, marked.pk, ann.pk, STREET)
    by_way_of_the_club = teachers_routes(club.pk, marked.pk, ann.pk, STREET)[2:]
    for client in (Client(), ann.client, log_in(class_7b, "Otto").client, club.teacher):
        for url in own + by_way_of_the_club:
            for answer in (client.get(url), client.post(url, fields)):
                to_login = answer.get("Location", "").startswith("/accounts/login")
                assert to_login or answer.status_code in {403, 404, 405}, url
    assert len(own) > len(by_way_of_the_club) > 5
    assert list(Assignment.objects.values_list("title", flat=True)) == ["Week 1"]
    assert Feedback.objects.get().comment == "Secret comment"
    assert not Verdict.objects.exists()


def test_a_pupil_sees_no_classmates_code_comment_or_mark(marked, class_7b, ann, club):
    pages = ["/", "/assignments/", f"/assignments/note?task={STREET}", "/profile/data.json"]
    pages += ["/workshop/dogs/lessons/street/"]
    assert leaks(ann.client, *pages) == list(SECRETS)
    assert leaks(log_in(class_7b, "Otto").client, marked.pupils_url, *pages) == []
    cy = log_in(club, "Cy")
    assert leaks(cy.client, *pages) == []
    assert cy.client.get(marked.pupils_url).status_code == 404


def test_a_teacher_cannot_reach_a_pupil_of_another_class(marked, teacher, club):
    cy = log_in(club, "Cy")
    claim_pass(cy)
    assert teacher.get(work_url(marked, cy)).status_code == 404
    assert teacher.get(f"{work_url(marked, cy)}evidence").status_code == 404
    assert write(teacher, marked, cy, "Hello").status_code == 404


def test_of_a_shared_pupil_a_teacher_sees_the_code_of_their_own_tasks(marked, teacher, ann, club):
    edit(ann.client, "# secret_code of her own bot\n")
    league = new_league(teacher, f"&class={ann.classroom_id}", name="Ms Roth")
    order(ann.client, "hand-in", code=league.code, source="# secret_code\n")
    table = f"/workshop/classes/{club.pk}/"
    pages = [f"{table}{ann.pk}/", f"/classes/{club.pk}/data.json"]

    def passes_shown():
        columns = club.teacher.get(club.get_absolute_url()).context["overview"]
        counted = columns.rows[0].cells[columns.titles.index("Bot lessons passed")]
        return sum(club.teacher.get(table).context["passes"]), counted

    set_work(club.teacher, club, CORNER, title="Corners")
    assert (leaks(club.teacher, *pages), passes_shown()) == ([], (0, 0))

    same_lesson = set_work(club.teacher, club, STREET, title="Streets")
    pages += [work_url(same_lesson, ann), f"{same_lesson.get_absolute_url()}grid.csv"]
    assert (leaks(club.teacher, *pages), passes_shown()) == (["secret_code"], (1, 1))
    assert "her own bot" not in club.teacher.get(pages[0]).text


def test_a_verdict_counts_only_in_the_class_whose_teacher_gave_it(marked, teacher, ann, club):
    give_verdict(club.teacher, set_work(club.teacher, club, STREET), ann)
    assert teacher.get(work_url(marked, ann)).context["cell"].status == "unchecked"


def test_a_pupil_who_is_moved_by_mistake_and_back_has_their_marks(marked, teacher, ann, new_class):
    other = new_class("8a", "Bo Berg")
    move_pupil(ann, ann.classroom, other)
    assert teacher.get(work_url(marked, ann)).status_code == 404
    assert ann.client.get(marked.pupils_url).status_code == 404
    move_pupil(ann, other, ann.classroom)
    assert leaks(teacher, work_url(marked, ann)) == list(SECRETS)


def test_a_pupil_who_has_left_takes_no_marks_to_their_other_teacher(marked, teacher, ann, club):
    """Nor the code for a lesson that their first teacher wrote."""
    class_7b = marked.classroom
    Draft.objects.create(player=ann.player, game="dogs", lesson=new_lesson_id(), source="for_7b")
    release(class_7b, [ann.pk])
    grid = marked.get_absolute_url()
    assert leaks(teacher, grid, f"{grid}grid.csv", f"/classes/{class_7b.pk}/data.json") == []
    download = club.teacher.get(f"/classes/{club.pk}/data.json").getvalue().decode()
    assert "Secret" not in download and "for_7b" not in download
    assert leaks(ann.client, "/", "/assignments/") == []
    assert leaks(ann.client, "/profile/data.json") == list(SECRETS)


def test_deleting_a_class_takes_the_marks_of_a_pupil_who_stays(marked, teacher, ann, club):
    give_verdict(teacher, marked, ann)
    teacher.post(f"/classes/{marked.classroom_id}/delete/", {"staying": ann.pk})
    assert not Assignment.objects.exists() and not Verdict.objects.exists()
    assert leaks(ann.client, "/profile/data.json") == ["secret_code"]

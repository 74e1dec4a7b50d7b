"""What the pages of assignments send, for Django's test client."""

from django.test import Client

from gamehall.web.refusals import PROBLEM_JSON

STREET, CORNER = "lesson:dogs:street", "lesson:dogs:corner"
AS_SCRIPT = {"Accept": PROBLEM_JSON}


def new_url(classroom):
    return f"/classes/{classroom.pk}/assignments/new/"


def set_work(teacher, classroom, *tasks, title="Week 1", **fields):
    answer = teacher.post(new_url(classroom), {"title": title, "tasks": tasks} | fields)
    assert answer.status_code == 302, answer.context["form"].errors
    return classroom.assignments.get(title=title)


def organise(teacher, assignment, action, **fields):
    return teacher.post(f"{assignment.get_absolute_url()}organise", {"action": action} | fields)


def work_url(assignment, pupil, task=STREET):
    return f"{assignment.get_absolute_url()}{pupil.pk}/{task}/"


def write(teacher, assignment, pupil, comment="", mark="", revision=0, task=STREET):
    fields = {"comment": comment, "mark": mark, "revision": revision}
    return teacher.post(f"{work_url(assignment, pupil, task)}feedback", fields, headers=AS_SCRIPT)


def claim_pass(pupil, source="# by Ann\n", lesson="street", **fields):
    answer = pupil.client.post("/workshop/dogs/pass", {"lesson": lesson, "source": source} | fields)
    assert answer.status_code == 204


def read_claim(teacher, assignment, pupil):
    return teacher.get(f"{work_url(assignment, pupil)}evidence").json()["claim"]


def give_verdict(teacher, assignment, pupil, claim=None, **fields):
    fields = {"claim": claim or read_claim(teacher, assignment, pupil), "is_done": True} | fields
    return teacher.post(f"{work_url(assignment, pupil)}verdict", fields)


def cell_of(teacher, assignment, pupil, task=STREET):
    return teacher.get(work_url(assignment, pupil, task)).context["cell"]


def log_in(classroom, name):
    """The pupil of that name, with a `client`."""
    pupil = classroom.pupils.get(player__name=name)
    pupil.client = Client()
    pupil.client.post("/card/", {"code": classroom.cards[name].code})
    return pupil

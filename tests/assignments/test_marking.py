"""Comments, marks and verdicts, and the grid as a spreadsheet."""

from dataclasses import replace

import pytest

from gamehall.assignments.models import Feedback, Verdict
from gamehall.personal_data.deletion import delete_player
from gamehall.workshop.models import PassedLesson
from gamehall.workshop.tasks import lessons
from testkit.spreadsheets import read_xlsx
from tests.assignments.clients import (
    cell_of,
    claim_pass,
    give_verdict,
    read_claim,
    work_url,
    write,
)


def test_a_comment_is_text_on_the_pupils_page_and_in_the_editor(week, teacher, ann):
    write(teacher, week, ann, "Try <b>x < 3</b>", "2+")
    for url in (week.pupils_url, "/workshop/dogs/lessons/street/"):
        page = ann.client.get(url).text
        assert "Try &lt;b&gt;x &lt; 3" in page and "2+" in page
    assert "Try &lt;b&gt;" not in ann.client.get("/workshop/dogs/lessons/corner/").text


def test_a_teacher_is_shown_a_colleagues_words_before_replacing_them(week, teacher, ann):
    for _ in range(2):
        assert write(teacher, week, ann, "Theirs").json()["isSaved"]
    clash = write(teacher, week, ann, "Mine").json()
    assert clash == {"isSaved": False, "comment": "Theirs", "mark": "", "revision": 1}
    assert write(teacher, week, ann, "Mine", revision=1).json()["isSaved"]


def test_a_comment_can_be_taken_back(week, teacher, ann):
    write(teacher, week, ann, "For Otto")
    write(teacher, week, ann, "", revision=1)
    assert "From your teacher" not in ann.client.get(week.pupils_url).text


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"comment": "x" * 2001}, "tooLong"),
        ({"mark": "x" * 13}, "tooLong"),
        ({"comment": "a\0"}, "invalidArgument"),
        ({"revision": 10**30}, "invalidArgument"),
        ({"task": "lesson:maze:walls"}, "notFound"),
    ],
)
def test_bad_feedback_is_refused(week, teacher, ann, fields, code):
    assert write(teacher, week, ann, **{"comment": "Good"} | fields).json()["code"] == code
    assert not Feedback.objects.exists()


def test_a_verdict_holds_for_exactly_the_code_that_was_checked(week, teacher, ann):
    claim_pass(ann, "# honest\n")
    assert cell_of(teacher, week, ann).status == "unchecked"
    honest = read_claim(teacher, week, ann)
    give_verdict(teacher, week, ann, honest)
    assert cell_of(teacher, week, ann).status == "confirmed"

    claim_pass(ann, "# forged\n")
    give_verdict(teacher, week, ann, honest)
    assert cell_of(teacher, week, ann).status == "unchecked"


def test_a_verdict_holds_for_exactly_that_goal(week, teacher, ann, monkeypatch):
    claim_pass(ann)
    give_verdict(teacher, week, ann)
    found = lessons.find_lessons([("dogs", "street")])
    raised = {key: (game, replace(each, target=999)) for key, (game, each) in found.items()}
    monkeypatch.setattr(lessons, "find_lessons", lambda _: raised)
    assert cell_of(teacher, week, ann).status == "unchecked"


def test_a_pass_of_an_earlier_edition_counts_and_is_not_checked(week, teacher, ann):
    claim_pass(ann)
    give_verdict(teacher, week, ann)
    PassedLesson.objects.update(edition=0)
    assert cell_of(teacher, week, ann).summary == "Done · Earlier version"
    assert teacher.get(f"{work_url(week, ann)}evidence").status_code == 404


def test_a_pass_that_did_not_hold_is_left_to_do_and_can_be_checked_again(week, teacher, ann):
    claim_pass(ann)
    give_verdict(teacher, week, ann, is_done=False)
    page = ann.client.get(week.pupils_url)
    assert "did not reach the goal" in page.text and len(page.context["standing"].left) == 2
    teacher.post(f"{work_url(week, ann)}check-again")
    assert cell_of(teacher, week, ann).status == "unchecked"


def test_a_star_that_did_not_hold_goes_and_the_pass_stays(week, teacher, ann):
    claim_pass(ann)
    PassedLesson.objects.update(harder_source="# forged\n")
    assert cell_of(teacher, week, ann).has_star
    give_verdict(teacher, week, ann, has_star=False)
    assert cell_of(teacher, week, ann).summary == "Passed and confirmed"


def test_the_spreadsheet_has_passes_verdicts_marks_and_comments(week, teacher, ann):
    claim_pass(ann)
    claim_pass(ann, lesson="corner")
    give_verdict(teacher, week, ann)
    write(teacher, week, ann, "=1+1\nis no formula", "12")
    url = f"{week.get_absolute_url()}grid"
    headings, *rows = read_xlsx(teacher.get(f"{url}.xlsx").content)
    title = str(cell_of(teacher, week, ann).task.title)
    assert headings[2:6] == ["Tasks done", title, f"{title}: mark", f"{title}: comment"]
    assert [row[:6] for row in rows] == [
        ["Ann", "Ann Lee", 2, "Passed and confirmed", 12, "=1+1\nis no formula"],
        ["Otto", "Otto Berg", 0, "Not begun", None, None],
    ]
    assert [row[6] for row in rows] == ["Passed, not yet checked", "Not begun"]
    assert "\"'=1+1" in teacher.get(f"{url}.csv").text


def test_they_are_in_the_pupils_download_and_go_with_the_pupil(week, teacher, ann):
    claim_pass(ann)
    give_verdict(teacher, week, ann)
    write(teacher, week, ann, "Good", "A")
    data = ann.client.get("/profile/data.json").json()["assignments"]
    assert (data["feedback"][0]["comment"], data["verdicts"][0]["is_done"]) == ("Good", True)
    delete_player(ann.player)
    assert not Feedback.objects.exists() and not Verdict.objects.exists()

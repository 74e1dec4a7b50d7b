"""Comments, marks and verdicts, and the grid as a spreadsheet."""

from dataclasses import replace

import pytest

from gamehall.assignments.models import Feedback, Verdict
from gamehall.personal_data.deletion import delete_player
from gamehall.workshop.models import PassedLesson
from gamehall.workshop.simulators import find_game
from testkit.spreadsheets import read_xlsx
from tests.assignments.clients import (
    AS_SCRIPT,
    STREET,
    cell_of,
    claim_pass,
    give_verdict,
    read_claim,
    set_work,
    work_url,
    write,
)


@pytest.fixture
def change_lesson(monkeypatch):
    """Each call gives the street a new edition, with a harder goal."""

    def change():
        game = find_game("dogs")
        old = game.lesson("street")
        new = replace(old, edition=old.edition + 1, harder=old.main_goal)
        lessons = [new if each is old else each for each in game.simulator.lessons]
        simulator = replace(game.simulator, lessons=lessons)
        monkeypatch.setattr(game.config, "simulation", lambda: simulator)
        return new

    return change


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


@pytest.mark.parametrize(
    ("is_done", "summary"),
    [(None, "Done"), (True, "Passed and confirmed"), (False, "The pass did not hold")],
)
def test_a_pass_keeps_its_verdict_when_the_lesson_changes(
    week, teacher, ann, change_lesson, is_done, summary
):
    claim_pass(ann)
    if is_done is not None:
        give_verdict(teacher, week, ann, is_done=is_done)
    change_lesson()
    assert cell_of(teacher, week, ann).summary == f"{summary} · Earlier version"
    assert teacher.get(f"{work_url(week, ann)}evidence").status_code == 404
    claim_pass(ann)
    assert cell_of(teacher, week, ann).summary == "Passed, not yet checked"


def test_an_editor_from_before_the_lesson_changed_cannot_pass_it(ann, change_lesson):
    fields = {"lesson": "street", "source": "pass\n", "edition": change_lesson().edition - 1}
    answer = ann.client.post("/workshop/dogs/pass", fields, headers=AS_SCRIPT)
    assert answer.json()["code"] == "lessonChanged"
    assert not PassedLesson.objects.exists()


def test_a_star_outlasts_a_plainer_pass_but_not_in_a_changed_lesson(
    week, teacher, ann, change_lesson
):
    change_lesson()
    claim_pass(ann, "# quick\n", harder="1")
    claim_pass(ann, "# slow\n")
    assert cell_of(teacher, week, ann).has_star
    change_lesson()
    claim_pass(ann, "# slow\n")
    assert not cell_of(teacher, week, ann).has_star


def test_a_pass_that_did_not_hold_is_left_to_do_and_can_be_checked_again(week, teacher, ann):
    claim_pass(ann)
    give_verdict(teacher, week, ann, is_done=False)
    page = ann.client.get(week.pupils_url)
    assert "did not reach the goal" in page.text and len(page.context["standing"].left) == 2
    teacher.post(f"{work_url(week, ann)}check-again")
    assert cell_of(teacher, week, ann).status == "unchecked"


def test_a_pass_that_did_not_hold_is_none_in_the_workshop_either(week, teacher, ann, club):
    def passes(client, classroom):
        return sum(client.get(f"/workshop/classes/{classroom.pk}/").context["passes"])

    set_work(club.teacher, club, STREET)
    claim_pass(ann)
    give_verdict(teacher, week, ann, is_done=False)
    assert (passes(teacher, week.classroom), passes(club.teacher, club)) == (0, 1)
    assert "did not hold" in teacher.get(f"/workshop/classes/{week.classroom_id}/{ann.pk}/").text
    assert not ann.client.get("/workshop/dogs/lessons/street/").context["step"].is_passed
    claim_pass(ann, "# better\n")
    assert passes(teacher, week.classroom) == 1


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


@pytest.mark.parametrize("mark", ["07", "1-", "-1", "2,5", "1/2", "1e3", "٣"])
def test_any_mark_but_a_plain_number_stays_text(week, teacher, ann, mark):
    write(teacher, week, ann, mark=mark)
    assert read_xlsx(teacher.get(f"{week.get_absolute_url()}grid.xlsx").content)[1][4] == mark


def test_they_are_in_the_pupils_download_and_go_with_the_pupil(week, teacher, ann):
    claim_pass(ann)
    give_verdict(teacher, week, ann)
    write(teacher, week, ann, "Good", "A")
    data = ann.client.get("/profile/data.json").json()["assignments"]
    assert (data["feedback"][0]["comment"], data["verdicts"][0]["is_done"]) == ("Good", True)
    delete_player(ann.player)
    assert not Feedback.objects.exists() and not Verdict.objects.exists()

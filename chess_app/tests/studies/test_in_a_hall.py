"""Studies in what a running hall hands out: downloads and backups."""

from chess_app.tests.studies.samples import LICHESS
from testkit.server import post_form
from tests.focus.lessons import Lesson
from tests.hosting.managing import back_up, restore


def paste(client):
    return post_form(client, "/chess/studies/", {"pgn": LICHESS, "once": "a"}).headers["location"]


def test_a_pupils_study_is_in_their_own_download_and_not_in_the_classes(hall):
    lesson = Lesson(hall)
    paste(ann := lesson.pupil())
    assert "Best by test." in ann.get("/profile/data.json").text
    of_class = lesson.teacher.get(f"/classes/{lesson.id}/data.json").text
    assert "Ann" in of_class and "Best by test." not in of_class


def test_a_backup_brings_back_a_deleted_study(start_hall):
    hall = start_hall()
    coach = hall.admin_client()
    study = paste(coach).partition("?")[0]
    pgn = f"{study.rstrip('/')}.pgn"
    before, backup = coach.get(pgn).text, back_up(coach)
    post_form(coach, f"{study}delete")
    assert coach.get(study).status_code == 404
    assert restore(hall, coach, f"/hall/manage/restore/?backup={backup}")
    assert "Best by test." in before and hall.admin_client().get(pgn).text == before

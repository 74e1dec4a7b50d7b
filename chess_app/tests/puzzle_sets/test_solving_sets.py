import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from chess_app.puzzle_sets.models import SetEffort
from chess_app.puzzle_sets.tasks import SetTasks
from chess_app.puzzles.models import Practice
from chess_app.tests.puzzle_sets.clients import (
    FORK,
    NEW,
    add_position,
    outcome,
    results,
    solved_in_table,
    step,
)
from gamehall.classes.importing import pupils_of
from gamehall.classes.membership import roster_of
from gamehall.games import features
from gamehall.identity.models import Player
from gamehall.personal_data.export import export_player
from tests.assignments.clients import cell_of, log_in, set_work, work_url


def test_nothing_that_a_pupil_is_sent_has_the_moves_to_come(two, ann):
    sent = [
        ann.client.get(two.solving_url).text,
        ann.client.get(f"{two.solving_url}puzzles.json").text,
        step(ann.client, two.fork, "h2h4").text,
        step(ann.client, two.fork, wants="hint").text,
        str(export_player(ann.player)),
    ]
    assert not [text for text in sent if "d5c7" in text or "Nc7" in text]
    halfway = step(ann.client, two.fork, "d5c7")
    assert halfway.json()["line"] == ["d5c7", "e8d7"]
    assert "c7a8" not in halfway.text
    assert ann.client.get(two.get_absolute_url()).status_code == 403
    assert ann.client.get(NEW).status_code == 403


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (["d5c7"], "begun"),
        (["d5c7", "d5c7", "d5c7 c7a8", "d5c7 c7a8"], "first"),
        (["d5c7 c7a8", "h2h4", "?answer"], "first"),
        (["d5d6", "d5c7 c7a8"], "first"),
        (["h2h4", "d5c7 c7a8", "d5c7 c7a8"], "later"),
        (["d5c7 h2h4", "d5c7", "d5c7 c7a8"], "later"),
        (["?hint", "d5c7 c7a8"], "later"),
        (["d5c7?answer"], "begun"),
        (["d5c7?answer", "d5c7 c7a8", "d5c7 c7a8"], "shown"),
    ],
)
def test_no_order_of_steps_undoes_a_miss_or_a_first_try(two, ann, steps, expected):
    for each in steps:
        step(ann.client, two.fork, *each.split("?"))
    assert outcome(ann, two.fork) == expected


def test_the_grid_and_the_class_table_count_what_was_solved(teacher, two, ann):
    def cell(pupil):
        return cell_of(teacher, two.assignment, pupil, two.task_id).summary

    otto = log_in(ann.classroom, "Otto")
    step(ann.client, two.mate, "b8b1")
    assert (cell(ann), cell(otto)) == ("Begun · 1 of 2", "Not begun")
    step(otto.client, two.fork, "h2h4")
    assert step(otto.client, two.fork, wants="answer").json()["help"] == "d5c7"
    for pupil in (ann, otto):
        step(pupil.client, two.fork, "d5c7 c7a8")
        step(pupil.client, two.mate, "a8a1")
    assert (cell(ann), cell(otto)) == ("Done · Harder goal reached · 2 of 2", "Done · 1 of 2")
    assert solved_in_table(teacher, ann.classroom) == {"Ann": 2, "Otto": 1}
    grid = teacher.get(two.assignment.get_absolute_url()).text
    assert "only the word of the pupil" not in grid
    work = teacher.get(work_url(two.assignment, otto, two.task_id)).text
    assert "Needed the answer · First wrong move: 1. h4\nSolved at the first try" in work


def test_a_position_that_is_solved_in_two_sets_and_in_practice_counts_once(teacher, two, ann):
    again = add_position(teacher, *FORK)
    set_work(teacher, ann.classroom, again.task_id, title="Week 2")
    for puzzle in (two.fork, again.puzzles.get()):
        step(ann.client, puzzle, "d5c7 c7a8")
        assert outcome(ann, puzzle) == "first"
    Practice.objects.create(player=ann.player, fen=two.fork.fen, outcome="first")
    assert solved_in_table(teacher, ann.classroom)["Ann"] == 1


def test_the_commonest_wrong_move_is_of_this_class_and_counts_a_pupil_once(
    teacher, two, ann, new_class
):
    other = new_class("8a", "Bo Ek", "Di Fox", "Ed Gray")
    set_work(teacher, other, two.task_id)
    for name, misses in {"Bo": ["h2h4"] * 3, "Di": ["d5c7 c7b5"], "Ed": ["d5c7 c7b5"]}.items():
        pupil = log_in(other, name)
        for miss in [*misses, "h2h3"]:
            step(pupil.client, two.fork, miss)
    step(ann.client, two.fork, "h2h4")

    def commonest(classroom):
        with CaptureQueriesContext(connection) as queries:
            page = results(teacher, two, classroom)
        miss = page.context["results"].puzzles[0].commonest_miss
        return str(miss), miss.pupils, len(queries)

    *seen, queries = commonest(ann.classroom)
    assert seen == ["1. h4", 1]
    assert commonest(other) == ("2. Nb5", 2, queries)


def test_another_classes_teacher_sees_nothing_of_a_shared_pupils_work(teacher, two, ann, club):
    own = add_position(club.teacher, *FORK)
    set_work(club.teacher, club, own.task_id)
    step(ann.client, own.puzzles.get(), "d5c7 c7a8")
    step(ann.client, two.fork, "d5c7 c7a8")
    step(ann.client, two.mate, "a8a1")
    assert results(club.teacher, two, club).status_code == 404
    assert results(club.teacher, two, ann.classroom).status_code == 404
    assert results(teacher, two, club).status_code == 404
    assert solved_in_table(club.teacher, club) == {"Ann": 1, "Cy": ""}
    app = next(each for each in features() if each.label == "chess_puzzle_sets")
    [export] = app.export_in_class(roster_of(club, pupils_of(club)), [ann.player])
    assert len(export["results"]) == 1
    assert len(export_player(ann.player)["chess_puzzle_sets"]["results"]) == 3


def test_only_pupils_who_were_set_it_solve_it_and_a_teachers_try_is_not_stored(
    teacher, two, ann, club
):
    assert step(teacher, two.mate, "a8a1").json()["isSolved"]
    assert step(log_in(club, "Cy").client, two.mate, "a8a1").status_code == 404
    Player.objects.filter(pk=ann.pk).update(banned=True)
    assert step(ann.client, two.mate, "a8a1").status_code == 403
    assert not SetEffort.objects.exists()


def test_a_focus_on_the_task_opens_its_solving_and_no_other_puzzles(two):
    [task] = SetTasks().find([two.key])
    assert all(task.reaches(two.solving_url + end) for end in ("", "puzzles.json", "1/step"))
    assert not any(map(task.reaches, [two.get_absolute_url(), "/chess/puzzles/library/step"]))

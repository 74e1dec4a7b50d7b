import pytest

from chess_app.library.shipped import shipped_puzzles
from chess_app.puzzle_sets import changes
from chess_app.puzzle_sets.models import PuzzleSet, SetEffort
from chess_app.tests.puzzle_sets.clients import (
    BACK_RANK,
    FORK,
    NEW,
    add_position,
    from_library,
    organise,
    results,
    set_at,
    step,
)
from chess_app.tests.studies.rows import a_study
from gamehall.identity.players import player_of_account
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.export import export_player
from tests.assignments.clients import cell_of, new_url

STUDY = f"""
[ChapterName "The <b>fork"]
[FEN "{FORK[0]}"]

1. Nc7+ (1. h4) Kd7 2. Nxa8 Kc6 *

[ChapterName "Only a picture"]
[FEN "{BACK_RANK[0]}"]

*

[ChapterName "Twice"]
[FEN "{FORK[0]}"]

1. Nc7+ Kd7 2. Nxa8 *
"""


def fens(puzzle_set):
    return set(puzzle_set.puzzles.values_list("fen", flat=True))


def test_a_set_from_the_library_has_its_theme_and_the_next_one_is_new(teacher):
    first, second = (set_at(from_library(teacher, theme="mateIn1").url) for _ in range(2))
    assert (first.title, second.title) == ("Mate in one", "Mate in one (2)")
    mates = {each.fen for each in shipped_puzzles() if each.theme == "mateIn1"}
    assert len((fens(first) | fens(second)) & mates) == 4


def test_a_form_that_arrives_twice_acts_once_and_a_changed_one_again(teacher):
    made, again = (set_at(from_library(teacher, nonce="a").url) for _ in range(2))
    assert made == again != set_at(from_library(teacher, nonce="a", count=1).url)
    for _ in range(2):
        from_library(teacher, made.get_absolute_url(), nonce="b")
    assert len(fens(made)) == made.puzzles.count() == 4


def test_chapters_that_are_no_puzzle_are_named(teacher):
    study = a_study(player_of_account(teacher.user), STUDY, "Tactics")
    assert f'"{study.key}" selected' in teacher.get(f"{NEW}?study={study.key}").text
    page = teacher.post(NEW, {"source": "study", "study": study.key}, follow=True)
    [puzzle] = PuzzleSet.objects.get(title="Tactics").puzzles.all()
    assert (puzzle.fen, puzzle.moves) == FORK
    assert "“Only a picture” is left out. There are no moves" in page.text
    assert "“Twice” is left out. The set has this puzzle already." in page.text
    assert "The &lt;b&gt;fork" in page.text


def test_a_study_without_a_puzzle_or_of_someone_else_makes_no_set(teacher, new_teacher):
    study = a_study(player_of_account(teacher.user), FORK[0])
    fields = {"source": "study", "study": study.key}
    assert "There are no moves" in teacher.post(NEW, fields).text
    study = a_study(player_of_account(teacher.user), STUDY)
    new_teacher("mr.wolf").post(NEW, fields | {"study": study.key})
    assert not PuzzleSet.objects.exists()


@pytest.mark.parametrize(
    "fields", [{"count": 0}, {"count": 51}, {"theme": "x"}, {"title": "x" * 61}, {"title": "\0"}]
)
def test_a_bad_field_is_marked(teacher, fields):
    assert set(from_library(teacher, **fields).context["library"].errors) == set(fields)


def test_the_limits_are_said(teacher, two, monkeypatch):
    monkeypatch.setattr(changes, "MAX_PUZZLES", 3)
    monkeypatch.setattr(changes, "MAX_SETS", 1)
    assert "Delete an old one first." in from_library(teacher).text
    organise(teacher, two, "take-out", puzzle=two.fork.pk)
    page = teacher.get(from_library(teacher, two.get_absolute_url(), count=3).url)
    assert "A set has at most 3 puzzles." in page.text
    assert "at most 3 puzzles" in organise(teacher, two, "put-back", puzzle=two.fork.pk).text
    assert two.puzzles.filter(is_removed=False).count() == 3


def test_a_puzzle_that_is_taken_out_keeps_its_results(teacher, two, ann):
    def attempt():
        found = cell_of(teacher, two.assignment, ann, two.task_id).attempt
        return found.is_done, found.detail

    step(ann.client, two.mate, "a8a1")
    step(ann.client, two.fork, "h2h4")
    organise(teacher, two, "take-out", puzzle=two.fork.pk)
    assert attempt() == (True, "1 of 1")
    [removed] = results(teacher, two, ann.classroom).context["results"].removed
    assert removed.commonest_miss.uci == "h2h4"
    assert "A set needs a puzzle." in organise(teacher, two, "take-out", puzzle=two.mate.pk).text
    organise(teacher, two, "put-back", puzzle=two.fork.pk)
    assert attempt() == (False, "1 of 2")
    organise(teacher, two, "take-out", puzzle=two.fork.pk)
    add_position(teacher, *FORK, to=two)
    assert list(two.puzzles.filter(is_removed=False)) == [two.fork, two.mate]


@pytest.mark.parametrize("goes", ["set", "coach"])
def test_a_deleted_set_stays_in_its_assignment(teacher, new_teacher, two, ann, goes):
    colleague = new_teacher("mr.wolf")
    ann.classroom.teachers.add(colleague.user)
    unused = add_position(teacher, *FORK)
    if goes == "set":
        for each in (two, unused):
            organise(teacher, each, "delete")
    else:
        delete_player(two.owner)
    changes.prune()
    assert list(PuzzleSet.objects.all()) == [two]
    assert step(ann.client, two.mate, "a8a1").json()["isSolved"]
    assert results(colleague, two, ann.classroom).context["results"].pupils[0].first_tries == 1

    two.assignment.delete()
    changes.prune()
    assert SetEffort.objects.exists()
    delete_player(ann.player)
    changes.prune()
    assert not PuzzleSet.objects.exists()


def test_a_colleague_reads_a_set_of_their_class_and_cannot_change_it(new_teacher, two, class_7b):
    colleague, url = new_teacher("mr.wolf"), two.get_absolute_url()
    assert colleague.get(url).status_code == colleague.get(two.solving_url).status_code == 404
    class_7b.teachers.add(colleague.user)
    assert "Only <bdi>ms.roth</bdi> can change" in colleague.get(url).text
    assert two.task_id in colleague.get(new_url(class_7b)).text
    assert url in colleague.get(NEW).text
    assert organise(colleague, two, "delete").status_code == 404
    assert from_library(colleague, url).status_code == 404
    assert colleague.get(f"{url}position/").status_code == 404


def test_a_set_is_renamed_and_is_in_its_coachs_download(teacher, two):
    assert "A title has 1 to 60" in organise(teacher, two, "rename", title=" ").text
    organise(teacher, two, "rename", title=" Week\n 3")
    [exported] = export_player(two.owner)["chess_puzzle_sets"]["sets"]
    assert (exported["title"], exported["puzzles"][0]["moves"]) == ("Week 3", FORK[1])

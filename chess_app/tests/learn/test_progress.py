import pytest

from chess_app.learn.models import Grade
from chess_app.learn.progress import keep_grade
from chess_app.learn.steps import STEPS
from chess_app.learn.tasks import StepTasks
from chess_app.tests.rows import account
from gamehall.identity.models import Player
from gamehall.personal_data.export import export_player
from gamehall.personal_data.merging import give_to_account

pytestmark = pytest.mark.django_db(transaction=True)

STRAIGHT, ROUNDABOUT = "d2d7", "d2d3 d3d7"


@pytest.fixture
def ada(client):
    player = account("Ada")
    client.force_login(player.user)
    return player


def play(client, moves, path="rook/1", **fields):
    return client.post(f"/chess/learn/{path}", {"moves": moves, **fields})


def grades_on_page(client):
    return client.get("/chess/learn/rook/").context["exercises"]["grades"]


@pytest.mark.parametrize("is_visitor", [False, True])
def test_the_best_grade_stays(client, ada, is_visitor):
    if is_visitor:
        client.logout()
    for moves, best in (("d2d3", 0), (ROUNDABOUT, 2), (STRAIGHT, 3), (ROUNDABOUT, 3)):
        play(client, moves)
        assert grades_on_page(client) == [best, 0, 0, 0, 0]


def test_a_visitors_stars_are_not_the_next_persons(client):
    play(client, STRAIGHT)
    client.force_login(account("Bo").user)
    assert not any(grades_on_page(client))


@pytest.mark.parametrize(
    ("path", "fields", "status"),
    [
        ("rook/0", {}, 404),
        ("rook/6", {}, 404),
        ("dragon/1", {}, 404),
        ("rook/2", {}, 400),
        ("rook/1", {"seen_player": "0"}, 400),
    ],
)
def test_what_is_refused_earns_nothing(client, ada, path, fields, status):
    assert play(client, STRAIGHT, path, **fields).status_code == status
    assert not Grade.objects.exists()


def test_a_step_is_a_task_that_is_done_with_its_last_exercise(django_assert_num_queries):
    begun, done, perfect, absent = (account(name) for name in ("Ann", "Bo", "Cy", "Di"))
    keep_grade(begun, "rook", 2, 3)
    for number in range(1, len(STEPS["rook"].exercises) + 1):
        keep_grade(done, "rook", number, 1 if number == 1 else 3)
        keep_grade(perfect, "rook", number, 3)
    with django_assert_num_queries(1):
        attempts = StepTasks().attempts(
            ["rook", "mate"], [begun.pk, done.pk, perfect.pk, absent.pk]
        )
    assert {key: (a.is_done, a.has_star, a.detail) for key, a in attempts.items()} == {
        (begun.pk, "rook"): (False, False, "1 of 5"),
        (done.pk, "rook"): (True, False, "5 of 5"),
        (perfect.pk, "rook"): (True, True, "5 of 5"),
    }


def test_a_guests_better_grades_go_to_their_account_and_into_its_download(ada):
    guest = Player.objects.create(name="Guest")
    for player, grades in ((guest, (3, 1, 2)), (ada, (1, 3))):
        for number, grade in enumerate(grades, start=1):
            keep_grade(player, "rook", number, grade)
    give_to_account(guest, ada.user_id)
    assert list(ada.chess_grades.order_by("number").values_list("grade", flat=True)) == [3, 3, 2]
    assert "{'step': 'rook', 'number': 3, 'grade': 2}" in str(export_player(ada))

"""Of a pupil who is also in another teacher's class, a teacher sees only their own part."""

import pytest
from django.contrib.auth import authenticate

from gamehall.classes.cards import new_sheet
from gamehall.classes.enrolment import add_pupil, move_pupil
from gamehall.classes.membership import shared_pupils
from gamehall.classes.models import Classroom, Pupil
from gamehall.identity.keys import create_account, create_key
from gamehall.identity.models import OneTimeCode, Player
from gamehall.results.recording import record
from tests.classes.test_teaching import is_logged_in, rows_of
from tests.events.kinds import KINDS


def act(teacher, classroom, pupil, action, **fields):
    return teacher.post(pupil.url_in(classroom), {"action": action, **fields}, follow=True)


def all_shown(teacher, classroom, pupil):
    """The pages and files that tell of the pupil, as one text."""
    base = classroom.get_absolute_url()
    paths = ["", "table.csv", "data.json", f"pupils/{pupil.pk}/", f"pupils/{pupil.pk}.csv"]
    return "".join(teacher.get(base + path).getvalue().decode() for path in paths)


def home_of(pupil):
    return Pupil.objects.get(pk=pupil.pk).home


def test_a_pupil_is_shared_unless_every_teacher_teaches_the_other_class(ann, club, teacher):
    def shared():
        return shared_pupils(ann.classroom), shared_pupils(club)

    assert shared() == ({ann.pk}, {ann.pk})
    club.teachers.add(teacher.user)
    assert shared() == (set(), {ann.pk})
    ann.classroom.teachers.add(club.teacher.user)
    assert shared() == (set(), set())


def test_a_class_without_a_teacher_counts_as_the_superusers(ann, club, admin_user):
    club.teachers.clear()
    assert (shared_pupils(ann.classroom), shared_pupils(club)) == ({ann.pk}, {ann.pk})
    for teachers in ([admin_user], []):
        ann.classroom.teachers.set(teachers)
        assert (shared_pupils(ann.classroom), shared_pupils(club)) == (set(), set())


@pytest.mark.parametrize("is_own_club", [False, True])
@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_pupil_stays_shared_after_another_teachers_class(
    ann, club, teacher, is_own_club, is_deleted
):
    if is_own_club:
        club.teachers.add(teacher.user)
    if is_deleted:
        club.teacher.post(f"/classes/{club.pk}/delete/", {"staying": ann.pk})
    else:
        act(club.teacher, club, ann, "take_out")
    assert list(ann.classes.all()) == [ann.classroom]
    assert shared_pupils(ann.classroom) == (set() if is_own_club else {ann.pk})


def test_results_keys_and_bots_are_shown_only_while_a_pupil_is_not_shared(
    score, ann, club, teacher
):
    score(ann.player, 7)
    own = {"game": "tally", "name": "Ann", "player_id": ann.pk}
    record("hunt", **own, category="private", score=987654321, summary="In a private room")
    create_key(ann.player, "Her laptop")
    create_account("annsbot", is_bot=True, owner=ann.player)
    private = ["987654321", "In a private room", "A fine run", "Her laptop", "annsbot"]
    for viewer, classroom in ((teacher, ann.classroom), (club.teacher, club)):
        shown = all_shown(viewer, classroom, ann)
        assert [each for each in private if each in shown] == []
        row = rows_of(viewer.get(f"/classes/{classroom.pk}/table.csv"))[0]
        assert (row["Name"], row["Tally: best"], row["Tally: played"]) == ("Ann", "7", "")
    assert "Chess club" not in all_shown(teacher, ann.classroom, ann)
    assert "Her laptop" in ann.client.get("/profile/data.json").text
    club.teachers.add(teacher.user)
    shown = all_shown(teacher, ann.classroom, ann)
    assert [each for each in private if each in shown] == private


@pytest.mark.parametrize("kind", KINDS)
def test_an_event_of_another_class_stays_hidden_also_after_the_pupil_has_left_it(
    kind, ann, club, teacher
):
    event = kind(club.teacher, f"?class={club.pk}")
    ann.client.player = ann.player
    event.join(ann.client)
    club.events.update(played=True)
    code = club.events.get().code

    def seen_by(viewer, classroom):
        row = rows_of(viewer.get(f"/classes/{classroom.pk}/table.csv"))[0]
        page, data = (ann.url_in(classroom), f"/classes/{classroom.pk}/data.json")
        files = (viewer.get(path).getvalue().decode() for path in (page, data))
        return row["Events: played"], *(code in text for text in files)

    assert seen_by(club.teacher, club) == ("1", True, True)
    assert seen_by(teacher, ann.classroom) == ("", False, False)
    act(club.teacher, club, ann, "take_out")
    assert seen_by(teacher, ann.classroom) == ("", False, False)


def test_only_the_teachers_of_a_pupils_home_get_a_way_into_the_account(ann, club, teacher):
    cards = [f"{pupil.pk}:1" for pupil in club.pupils.all()]
    sheet = club.teacher.post(f"/classes/{club.pk}/cards", {"sheet": new_sheet(), "card": cards})
    assert [pupil.given_name for pupil, *_ in sheet.context["cards"]] == ["Cy"]
    club.teacher.post(f"/classes/{club.pk}/join/", {"take_back": ann.pk})
    assert is_logged_in(ann.client)
    assert authenticate(username="ann", password=ann.card.password)
    assert not OneTimeCode.objects.filter(user=ann.player.user).exists()

    teacher.post(f"/classes/{ann.classroom_id}/join/", {"take_back": ann.pk})
    start = OneTimeCode.objects.get(user=ann.player.user).code
    spaced = f"{start[:3]} {start[3:6]} {start[6:]}"
    assert spaced in teacher.get(f"/classes/{ann.classroom_id}/join/").text
    assert spaced not in club.teacher.get(f"/classes/{club.pk}/join/").text


def test_only_they_rename_suspend_and_readmit(ann, club, teacher):
    assert "ms.roth" in club.teacher.get(ann.url_in(club)).text
    for action in ("rename", "suspend"):
        assert "Another teacher looks after" in act(club.teacher, club, ann, action, name="Al").text
    assert ann.client.post("/hall/ticket").json()["name"] == "Ann"
    assert "already has a pupil" in act(teacher, ann.classroom, ann, "rename", name="Cy").text
    act(teacher, ann.classroom, ann, "suspend")
    act(club.teacher, club, ann, "readmit")
    assert ann.client.post("/hall/ticket").status_code == 403


@pytest.mark.parametrize("action", ["take_out", "remove"])
def test_a_pupil_who_is_taken_out_keeps_the_account_for_the_other_class(ann, club, teacher, action):
    assert "keeps their account" in act(teacher, ann.classroom, ann, action).text
    assert (list(ann.classes.all()), home_of(ann), is_logged_in(ann.client)) == ([club], club, True)
    assert teacher.get(ann.url_in(ann.classroom)).status_code == 404
    # The club's page was opened while Ann still had two classes.
    assert "would delete their account" in act(club.teacher, club, ann, "take_out").text
    assert is_logged_in(ann.client)


def test_an_account_stays_with_its_teacher_from_one_year_to_the_next(ann, club, teacher, new_class):
    class_8b, class_9b = new_class("8b", "Mia Roth"), new_class("9b", "Bo Ek")
    act(teacher, ann.classroom, ann, "add", **{"class": class_8b.pk})
    teacher.post(f"/classes/{ann.classroom_id}/delete/")
    assert home_of(ann) == class_8b
    move_pupil(ann, class_8b, class_9b)
    assert home_of(ann) == class_9b


def test_moving_a_guest_between_ones_own_classes_gives_no_power(ann, club, new_class):
    juniors = new_class("Juniors", "Bo Ek", of=club.teacher)
    act(club.teacher, club, ann, "move", **{"class": juniors.pk})
    assert (set(ann.classes.all()), home_of(ann)) == ({ann.classroom, juniors}, ann.classroom)


def test_deleting_a_class_says_who_stays_and_deletes_only_the_others(ann, club, teacher):
    path = f"/classes/{ann.classroom_id}/delete/"
    question = teacher.get(path)
    assert "1 pupil’s account" in question.text
    assert "keep their accounts and cards: <bdi>Ann</bdi>" in question.text
    teacher.post(path, {"staying": ann.pk})
    assert sorted(Player.objects.values_list("name", flat=True)) == ["Ann", "Cy"]
    assert (list(Classroom.objects.all()), is_logged_in(ann.client)) == ([club], True)


def test_it_asks_again_if_one_who_was_to_stay_has_lost_their_other_class(ann, club, teacher):
    act(club.teacher, club, ann, "take_out")
    again = teacher.post(f"/classes/{ann.classroom_id}/delete/", {"staying": ann.pk})
    assert (again.status_code, "2 pupils’ accounts" in again.text) == (409, True)
    assert is_logged_in(ann.client)


def test_a_namesake_gets_a_name_that_is_free_in_all_their_classes(new_class):
    own = new_class("7b", "Tom Kern", "Otto Berg")
    Player.objects.filter(name="Otto").update(name="Tom K")
    tom, club = own.pupils.get(given_name="Tom"), new_class("Club", "Tom Lee")
    for _ in range(2):
        add_pupil(tom, club)
    assert sorted(club.players().values_list("name", flat=True)) == ["Tom", "Tom K 2"]
    assert authenticate(username="tom", password=own.cards["Tom"].password).player == tom.player

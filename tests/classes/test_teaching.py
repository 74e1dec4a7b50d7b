"""What a teacher sees and does, and what nobody else can."""

import csv
import re

import pytest
from django.contrib.auth import authenticate
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from gamehall.classes.cards import new_sheet
from gamehall.classes.models import Classroom
from gamehall.classes.urls import urlpatterns
from gamehall.identity.keys import create_account, create_key
from gamehall.identity.models import Key, LoginSession, Player
from gamehall.personal_data.bans import set_banned
from gamehall.results.models import Result


def rows_of(download):
    return list(csv.DictReader(download.getvalue().decode("utf-8-sig").splitlines()))


def act(teacher, pupil, action, **fields):
    page = pupil.url_in(pupil.classes.first())
    return teacher.post(page, {"action": action, **fields}, follow=True)


def is_logged_in(client):
    return client.get("/profile/").wsgi_request.user.is_authenticated


def pages_of(pupil):
    """Every route that names a class, with this pupil's."""
    routes = (f"/{each.pattern}" for each in urlpatterns if "class_id" in str(each.pattern))
    ids = {"class_id": pupil.classroom_id, "pupil_id": pupil.pk}
    return [re.sub(r"<int:(\w+)>", lambda name: str(ids[name[1]]), route) for route in routes]


@pytest.mark.usefixtures("reopened")
def test_only_its_own_teacher_can_see_or_change_a_class(ann, new_teacher, admin_client, client):
    other, fields = new_teacher("mr.wolf"), {"action": "remove", "sheet": new_sheet()}
    assert len(pages_of(ann)) >= 7
    for visitor, refusal in ((other, 404), (admin_client, 404), (ann.client, 403), (client, 302)):
        for path in pages_of(ann):
            answers = {visitor.get(path).status_code, visitor.post(path, fields).status_code}
            assert (path, answers - {405}) == (path, {refusal})
    assert other.get("/classes/").context["classes"] == []
    assert ann.classroom.pupils.count() == 2


def test_a_pupil_is_out_of_reach_by_way_of_ones_own_class(ann, teacher, new_teacher, new_class):
    other = new_teacher("mr.wolf")
    own = new_class("7b", "Mia Roth", of=other)
    assert other.get(f"/classes/{own.pk}/pupils/{ann.pk}/").status_code == 404
    other.post(f"/classes/{own.pk}/cards", {"sheet": new_sheet(), "card": f"{ann.pk}:1"})
    assert is_logged_in(ann.client)
    assert "no such class" in act(teacher, ann, "move", **{"class": own.pk}).text


def test_the_table_shows_each_games_best_and_count(score, ann, teacher):
    for points in (3, 9, 4):
        score(ann.player, points)
    first, second = rows_of(teacher.get(f"/classes/{ann.classroom_id}/table.csv"))
    assert (first["Username"], first["Tally: best"], first["Tally: played"]) == ("ann", "9", "3")
    assert (bool(first["Last seen"]), second["Last seen"], second["Tally: best"]) == (True, "", "")
    results = rows_of(teacher.get(f"/classes/{ann.classroom_id}/pupils/{ann.pk}.csv"))
    assert [(row["Username"], row["Score"]) for row in results][:2] == [("ann", "3"), ("ann", "9")]


def test_the_tables_queries_do_not_grow_with_the_pupils(score, teacher, new_class):
    def queries(size):
        classroom = new_class(f"Of {size}", *(f"Pupil No{n}" for n in range(size)))
        for player in classroom.players():
            score(player, 1)
        with CaptureQueriesContext(connection) as captured:
            assert teacher.get(classroom.get_absolute_url()).status_code == 200
        return len(captured)

    assert queries(2) == queries(12)


@pytest.mark.usefixtures("reopened")
def test_a_leaderboard_narrows_to_the_class_for_those_in_it(score, ann, teacher, client):
    score(ann.player, 3)
    score(Player.objects.create(name="Stranger"), 9)
    narrowed = f"/leaderboards/?class={ann.classroom_id}"
    for member in (teacher, ann.client):
        tables = member.get(narrowed).context["tables"]
        assert [place.player for table in tables for place in table.places] == [ann.player]
    assert client.get(narrowed).status_code == 404


def test_a_replaced_card_ends_all_that_came_from_the_old_one(ann, teacher):
    create_key(ann.player, "Laptop")
    fields = {"sheet": new_sheet(), "card": f"{ann.pk}:1"}
    sheets = [teacher.post(f"/classes/{ann.classroom_id}/cards", fields) for _ in range(2)]
    [password] = {re.search(r'"password".*?>(.*?)<', sheet.text)[1] for sheet in sheets}
    assert (is_logged_in(ann.client), Key.objects.count()) == (False, 0)
    assert "no longer works" in Client().post("/card/", {"code": ann.card.code}).text
    assert authenticate(username="ann", password=ann.card.password) is None
    assert authenticate(username="ann", password=password) == ann.player.user


def test_a_pupil_can_download_but_neither_rename_nor_delete(ann):
    assert ann.client.post("/hall/name", {"name": "Boss"}).status_code == 403
    assert ann.client.post("/hall/ticket", {"name": "Boss"}).json()["name"] == "Ann"
    assert ann.client.post("/profile/delete/").status_code == 403
    assert ann.client.get("/profile/data.json").json()["classes"][0]["family_name"] == "Lee"
    assert ann.client.session.get_expire_at_browser_close()


def test_a_teacher_renames_suspends_moves_and_removes(ann, teacher, new_class):
    assert "already has a pupil called otto" in act(teacher, ann, "rename", name="otto").text
    act(teacher, ann, "rename", name="Annie")
    assert ann.client.post("/hall/ticket").json()["name"] == "Annie"
    for action, status in (("suspend", 403), ("readmit", 200)):
        act(teacher, ann, action)
        assert ann.client.post("/hall/ticket").status_code == status
    other = new_class("8a", "Mia Roth")
    act(teacher, ann, "move", **{"class": other.pk})
    act(teacher, other.pupils.get(given_name="Ann"), "remove")
    assert sorted(User.objects.values_list("username", flat=True)) == ["mia", "ms.roth", "otto"]


def test_a_teacher_cannot_lift_a_moderators_ban(ann, teacher):
    set_banned(ann.player, True)
    assert "Only they can lift that" in act(teacher, ann, "readmit").text
    assert ann.client.post("/hall/ticket").status_code == 403


def test_a_suspension_is_the_teachers_until_a_moderator_bans_or_lifts(ann, teacher):
    def lobby():
        return ann.client.get("/", headers={"Accept": "text/html"}).text

    act(teacher, ann, "suspend")
    assert "Your teacher has suspended you." in lobby()
    set_banned(ann.player, False)
    set_banned(ann.player, True)
    assert "A moderator has banned you" in lobby()
    assert "Only they can lift that" in act(teacher, ann, "readmit").text


def test_an_open_hall_tells_a_suspended_pupil_and_the_next_guest_apart(ann, teacher, reopened):
    act(teacher, ann, "suspend")
    for path in ("/", "/profile/"):
        assert "Your teacher has suspended you." in ann.client.get(path).text
    ann.client.post("/accounts/logout/")
    assert "has used this browser" in ann.client.post("/hall/ticket", {"name": "Next"}).text


def test_a_card_does_not_inherit_the_last_pupils_language(ann, class_7b):
    ann.client.post("/language/", {"language": "ko"})
    for name, language in (("Otto", "en"), ("Ann", "ko")):
        lobby = ann.client.post("/card/", {"code": class_7b.cards[name].code}, follow=True)
        assert lobby["Content-Language"] == language


def test_a_card_asks_about_the_history_of_the_devices_guest(score, client, guest, class_7b):
    score(guest, 5)
    page = client.post("/card/", {"code": class_7b.cards["Ann"].code}, follow=True)
    assert page.context["guest"] == guest


def test_the_end_of_the_year_leaves_nothing(score, ann, teacher):
    score(ann.player, 5)
    create_key(create_account("annbot", is_bot=True, owner=ann.player), "Laptop")
    data = teacher.get(f"/classes/{ann.classroom_id}/data.json").json()
    assert [(each["account"], len(each["results"])) for each in data["pupils"]] == [
        ("ann", 1),
        ("otto", 0),
    ]
    teacher.post(f"/classes/{ann.classroom_id}/delete/")
    left = [model.objects.count() for model in (Classroom, Player, Result, Key, User, LoginSession)]
    assert left == [0, 0, 0, 0, 1, 1]


@pytest.mark.parametrize("name", ["=1+1", "<b>Ünal</b>"])
def test_a_listed_name_stays_text(teacher, new_class, name):
    classroom = new_class("7b", f"{name} Lee")
    assert "<b>Ünal" not in teacher.get(classroom.get_absolute_url()).text
    [row] = rows_of(teacher.get(f"/classes/{classroom.pk}/table.csv"))
    assert (row["Name"].lstrip("'"), row["Name"][0] == "=") == (name, False)

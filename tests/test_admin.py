import csv
import io

import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission, User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from gamehall.models import LoginSession, Night, Player, Result, Standing
from testkit.server import fetch_ticket, post_form
from testkit.sockets import BareSocket


def act(client, model, action, *objects):
    fields = {"action": action, "_selected_action": [each.pk for each in objects], "post": "yes"}
    return client.post(f"/admin/gamehall/{model}/", fields)


def best():
    return list(Standing.objects.filter(period="all").values_list("merit", flat=True))


def logged():
    return [entry.get_change_message() for entry in LogEntry.objects.order_by("pk")]


def test_hiding_a_score_lets_the_next_best_stand_and_is_logged(admin_client, guest, score):
    score(guest, 5)
    top = score(guest, 9)
    act(admin_client, "result", "hide", top)
    assert best() == [5]
    act(admin_client, "result", "show", top)
    assert best() == [9]
    assert logged() == ["Hidden from the boards", "Shown on the boards"]
    act(admin_client, "result", "delete_selected", top)
    assert best() == [5]


def test_a_ban_takes_a_player_off_all_boards_until_it_is_lifted(admin_client, guest, score):
    score(guest, 5)
    act(admin_client, "player", "ban", guest)
    assert (best(), Result.objects.visible("tally", "run").count()) == ([], 0)
    act(admin_client, "player", "unban", guest)
    assert (best(), logged()) == ([5], ["Banned", "Ban lifted"])


def test_a_rename_reaches_the_scoreboards(admin_client, guest, score):
    score(guest, 5)
    admin_client.post(f"/admin/gamehall/player/{guest.pk}/change/", {"name": "Polite"})
    assert (Result.objects.get().name, logged()) == ("Polite", ["Renamed from “Anna” to “Polite”"])
    assert Player.objects.get().name_locked
    admin_client.post(f"/admin/gamehall/player/{guest.pk}/change/", {"name": "Polite"})
    assert (Player.objects.get().name_locked, logged()[1:]) == (False, ["Name freed"])


def test_what_changes_nothing_is_not_logged(admin_client, guest, score):
    saved = admin_client.post(f"/admin/gamehall/player/{guest.pk}/change/", {"name": "Anna"})
    act(admin_client, "player", "unban", guest)
    act(admin_client, "result", "show", score(guest, 5))
    assert (saved.status_code, logged()) == (302, [])


def test_a_results_own_page_hides_and_shows_it(admin_client, guest, score):
    result = score(guest, 5)
    page = admin_client.get(f"/admin/gamehall/result/{result.pk}/change/")
    for action, label, left in (("hide", "Hide from", []), ("show", "Show on", [5])):
        assert f'name="action" value="{action}"' in page.text
        assert f'value="{label} the boards"' in page.text
        fields = {"action": action, "_selected_action": result.pk, "from_row_page": ""}
        page = admin_client.post("/admin/gamehall/result/", fields, follow=True)
        assert (page.context["original"], best()) == (result, left)


def test_the_question_before_a_logout_or_a_revocation_names_the_person(admin_client, guest):
    session = LoginSession.objects.get(player=guest)
    key = guest.keys.create(name="Laptop", digest="0")
    for model, row in (("loginsession", session), ("key", key)):
        assert "Anna · " in admin_client.get(f"/admin/gamehall/{model}/{row.pk}/delete/").text
        admin_client.post(f"/admin/gamehall/{model}/{row.pk}/delete/", {"post": "yes"})
    assert logged() == ["Deleted", "Deleted"]


@pytest.mark.parametrize(("name", "why"), [("Anna ✓", "a tick marks"), ("A [bot]", "marks a bot")])
def test_a_moderator_is_held_to_the_rule_for_names(admin_client, guest, name, why):
    page = admin_client.post(f"/admin/gamehall/player/{guest.pk}/change/", {"name": name})
    assert (why in page.text, Player.objects.get().name) == (True, "Anna")


def test_a_name_on_a_board_leads_to_all_of_that_person(admin_client, client, guest, score):
    score(guest, 5)
    page = f"/admin/gamehall/player/{guest.pk}/change/"
    assert page in admin_client.get("/leaderboards/").text
    assert page not in client.get("/leaderboards/").text
    assert page in admin_client.get("/admin/gamehall/result/").text
    for expected in ("A fine run", "Ban from the hall", "Log this browser out"):
        assert expected in admin_client.get(page).text
    fields = {"action": "ban", "_selected_action": guest.pk, "from_row_page": ""}
    assert "Lift the ban" in admin_client.post("/admin/gamehall/player/", fields, follow=True).text
    assert LogEntry.objects.get().object_repr == f"Anna (#{guest.pk})"
    results = admin_client.get(f"/admin/gamehall/result/?player__id__exact={guest.pk}")
    assert results.context["cl"].result_count == 1


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Örjan", "örjan"),
        ("аня", "АНЯ"),
        ("ΝΊΚΟΣ", "νίκος"),
        ("İpek", "ipek"),
        ("a.(b]\\", ".(b]\\"),
    ],
)
def test_search_goes_by_the_name_that_people_see(admin_client, client, guest, score, name, typed):
    score(guest, 5)
    score(Player.objects.create(name="Bo"), 6)
    Player.objects.filter(pk=guest.pk).update(name=name)
    for model in ("player", "result", "loginsession"):
        found = admin_client.get(f"/admin/gamehall/{model}/", {"q": typed}).context["cl"]
        assert found.result_count == 1


def test_all_browsers_of_an_account_are_found_and_logged_by_its_player(admin_client, client, guest):
    bo = Player.objects.create(name="Bo", user=User.objects.create(username="account"))
    for browser in (client, Client(), Client()):
        browser.force_login(bo.user)
    found = admin_client.get("/admin/gamehall/loginsession/?q=bo").context["cl"].result_list
    assert [session.shown_player for session in found] == [bo] * 3
    assert not admin_client.get("/admin/gamehall/loginsession/?q=anna").context["cl"].result_list
    act(admin_client, "loginsession", "delete_selected", found[0])
    assert LogEntry.objects.get().object_repr.startswith(f"Bo (#{bo.pk})")


def test_an_export_of_scores_names_the_player_and_the_board(admin_client, guest, score):
    download = act(admin_client, "result", "export", score(guest, 5)).content.decode("utf-8-sig")
    [row] = csv.DictReader(io.StringIO(download))
    assert (row["player_id"], row["category"], row["board"]) == (str(guest.pk), "run", "tally")


def test_a_player_is_deleted_with_their_results(admin_client, guest, score):
    score(guest, 5)
    act(admin_client, "player", "delete_selected", guest)
    assert (Player.objects.count(), Result.objects.count(), logged()) == (0, 0, ["Deleted"])


def test_staff_who_may_only_look_cannot_moderate(guest, score):
    viewer = User.objects.create(username="viewer", is_staff=True)
    viewer.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    client = Client()
    client.force_login(viewer)
    act(client, "result", "hide", score(guest, 5))
    act(client, "player", "ban", guest)
    assert (best(), logged()) == ([5], [])


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1", "＝1"])
def test_an_export_holds_no_formula(admin_client, score, name):
    result = score(Player.objects.create(name=name), -5)
    download = act(admin_client, "result", "export", result).content.decode("utf-8-sig")
    [row] = csv.DictReader(io.StringIO(download))
    assert (row["name"], row["score"]) == ("'" + name, "-5")


def test_sessions_are_found_and_ended_without_showing_their_keys(admin_client, client, guest):
    session = LoginSession.objects.get(player=guest)
    listing = admin_client.get("/admin/gamehall/loginsession/?q=Anna")
    assert list(listing.context["cl"].result_list) == [session]
    for page in (
        listing,
        admin_client.get(f"/admin/gamehall/loginsession/{session.pk}/change/"),
        act(admin_client, "loginsession", "export", session),
    ):
        assert page.status_code == 200
        assert session.session_key not in page.text
        assert session.session_data not in page.text
    for field in ("session_key", "session_data"):
        guess = admin_client.get(f"/admin/gamehall/loginsession/?{field}__startswith=a")
        assert guess.status_code == 400
    act(admin_client, "loginsession", "delete_selected", session)
    assert client.get("/profile/").context["player"] is None


def test_no_list_of_the_hall_makes_a_query_per_row(admin_client, score):
    models = [model for model in admin.site._registry if model._meta.app_label == "gamehall"]

    def add_rows(name):
        Client().post("/hall/name", {"name": name})
        Player.objects.filter(name=name).update(user=User.objects.create(username=name))
        player = Player.objects.get(name=name)
        act(admin_client, "result", "hide", score(player, 1))
        Night.objects.create(title=name, owner=player)

    def count_queries():
        with CaptureQueriesContext(connection) as queries:
            for meta in (model._meta for model in [*models, LogEntry]):
                url = reverse(f"admin:{meta.app_label}_{meta.model_name}_changelist")
                assert admin_client.get(url).status_code == 200
        return len(queries)

    add_rows("first")
    with_one_row = count_queries()
    for name in "abc":
        add_rows(name)
    assert count_queries() == with_one_row


def test_a_moderator_sees_who_plays_and_removes_bans_and_closes(start_hall, tally_env):
    hall = start_hall(env=tally_env)
    moderator = hall.admin_client()
    anna, bo, cy = (
        BareSocket(hall, "/tally/socket.io/", {"ticket": fetch_ticket(hall.client(), name)})
        for name in ("<i>Anna", "Bo", "Cy")
    )
    front = moderator.get("/admin/").text
    for expected in ("3 playing", "&lt;i&gt;Anna", "tick lag ms"):
        assert expected in front
    assert "tally:main" in moderator.get("/admin/live/?q=bo").text
    assert "tally:main" not in moderator.get("/admin/live/?q=nobody").text
    assert hall.client().get("/admin/live/").status_code == 302

    room = "/admin/live/room/?key=tally:main"
    assert anna.sid in moderator.get(room).text
    post_form(moderator, room, {"action": "remove", "member": anna.sid})
    assert anna.expect("serverCloses")[0]["code"] == "removed"
    post_form(moderator, "/admin/gamehall/player/", {"action": "ban", "_selected_action": 2})
    assert bo.expect("serverCloses")[0]["code"] == "removed"
    post_form(moderator, room, {"action": "end"})
    assert cy.expect("serverCloses")[0]["code"] == "roomClosed"
    log = hall.sql("select change_message from django_admin_log order by id")
    assert log == [("Remove: <i>Anna",), ("Banned",), ("Closed the room",)]

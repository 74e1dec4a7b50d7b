"""However a pupil is deleted, their login ends and their name is nowhere in the database."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client

from chess_app.models import Game
from gamehall.identity.keys import own_bot
from gamehall.models import Player

NAMES = ["Zelda", "Quirin", "Zazie"]


def act(admin, model, action, pk):
    fields = {"action": action, "_selected_action": pk, "post": "yes"}
    assert admin.post(f"/admin/{model}/", fields).status_code == 302


def confirm(admin, model, pk):
    question = admin.get(f"/admin/{model}/{pk}/delete/").text
    assert "User: zelda" in question and "Player: Zazie" in question and "30 days" in question
    assert admin.post(f"/admin/{model}/{pk}/delete/", {"post": "yes"}).status_code == 302


WAYS = {
    "the pupil's page": lambda teacher, _, pupil: teacher.post(
        pupil.url_in(pupil.classroom), {"action": "remove"}
    ),
    "the class's page": lambda teacher, _, pupil: teacher.post(
        f"/classes/{pupil.classroom.pk}/delete/"
    ),
    "a player": lambda _, admin, pupil: confirm(admin, "gamehall/player", pupil.pk),
    "players": lambda _, admin, pupil: act(admin, "gamehall/player", "delete_selected", pupil.pk),
    "an account": lambda _, admin, pupil: confirm(admin, "auth/user", pupil.player.user_id),
    "accounts": lambda _, admin, pupil: act(
        admin, "auth/user", "delete_selected", pupil.player.user_id
    ),
    "a class": lambda _, admin, pupil: confirm(admin, "classes/classroom", pupil.classroom.pk),
}


def tables_that_hold(*names):
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f'select * from "{table}"')
            rows = str(cursor.fetchall()).casefold()
            if any(name.casefold() in rows for name in names):
                yield table


@pytest.fixture
def zelda(new_class, admin_client, score):
    """A pupil with a bot, whom a moderator has dealt with in every way."""
    classroom = new_class("7b", "Zelda Quirin")
    pupil = classroom.pupils.get()
    pupil.classroom, pupil.client, player = classroom, Client(), pupil.player
    pupil.client.post("/card/", {"code": classroom.cards["Zelda"].code})
    game = Game.objects.create(white=player, black=Player.objects.create(name="Bo"))
    act(admin_client, "chess_app/game", "delete_selected", game.pk)
    act(admin_client, "gamehall/result", "hide", score(player, 5).pk)
    for action in ("ban", "unban"):
        act(admin_client, "gamehall/player", action, own_bot(player).pk)
    admin_client.post(f"/admin/gamehall/player/{player.pk}/change/", {"name": "Zazie"})
    admin_client.post("/admin/classes/teacher/add/", {"user": player.user_id})
    LogEntry.objects.create(user=player.user, object_repr="Zazie's round", action_flag=CHANGE)
    return pupil


@pytest.mark.parametrize("way", WAYS)
def test_every_way_takes_the_login_and_the_name(zelda, teacher, admin_client, way):
    done_before = LogEntry.objects.count()
    WAYS[way](teacher, admin_client, zelda)
    assert list(tables_that_hold(*NAMES)) == []
    assert zelda.client.get("/").status_code == 302
    log = LogEntry.objects.order_by("pk")[:done_before]
    gone, bo = f"Deleted player (#{zelda.pk})", Player.objects.get(name="Bo")
    assert [(e.user.username, e.get_change_message()) for e in log[:6]] == [
        ("admin", done)
        for done in (
            "Deleted",
            "Hidden from the boards",
            "Banned",
            "Ban lifted",
            "Renamed",
            "Added.",
        )
    ]
    assert [log[0].object_repr, log[4].object_repr] == [f"{gone} · Bo (#{bo.pk})", gone]


def test_a_namesake_stays_in_the_log(zelda, teacher, admin_client):
    namesake = Player.objects.create(name="Zazie")
    act(admin_client, "gamehall/player", "ban", namesake.pk)
    teacher.post(zelda.url_in(zelda.classroom), {"action": "remove"})
    assert LogEntry.objects.latest("pk").object_repr == f"Zazie (#{namesake.pk})"


def test_a_deleted_moderators_log_stays_and_their_class_goes_to_the_superusers(
    class_7b, teacher, admin_client
):
    LogEntry.objects.create(user=teacher.user, object_repr="Bo", action_flag=CHANGE)
    User.objects.filter(pk=teacher.user.pk).update(is_staff=True)
    act(admin_client, "auth/user", "delete_selected", teacher.user.pk)
    assert list(tables_that_hold("ms.roth")) == []
    assert LogEntry.objects.get(object_repr="Bo").user.username.startswith("former moderator")
    assert list(admin_client.get("/classes/").context["classes"]) == [class_7b]


def test_the_dialogs_say_how_long_backups_keep_a_person(ann, teacher, reopened, client):
    client.post("/hall/name", {"name": "Gus"})
    pages = [
        teacher.get(ann.url_in(ann.classroom)),
        teacher.get(f"/classes/{ann.classroom_id}/delete/"),
        client.get("/profile/delete/"),
    ]
    assert all("still hold this data for 30 days" in page.text for page in pages)


def test_the_migration_forgets_those_who_were_deleted_before(zelda, admin_client):
    user = zelda.player.user
    admin_client.post(
        f"/admin/auth/user/{user.pk}/password/", {"usable_password": "false", "unset-password": ""}
    )
    LogEntry.objects.filter(user=user).delete()
    LogEntry.objects.filter(content_type__model="game").delete()
    as_released = list(LogEntry.objects.all())
    Player.objects.exclude(name="Bo").delete()
    user.delete()
    LogEntry.objects.bulk_update(as_released, ["object_repr", "change_message"])
    assert "django_admin_log" in tables_that_hold(*NAMES)

    migration = import_module("gamehall.migrations.0009_log_forgets_the_deleted")
    migration.forget(apps, SimpleNamespace(connection=connection))
    assert list(tables_that_hold(*NAMES)) == []
    assert LogEntry.objects.count() == len(as_released)

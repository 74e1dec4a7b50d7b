"""What must not grow with a hall's data: a page's queries, and the length of a transaction."""

import json
from contextlib import contextmanager

import pytest
from asgiref.sync import async_to_sync
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from chess_app.models import Game
from chess_app.tests.rows import game_between, mate, won_game
from gamehall.classes import deletion
from gamehall.classes.models import Classroom
from gamehall.database import steps
from gamehall.identity.keys import create_account, create_key, find_key
from gamehall.identity.models import Player
from gamehall.night.models import Night
from gamehall.personal_data.deletion import delete_player, finish_deleting_players
from gamehall.refusal import Refused
from gamehall.results.models import Result
from gamehall.web import downloads


def queries_of(client, path):
    client.get(path)
    with CaptureQueriesContext(connection) as queries:
        assert client.get(path).status_code == 200
    return [query["sql"] for query in queries]


@contextmanager
def crash_at(statement, after=0):
    passes = iter(range(after))

    def crash(execute, sql, *arguments):
        if sql.startswith(statement) and next(passes, None) is None:
            raise KeyboardInterrupt
        return execute(sql, *arguments)

    with connection.execute_wrapper(crash), pytest.raises(KeyboardInterrupt):
        yield


def test_a_teachers_lobby_has_as_many_queries_with_more_classes(teacher, class_7b):
    with_one = queries_of(teacher, "/")
    for name in "abc":
        classroom = teacher.user.taught_classes.create(name=name)
        Night.objects.create(title=f"Night of {name}", classroom=classroom)
    assert len(queries_of(teacher, "/")) == len(with_one)
    assert teacher.get("/").text.count("Night of") == 3


def test_a_classs_download_has_as_many_queries_with_more_games(teacher, class_7b):
    path, (ann, otto) = f"/classes/{class_7b.pk}/data.json", class_7b.players().order_by("pk")
    counts = []
    for _ in range(2):
        mate(game_between(ann, otto, rated=True))
        won_game(player=otto)
        counts.append(len(queries_of(teacher, path)))
    assert counts[0] == counts[1]
    anns, ottos = (pupil["games"]["chess_app"] for pupil in teacher.get(path).json()["pupils"])
    assert (len(anns["games"]), anns["games"]) == (2, ottos["games"][::2])


@pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")
def test_a_long_download_is_sent_as_it_is_made(teacher, class_7b, monkeypatch):
    path = f"/classes/{class_7b.pk}/data.json"
    whole = teacher.get(path).json()
    monkeypatch.setattr(downloads, "CHUNK_CHARS", 100)
    chunks = list(teacher.get(path))
    assert (len(chunks), json.loads(b"".join(chunks))) == (3, whole)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL plans by its statistics.")
def test_a_classs_table_reads_only_its_own_results(teacher, class_7b):
    [query] = [q for q in queries_of(teacher, class_7b.get_absolute_url()) if "hall_result" in q]
    [(*_, plan), *_] = connection.cursor().execute(f"EXPLAIN QUERY PLAN {query}").fetchall()
    assert "(player_id=?)" in plan


def test_a_class_is_shut_before_its_data_is_gone(teacher, class_7b, ann, new_class, monkeypatch):
    key = create_key(create_account("annbot", is_bot=True, owner=ann.player), "Laptop")
    Night.objects.create(title="Last night", classroom=class_7b)
    monkeypatch.setattr(deletion, "PATIENCE_S", 0)
    answer = teacher.post(f"/classes/{class_7b.pk}/delete/", follow=True)
    assert "7b is shut." in answer.text
    assert Player.objects.filter(pk=ann.pk).exists()
    assert teacher.get(class_7b.get_absolute_url()).status_code == 404
    assert ann.client.get("/profile/data.json").status_code != 200
    assert Client().post("/card/", {"code": class_7b.cards["Otto"].code}).status_code == 403
    with pytest.raises(Refused):
        find_key(key)
    assert new_class("7b", "Zoe Berg").pupils.count() == 1


@pytest.mark.django_db(transaction=True)
def test_a_classs_deletion_is_finished_after_a_crash(class_7b, new_class):
    other = new_class("8a", "Zoe Berg")
    with crash_at('DELETE FROM "gamehall_player"', after=1):
        deletion.delete_class(class_7b)
    assert class_7b.players().count() == 1
    async_to_sync(deletion.finish_deleting_classes)()
    assert list(Classroom.with_deleted.all()) == [other]
    assert {user.username for user in User.objects.all()} == {"ms.roth", "zoe"}


@pytest.mark.django_db(transaction=True)
def test_a_players_deletion_takes_steps_and_is_finished_after_a_crash(monkeypatch):
    player = create_account("ada")
    for _ in range(3):
        won_game(player=player)
    monkeypatch.setattr(steps, "ROWS_IN_A_STEP", 1)
    monkeypatch.setattr(steps, "COMMIT_AFTER_S", 0)
    with crash_at('DELETE FROM "gamehall_result"', after=1):
        delete_player(player)
    assert (Game.objects.count(), Result.objects.count()) == (0, 2)
    assert not User.objects.get().is_active
    async_to_sync(finish_deleting_players)()
    assert [model.objects.count() for model in (Player, User, Result)] == [0, 0, 0]

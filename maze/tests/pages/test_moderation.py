"""The admin, and what its actions do to the maze's pages."""

import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection
from django.test.utils import CaptureQueriesContext

from gamehall.identity.models import Player
from gamehall.results.models import Result, Standing
from maze.models import Replay, Round
from maze.tests.pages.stored import won_round

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("path", ["/admin/maze/round/", "/admin/maze/win/", "/maze/rounds/"])
def test_no_list_makes_a_query_per_row(admin_client, path):
    def queries_after_more_rounds(count):
        for _ in range(count):
            won_round(player=Player.objects.create(name="Ada"))
        with CaptureQueriesContext(connection) as queries:
            assert "Ada" in admin_client.get(path).text
        return len(queries)

    assert queries_after_more_rounds(1) == queries_after_more_rounds(4)


def test_the_admin_shows_exports_and_moderates_a_round(admin_client):
    round_ = won_round("=Ada")

    def act(action):
        return admin_client.post(
            "/admin/maze/round/", {"action": action, "_selected_action": round_.pk}
        )

    assert "██" * 3 in admin_client.get(f"/admin/maze/round/{round_.pk}/change/").text
    assert '"\'=Ada","public",3' in act("export").text
    act("delete_replays")
    assert (Replay.objects.count(), Round.objects.count()) == (0, 1)
    assert LogEntry.objects.get().change_message == "Replay deleted"


NAME = 'Eve "the \\ rude" 밥'


def names_shown(client, round_):
    """Which of the old and the new name the public can find, on each page that might hold one."""
    link = round_.get_absolute_url()
    log = client.get(link + "replay.json").json()["log"]
    pages = [" ".join(entry[3] for entry in log if entry[0] == "runner")]
    pages.append(client.get("/maze/rounds/?size=3").text)
    Replay.objects.all().delete()
    pages.append(client.get(link).text)
    return [[name for name in ("rude", "Pupil") if name in page] for page in pages]


def test_a_rename_reaches_the_replay_the_records_the_admin_and_its_export(client, admin_client):
    eve = Player.objects.create(name=NAME)
    round_ = won_round(NAME, eve)
    Player.objects.update(name="Pupil")
    assert names_shown(client, round_) == [["Pupil"]] * 3
    for answer in (
        admin_client.get("/admin/maze/round/?q=pupil"),
        admin_client.get(f"/admin/maze/round/{round_.pk}/change/"),
        admin_client.post(
            "/admin/maze/round/", {"action": "export", "_selected_action": round_.pk}
        ),
    ):
        assert "Pupil" in answer.text
        assert "rude" not in answer.text


@pytest.mark.parametrize(
    ("has_ticket", "moderate"),
    [
        pytest.param(True, lambda: Player.objects.update(banned=True), id="ban"),
        pytest.param(True, lambda: Result.objects.update(hidden=True), id="hide"),
        pytest.param(False, lambda: Result.objects.update(hidden=True), id="hide a program's"),
        pytest.param(True, lambda: Result.objects.all().delete(), id="delete"),
        pytest.param(False, lambda: Result.objects.all().delete(), id="delete a program's"),
    ],
)
def test_a_ban_and_a_hidden_or_deleted_win_withhold_the_name(client, has_ticket, moderate):
    round_ = won_round(NAME, Player.objects.create(name=NAME) if has_ticket else None)
    assert "rude" in client.get("/maze/rounds/").text
    moderate()
    assert names_shown(client, round_) == [[]] * 3


def test_lifting_a_ban_brings_the_name_back(client):
    round_ = won_round(NAME, Player.objects.create(name=NAME, banned=True))
    Player.objects.update(banned=False)
    assert names_shown(client, round_) == [["rude"]] * 3


def test_deleting_a_round_takes_its_results_and_their_standings_along(admin_client):
    round_ = won_round("Ada", Player.objects.create(name="Ada"), size=7)
    won_round("Bo", Player.objects.create(name="Bo"), size=7)
    admin_client.post(f"/admin/maze/round/{round_.pk}/delete/", {"post": "yes"})
    assert [result.name for result in Result.objects.all()] == ["Bo"]
    assert {standing.player.name for standing in Standing.objects.all()} == {"Bo"}

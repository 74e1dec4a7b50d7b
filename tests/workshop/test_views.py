"""What the workshop stores, and who may see and change it."""

import pytest

from gamehall.access.gate import set_members_only
from gamehall.workshop.models import Bot, Draft, PassedLesson, Score, Version
from gamehall.workshop.progress_feed import progress_feed
from gamehall.workshop.versions import MAX_VERSIONS
from tests.classes.conftest import ann, class_7b, new_class, new_teacher, teacher  # noqa: F401
from tests.workshop.clients import BOT, command, edit, guest, new_league, order, score

pytestmark = pytest.mark.django_db


@pytest.fixture
def started():
    """A league with Bo's bot in it. Its `client` is the host's."""
    host, bo = guest("Host"), guest("Bo")
    league = new_league(host)
    order(bo, "hand-in", code=league.code)
    command(host, league, "start")
    league.client, league.bo = host, bo
    return league


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_uploaded_file_reads_like_a_clean_one(encoding):
    content = BOT.replace("\n", "\r\n").encode(encoding)
    answer = guest("Bo").post("/workshop/dogs/file", content, content_type="text/plain")
    assert answer.json() == {"source": BOT}


def test_versions_are_limited_and_only_their_owner_deletes_them():
    bo = guest("Bo")
    for number in [0, *range(MAX_VERSIONS)]:
        assert order(bo, "versions", name=f"v{number}").status_code == 200
    assert order(bo, "versions", name="one more").json()["code"] == "tooManyVersions"
    order(guest("Cy"), "versions/delete", id=Version.objects.first().pk)
    assert Version.objects.count() == MAX_VERSIONS


def test_only_the_teacher_sees_who_passed_and_their_code(ann, teacher, new_teacher):  # noqa: F811
    set_members_only(False)
    order(ann.client, "pass", lesson="street")
    table = f"/workshop/classes/{ann.classroom_id}/"
    code = f"{table}{ann.player.pk}/"
    assert teacher.get(table).context["passes"] == [1] + [0] * 23
    assert "&lt;b&gt;größer" in teacher.get(code).text
    for stranger in (ann.client, new_teacher("mr.other"), guest("Bo")):
        assert {stranger.get(url).status_code for url in (table, code)} <= {302, 403, 404}


def test_a_teacher_who_has_never_played_opens_a_league_with_its_form_alone(teacher):  # noqa: F811
    page = teacher.get("/workshop/leagues/")
    assert "Open the league" in page.text
    assert "What is your name?" not in page.text
    assert new_league(teacher, name="Ms Roth").owner.user == page.context["user"]


def test_only_the_host_gets_seeds_and_bots_and_gives_scores(started):
    url = started.get_absolute_url()
    assert 'id="schedule"' in started.client.get(url).text
    assert 'id="schedule"' not in started.bo.get(url).text
    assert "def turn" not in guest("Cy").get(url).text
    refused = [score(started.bo, started), command(started.bo, started, "reopen")]
    assert [each.status_code for each in (*refused, started.bo.get(f"{url}final/"))] == [403] * 3


def test_a_started_league_takes_no_new_bot(started):
    answer = order(started.bo, "hand-in", code=started.code, source="better")
    assert answer.json()["code"] == "leagueStarted"
    assert Bot.objects.get().source == BOT


def test_the_first_score_of_a_trial_stays_and_one_of_an_earlier_round_is_refused(started):
    for points in (40, 90):
        score(started.client, started, {"points": points})
    assert [each.points for each in Score.objects.all()] == [40]
    command(started.client, started, "reopen")
    command(started.client, started, "start", seen_round=2)
    assert score(started.client, started).json()["code"] == "leagueReopened"
    assert not Score.objects.exists()


def test_scores_that_come_together_end_the_league_and_a_failed_trial_counts_nothing(started):
    score(started.client, started, {}, {"trial": 1, "fault": "error"})
    stored = Score.objects.order_by("trial").values_list("points", "fault")
    assert list(stored) == [(40, ""), (0, "error")]
    started.refresh_from_db()
    assert started.ended


@pytest.mark.parametrize(
    "bad",
    [{"trial": 2}, {"trial": -1}, {"points": -1}, {"points": float("nan")}, {"fault": "luck"}],
    ids=str,
)
def test_one_bad_score_stores_none_of_those_that_came_with_it(started, bad):
    answer = score(started.client, started, {}, {"trial": 1} | bad)
    assert (answer.json()["code"], Score.objects.count()) == ("invalidArgument", 0)


def test_a_players_code_is_in_their_download_and_is_deleted_with_them(started):
    edit(started.bo)
    order(started.bo, "versions", name="one")
    order(started.bo, "pass", lesson="street")
    assert started.bo.get("/profile/data.json").text.count("def turn") == 4
    started.bo.post("/profile/delete/")
    assert not any(model.objects.exists() for model in (Draft, Version, PassedLesson, Bot))


def test_the_teachers_table_of_lessons_follows_a_pass(ann):  # noqa: F811
    before = progress_feed.read(ann.classroom_id)
    assert progress_feed.read(ann.classroom_id) == before
    order(ann.client, "pass", lesson="street")
    assert progress_feed.read(ann.classroom_id) != before

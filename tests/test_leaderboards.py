from datetime import date, timedelta

import pytest
from django.db import connection
from django.utils import timezone

from gamehall.models import Player, Result, Standing
from gamehall.results.boards import Board, Measure, periods_of
from gamehall.results.ranking import Ranking
from gamehall.results.recording import record, restate

TALLY = Board("tally", "Most presses", ["run"])


def player(name):
    return Player.objects.create(name=name)


def read(client, **query):
    [table] = client.get("/leaderboards/", {"board": "tally", **query}).context["tables"]
    return table


def lines(table):
    return [(place.rank, place.player.name, place.value) for place in table.places]


def test_two_annas_stay_two_each_with_her_best_and_ties_share_a_rank(client, score):
    anna, other_anna = player("Anna"), player("Anna")
    for who, points in [(anna, 5), (anna, 9), (anna, 7), (other_anna, 9), (player("Bo"), 3)]:
        score(who, points)
    assert lines(read(client)) == [(1, "Anna", "9"), (1, "Anna", "9"), (3, "Bo", "3")]


def test_a_result_is_stored_and_counted_once(score):
    anna = player("Anna")
    for points in (4, 8):
        record("same", game="tally", category="run", name="Anna", player_id=anna.pk, score=points)
    assert Result.objects.count() == 1
    assert set(Standing.objects.values_list("merit", flat=True)) == {4}


def test_the_result_of_a_player_who_is_gone_is_kept_by_name(score):
    assert record("late", game="tally", category="run", name="Gone", player_id=999).player is None


def test_an_old_result_counts_only_for_all_time(client, score):
    anna = player("Anna")
    old = score(anna, 50)
    Result.objects.filter(pk=old.pk).update(created=timezone.now() - timedelta(days=8))
    restate([anna.pk])
    score(anna, 2)
    values = [read(client, period=period).places[0].value for period in ("today", "week", "all")]
    assert values == ["2", "2", "50"]


def test_a_week_runs_from_monday_and_across_new_year():
    weeks = [periods_of(date(2026, 12, 27) + timedelta(days))["week"] for days in (0, 1, 7, 8)]
    assert weeks == ["w2026-52", "w2026-53", "w2026-53", "w2027-01"]


@pytest.mark.parametrize(
    ("measure", "shown"),
    [(Measure.BEST_SCORE, "3"), (Measure.TOTAL_SCORE, "5"), (Measure.FASTEST, "8.25 s")],
)
def test_each_measure_combines_results_its_own_way(measure, shown):
    board = Board("any", "Any", [], measure)
    assert board.show(board.combine(board.merit(2, 8250), board.merit(3, 9000))) == shown


def test_your_own_rank_shows_below_the_page_and_a_tie_spans_pages(client, guest, score):
    score(guest, 1)
    for index in range(52):
        score(player(f"p{index}"), max(10, 58 - index))
    first = read(client)
    assert (len(first.places), first.has_more, first.own_place.rank) == (50, True, 53)
    assert [place.rank for place in read(client, page=2).places] == [49, 49, 53]


def test_names_stay_text_and_accounts_are_marked(client, score, admin_user):
    score(player("<b>guest</b>"), 1)
    score(Player.objects.create(name="member", user=admin_user), 2)
    page = client.get("/leaderboards/").text
    assert "&lt;b&gt;guest&lt;/b&gt;" in page
    assert page.count("has an account") == 1


@pytest.mark.parametrize("query", ["board=none", "period=year", "page=0", "board=%00"])
def test_a_board_that_does_not_exist_is_not_found(client, db, query):
    assert client.get(f"/leaderboards/?{query}").status_code == 404


def test_a_page_walks_the_index_and_sorts_nothing(score):
    if connection.vendor == "postgresql":
        # It would rather scan and sort a table this small.
        connection.cursor().execute("SET LOCAL enable_sort = off")
    plan = Ranking(TALLY, "all").best_first.select_related("player")[:51].explain()
    assert "ranking" in plan
    assert "TEMP B-TREE" not in plan
    assert "Sort" not in plan

from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from chess_app.engine.shared import engines
from chess_app.models import Game
from chess_app.night.seats import take_seat
from chess_app.night.stage import ChessStage
from chess_app.tests.driving import BEFORE_SCHOLARS_MATE
from chess_app.tests.rows import new_game, play, resign
from gamehall.database import in_database
from gamehall.identity.models import Player
from gamehall.night.stages import StageRun
from gamehall.results.models import Result

pytestmark = pytest.mark.django_db(transaction=True)

BEST_FIRST = [
    f"{BEFORE_SCHOLARS_MATE} h5f7",
    f"a2a3 a7a6 {BEFORE_SCHOLARS_MATE} h5f7",
    "e2e4 e7e5 g1f3 d8h4",  # Even in material, but Black's queen hangs.
    "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8",
    "e2e4 e7e5 d1h5 b8c6 h5e5",  # A pawn up, but White's queen hangs.
    "f2f3 e7e5 g2g4 d8h4",
]


def a_run(*players):
    lineup = tuple(player.pk for player in players)
    ends_at = timezone.now() + timedelta(minutes=5)
    return StageRun("KEY", {"level": 2, "minutes": 5}, lineup, len(lineup), ends_at)


def a_stage_in_play():
    players = [Player.objects.create(name="Ada") for _ in range(len(BEST_FIRST) + 1)]
    run = a_run(*players)
    for player, moves in zip(players, [*BEST_FIRST, ""], strict=True):
        take_seat(run, player)
        play(Game.objects.get(white=player), moves)
    return run


async def test_ranking_is_by_result_then_by_moves_or_evaluation():
    run, stage = await in_database(a_stage_in_play), ChessStage()
    try:
        marks = await stage.result(run)
    finally:
        await engines().close()
    *movers, idler = run.lineup
    merits = [marks[player].merit for player in movers]
    assert merits == sorted(set(merits), reverse=True)
    assert marks[movers[0]].label.english == "won in 4 moves"
    assert idler not in marks


async def test_a_stage_is_finished_once_every_game_is_and_closing_stops_the_rest():
    run, stage = await in_database(a_stage_in_play), ChessStage()
    assert not (await stage.progress(run)).finished
    assert (await stage.progress(replace(run, lineup=run.lineup[:2]))).finished
    await stage.close(run)
    assert await in_database(Game.objects.filter(reason="stopped").count) == 3
    have_played = await in_database(lambda: {*Result.objects.values_list("player", flat=True)})
    assert have_played == set(run.lineup[:-1])


def test_a_player_of_the_lineup_gets_one_game_and_others_none():
    earlier, outsider = new_game(), Player.objects.create(name="Bo")
    run = a_run(earlier.player)
    for player in (earlier.player, earlier.player, outsider):
        take_seat(run, player)
    assert list(Game.objects.order_by("pk").values_list("stage", "reason")) == [
        ("", "abandoned"),
        ("KEY", ""),
    ]


async def test_a_stage_waits_for_nobody_who_is_removed_banned_or_deleted():
    run, stage = await in_database(a_stage_in_play), ChessStage()
    removed, banned, deleted = (run.lineup[index] for index in (2, 4, 6))
    await in_database(Player.objects.filter(pk=banned).update, banned=True)
    await in_database(Player.objects.filter(pk=deleted).delete)
    assert not (await stage.progress(run)).finished
    progress = await stage.progress(replace(run, removed=frozenset([removed])))
    assert progress.finished
    assert not {removed, banned, deleted} & progress.marks.keys()


async def test_resigning_without_a_move_is_taking_no_part():
    def resign_at_once():
        player = Player.objects.create(name="Ada")
        take_seat(run := a_run(player), player)
        resign(Game.objects.get())
        return run

    progress = await ChessStage().progress(await in_database(resign_at_once))
    assert (progress.marks, progress.finished) == ({}, True)

"""Stores results, and keeps the standings in step with them."""

from collections.abc import Iterable, Iterator
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from gamehall.database.steps import deleting, run_steps
from gamehall.games import installed_games
from gamehall.identity.locking import lock_players
from gamehall.identity.models import Player
from gamehall.results.boards import Board, periods_of
from gamehall.results.models import Result, Standing
from gamehall.text import Phrase, to_columns


@transaction.atomic
def record(
    uid: str,
    *,
    game: str,
    name: str,
    player_id: int | None = None,
    category: str = "",
    score: int = 0,
    duration_ms: int = 0,
    summary: str | Phrase = "",
    link: str = "",
) -> Result:
    """Store a result, unless one with this `uid` is stored. See `Result` for the fields.

    If the player has been deleted meanwhile, nothing is stored, and the result has no `pk`.
    """
    player = lock_players([player_id]).get(player_id) if player_id else None
    english, phrase = to_columns(summary)
    fields = {
        "game": game,
        "category": category,
        "player": player,
        "name": player.name if player and player.name_locked else name,
        "score": score,
        "duration_ms": duration_ms,
        "summary": english[:200],
        "summary_phrase": phrase,
        "link": link,
    }
    if player_id and player is None:
        return Result(uid=uid, **fields)
    result, is_new = Result.objects.get_or_create(uid=uid, defaults=fields)
    if is_new and player is not None and _is_ranked(player):
        for board, period, merit in _merits(result):
            standing, is_first = Standing.objects.get_or_create(
                board=board.key, period=period, player=player, defaults={"merit": merit}
            )
            if not is_first:
                standing.merit = board.combine(standing.merit, merit)
                standing.save(update_fields=["merit"])
    return result


def delete_results(results: QuerySet[Result]) -> None:
    """Also takes them off the boards, which `results.delete()` would not."""
    owners = results.order_by("player").values_list("player", flat=True).distinct()
    for player_id in list(owners):
        run_steps(_deleting_of(player_id, results.filter(player=player_id)))


def restate(player_ids: Iterable[int | None]) -> None:
    """Work out some players' standings afresh, after a result was hidden, deleted or banned."""
    run_steps(map(_restate, sorted(set(filter(None, player_ids)))))


def _deleting_of(player_id: int | None, results: QuerySet[Result]) -> Iterator[None]:
    lock_players([player_id])
    for _ in deleting(results):
        restate([player_id])
        yield
        lock_players([player_id])


def _restate(player_id: int) -> None:
    player = lock_players([player_id]).get(player_id)
    Standing.objects.filter(player=player_id).delete()
    if player is None or not _is_ranked(player):
        return
    best: dict[tuple[str, str], int] = {}
    current = current_periods()
    for result in Result.objects.filter(player=player, hidden=False).iterator():
        for board, period, merit in _merits(result):
            if period in current:
                place = board.key, period
                best[place] = board.combine(best[place], merit) if place in best else merit
    Standing.objects.bulk_create(
        Standing(board=board, period=period, player=player, merit=merit)
        for (board, period), merit in best.items()
    )


def current_periods() -> set[str]:
    """Those that a board can show. Tomorrow's too, since midnight may be about to pass."""
    today = timezone.localdate()
    return {each for day in (today, today + timedelta(1)) for each in periods_of(day).values()}


def _is_ranked(player: Player) -> bool:
    """The leaderboards are for people."""
    return not (player.banned or player.is_bot)


def _merits(result: Result) -> Iterator[tuple[Board, str, int]]:
    boards = (
        board for game in installed_games() if game.label == result.game for board in game.boards()
    )
    for board in boards:
        if board.counts(result.category, result.score):
            for period in periods_of(timezone.localdate(result.created)).values():
                yield board, period, board.merit(result.score, result.duration_ms)

"""Puts finished rounds in the database, and takes out what has grown old."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.utils import timezone

from gamehall.env import env
from gamehall.identity.models import Player
from gamehall.results.models import Result
from gamehall.results.recording import record
from maze.boards import win_category
from maze.models import Heat, PrivateRoom, Replay, Round
from maze.rules.events import Finished, Tally

KEEP_REPLAYS_DAYS = env.int("MAZE_KEEP_REPLAYS_DAYS", default=30)
MAX_REPLAYS = env.int("MAZE_MAX_REPLAYS", default=5000)
KEEP_ROOMS_DAYS = env.int("MAZE_KEEP_ROOMS_DAYS", default=30)
FORGOTTEN = "A former player"


def prepare_round(finish: Finished, venue: str) -> tuple[Round, Callable[[], None]]:
    """The unsaved round, and a job that stores it with its replay and its people's results."""
    winner, replay = finish.winner, finish.replay
    round_ = Round(
        venue=venue,
        size=finish.maze.size,
        maze=finish.maze.rows,
        winner=winner.name if winner else "",
        won_by_bot=bool(winner and winner.is_bot),
        duration_ms=finish.duration_ms,
        runners=len(finish.tallies),
        kills=finish.kills,
    )
    winning_player_id = winner.player_id if winner else None
    # A player who left and came back has several tallies, of which the best counts.
    best_tallies = {
        tally.member.player_id: tally
        for tally in sorted(finish.tallies, key=lambda tally: -tally.nearest_steps)
        if not tally.member.is_bot and (tally.member.player_id or tally.member is winner)
    }
    results = [_result_of(t, round_, won=t.member is winner) for t in best_tallies.values()]

    def store() -> None:
        round_.winning_player = Player.objects.filter(pk=winning_player_id or 0).first()
        round_.save()
        Replay(round_id=round_.id, gzipped=replay).save()
        for result in results:
            record(**result)

    return round_, store


def _result_of(tally: Tally, round_: Round, *, won: bool) -> dict[str, Any]:
    if won:
        outcome = f"Won in {round_.seconds:.1f} s"
    else:
        outcome = f"Cells short of the exit: {tally.nearest_steps}"
    return {
        "uid": f"maze:{round_.id}:{tally.member.id}",
        "game": "maze",
        "name": tally.member.name,
        "player_id": tally.member.player_id,
        "category": win_category(round_.size) if won else "",
        "score": int(won),
        "duration_ms": round_.duration_ms,
        "summary": f"{outcome} · size {round_.size} · kills: {tally.kills}",
        "link": round_.get_absolute_url(),
    }


def prune() -> None:
    """Rounds and results are kept."""
    now = timezone.now()
    replays = Replay.objects.all()
    replays.filter(round__finished__lt=now - timedelta(days=KEEP_REPLAYS_DAYS)).delete()
    newest_first = replays.order_by("-round__finished").values_list("round__finished", flat=True)
    for newest_to_go in newest_first[MAX_REPLAYS : MAX_REPLAYS + 1]:
        replays.filter(round__finished__lte=newest_to_go).delete()
    PrivateRoom.objects.filter(last_opened__lt=now - timedelta(days=KEEP_ROOMS_DAYS)).delete()
    Heat.objects.filter(created__lt=now - timedelta(days=1)).delete()


def forget(player: Player) -> None:
    """A replay holds the names of all who ran, so it goes with any of them."""
    uids = Result.objects.filter(game="maze", player=player).values_list("uid", flat=True)
    Replay.objects.filter(round_id__in=[uid.split(":")[1] for uid in uids]).delete()
    Round.objects.filter(winning_player=player).update(winner=FORGOTTEN)

"""How the hall is doing, for the admin's front page and `/metrics`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gamehall.database import in_database
from gamehall.games import GameConfig, games
from gamehall.live import rooms, writer
from gamehall.operations.backups.daily import daily_backup
from gamehall.operations.backups.replacing import replacement
from gamehall.sockets.limiter import socket_limiter


@dataclass(frozen=True)
class GameStatus:
    game: GameConfig
    playing: int
    gauges: Mapping[str, float]
    problems: Sequence[str]


@dataclass(frozen=True)
class Status:
    """`playing` counts the whole hall. All other figures are this process's."""

    games: list[GameStatus]
    gauges: dict[str, float]
    problems: Sequence[str]
    """The hall's own, beside each game's."""


async def read_status() -> Status:
    return Status(
        [
            GameStatus(game, await game.playing(), game.gauges(), await in_database(game.problems))
            for game in games()
        ],
        {
            "tick_lag_ms": rooms.scheduler.lag_ms,
            "open_rooms": rooms.scheduler.room_count,
            "open_sockets": len(socket_limiter),
            "waiting_writes": writer.backlog,
        },
        await in_database(lambda: replacement.problems() + daily_backup.problems()),
    )

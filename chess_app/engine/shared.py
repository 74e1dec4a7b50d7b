"""This process's engines, as the settings ask for them."""

from functools import cache

from django.conf import settings

from chess_app.engine.binary import HOW_TO_INSTALL, find_stockfish
from chess_app.engine.pool import EnginePool
from gamehall.refusal import Unavailable


@cache
def engines() -> EnginePool:
    return EnginePool(settings.CHESS_ENGINES, settings.CHESS_DEADLINE_S, settings.STOCKFISH)


def has_stockfish() -> bool:
    return find_stockfish(settings.STOCKFISH) is not None


def require_stockfish() -> None:
    if not has_stockfish():
        raise Unavailable(HOW_TO_INSTALL)

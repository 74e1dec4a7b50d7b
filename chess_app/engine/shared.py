"""This process's engines."""

import os

from django.core.exceptions import ImproperlyConfigured

from chess_app.engine.pool import EnginePool
from gamehall.env import env

SIZE = env.int("CHESS_ENGINES", default=min(4, os.cpu_count() or 1))
DEADLINE_S = env.float("CHESS_DEADLINE_S", default=10.0)
if SIZE < 1 or DEADLINE_S <= 0:
    raise ImproperlyConfigured("GAMEHALL_CHESS_ENGINES and _DEADLINE_S must be more than 0.")

engines = EnginePool(SIZE, DEADLINE_S)

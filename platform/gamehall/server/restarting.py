"""Starts this program afresh, for what a running process cannot take up: a restored hall."""

import logging
import os
import signal
import subprocess
import sys
from typing import NoReturn

from gamehall.env import env
from gamehall.server.signals import STOP_SIGNALS
from gamehall.server.storage import storage

_PORT = "RESTARTED_ON_PORT"


def port_before_restart() -> int | None:
    """Browsers are waiting on it, whatever `--port` says."""
    port: int | None = env.int(_PORT, default=None)
    return port


def restart(port: int) -> NoReturn:
    """The hall must have stopped."""
    os.environ[f"GAMEHALL_{_PORT}"] = str(port)
    command = [sys.executable, *sys.orig_argv[1:]]
    storage.unlock()
    logging.shutdown()
    sys.stdout.flush()
    # A stop leaves these signals ignored, which the next program would inherit.
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN if sys.platform == "win32" else signal.SIG_DFL)
    if sys.platform == "win32":
        # Windows has no exec: the window's program would end, and the window close.
        sys.exit(subprocess.call(command))
    os.execv(sys.executable, command)

"""Settings for a server that kills itself at step `KILL_AT` of a restore.

A step is any use of a file in the folder `restore` that renames, deletes or opens a database.
"""

import os
import signal
import sys
from itertools import count

from gamehall.settings import *  # noqa: F403

_EVENTS = {"os.mkdir", "os.rename", "shutil.rmtree", "sqlite3.connect"}
_steps = count(1)


def _kill_in_time(event, arguments):
    is_step = event in _EVENTS and "/restore" in str(arguments[0])
    if is_step and next(_steps) == int(os.environ["KILL_AT"]):
        os.kill(os.getpid(), signal.SIGKILL)


sys.addaudithook(_kill_in_time)

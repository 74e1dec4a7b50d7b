import time

import psutil

PATIENCE_S = 180
"""For whatever must happen in the end. It only catches hangs."""


def wait_until(condition, timeout_s=PATIENCE_S, every_s=0.05):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {timeout_s} s"
        time.sleep(every_s)
    return value


def is_gone(process):
    """An orphan that has ended stays a zombie where nothing reaps it, as in a container."""
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True

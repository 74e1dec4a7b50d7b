"""The signals that stop a hall."""

import asyncio
import signal
import sys
from collections.abc import Callable

if sys.platform == "win32":
    from gamehall.server.forced_end import on_forced_end

    STOP_SIGNALS = [signal.SIGINT, signal.SIGBREAK]
else:
    STOP_SIGNALS = [signal.SIGINT, signal.SIGTERM]
    # A terminal that closes sends SIGHUP. `nohup` starts a program with that signal ignored.
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        STOP_SIGNALS.append(signal.SIGHUP)


def on_stop_signal(stop: Callable[[], object]) -> None:
    """Call `stop` on the event loop at the first signal. No later one cuts the shutdown short.

    On Windows, closing the console, logging off and shutting down count as signals.
    """
    loop = asyncio.get_running_loop()

    def handle(*_: object) -> None:
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        loop.call_soon_threadsafe(stop)

    for number in STOP_SIGNALS:
        signal.signal(number, handle)
    if sys.platform == "win32":
        # Windows asks the newest handler first, and that of `signal` would let the process end.
        on_forced_end(lambda: loop.is_closed() or loop.call_soon_threadsafe(stop))

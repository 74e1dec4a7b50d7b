"""The event loop of both servers: libuv's, through uvloop or its port to Windows.

Of Python's own loops on Windows, one cannot run Twisted and the other cannot start Stockfish.
"""

import sys

if sys.platform == "win32":
    from winloop import new_event_loop, run
else:
    from uvloop import new_event_loop, run

__all__ = ["new_event_loop", "run"]

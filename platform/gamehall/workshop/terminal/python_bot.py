"""The program that runs a bot's file for one trial.

It writes an empty line when it is ready. Then it reads `[source, seed]`, and a state for each reply
that it writes, a line each. Told to end, it writes its stack first, whatever it is stuck in.
"""

import faulthandler
import os
import signal
import sys

import msgspec

from gamehall.workshop.trials.seat import Seat

MAX_MEMORY_BYTES = 2 * 256 * 1024 * 1024
"""Twice a browser's, since most objects are twice as large with 64 bits as with 32."""


def main() -> None:
    # The bot gets other streams, so that no `print` or `input` of its own spoils these two.
    states, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    terminal = sys.stderr
    if sys.platform != "win32":
        faulthandler.register(signal.SIGTERM, replies, all_threads=False, chain=True)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    replies.write(b"\n")
    seat = Seat(*msgspec.json.decode(states.readline()))
    for state in states:
        reply = seat.reply(state)
        print(reply.printed, end="", file=terminal, flush=True)
        reply.printed = ""
        replies.write(msgspec.json.encode(reply) + b"\n")


if __name__ == "__main__":
    main()

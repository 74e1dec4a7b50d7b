"""The program that runs a bot's file for one trial.

It reads `[source, seed, turn limit]`, and then a state for each reply that it writes, a line each.
After a turn that takes too long it writes its stack instead, whatever it is stuck in, and ends.
"""

import faulthandler
import os
import sys
from time import monotonic

import msgspec

from gamehall.workshop.trials.bot import Bot


def main() -> None:
    # The bot gets other streams, so that no `print` or `input` of its own spoils these two.
    states, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    source, seed, limit_s = msgspec.json.decode(states.readline())
    bot = Bot(source, seed)
    # Setting the alarm starts a thread, which takes longer than most turns.
    slack_s, set_again_at = limit_s / 10, monotonic()
    for state in states:
        if monotonic() >= set_again_at:
            faulthandler.dump_traceback_later(limit_s + slack_s, file=replies, exit=True)
            set_again_at = monotonic() + slack_s
        reply = bot.reply(state)
        sys.stderr.flush()
        replies.write(msgspec.json.encode(reply) + b"\n")


if __name__ == "__main__":
    main()

"""Pairs a round by FIDE's Dutch system, with gacrux.

It runs in a child process. In a thread its Python would keep the interpreter from the event loop,
and could not be given a deadline.
"""

import subprocess
import sys
from collections.abc import Collection, Sequence
from threading import BoundedSemaphore

from chess_app.tournaments.rules.crosstable import Crosstable, Pair
from chess_app.tournaments.rules.trf import write_pairing_request
from gamehall.refusal import Refused, Unavailable

PROGRAM = "gacrux.pairingchecker"
ARGUMENTS = ("--pairing", "--method", "dutch", "--top-color", "w", "--delimiter", "B")
DEADLINE_S = 60
WAIT_S = 10
_processes = BoundedSemaphore(2)


def pair_round(table: Crosstable, rounds: int, absent: Collection[int]) -> list[Pair]:
    """The boards in order, with the bye last. Empty if no legal pairing exists."""
    # By itself gacrux would not count a round in which every game was forfeited.
    number = 1 + max(map(len, table.values()))
    arguments = (*ARGUMENTS, "--current-round", str(number))
    count, *lines = run_gacrux(arguments, write_pairing_request(table, rounds, absent)).splitlines()
    numbers = [map(int, line.split()) for line in lines[: int(count)]]
    return [Pair(white, black or None) for white, black in numbers]


def run_gacrux(arguments: Sequence[str], trf: str) -> str:
    """Answers with the number of boards, and a line for each."""
    if not _processes.acquire(timeout=WAIT_S):
        raise Unavailable
    # -P keeps the working directory, which may be anyone's, off the import path.
    command = [sys.executable, "-P", "-m", PROGRAM, *arguments]
    try:
        done = subprocess.run(command, input=trf.encode(), capture_output=True, timeout=DEADLINE_S)
    except subprocess.TimeoutExpired:
        raise Refused("pairingFailed", "Pairing took too long. Try again.") from None
    finally:
        _processes.release()
    answer = done.stdout.decode()
    if not answer[:1].isdigit():
        raise RuntimeError(f"gacrux failed: {answer} {done.stderr.decode(errors='replace')}")
    return answer

"""Crosstables: drawn as text, or played out from a seed."""

import contextlib
import io
import sys
from random import Random
from unittest.mock import patch

import pytest
from gacrux.pairingchecker import pairingchecker
from gacrux.tiebreakchecker import tiebreakchecker

from chess_app.tournaments.rules import round_robin
from chess_app.tournaments.rules.crosstable import Cell, Outcome, Result, cells_of_round
from chess_app.tournaments.running import swiss

PLAYED = [Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS]
FORFEITED = [Result.WHITE_BY_FORFEIT, Result.BLACK_BY_FORFEIT, Result.DOUBLE_FORFEIT]


def drawn(text):
    """A line for each player, with cells such as `2w1`, `3b=` or `-H`."""
    return {
        number: [Cell(Outcome(c[-1]), int(c[:-2] or 0) or None, c[-2]) for c in line.split()]
        for number, line in enumerate(text.strip().splitlines(), start=1)
    }


def _run(program, arguments, trf):
    """One of gacrux's commands, without the half second that a process takes to start."""
    stdin = io.TextIOWrapper(io.BytesIO(trf.encode()))
    with (
        patch.object(sys, "argv", ["gacrux", *arguments]),
        patch.object(sys, "stdin", stdin),
        contextlib.redirect_stdout(io.StringIO()) as answer,
    ):
        program().common_main()
    return answer.getvalue()


def gacrux_in_process(arguments, trf):
    return _run(pairingchecker, arguments, trf)


def py4swiss_reads(trf, folder):
    """Its parser checks the columns, the points, and that both sides of each game agree."""
    parser = pytest.importorskip("py4swiss.trf", reason="It has no build for this machine.")
    file = folder / "tournament.trf"
    file.write_bytes(trf.encode())
    return parser.TrfParser.parse(file, strict=True)


def gacrux_standings(trf, tie_breaks, *, is_round_robin=False):
    """By pairing number: the place, the points and the tie-breaks before direct encounter."""
    system = "--pre-determined" if is_round_robin else "--swiss"
    arguments = [system, "--delimiter", "B", "--tiebreak", "PTS", *tie_breaks, "DE"]
    rows = [line.split() for line in _run(tiebreakchecker, arguments, trf).splitlines()[1:]]
    return {int(row[0]): (int(row[1]), *map(float, row[2:-1])) for row in rows}


def play_swiss(players, rounds, seed, *, messy):
    """Yields the table, who is away and the pairs of each round, which is then played in place.

    In a messy one players come late, leave, ask for byes and forfeit.
    """
    rng = Random(seed)
    table = {number: [] for number in range(1, players + 1)}
    stays = {number: range(rounds) for number in table}
    if messy:
        stays |= {
            n: range(rng.randrange(2), rounds - rng.randrange(3)) for n in range(5, players, 4)
        }
    for index in range(rounds):
        away = {n: Outcome.ABSENT for n in table if index not in stays[n]}
        away |= {n: Outcome.REQUESTED_BYE for n in table if messy and rng.random() < 0.05}
        if not (pairs := swiss.pair_round(table, rounds, away)):
            return
        yield table, set(away), pairs
        _play(table, pairs, away, rng, messy)


def play_round_robin(players, seed):
    rng, table = Random(seed), {number: [] for number in range(1, players + 1)}
    for number in range(1, round_robin.rounds_for(players) + 1):
        _play(table, round_robin.pair_round(players, number), {}, rng, messy=True)
    return table


def _play(table, pairs, away, rng, messy):
    results = PLAYED * 8 + (FORFEITED if messy else [])
    cells = cells_of_round((pair, rng.choice(results)) for pair in pairs)
    for number, row in table.items():
        row.append(cells.get(number) or Cell(away.get(number, Outcome.ABSENT)))

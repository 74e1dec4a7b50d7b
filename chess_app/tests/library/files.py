"""Puzzle files in lichess's format, of made-up rows."""

from itertools import cycle

import chess

HEADER = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags"
BEFORE_BACK_RANK = "6k1/p4ppp/8/8/8/8/5PPP/3R2K1 b - - 0 30"
BEFORE_FORK = "2r3k1/8/8/3N4/8/8/P7/6K1 b - - 0 30"


def row(name, fen=BEFORE_BACK_RANK, moves="a7a6 d1d8", rating=600, themes="mate mateIn1 oneMove"):
    return f"{name},{fen},{moves},{rating},80,95,1234,{themes},https://lichess.org/abcd1234#59,"


def fork(name, rating=1200):
    return row(name, BEFORE_FORK, "g8h7 d5f6 h7h6 f6g4", rating, "endgame fork short")


def file_of(*rows):
    return "".join(f"{line}\n" for line in (HEADER, *rows))


def many_rows(count, first=0):
    """Each has its own id and its own move number, and so its own FEN."""
    board = chess.Board(BEFORE_BACK_RANK)
    for number, clock in zip(range(first, first + count), cycle(range(1, 9999)), strict=False):
        board.fullmove_number = clock
        yield row(f"{number:05}", board.fen())

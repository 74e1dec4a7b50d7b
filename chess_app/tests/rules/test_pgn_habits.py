"""PGN as people, arbiters and programs write it."""

import io

import chess
import chess.pgn
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chess_app.rules.pgn.reader import MAX_BYTES, split_games
from chess_app.rules.pgn.writer import write_pgn
from chess_app.rules.positions import replay, write_moves
from gamehall.identity.names import parse_name
from gamehall.refusal import Refused

READY = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7"
"""Both sides can castle next."""


def read(text):
    """Each game's tags, and its moves in SAN or else what is wrong with it."""

    def moves(game):
        try:
            board = game.board()
        except Refused as refusal:
            return refusal.message
        return board.root().variation_san(board.move_stack)

    games = split_games(text)
    for game in games:
        [again] = split_games(game.source)
        assert (again.tags, again.words) == (game.tags, game.words)
    return [(game.tags, moves(game)) for game in games]


def only_moves(text):
    [(_, moves)] = read(text)
    return moves


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        (f'[Result "0-0"] {READY} 0-0', READY),
        (f"{READY} 0-0", READY),
        (f"{READY} 0 - 0 {{both absent}}", READY),
        (f'[Result "0-0"] {READY} 4. d3 0-0', f"{READY} 4. d3"),
        (f'[Result "0-0"] {READY} 4. 0-0 0-0', f"{READY} 4. O-O"),
        (f"{READY} 4. O-O 0-0", f"{READY} 4. O-O"),
        ("1. e4 0-0", "1. e4"),
        (f'[Result "0-0"] {READY} 4. 0-0', f"{READY} 4. O-O"),
        (f"{READY} 4. 0-0 0-0", f"{READY} 4. O-O O-O"),
        (f"{READY} 4. 0-0 0-0 1-0", f"{READY} 4. O-O O-O"),
        (f"{READY} 4. o-o OO", f"{READY} 4. O-O O-O"),
        ("1. 0-0", "1. 0-0 is not legal."),
    ],
)
def test_a_double_forfeit_is_told_from_castling(text, moves):
    assert only_moves(text) == moves


RESULTS = {
    "1-0": ["1:0", "1 - 0", "1–0", "1-O", "+:-", "1-0 ff", "1F-0F", "1-0 (time)", "1-0 White won"],
    "0-1": ["0:1", "-:+", "0-1 forfeit", "White resigns 0-1"],
    "1/2-1/2": ["½-½", "½:½", "1/2", "0.5-0.5", "0,5:0,5", "1/2 - 1/2", "=-="],
    "*": ["0:0", "-:-", "½-0", "0-1/2", "0F-0F", "+/-", "+--", "--+", "Black resigns", "draw"],
}


@pytest.mark.parametrize(("result", "text"), [(r, text) for r in RESULTS for text in RESULTS[r]])
def test_results_that_arbiters_write(result, text):
    [game] = split_games(f"{READY} {text}\n")
    assert (len(game.board().move_stack), game.result) == (6, result)


@pytest.mark.parametrize(
    "mark",
    "e.p. ep e.p.+ (ep) ± ∓ ⩲ ∞ +- -+ +/- =/+ = !! ‼ ⁉ !?N N □ ⊕ † ++ ch , $1 ~ → [#]".split(),  # noqa: SIM905
)
@pytest.mark.parametrize("gap", ["", " "])
def test_marks_on_moves_are_passed_over(mark, gap):
    moves = "1. e4 a6 2. e5 f5 3. exf6{} Nxf6"
    assert only_moves(moves.format(gap + mark)) == moves.format("")


@pytest.mark.parametrize(
    "move", ["bxa8=N", "bxa8N", "b:a8(N)", "ba8/N", "b7×a8=♘", "Pbxa8=n", "b7a8n"]
)
def test_captures_and_promotions_in_their_spellings(move):
    assert only_moves(f'[FEN "r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1"] 1. {move}') == "1. bxa8=N"


@pytest.mark.parametrize("move", ["Sf3", "?f3", "¤f3", "\ufffdf3", "N f3", "Кf3", "f33", "f3x"])
def test_no_pawn_move_is_made_of_a_word_that_is_not_understood(move):
    assert only_moves(f"1. e4 e5 2. {move} Nc6").endswith("is not a move in English notation.")


@pytest.mark.parametrize(
    ("tag", "name"),
    [
        ('[White "Di \\"]', "Di \\"),
        ('[White "Di "Rook" Ng"]', 'Di "Rook" Ng'),
        ('[White "Di [GM]"]', "Di [GM]"),
        ('[ white  " Di " ]', "Di"),
        ('[White: "Di"];', "Di"),
        ('[White "Di"', "Di"),
        ("[White Di]", "Di"),
        ("[White 'Di']", "Di"),
        ("[White “Di”]", "Di"),
        ('[White "Di\nNg"]', "Di Ng"),
        ('[White "Di"]\n[White "Di"]', "Di"),
        ('[Time-Control "5"]\n[Round]\n[White "D\u200bi"]', "Di"),
        ('[White "Di ✓"]', None),
    ],
)
def test_untidy_tags(tag, name):
    [(tags, moves)] = read(f'[Event "Cup"]\n{tag}\n[Black "Ed"]\n\n1. e4 e5 *')
    assert (tags["Event"], tags.get("White"), tags["Black"]) == ("Cup", name, "Ed")
    assert moves == "1. e4 e5"


@pytest.mark.parametrize(
    ("fields", "repaired"),
    [
        ("w KQkq - 0 1", "w K - 0 1"),
        ("w qkK e6 0 0", "w K - 0 1"),
        ("W K 3 9", "w K - 3 9"),
        ("w - - - -", "w - - 0 1"),
        ("w K - bm Rh8+;", "w K - 0 1"),
        ("", "w - - 0 1"),
    ],
)
def test_a_slightly_wrong_fen_has_one_reading(fields, repaired):
    [game] = split_games(f'[FEN "4k3/8/8/8/8/8/8/4K2R {fields}"] 1. Rh2')
    assert game.board().root().fen() == f"4k3/8/8/8/8/8/8/4K2R {repaired}"


@pytest.mark.parametrize(
    "before",
    [
        '[White "Di"]\n[Result "0-1"]\n\n',
        '[Event "Next"]\n[White "Di"]\n\n{No show}\n\n',
        '[Event "Next"]\n[White "Di"]\n',
        '[White "Di"]\n\n[Black "Ed"]\n\n',
        '[FEN "4k3/8/8/8/8/8/8/4K2R w - - 0 1"]\n\n',
        '[White "Di"]\n\n1-0\n',
        '[White "Di"]\n[Result "0-0"]\n\n0-0\n\n',
        "Club evening (3 games), round 2.\n\n",
    ],
)
def test_what_has_no_moves_hands_nothing_to_the_next_game(before):
    assert read(f'{before}[Event "Next"]\n\n1. d4 d5 1-0') == [({"Event": "Next"}, "1. d4 d5")]


def test_a_blank_line_among_a_games_tags_loses_none():
    [(tags, _)] = read('[Event "Cup"]\n\n[White "Di"]\n[Black "Ed"]\n\n[ECO "B00"]\n\n1. e4')
    assert list(tags) == ["Event", "White", "Black", "ECO"]


def test_games_without_tags_or_results_are_told_apart_by_their_numbers():
    games = read("My games\n1. e4 1... e5\n1. d4\n\n1. c4 1. ... c5")
    assert [moves for _, moves in games] == ["1. e4 e5", "1. d4", "1. c4 c5"]


@pytest.mark.parametrize(
    "broken",
    ["1. e4 {open e5 0-1", "1. e4 (1. d4 e5 0-1", "1. e4 ) e5", '[Site "x]\n1. e4', "1. e9"],
)
def test_a_fault_stays_within_its_game(broken):
    games = read(f'[White "Di"]\n{broken}\n\n[White "Ed"]\n\n1. d4 {{good}} (1. c4) d5 *')
    assert [tags["White"] for tags, _ in games] == ["Di", "Ed"]
    assert games[0][1].endswith(".")
    assert games[1][1] == "1. d4 d5"


@pytest.mark.parametrize("piece", ["{", '[a "', "[a '", "[a ", "!", "1 ", "{[a ", "[", " ", "0-"])
def test_a_long_run_of_one_thing_is_refused(piece):
    with pytest.raises(Refused):
        split_games(piece * (MAX_BYTES // 8 // len(piece)) + "x")


@settings(max_examples=40)
@given(
    st.text('Aé김 "\\[]{};%(–♔½', min_size=1, max_size=20).filter(str.strip), st.text(max_size=5)
)
def test_what_we_write_reads_back_the_same_here_and_in_python_chess(typed, result):
    tags = {"Event": typed.strip(), "White": parse_name(typed, 100)}
    board = replay(chess.STARTING_FEN, "e2e4 e7e5 g1f3 g8f6 f1e2 f8e7")
    for written in ("0-0", "d4", " ".join(result.split())):
        text = write_pgn(
            chess.STARTING_FEN, write_moves(board.move_stack), tags | {"Result": written}
        )
        theirs, [ours] = chess.pgn.read_game(io.StringIO(text)), split_games(text)
        assert dict(theirs.headers) == ours.tags
        assert ours.tags.items() >= tags.items()
        assert write_moves(theirs.mainline_moves()) == write_moves(board.move_stack)
        assert ours.board().move_stack == board.move_stack

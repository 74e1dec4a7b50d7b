"""Comments, marks, shapes and variations, on their way in and out."""

import contextlib
import io
from random import Random

import chess
import chess.pgn
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chess_app.rules.annotated.tree import MAX_DEPTH, MAX_MOVES, Move, Tree, from_game, parse_tree
from chess_app.rules.pgn.chapters import Draft, read_chapters, tidy_title, write_chapters
from chess_app.rules.pgn.reader import split_games
from chess_app.rules.pgn.writer import write_tree
from chess_app.tests.studies.samples import LICHESS
from gamehall.refusal import Refused

SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"]
PAWNS = [f"{file}{rank}" for file in "abdefgh" for rank in (3, 6)]


def rewritten(text, **options):
    """The moves as the hall writes them, and what it left out."""
    [game] = split_games(text)
    tree, faults = game.tree(**options)
    assert parse_tree(msgspec.json.encode(tree)) == tree
    moves = write_tree(tree, {}).partition("\n\n")[2]
    return " ".join(moves.split()).removesuffix(" *"), [fault.message for fault in faults]


def nested(depth):
    """Each variation is an alternative to the second move of the one around it."""
    inner = "".join(f"{'Nc6' if ply % 2 else 'Nc3'} ({PAWNS[ply]} " for ply in range(depth))
    return inner + ")" * depth


def test_a_study_of_lichess_reads_whole():
    title, [first, second], omissions = read_chapters(LICHESS)
    assert (title, first.title, second.title, omissions) == ("Club", "Italian <b>", "Back rank", [])
    assert first.tags == {"ECO": "C50", "Annotator": "https://lichess.org/@/coach"}
    sicilian = [
        Move("c7c5", "The Sicilian.", nags=[5, 14], commands='[%anno "Bo", bo]'),
        Move("g1f3", variations=[[Move("c2c3"), Move("d7d5")]]),
        Move("d7d6"),
    ]
    line = [
        Move("e2e4", "Best by test.", nags=[1], shapes=["Rd5", "Gg1f3", "Yf1c4"]),
        Move("e7e5", variations=[sicilian]),
        Move("g1f3", commands="[%clk 0:03:00]"),
        Move("b8c6"),
    ]
    assert first.tree == Tree(chess.STARTING_FEN, "Take the centre.", ["Gd4", "Ge4"], line=line)
    assert (second.tree, second.orientation) == (Tree("3r2k1/8/8/8/8/8/5PPP/6K1 b - - 0 1"), "b")


def test_a_study_reads_back_the_same_here_and_in_python_chess():
    reading = read_chapters(LICHESS)
    text = "".join(write_chapters(reading.title, reading.drafts))
    assert read_chapters(text) == reading
    assert "{ [%csl Rd5][%cal Gg1f3,Yf1c4] }" in text
    file = io.StringIO(text)
    for draft in reading.drafts:
        assert from_game(chess.pgn.read_game(file)) == draft.tree


def test_older_exports_name_study_and_chapter_only_in_the_event():
    old = "\n".join(line for line in LICHESS.split("\n") if "Name " not in line)
    assert read_chapters(old) == read_chapters(LICHESS)


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("1. e4 ; so far\ne5", "1. e4 { so far } 1... e5"),
        ("1. e4 {a} {b} e5", "1. e4 { a b } 1... e5"),
        ("1. e4 ({Or} 1. d4) {Then} e5", "1. e4 ( { Or } 1. d4 ) { Then } 1... e5"),
        ("1. e4 (1. d4) {Done} 1-0 {resigns}", "1. e4 { Done resigns } ( 1. d4 )"),
        ("1. e4 1-0\n\n{Last}", "1. e4 { Last }"),
        ("1. e4 1-0 (on time)", "1. e4 { on time }"),
        ("1. e4 ({only words}) e5", "1. e4 { only words } 1... e5"),
        ("1. e4?! ± e5 N $200 $999 2. Nf3 +-", "1. e4 $6 $16 e5 $146 $200 2. Nf3 $18"),
        ("1. e4 f5 2. Qh5+!! (2. exf5 +/=)", "1. e4 f5 2. Qh5+ $3 ( 2. exf5 $14 )"),
        ("1. e4 [%csl Ge4] {[%cal Re4e4, Ba1a8]}", "1. e4 { [%csl Ge4,Re4][%cal Ba1a8] }"),
        ("1. e4 {a [%foo 1] b}", "1. e4 { [%foo 1] a b }"),
        ("1. e4 (1. d4 (1. c4)) (1. b3)", "1. e4 ( 1. d4 ) ( 1. c4 ) ( 1. b3 )"),
        ("1. e4 {a} (1. e4 {b} c5) e5", "1. e4 { a b } 1... e5 ( 1... c5 )"),
        ("1. e4 (1. d4 d5 1-0) e5", "1. e4 ( 1. d4 d5 ) 1... e5"),
        ("% a program\n1. e4 [#] e5", "1. e4 e5"),
    ],
)
def test_notes_stay_with_their_moves(text, written):
    assert rewritten(text) == (written, [])


def test_a_comment_between_games_goes_to_the_nearer_one():
    games = split_games("1. e4 1-0 {won}\n\n{Next} 1. d4 *")
    for read in (games, [split_games(game.source)[0] for game in games]):
        first, second = (game.tree()[0] for game in read)
        assert (first.line[0].comment, second.comment) == ("won", "Next")


@pytest.mark.parametrize(
    ("variation", "kept", "cause"),
    [
        ("(1. d4 -- 2. c4)", "( 1. d4 ) 1...", "1... -- passes the turn"),
        ("(1. d4 Ke7 (1... d5))", "( 1. d4 d5 ) 1...", "1... Ke7 is not legal"),
        ("(1. N f3)", "", "1. N is not a move"),
        ("(a good move)", "", "1. a is not a move"),
        ("((1. c4) 1. d4)", "( 1. d4 ) 1...", "The variation with c4 follows no move"),
    ],
)
def test_a_broken_variation_costs_only_itself_and_is_named(variation, kept, cause):
    written, [fault] = rewritten(f"1. e4 {variation} e5")
    assert written.split() == f"1. e4 {kept} e5".split()
    assert cause in fault


def test_how_a_game_would_have_gone_on_does_not_lengthen_it():
    text = "1. e4 (1. e4 e5 {sound} 2. Nf3) 1-0"
    assert rewritten(text, may_go_on=False) == ("1. e4 { 1... e5 ( sound ) 2. Nf3 }", [])


def test_a_chapter_that_cannot_be_read_is_named_beside_the_others():
    others = (
        '[ChapterName "Boom"]\n[Variant "Atomic"]\n\n1. e4 *\n\n[FEN "8/8/8/8/8/8/P7/8 w"]\n\n*'
    )
    _, drafts, omissions = read_chapters(LICHESS + others)
    assert len(drafts) == 2
    assert [(each.number, each.title, each.is_whole) for each in omissions] == [
        (3, "Boom", True),
        (4, "", True),
    ]
    assert "Atomic" in omissions[0].cause.message
    assert "king is missing" in omissions[1].cause.message


@pytest.mark.parametrize(
    ("fits", "too_big"),
    [
        (nested(MAX_DEPTH), nested(MAX_DEPTH + 1)),
        (" ".join(SHUFFLE * (MAX_MOVES // 4)), " ".join([*SHUFFLE * (MAX_MOVES // 4), "e4"])),
        (f"e4 {{{'x' * 4000}}}", f"e4 {{{'x' * 4001}}}"),
    ],
    ids=["depth", "moves", "comment"],
)
def test_a_chapter_is_taken_up_to_each_limit(fits, too_big):
    reading = read_chapters(fits)
    tree = reading.drafts[0].tree
    assert not reading.omissions
    assert parse_tree(msgspec.json.encode(tree)) == tree
    assert read_chapters(write_tree(tree, {})).drafts[0].tree == tree
    _, drafts, [omission] = read_chapters(f"{LICHESS}1. {too_big}")
    assert (drafts, omission.number, omission.cause.code) == ([], 3, "tooBig")


def test_thousands_of_brackets_need_no_recursion():
    assert rewritten("1. e4 " + "(1. d4 " * 2000 + ")" * 2000) == ("1. e4 ( 1. d4 )", [])


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ('[{"uci": "e2e5"}]', "illegalMove"),
        ('[{"uci": "0000"}]', "illegalMove"),
        ('[{"uci": "e2e4", "variations": [[{"uci": "e2e4"}]]}]', "badTree"),
        ('[{"uci": "e2e4", "variations": [[]]}]', "badTree"),
        ('[{"uci": "e2e4", "shapes": ["Ge4] }"]}]', "badTree"),
        ('[{"uci": "e2e4", "commands": "[%a] } 1. d4"}]', "badTree"),
        ('[{"uci": "e2e4", "comment": "\\ud800"}]', "badTree"),
        ('[{"uci": "e2e4", "variations": [' * 5000, "tooBig"),
    ],
    ids=lambda value: value[16:50],
)
def test_a_clients_tree_is_checked(line, code):
    with pytest.raises(Refused) as refused:
        parse_tree(f'{{"fen": "{chess.STARTING_FEN}", "line": {line}}}')
    assert refused.value.code == code


PIECES = [*'{}[]()%;"\\ \n\r\0*$김<', "[%cal Ge2e4]", '\n\n[Event "x"]', "\n\n1. d4", "1-0", "\n%"]
TEXT = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


@settings(max_examples=150)
@given(TEXT, TEXT)
def test_a_studys_text_stays_text(comment, title):
    line = [Move("e2e4", comment, variations=[[Move("d2d4", intro=comment)]])]
    tree = parse_tree(msgspec.json.encode(Tree(chess.STARTING_FEN, comment, line=line)))
    title = tidy_title(f"A{title}")
    text = "".join(write_chapters(title, [Draft(tree, title)] * 2))
    assert read_chapters(text) == (title, [Draft(tree, title)] * 2, [])
    assert from_game(chess.pgn.read_game(io.StringIO(text))) == tree


def test_a_damaged_study_is_refused_or_gives_trees_that_can_be_saved_and_written():
    rng = Random(3)
    for _ in range(400):
        text = list(LICHESS)
        for _ in range(4):
            text[rng.randrange(len(text))] = rng.choice('{}()[]"\\$%;.0-\n\0 Ke9')
        drafts = []
        with contextlib.suppress(Refused):
            drafts = read_chapters("".join(text)).drafts
        for draft in drafts:
            assert parse_tree(msgspec.json.encode(draft.tree)) == draft.tree
            assert len(read_chapters("".join(write_chapters("A", [draft]))).drafts) == 1

import contextlib
from random import Random

import pytest

from chess_app.rules.pgn.reader import split_games
from chess_app.rules.positions import write_moves
from gamehall.refusal import Refused

MOVES = "e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 e1g1"
PLAIN = '[White "Ünal"]\n[Result "1-0"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O 1-0\n'
SPELLINGS = {
    "plain": PLAIN,
    "byte order mark and CRLF": "\ufeff" + PLAIN.replace("\n", "\r\n"),
    "carriage returns": PLAIN.replace("\n", "\r").replace("e5", "e5 ; so far" + "\r"),
    "a blank line after every line": PLAIN.replace("\n", "\n\n").replace("Nc6 ", "Nc6\n\n"),
    "one line": PLAIN.replace("\n", " "),
    "clocks": "1. e4 { [%eval 0.2] [%clk 0:03:00] } 1... e5 {[%clk 0:02:59.9]} 2. Nf3 2... Nc6 "
    "3. Bc4 {a long\n\n[note] (with 1-0 in it} Nf6 4. O-O *",
    "variations": "1.e4 (1.d4 d5 (1...Nf6 {)} 2.c4) 2.c4) e5!? "
    " $14 2.Nf3 N Nc6?! += 3.Bc4 Nf6 4.0-0 +-",
    "figurines": "1. e4 e5 2. ♘f3 ♞c6 3. ♗c4 ♞f6 4. O–O ½–½",
    "long notation": "1 e2-e4 e7-e5 2 Ng1-f3 Nb8-c6 3 Bf1-c4 Ng8-f6 4 O-O",
    "escape lines": "% made by a program\n" + PLAIN + "\x1a",
}


def moves_of(text):
    return [write_moves(entry.board().move_stack) for entry in split_games(text)]


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_a_game_reads_the_same_however_it_is_written(text):
    assert moves_of(text) == [MOVES]


@pytest.mark.parametrize("between", ["\n\n", "\n", " ", "\n\ufeff"])
def test_several_games_are_told_apart_and_each_reads_again_from_its_source(between):
    entries = split_games(between.join([PLAIN.strip(), '[White "B"] 1. d4', PLAIN, "1. c4 *"]))
    assert [entry.tags.get("White") for entry in entries] == ["Ünal", "B", "Ünal", None]
    assert [moves_of(entry.source) for entry in entries] == [[MOVES], ["d2d4"], [MOVES], ["c2c4"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1. e4 e5 2. Ke3 Nc6", "2. Ke3 is not legal"),
        ("1. e4 e5 2. Sf3", "2. Sf3 is not a move in English notation"),
        ("1. e4 Nf9 2. d4", "1... Nf9 is not a move"),
        ("1. e4 -- 2. d4", "1... -- passes the turn"),
        ("1. e4 Z0 2. d4", "1... Z0 passes the turn"),
        ("1. Nf3 a6 2. d4 a5 3. Nd2", "3. Nd2 is ambiguous"),
        ("1. e4 {never closed e5", "does not close by line 1"),
        ("1. e4\n(1. d4 e5", "does not close by line 2"),
        ('[White "A]\n1. e4', "does not close by line 1"),
        ('[Variant "Atomic"] 1. e4', "This game is Atomic"),
        ('[FEN "8/8/8/8/8/8/4P3/4K3 w - - 0 1"] 1. e4', "a king is missing"),
        ('[White "A"] *', "No moves were found"),
        ("Nf3 Nf6 Ng1 Ng8 " * 150 + "e4", "601 plies. A review takes 600"),
        ("e4 * " * 2501, "more than 2500 games"),
    ],
    ids=lambda value: value[:24],
)
def test_what_cannot_be_read_is_named(text, message):
    with pytest.raises(Refused) as refused:
        moves_of(text)
    assert message in refused.value.message


def test_damaged_files_are_read_or_refused_and_tags_stay_printable():
    rng = Random(7)
    for _ in range(1500):
        text = list(rng.choice(list(SPELLINGS.values())))
        for _ in range(3):
            text[rng.randrange(len(text))] = rng.choice('{}()[]"\\$.0-\n\0\ud800 Ke9')
        with contextlib.suppress(Refused):
            for entry in split_games("".join(text)):
                assert all(value.isprintable() for value in entry.tags.values())
                entry.board()

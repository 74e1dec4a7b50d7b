"""The library's puzzles on /chess/puzzles/."""

from chess_app.library.choosing import find
from chess_app.library.models import ImportedPuzzle
from chess_app.puzzles import practice
from chess_app.puzzles.models import Practice
from chess_app.tests.puzzle_sets.clients import solved_in_table
from gamehall.personal_data.export import export_player

LIBRARY = "/chess/puzzles/library/"


def deal(client, theme="mateIn1"):
    return client.get(f"{LIBRARY}next.json?theme={theme}").json()


def play(client, dealt, moves=None):
    moves = moves or " ".join(find(dealt["fen"]).moves[::2])
    return client.post(f"{LIBRARY}step", {"ticket": dealt["ticket"], "moves": moves})


def test_a_visitor_without_a_name_can_solve_and_nothing_is_stored(client, db):
    assert "?theme=mateIn1" in client.get("/chess/puzzles/").text
    dealt = deal(client)
    assert find(dealt["fen"]).moves[0] not in str(dealt)
    assert play(client, dealt).json()["isSolved"]
    assert not Practice.objects.exists()


def test_a_solved_puzzle_counts_once_and_comes_back_only_when_none_is_left(teacher, ann):
    fen, moves = "r3k3/p7/8/3N4/8/8/7P/4K3 b - - 0 1", "a7a6 d5c7 e8d7 c7a8"
    ImportedPuzzle.objects.create(
        key="a", fen=fen, moves=moves, rating=900, theme="skewer", difficulty="easy"
    )
    for is_repeat in (False, True):
        dealt = deal(ann.client, "skewer")
        assert dealt["isRepeat"] == is_repeat
        assert play(ann.client, dealt, "d5c7 c7a8").json()["solved"] == 1
    assert solved_in_table(teacher, ann.classroom)["Ann"] == 1
    assert export_player(ann.player)["chess_puzzles"][0]["outcome"] == "first"
    ImportedPuzzle.objects.all().delete()
    assert "no longer there" in play(ann.client, dealt, "d5c7").text
    assert "no such puzzles" in ann.client.get(f"{LIBRARY}next.json?theme=skewer").text


def test_only_a_dealt_puzzle_is_answered(ann):
    dealt = deal(ann.client)
    assert play(ann.client, dealt | {"ticket": dealt["fen"]}).status_code == 404


def test_the_oldest_are_forgotten_past_the_limit(ann, monkeypatch):
    monkeypatch.setattr(practice, "MOST_REMEMBERED", 1)
    for _ in range(2):
        play(ann.client, dealt := deal(ann.client))
    assert Practice.objects.get().fen == dealt["fen"]

"""A team game in its players' profiles, and on the board of wins over the house."""

import pytest

from gamehall.models import Player, Result, Standing
from gamehall.phrases import SIDE_NAMES
from gamehall.results.team_games import house_board, record_team_game
from gamehall.teams import Outcome, Person
from maze.apps import MazeConfig


@pytest.fixture
def play(db, monkeypatch):
    """`play(uid, scores, Al=0)` records a game, with each player's side by their name."""
    monkeypatch.setattr(MazeConfig, "boards", lambda _: [house_board("maze", "tag", "Tag")])

    def record(uid, scores, **sides):
        people = [
            Person(name, name, side, Player.objects.get_or_create(name=name)[0].pk, played_ms=900)
            for name, side in sides.items()
        ]
        outcome = Outcome(scores, (*people, Person("x", "No player", 0)), 3, duration_ms=1000)
        record_team_game(uid, outcome, game="maze", mode="tag", title=SIDE_NAMES[1], link="/r/1")

    return record


def test_each_player_gets_their_sides_result_once(play):
    for _ in range(2):
        play("first", (1, 3), Al=0, Bo=1)
    assert list(Result.objects.order_by("name").values_list("summary", "score", "link")) == [
        ("Moon: Sun lost 1 : 3", 1, "/r/1"),
        ("Moon: Moon won 3 : 1", 3, "/r/1"),
    ]
    assert not Standing.objects.exists()


def test_wins_over_the_house_add_up_by_its_level(play):
    for uid, scores in enumerate([(9, 0), (1, 0), (0, 1), (2, 2)]):
        play(str(uid), scores, Al=0)
    assert Standing.objects.get(board="maze-tag", period="all").merit == 6
    assert Result.objects.earliest("pk").summary.endswith("Sun won 9 : 0 against house level 3")

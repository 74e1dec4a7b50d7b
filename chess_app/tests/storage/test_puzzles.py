from datetime import timedelta

import chess
import pytest
from django.test import AsyncClient
from django.utils import timezone

from chess_app.engine.shared import engines
from chess_app.models import Review
from chess_app.puzzles import finding, rules
from chess_app.puzzles.apps import review_when_idle
from chess_app.puzzles.models import Puzzle
from chess_app.reviews.worker import empty_queue
from chess_app.rules.evaluation import Evaluation
from chess_app.rules.positions import replay
from chess_app.rules.review import Assessment
from chess_app.tests.rows import account, an_upload, game_between, mate, play, resign
from gamehall.database import in_database
from gamehall.games import features
from gamehall.games.class_hooks import Roster
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.export import export_player

pytestmark = pytest.mark.django_db(transaction=True)

SCHOLARS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#"


@pytest.fixture(autouse=True)
async def _closed_engines():
    yield
    await engines().close()


class Solver:
    """Bo, who has fallen for the scholar's mate."""

    async def sit_down(self, player=None):
        self.player = player or (await in_database(lambda: mate(game_between()))).black
        self.client = AsyncClient()
        await self.client.aforce_login(self.player.user)
        return self

    async def deal(self, query=""):
        return (await self.client.get(f"/chess/puzzles/next.json{query}")).json()

    async def first_puzzle(self):
        await self.deal()
        await review_when_idle()
        await empty_queue()
        return (await self.deal())["puzzle"]

    async def answer(self, puzzle, move):
        fields = {"attempts": puzzle["attempts"], "move": move}
        return await self.client.post(f"/chess/puzzles/{puzzle['id']}/answer", fields)

    async def rest(self):
        return (await in_database(Puzzle.objects.get)).due - timezone.now()


@pytest.mark.parametrize(
    ("before_cp", "after_cp", "best", "is_puzzle"),
    [
        (0, -300, "d2d4", True),
        (0, -80, "d2d4", False),  # Only an inaccuracy.
        (-400, -1000, "d2d4", False),  # Already lost.
        (0, -300, "e2e4", False),  # The engine's own move.
        (1000, 700, "d2d4", False),  # Still as won.
    ],
)
def test_only_a_clear_mistake_in_a_game_that_is_not_lost_counts(
    before_cp, after_cp, best, is_puzzle
):
    game = replay(chess.STARTING_FEN, "e2e4")
    assessments = [
        Assessment(Evaluation(before_cp), best),
        Assessment(Evaluation(after_cp), "e7e5"),
    ]
    assert len(rules.find_mistakes(game, assessments, chess.WHITE)) == is_puzzle
    assert rules.find_mistakes(game, assessments, chess.BLACK) == []


async def test_a_game_is_reviewed_unasked_only_for_someone_who_came_for_puzzles():
    bo = await Solver().sit_down()
    await review_when_idle()
    assert not await in_database(Review.objects.exists)
    assert (await bo.deal())["gamesToCome"] == 1
    puzzle = await bo.first_puzzle()
    assert (puzzle["played"], puzzle["lastMove"]) == ("g8f6", "d1h5")
    assert "best" not in puzzle
    assert (await bo.deal())["counts"] == {"waiting": 1, "solved": 0}


def test_reviews_that_people_asked_for_come_first():
    game = mate(game_between())
    finding.note_visit(game.black)
    an_upload()
    finding.review_next_game()
    assert not Review.objects.filter(game=game).exists()


async def test_any_good_move_is_right_and_a_wrong_one_is_refuted():
    bo = await Solver().sit_down()
    puzzle = await bo.first_puzzle()
    assert puzzle["reviewUrl"].endswith("/#6"), "Nf6 is the sixth half-move"
    wrong = (await bo.answer(puzzle, "a7a6")).json()
    assert (wrong["isRight"], wrong["refutation"], wrong["best"]) == (False, ["h5f7"], None)
    for move in ("g7g6", "d8e7"):
        assert (await bo.answer(puzzle, move)).json()["isRight"]
    for move in ("e8e6", "0000", "x" * 9):
        assert (await bo.answer(puzzle, move)).status_code == 400


async def test_a_missed_puzzle_comes_back_sooner_and_only_a_first_answer_counts():
    bo = await Solver().sit_down()
    puzzle = await bo.first_puzzle()
    best = (await bo.answer(puzzle, "")).json()["best"]
    await bo.answer(puzzle, best)
    assert await bo.rest() <= timedelta(minutes=10)
    assert (await bo.deal())["puzzle"] is None

    for days in (1, 3):
        await in_database(Puzzle.objects.update, due=timezone.now())
        puzzle = (await bo.deal())["puzzle"]
        await bo.answer(puzzle, best)
        await bo.answer(puzzle, best)
        assert timedelta(days=days - 0.1) < await bo.rest() <= timedelta(days=days)
    await bo.answer((await bo.deal("?early"))["puzzle"], best)
    assert await bo.rest() <= timedelta(days=3)

    app = next(each for each in features() if each.label == "chess_puzzle_sets")
    [column] = await in_database(app.columns_in_class, Roster(0, [bo.player.pk], set()))
    assert column.values == {bo.player.pk: 1}


async def test_puzzles_are_their_players_own_and_wait_for_a_game_to_end():
    bo = await Solver().sit_down()
    puzzle = await bo.first_puzzle()
    eve = await Solver().sit_down(await in_database(account, "Eve"))
    assert (await eve.answer(puzzle, "g7g6")).status_code == 404
    game = await in_database(game_between, eve.player, bo.player)
    assert "until your game" in (await bo.answer(puzzle, "g7g6")).text
    await in_database(lambda: resign(play(game, "e2e4 e7e5")))
    assert (await bo.answer(puzzle, "g7g6")).status_code == 200

    [exported] = (await in_database(export_player, bo.player))["chess_puzzles"]
    assert (exported["played"], exported["solves"]) == ("g8f6", 1)
    await in_database(delete_player, bo.player)
    assert not await in_database(Puzzle.objects.exists)


async def test_an_upload_gives_puzzles_only_to_a_player_whom_it_names():
    bo = await Solver().sit_down(await in_database(account, "Bo"))
    await in_database(an_upload, bo.player, f'[Black "Carlsen"]\n\n{SCHOLARS_MATE}')
    assert await bo.first_puzzle() is None
    await in_database(an_upload, bo.player, f'[Black "BO"]\n\n{SCHOLARS_MATE}')
    assert (await bo.first_puzzle())["played"] == "g8f6"

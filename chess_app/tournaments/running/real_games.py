"""The games of a tournament on real boards, as they count for their players."""

from chess_app import ratings
from chess_app.games.scores import record_real_results
from chess_app.models.real_game import RealGame
from chess_app.tournaments.models import Pairing, Tournament
from chess_app.tournaments.rules.crosstable import Result
from chess_app.tournaments.state import State
from gamehall.events.models import Entrant

SCORES = {Result.WHITE_WINS: 1.0, Result.DRAW: 0.5, Result.BLACK_WINS: 0.0}


def may_enter(tournament: Tournament, entrant: Entrant) -> bool:
    """Whether the organiser's word is enough for them to play: on real boards, it moves ratings."""
    player, classroom = entrant.player, tournament.classroom
    if tournament.is_in_hall or not (player and player.user_id):
        return True
    return classroom is not None and classroom.players().filter(pk=player.pk).exists()


def count_board(state: State, board: Pairing, *, was_open: bool) -> None:
    """Under the lock: brings its players' results and ratings in line with the board's result.

    An entrant has a player only if that person joined, or was entered by their teacher.
    """
    score = SCORES.get(Result(board.result))
    game = RealGame.objects.filter(
        pairing_id=board.pk, white_entrant=board.white_id, black_entrant=board.black_id
    ).first()
    if game is None:
        game = _first_entry(state, board, score, was_open)
    elif game.score != score:
        game.score = score
        game.save(update_fields=["score"])
        if game.step_id:
            ratings.correct(game.step_id, score)
    if game:
        record_real_results(game)


def _first_entry(
    state: State, board: Pairing, score: float | None, was_open: bool
) -> RealGame | None:
    """A forfeit is stored too, so that a game which replaces it has its place among the others."""
    entries = {entry.pk: entry for entry in state.entries}
    sides = entries[board.white_id], entries[board.black_id or 0]
    if not any(each.player for each in sides):
        return None
    # A round robin goes on pairing someone who has left, with boards that begin as forfeits.
    white, black = (
        each.player if was_open or each.is_playing or may_enter(state.tournament, each) else None
        for each in sides
    )
    step = None
    if state.tournament.rated and white and black and ratings.can_be_rated(white, black):
        step = ratings.add_game(white.pk, black.pk, score)
    return RealGame.objects.create(
        pairing_id=board.pk,
        white=white,
        black=black,
        white_entrant_id=board.white_id,
        black_entrant_id=board.black_id,
        score=score,
        step=step,
    )

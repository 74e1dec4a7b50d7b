"""How a game of a stage ranks."""

import chess

from chess_app import phrases
from chess_app.engine.process import Search
from chess_app.engine.shared import engines
from chess_app.models import Game
from chess_app.rules.evaluation import material_cp
from gamehall.night.stages import Mark
from gamehall.text import Phrase

JUDGING_DEPTH = 12
LOST, UNDECIDED, WON = range(3)


def quick_mark(game: Game) -> Mark:
    """Needs no engine: a running game goes by its material."""
    return Mark(*_standing(game))


def caption(game: Game) -> Phrase:
    """What the big screen says under a board."""
    return _standing(game)[1] if game.moves or game.outcome else phrases.THINKING()


async def final_mark(game: Game) -> Mark:
    if game.outcome:
        return quick_mark(game)
    # Searched as a new game, so that the same position gets the same evaluation for everyone.
    search = Search(game.as_match().board, object(), JUDGING_DEPTH)
    result = await engines().search(search)
    white_cp = result.lines[0].cp * (1 if search.board.turn == chess.WHITE else -1)
    return Mark((UNDECIDED, white_cp), phrases.EVALUATED(evaluation=str(result.evaluation)))


def _standing(game: Game) -> tuple[tuple[int, int], Phrase]:
    match game.outcome:
        case Game.Outcome.WIN:
            return (WON, -game.move_count), phrases.WON_IN(moves=game.move_count)
        case Game.Outcome.DRAW:
            return (UNDECIDED, 0), phrases.DREW()
        case Game.Outcome.LOSS:
            return (LOST, 0), phrases.LOST()
        case Game.Outcome.UNFINISHED:
            return (LOST, 0), phrases.UNFINISHED()
    lead_cp = material_cp(chess.Board(game.fen))
    return (UNDECIDED, lead_cp), phrases.IN_PLAY(move=game.move_count, lead=f"{lead_cp // 100:+}")

"""What the analysis board's engine means for its user's running games. These query the database."""

from chess_app.games.queries import is_playing_a_person, running_solo_game
from chess_app.games.store import LoadedGame
from chess_app.rules import practice
from chess_app.showing.questions import refuse_while_asked
from gamehall.identity.models import Player
from gamehall.refusal import Refused


def allow_help(player: Player | None, *, agrees_to_practice: bool) -> LoadedGame | None:
    """Refuses, or gives the game against the engine that the help will cost its score, if any."""
    refuse_while_asked(player)
    if player and is_playing_a_person(player.pk):
        raise Refused("noHelp", "There are no best moves until your game with a person is over.")
    game = running_solo_game(player)
    if game is None or game.practice:
        return None
    loaded = LoadedGame(game)
    if loaded.match.ending:
        return None
    if loaded.match.contest:
        raise Refused("noHelp", "There are no best moves until your game in the night is over.")
    if not agrees_to_practice:
        raise Refused(
            "scoredGame",
            "You have a game against Stockfish running. With the best moves it earns no score.",
        )
    return loaded


def record_help(player: Player | None, *, agrees_to_practice: bool) -> None:
    """For when there is help to give. It checks again, since a game may have begun meanwhile."""
    while loaded := allow_help(player, agrees_to_practice=agrees_to_practice):
        loaded.apply(lambda match, _now_ms: practice.become_practice(match))

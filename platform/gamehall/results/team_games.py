"""The results of a team mode's games, and its leaderboard of wins over the house."""

from django.db import transaction
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from gamehall.identity.locking import lock_players
from gamehall.phrases import IN_MODE, OVER_THE_HOUSE, score_phrase
from gamehall.results.boards import Board, Measure
from gamehall.results.recording import record
from gamehall.teams import Outcome
from gamehall.text import Phrase


def house_board(game: str, mode: str, title: StrOrPromise) -> Board:
    """Each win over a side of house bots only is worth the house's level."""
    categories = [_over_the_house(mode)]
    return Board(f"{game}-{mode}", title, categories, Measure.TOTAL_SCORE, gettext_lazy("Points"))


@transaction.atomic
def record_team_game(
    uid: str, outcome: Outcome, *, game: str, mode: str, title: Phrase, link: str = ""
) -> None:
    """Store a result for each player who took part, once. `title` is the mode's name.

    The category is `mode`, with the team's score. For a win that `house_board` counts it is
    `<mode>-house`, with the house's level.
    """
    players = {person.player_id: person for person in outcome.people if person.player_id}
    lock_players(players)
    for player_id, person in players.items():
        words = score_phrase(outcome.scores, person.side)
        if outcome.beat_the_house(person):
            category, score = _over_the_house(mode), outcome.house_level
            summary = OVER_THE_HOUSE(mode=title, outcome=words, level=score)
        else:
            category, score = mode, outcome.scores[person.side]
            summary = IN_MODE(mode=title, outcome=words)
        record(
            result_uid(uid, player_id),
            game=game,
            name=person.name,
            player_id=player_id,
            category=category,
            score=score,
            duration_ms=person.played_ms,
            summary=summary,
            link=link,
        )


def result_uid(game_uid: str, player_id: int) -> str:
    return f"{game_uid}-{player_id}"


def _over_the_house(mode: str) -> str:
    return f"{mode}-house"

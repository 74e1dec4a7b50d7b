"""Fills a hall as three years of a school would, or a tenth of that. Django must be set up.

Every pupil has the same amount in both, so a page about one class or player should cost the same.
"""

from datetime import timedelta
from itertools import count
from random import Random
from typing import Any

import chess
import msgspec
from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from chess_app.boards import WIN
from chess_app.models import Game, Rating, RatingChange, Review
from chess_app.rules.evaluation import Evaluation
from chess_app.rules.review import Assessment
from chess_app.tournaments.models import Entry, Pairing, Tournament
from dogs.models import RunDetails
from dogs.records import PUBLIC
from gamehall.classes.models import Classroom
from gamehall.events.changes import end_event
from gamehall.identity.models import Player
from gamehall.results.models import Result
from gamehall.results.recording import restate
from maze.boards import win_category

GROUP = 30
"""So many pupils play each other. A large class has several groups."""
GAMES_WITH_CLASSMATES, GAMES_ALONE, OTHER_RESULTS = 68, 2, 73
OTHER_CATEGORIES = [("dogs", PUBLIC), ("maze", win_category(5, is_public=True))]
TOURNAMENT_ROUNDS = 5
PLIES = 60

_rng, _numbers = Random(1), count(1)


@transaction.atomic
def fill(teacher: User, tenths: int) -> None:
    """Ten tenths are 30 classes of 30 and one of 500, with 200 tournaments."""
    courses = [_random_game() for _ in range(200)]
    groups = []
    for size in [GROUP] * 3 * tenths + [50 * tenths]:
        classroom = Classroom.objects.create(name=f"Class {next(_numbers)}")
        classroom.teachers.add(teacher)
        pupils = [_add_pupil(classroom) for _ in range(size)]
        groups += [(classroom, pupils[i : i + GROUP]) for i in range(0, size, GROUP)]
    rounds = [_add_games(pupils, courses) for _, pupils in groups]
    for number in range(20 * tenths):
        year, index = divmod(number, len(groups))
        # A group's first tournament was open to all, so it outlasts the class.
        host = groups[index][0] if year else None
        _add_tournament(host, rounds[index][year * TOURNAMENT_ROUNDS :][:TOURNAMENT_ROUNDS])
    for _, pupils in groups:
        _add_other_results(pupils)
        restate(pupil.pk for pupil in pupils)


def _random_game() -> chess.Board:
    board = chess.Board()
    while board.ply() < PLIES and (moves := [*board.legal_moves]):
        board.push(_rng.choice(moves))
    return board


def _add_pupil(classroom: Classroom) -> Player:
    name = f"Pupil{next(_numbers)}"
    player = Player.objects.create(name=name, user=User.objects.create(username=name))
    classroom.pupils.create(player=player, given_name=name, card_digest=name)
    Rating.objects.create(player=player, games=GAMES_WITH_CLASSMATES, deviation=60)
    return player


def _add_games(pupils: list[Player], courses: list[chess.Board]) -> list[list[Game]]:
    """Returns the rated games, in rounds. Those against the engine have reviews."""

    def game(**columns: Any) -> Game:
        course, when = _rng.choice(courses), timezone.now() - timedelta(_rng.uniform(40, 1000))
        return Game(
            start_fen=chess.STARTING_FEN,
            moves=" ".join(map(str, course.move_stack)),
            fen=course.fen(),
            reason="resignation",
            winner="w",
            created=when,
            updated=when,
            **columns,
        )

    clocks = " ".join(str(300_000 - 3000 * ply) for ply in range(PLIES))
    terms = {"source": "lobby", "rated": True, "white_control": "300+3", "black_control": "300+3"}
    rounds = []
    for _ in range(GAMES_WITH_CLASSMATES):
        order = _rng.sample(pupils, len(pupils))
        pairs = zip(order[::2], order[1::2], strict=True)
        rounds.append([game(white=w, black=b, clock_log=clocks, **terms) for w, b in pairs])
    rated = Game.objects.bulk_create(each for games in rounds for each in games)
    alone = Game.objects.bulk_create(
        game(white=pupil, level=2, score=_rng.randrange(900)) for pupil in pupils * GAMES_ALONE
    )
    Review.objects.bulk_create(map(_review_of, alone))
    RatingChange.objects.bulk_create(
        RatingChange(player_id=player_id, game=each, before=1500, after=_rng.randrange(1400, 1600))
        for each in rated
        for player_id in each.player_ids
    )
    Result.objects.bulk_create(
        Result(
            uid=each.result_uid(color),
            game="chess_app",
            category=WIN if each.level else "game",
            player=player,
            name=player.name,
            score=each.score or 0,
            created=each.updated,
        )
        for each in rated + alone
        for color in chess.COLORS
        if (player := each.player_at(color))
    )
    return rounds


def _review_of(game: Game) -> Review:
    moves = [*game.moves.split(), None]
    findings = [Assessment(Evaluation(_rng.randrange(-200, 200)), move) for move in moves]
    return Review(
        game=game,
        start_fen=game.start_fen,
        moves=game.moves,
        done=True,
        findings=msgspec.to_builtins(findings),
    )


def _add_tournament(classroom: Classroom | None, rounds: list[list[Game]]) -> None:
    event = Tournament.objects.create(title="Open", classroom=classroom, time_control="300+3")
    players = [player for game in rounds[0] for player in (game.white, game.black) if player]
    entries = {p.pk: Entry.objects.create(event=event, player=p, name=p.name) for p in players}
    for number, games in enumerate(rounds, 1):
        played_in = event.rounds.create(number=number, started=timezone.now())
        Pairing.objects.bulk_create(
            Pairing(round=played_in, board=board, white=white, black=black, game=game, result="1-0")
            for board, game in enumerate(games, 1)
            for white, black in [map(entries.__getitem__, game.player_ids)]
        )
    end_event(event)


def _add_other_results(pupils: list[Player]) -> None:
    results = Result.objects.bulk_create(
        Result(
            uid=f"run {next(_numbers)}",
            game=game,
            category=category,
            player=pupil,
            name=pupil.name,
            score=_rng.randrange(1000),
            duration_ms=_rng.randrange(10_000, 300_000),
            created=timezone.now() - timedelta(_rng.uniform(0, 1000)),
        )
        for pupil in pupils * OTHER_RESULTS
        for game, category in [_rng.choice(OTHER_CATEGORIES)]
    )
    RunDetails.objects.bulk_create(
        RunDetails(result=each, map_id="map1", dash=False, ending="retired")
        for each in results
        if each.game == "dogs"
    )

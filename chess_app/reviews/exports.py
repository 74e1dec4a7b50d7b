"""Games and reviews as PGN. These functions query the database."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Any

import chess
from django.utils import timezone, translation

from chess_app.games.event_names import names_in_event
from chess_app.games.record import export_record
from chess_app.games.scores import results_of
from chess_app.models import Game, Review
from chess_app.models.game import GameQuerySet
from chess_app.rules.annotated.tree import Tree
from chess_app.rules.clock import TimeControl
from chess_app.rules.pgn.writer import write_pgn, write_tree
from gamehall.identity.models import Player

SIDE_TAGS = {chess.WHITE: "White", chess.BLACK: "Black"}


def own_tags(record: Game | Review) -> dict[str, str]:
    """The tags as a player or the uploader gets them."""
    if isinstance(record, Review):
        return own_tags(record.game) if record.game else dict(record.uploaded_tags)
    ending = record.ending
    with translation.override(None):
        names = {tag: record.name_at(color) for color, tag in SIDE_TAGS.items()}
    return {
        "Event": "Gamehall practice" if record.practice else "Gamehall",
        "Date": f"{timezone.localdate(record.created):%Y.%m.%d}",
        **names,
        "Result": ending.result if ending else "*",
        "Termination": str(ending or "unterminated"),
        **({} if record.source == Game.Source.SOLO else _live_tags(record)),
    }


def _live_tags(game: Game) -> dict[str, str]:
    white, black = game.terms.controls
    tags = {"Event": f"Gamehall {'rated' if game.rated else 'casual'} game", "GameId": game.key}
    if not game.variant.is_standard:
        tags["Variant"] = game.variant.name
    if white == black:
        tags["TimeControl"] = _control_tag(white)
    else:
        tags.update(WhiteTimeControl=_control_tag(white), BlackTimeControl=_control_tag(black))
    for change in game.rating_changes.all() if game.rated else ():
        side = SIDE_TAGS[change.player_id == game.white_id]
        tags[f"{side}Elo"] = str(change.before)
        tags[f"{side}RatingDiff"] = f"{change.after - change.before:+}"
    return tags


def _control_tag(control: TimeControl | None) -> str:
    return f"{control.start_s}+{control.increment_s}" if control else "-"


def public_tags(record: Game | Review, hidden: Container[str] | None = None) -> dict[str, str]:
    """The tags for anyone who has the link. They hold no words that a moderator has taken down.

    A caller with many games spares each a query by giving their `hidden_results`.
    """
    game = record if isinstance(record, Game) else record.game
    if game is None:
        return {} if _is_upload_of_banned(record) else own_tags(record)
    tags = own_tags(game)
    hidden = hidden_results([game]) if hidden is None else hidden
    for color, tag in SIDE_TAGS.items():
        player = game.player_at(color)
        if player and (player.banned or game.result_uid(color) in hidden):
            del tags[tag]
    return tags


def public_notes(record: Game | Review) -> Tree | None:
    """An upload's comments and variations, for anyone who has the link."""
    if isinstance(record, Game) or _is_upload_of_banned(record):
        return None
    return record.notes()


def _is_upload_of_banned(record: Game | Review) -> bool:
    return bool(isinstance(record, Review) and record.uploader and record.uploader.banned)


def page_tags(record: Game | Review) -> dict[str, str]:
    """`public_tags` under the names that the game's page shows, which may be an event's."""
    tags, game = public_tags(record), record if isinstance(record, Game) else record.game
    names = names_in_event(game) if game else {}
    return tags | {SIDE_TAGS[c]: name for c, name in names.items() if SIDE_TAGS[c] in tags}


def hidden_results(games: Iterable[Game]) -> set[str]:
    """Their `uid`s."""
    return set(results_of(games).filter(hidden=True).values_list("uid", flat=True))


def with_all_for_pgn(games: GameQuerySet) -> GameQuerySet:
    return games.with_players().select_related("review").prefetch_related("rating_changes")


def pgn_of(
    record: Game | Review,
    tags: dict[str, str],
    notes: Tree | None = None,
    *,
    evals: bool = True,
    clocks: bool = True,
) -> str:
    """With the clocks of a game between people, and the engine's notes once the review is done."""
    review = record if isinstance(record, Review) else getattr(record, "review", None)
    game = record if isinstance(record, Game) else record.game
    assessments = review.assessments() if evals and review and review.done else []
    if notes:
        return write_tree(notes, tags, assessments)
    clock_log = [*map(int, game.clock_log.split())] if clocks and game else []
    return write_pgn(record.start_fen, record.moves, tags, assessments, clock_log)


def export_players(players: Sequence[Player]) -> Iterator[dict[str, list[Any]]]:
    """A game between two of them is written once, and kept until the second has had it."""
    to_come, kept = {player.pk for player in players}, dict[int, str]()
    for player in players:
        to_come.discard(player.pk)
        own = Game.objects.of(player.pk).order_by("pk")
        texts = {pk: kept.pop(pk, "") for pk in own.values_list("pk", flat=True)}
        unwritten = [pk for pk, text in texts.items() if not text]
        for pk, game in with_all_for_pgn(Game.objects.all()).in_bulk(unwritten).items():
            texts[pk] = pgn_of(game, own_tags(game))
            if to_come.intersection(game.player_ids):
                kept[pk] = texts[pk]
        yield {"games": [*filter(None, texts.values())], **_apart_from_games(player)}


def _apart_from_games(player: Player) -> dict[str, list[Any]]:
    uploads = player.chess_uploads.order_by("pk")
    exported: dict[str, list[Any]] = {
        "uploads": [pgn_of(each, own_tags(each), each.notes()) for each in uploads]
    }
    return exported | export_record(player)

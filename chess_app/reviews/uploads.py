"""Games that were brought as PGN. These functions query the database."""

import msgspec
from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from chess_app.models import Game, Review
from chess_app.models.review import GUESTS_UPLOADS_KEPT_FOR
from chess_app.reviews.queue import enqueue
from chess_app.rules.annotated.tree import TOO_BIG, Tree, plain_tree
from chess_app.rules.pgn.game import PgnGame
from chess_app.rules.pgn.tags import DESCRIPTIVE
from chess_app.rules.positions import write_moves
from gamehall.database.steps import delete_in_steps
from gamehall.identity.locking import lock_players
from gamehall.identity.models import Player
from gamehall.limits import Caller
from gamehall.refusal import Refused

MAX_NOTES_KB = 250
MOST_IN_A_SESSION = 25
SESSION_KEY = "chess_uploads"


def review_upload(game: PgnGame, caller: Caller) -> tuple[Review, list[Refused]]:
    """Its review, and why any of its comments and variations are not in that."""
    board = game.board()
    tree, faults = _notes_of(game)
    tags = game.tags | {"Result": game.result}
    with transaction.atomic():
        if caller.player_id and not lock_players([caller.player_id]):
            raise Refused("notFound", "This player has been deleted.")
        review = enqueue(
            caller,
            uploader_id=caller.player_id,
            uploaded_tags={name: tags[name] for name in DESCRIPTIVE if tags.get(name)},
            start_fen=board.root().fen(),
            moves=write_moves(board.move_stack),
            uploaded_tree=msgspec.to_builtins(tree),
        )
    return review, faults


def _notes_of(game: PgnGame) -> tuple[Tree | None, list[Refused]]:
    """No tree is kept of a game that has only its moves."""
    tree, faults = game.tree(may_go_on=False)
    if len(msgspec.json.encode(tree)) > MAX_NOTES_KB * 1000:
        too_big = Refused(
            TOO_BIG, "A review keeps %(most)s kB of comments and variations.", most=MAX_NOTES_KB
        )
        return None, [too_big]
    is_plain = tree == plain_tree(tree.fen, (move.uci for move in tree.line))
    return None if is_plain else tree, faults


def remember_upload(session: SessionBase, review: Review) -> None:
    """Lets a visitor who has no player find their way back to it."""
    session[SESSION_KEY] = [review.key, *session.get(SESSION_KEY, [])][:MOST_IN_A_SESSION]
    # Saved here, so that a database outage is the view's 503 and not the middleware's error.
    session.save()


def uploads_of(session: SessionBase, player: Player | None) -> QuerySet[Review]:
    """The latest first."""
    theirs = Q(key__in=session.get(SESSION_KEY, [])) | (Q(uploader=player) if player else Q())
    return Review.objects.filter(theirs).defer("findings", "uploaded_tree").order_by("-pk")


def expire_uploads() -> None:
    """Those of accounts stay."""
    old = Review.objects.filter(game=None, created__lt=timezone.now() - GUESTS_UPLOADS_KEPT_FOR)
    delete_in_steps(old.filter(uploader__user=None))


def forget_in_uploads(player: Player) -> None:
    """Takes the name out of others' uploads of games that the player has played here.

    In any other game, nothing tells the player from a namesake.
    """
    for tag, seat in (("White", "white"), ("Black", "black")):
        played = Game.objects.filter(**{seat: player}).values("moves")
        for upload in Review.objects.filter(game=None, moves__in=played).only("uploaded_tags"):
            # A tournament's file may have put a number behind the name.
            if upload.uploaded_tags.get(tag, "").startswith(player.name):
                tags = upload.uploaded_tags | {tag: "Deleted player"}
                Review.objects.filter(pk=upload.pk).update(uploaded_tags=tags)

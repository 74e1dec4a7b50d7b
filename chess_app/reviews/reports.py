"""What a review shows. These functions query the database."""

from typing import Any

import msgspec

from chess_app.models import Review
from chess_app.reviews.exports import SIDE_TAGS, page_tags, public_notes
from chess_app.reviews.queue import count_ahead
from chess_app.rules.annotated.tree import plain_tree
from chess_app.rules.positions import write_color
from chess_app.rules.review import judge, summarise


def report(review: Review) -> dict[str, Any]:
    """What is known of a review so far."""
    assessments = review.assessments()
    verdicts = judge(review.board(), assessments)
    tags = page_tags(review)
    tree = public_notes(review) or plain_tree(review.start_fen, review.moves.split())
    return {
        "names": _names(review, tags),
        "tags": tags,
        "startFen": review.start_fen,
        "moves": review.moves.split(),
        "tree": msgspec.to_builtins(tree),
        "done": review.done,
        "ahead": 0 if assessments else count_ahead(review),
        "evaluations": [
            {**msgspec.to_builtins(one.evaluation), "win": round(one.evaluation.win_percent, 1)}
            for one in assessments
        ],
        "verdicts": msgspec.to_builtins(verdicts),
        "summary": {side: msgspec.to_builtins(summarise(verdicts, side)) for side in "wb"},
    }


def _names(review: Review, tags: dict[str, str]) -> dict[str, str | None]:
    """Those that the PGN shows, with the engine's in the reader's language."""
    game = review.game
    return {
        write_color(color): game.name_at(color)
        if game and not game.player_at(color)
        else tags.get(tag)
        for color, tag in SIDE_TAGS.items()
    }

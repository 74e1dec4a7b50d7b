"""A deleted player's name in the studies of others. This queries the database."""

import re

from chess_app.models import Game
from chess_app.studies.models import MAX_TITLE_LENGTH, Chapter, Study
from gamehall.identity.models import Player

DELETED = "Deleted player"


def forget_in_studies(player: Player) -> None:
    """Takes the name out of chapters that begin with a game which the player has played here.

    In any other chapter, nothing tells the player from a namesake.
    """
    # A tournament's file may have put a number behind the name.
    name = re.compile(rf"{re.escape(player.name)}( [0-9]+)?")
    for tag, seat in (("White", "white"), ("Black", "black")):
        games = Game.objects.filter(**{seat: player}).exclude(moves="")
        played = games.values_list("moves", flat=True)
        naming = Chapter.objects.filter(**{f"tags__{tag}__startswith": player.name})
        for chapter in naming.select_related("study").iterator():
            if not name.fullmatch(chapter.tags[tag]):
                continue
            line = " ".join(move.uci for move in chapter.parsed().line)
            if not any(map(line.startswith, played)):
                continue
            Chapter.objects.filter(pk=chapter.pk).update(
                tags=chapter.tags | {tag: DELETED}, title=_without(name, chapter.title)
            )
            Study.objects.filter(pk=chapter.study_id).update(
                title=_without(name, chapter.study.title)
            )


def _without(name: re.Pattern[str], title: str) -> str:
    """Only a title such as "Ada – Bo" is changed. Any other is its owner's own words."""
    sides = (DELETED if name.fullmatch(side) else side for side in title.split(" – "))
    return " – ".join(sides)[:MAX_TITLE_LENGTH]

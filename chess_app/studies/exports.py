"""A study for its page, and as PGN. These functions query the database."""

from collections.abc import Iterable
from typing import Any

from chess_app.rules.pgn.chapters import write_chapters
from chess_app.studies.models import Chapter, Study


def outline(study: Study) -> dict[str, Any]:
    chapters = study.chapters.values("id", "title", "orientation", "revision")
    return {"title": study.title, "chapters": [*chapters]}


def pgn_of(study: Study) -> Iterable[str]:
    """A text for each chapter."""
    return write_chapters(study.title, map(Chapter.as_draft, study.chapters.all()))

"""Studies for tests that use the database."""

from chess_app.models import new_key
from chess_app.rules.pgn.chapters import read_chapters
from chess_app.studies.keeping import create_study


def a_study(player, pgn="1. e4 e5", title=""):
    reading = read_chapters(pgn)
    return create_study(player, title or reading.title, reading.drafts, new_key()).study

"""What the pages of puzzle sets send, for Django's test client."""

from chess_app.models import new_key
from chess_app.puzzle_sets.models import PuzzleSet, SetEffort

NEW = "/chess/sets/"
FORK = ("r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1", "d5c7 e8d7 c7a8")
BACK_RANK = ("rr4k1/8/8/8/8/8/5PPP/6K1 b - - 0 1", "a8a1")


def set_at(url):
    return PuzzleSet.objects.get(key=url.split("/")[3])


def add_position(teacher, fen, moves, to=None):
    url = f"{to.get_absolute_url() if to else NEW}position/"
    answer = teacher.post(url, {"fen": fen, "moves": moves, "nonce": new_key()})
    return set_at(answer.json()["url"])


def from_library(teacher, url=NEW, **fields):
    return teacher.post(url, {"source": "library", "count": 2, "nonce": new_key()} | fields)


def organise(teacher, puzzle_set, action, **fields):
    url = f"{puzzle_set.get_absolute_url()}organise"
    return teacher.post(url, {"action": action} | fields, follow=True)


def step(client, puzzle, moves="", wants=""):
    url = f"{puzzle.puzzle_set.solving_url}{puzzle.pk}/step"
    return client.post(url, {"moves": moves, "wants": wants})


def outcome(pupil, puzzle):
    return SetEffort.objects.get(player=pupil.pk, puzzle=puzzle).outcome


def results(teacher, puzzle_set, classroom):
    return teacher.get(f"{puzzle_set.get_absolute_url()}results/{classroom.pk}/")


def solved_in_table(teacher, classroom):
    overview = teacher.get(classroom.get_absolute_url()).context["overview"]
    column = overview.titles.index("Puzzles solved")
    return {row.pupil.player.name: row.cells[column] for row in overview.rows}

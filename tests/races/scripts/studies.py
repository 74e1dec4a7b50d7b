import json

import chess

from tests.races.racing import Order, form
from tests.races.routes import fill, script

LIST = "/chess/studies/"
TREE = json.dumps({"fen": chess.STARTING_FEN, "line": [{"uci": "c2c4"}]})
KEPT = """
select s.title, c.title, c.orientation, c.tree
from chess_studies_chapter c join chess_studies_study s on s.id = c.study_id
where s.owner_id = ? order by c."order"
"""


def _a_study(pupil):
    """Its key, and the id of the first of its two chapters."""
    url = pupil.post(LIST, pgn="1. e4 * 1. d4 *").headers["Location"]
    outline = pupil.client.get(f"{url}outline.json").json()["outline"]
    return url.split("/")[-2], outline["chapters"][0]["id"]


@script(LIST, f"{LIST}keep")
def new_study(pupil, route):
    order = form(route, once="a", title="Club", pgn="1. e4", tree=TREE, orientation="w")
    return order.changing(pupil.hall, KEPT, pupil.id)


@script(f"{LIST}<slug:key>/add")
def add_chapters(pupil, route):
    order = Order(fill(route, *_a_study(pupil)), {"params": {"once": "a"}, "content": "1. c4"})
    return order.changing(pupil.hall, KEPT, pupil.id)


@script(
    *(f"{LIST}<slug:key>/{action}" for action in ("rename", "delete")),
    *(f"{LIST}<slug:key>/<int:chapter_id>/{action}" for action in ("label", "move", "delete")),
)
def change(pupil, route):
    path = fill(route, *_a_study(pupil))
    order = form(path, title="Renamed", orientation="b", place=1, revision=0)
    return order.changing(pupil.hall, KEPT, pupil.id)


@script(f"{LIST}save")
def edit(pupil, route):
    key, chapter = _a_study(pupil)
    token = pupil.client.get(f"{LIST}{key}/").text.partition('"token": "')[2].partition('"')[0]
    loaded = {"token": token, "chapter": chapter, "revision": 0, "editor": "a"}
    order = form(route, **loaded, number=1, tree=TREE, orientation="w")
    return order.changing(pupil.hall, KEPT, pupil.id)

"""Reads a hall with classes, a chess club and a workshop, as `reading` does the three games."""

import json
import re

from testkit.server import post_form

from .reading import (
    PASSWORD,
    read_csv,
    read_games,
    read_json,
    read_player,
    read_review,
    with_games_read,
)

DAY = re.compile(r"\d{4}[-/]\d\d[-/]\d\d( \d\d:\d\d)?")


def log_in(hall, username, password=PASSWORD):
    browser = hall.client()
    fields = {"username": username, "password": password}
    assert post_form(browser, "/accounts/login/", fields).status_code == 302
    return browser


def page_data(browser, path, name):
    page = browser.get(path).raise_for_status().text
    return json.loads(re.search(rf'id="{name}"[^>]*>(.*?)</script>', page, re.S)[1])


def state_of(browser, path):
    """A tournament's. Release 1.1.0, which these functions read too, called it the bulletin."""
    setup = page_data(browser, path, "setup")
    return setup.get("state") or setup["bulletin"]


def undated(rows):
    """The tests move all dates."""
    return [[DAY.sub("a date", cell) for cell in row] for row in rows]


def without(column, rows):
    """For a column that the release did not have."""
    return [[c for head, c in zip(rows[0], row, strict=True) if head != column] for row in rows]


def read_class(teacher, class_id):
    data = read_json(teacher, f"/classes/{class_id}/data.json")
    table = read_csv(teacher, f"/classes/{class_id}/table.csv")
    return {
        "name": data["class"],
        "pupils": [*map(with_games_read, data["pupils"])],
        "table": undated(without("Events: played", table)),
    }


def pupils_away_from_home(hall):
    """A release knew one class for a pupil, which has become their home."""
    return hall.sql(
        "select player_id from classes_pupil left join classes_classroom_pupils "
        "on pupil_id = player_id and classroom_id = home_id where pupil_id is null"
    )


def read_tournament(organiser, path):
    file = path.rstrip("/")
    standings = state_of(organiser, path)["standings"]
    return {
        "standings": [[line["name"], line["cells"]] for line in standings],
        "csv": read_csv(organiser, f"{file}.csv"),
        "trf": DAY.sub("a date", organiser.get(f"{file}.trf").raise_for_status().text),
        "pgn": read_games(organiser.get(f"{file}.pgn").raise_for_status().text),
    }


def read_game(browser, key):
    state = page_data(browser, f"/chess/game/{key}/", "state")
    return {name: state[name] for name in ("moves", "ending", "rated")} | {
        "seats": [
            [seat["name"], seat["rating"], seat["ratingChange"]] for seat in state["seats"].values()
        ]
    }


def read_classes(hall, keys):
    teacher = log_in(hall, "ms.roth")
    ann = log_in(hall, *next(iter(keys["passwords"].items())))
    with_key = {
        holder: hall.client(headers={"Authorization": f"Bearer {key}"})
        for holder, key in keys["keys"].items()
    }
    return {
        "classes": {name: read_class(teacher, pk) for name, pk in keys["classes"].items()},
        "teacher": read_player(teacher),
        "keys": {who: read_json(bot, "/api/account")["username"] for who, bot in with_key.items()},
        "games": {kind: read_game(teacher, key) for kind, key in keys["games"].items()},
        "reviews": {kind: read_review(ann, link) for kind, link in keys["reviews"].items()},
        "puzzles": read_json(ann, "/chess/puzzles/next.json?early")["counts"],
        "tournaments": {
            kind: read_tournament(teacher, path) for kind, path in keys["tournaments"].items()
        },
        "leagues": {
            phase: read_csv(teacher, f"{path}standings.csv")
            for phase, path in keys["leagues"].items()
        },
        "night": read_csv(teacher, f"{keys['night']}results.csv"),
        "replays": {
            venue: read_json(ann, f"{link}replay.json") for venue, link in keys["replays"].items()
        },
    }

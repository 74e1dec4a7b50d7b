"""Reads what a hall has stored, by its released routes. Both the release and today's code answer.

`keys` is what people kept: their cookies, a dog's token, and links.
"""

import csv
import io

import chess.pgn

from testkit.sockets import BareSocket

PASSWORD = "a released password"
DOGS_FLAGS = ["--config-file", "maps.json", "--tick-period", 0, "--no-randomize-spawn-points"]


def browser_of(hall, keys, person):
    return hall.client(cookies={"sessionid": keys["cookies"][person]})


def read_json(client, path, **options):
    return client.get(path, **options).raise_for_status().json()


def read_csv(client, path):
    sheet = client.get(path).raise_for_status()
    return list(csv.reader(io.StringIO(sheet.content.decode("utf-8-sig"))))


def read_games(pgn):
    """The date is left out, because tests move it."""
    games, text = [], io.StringIO(pgn)
    while game := chess.pgn.read_game(text):
        tags = {name: value for name, value in game.headers.items() if name != "Date"}
        games.append({"tags": tags, "moves": " ".join(str(game.mainline()).split())})
    return games


def read_player(browser):
    return with_games_read(read_json(browser, "/profile/data.json"))


def with_games_read(data):
    data.get("events", []).sort(key=lambda event: event["kind"])
    for kind in ("games", "uploads"):
        data["games"]["chess_app"][kind] = [*map(read_games, data["games"]["chess_app"][kind])]
    return data


def read_chess_game(browser):
    state = read_json(browser, "/chess/state")
    if state["clock"]:
        del state["clock"]["leftMs"]
    return {"state": state, "pgn": read_games(browser.get("/chess/current.pgn").text)}


def read_review(client, link):
    path = link.rstrip("/")
    pgn = client.get(f"{path}.pgn").raise_for_status().text
    return {"report": read_json(client, f"{path}.json"), "pgn": read_games(pgn)}


def read_dog(client, token):
    headers = {"Authorization": f"Bearer {token}"}
    routes = ("state", "players")
    return {route: read_json(client, f"/api/v1/game/{route}", headers=headers) for route in routes}


def read_bulletin(hall, code, is_ready):
    with BareSocket(hall, f"/night/socket.io/?room={code}") as socket:
        while not is_ready(bulletin := socket.expect("bulletin")[0]):
            pass
    return bulletin


def read_night(hall, code, moderator):
    # A running stage's marks come with the first round of the night's clock.
    bulletin = read_bulletin(hall, code, lambda bulletin: bulletin["standings"][0]["cells"][0])
    return {
        "over": bulletin["over"],
        "stages": [[stage["key"], stage["status"]] for stage in bulletin["stages"]],
        "standings": bulletin["standings"],
        "csv": read_csv(moderator, f"/night/{code}/results.csv"),
    }


def read_everything(hall, keys):
    anyone = hall.client()
    browsers = {person: browser_of(hall, keys, person) for person in keys["players"]}
    return {
        "players": {person: read_player(browser) for person, browser in browsers.items()},
        "chess games": {person: read_chess_game(browsers[person]) for person in ("Anna", "Bo")},
        "chess scoreboard": read_json(anyone, "/scoreboard"),
        "reviews": {kind: read_review(anyone, link) for kind, link in keys["reviews"].items()},
        "dogs": {kind: read_dog(anyone, token) for kind, token in keys["tokens"].items()},
        "dogs records": read_json(anyone, "/api/v1/game/records"),
        "replays": {
            venue: read_json(anyone, f"{link}replay.json")
            for venue, link in keys["replays"].items()
        },
        "nights": {
            state: read_night(hall, code, browser_of(hall, keys, "admin"))
            for state, code in keys["nights"].items()
        },
    }

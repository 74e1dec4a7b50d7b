"""Has release 1.0.0 store a little of everything: see `freezing` for how to run it."""

from urllib.parse import parse_qs

from chess_app.tests import driving as chess
from dogs.tests.client import Api
from maze.tests import sockets as maze
from testkit.nights import ScriptedNight
from testkit.server import fetch_ticket, post_form
from testkit.waiting import wait_until
from tests.playing import run_out

from .freezing import freeze, win_round
from .reading import PASSWORD, read_everything

NAMES = {"Anna": "Anna", "Bo": "Bo", "Ünal": "<b>Ünal 밥</b>", "Cheat": "Cheat", "Rude": "Rude"}
UPLOAD = '[White "Ödön"]\n[Black "Cy"]\n[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'


def finish_review(browser, link):
    browser.get(link).raise_for_status()
    wait_until(lambda: chess.report(browser, link)["done"], timeout_s=120)
    return link


def play_chess(hall, people):
    for person, level in [("Anna", 4), ("Cheat", 8), ("Rude", 7), ("Ünal", 3)]:
        chess.win(hall, people[person], username=NAMES[person], level=level)
    anna = people["Anna"]
    return {
        "played": finish_review(anna, chess.state(anna)["review"]),
        "uploaded": finish_review(anna, chess.upload(anna, UPLOAD).headers["location"]),
    }


def leave_chess_running(people):
    chess.begin(people["Bo"], username="Bo", level=5, clock="900+10").raise_for_status()
    people["Bo"].post("/move", content="d2d4").raise_for_status()


def retire_a_dog(hall, browser):
    api = Api(hall)
    api.join("Anna", ticket=fetch_ticket(browser)).fetch_a_bone()
    api.tick(31_000)


def leave_dogs_running(hall, people, hunt):
    api = Api(hall)
    owners = {
        "public": api.join("Rex"),
        "private": api.join("Ünal", room="CLUB", ticket=fetch_ticket(people["Ünal"])),
        "hunt": api.join("Ünal", night=hunt, ticket=fetch_ticket(people["Ünal"])),
    }
    api.tick(1000)
    for move, ms in [("R", 3000), ("L", 1500)]:
        for owner in owners.values():
            owner.move(move)
        api.tick(ms)
    return {kind: owner.token for kind, owner in owners.items()}


def open_night(hall, people, entrants):
    stages = {
        "dogs": {"map": "map1", "seconds": 1800},
        "chess_app": {"level": 3, "minutes": 10},
        "maze": {"rounds": 1, "size": 3, "round_minutes": 2},
    }
    night = ScriptedNight(hall, stages)
    for person in entrants:
        post_form(people[person], f"{night.path}join", {"name": NAMES[person]})
    night.order("start", stage=night.keys[0])
    return night


def play_whole_night(hall, people):
    night = open_night(hall, people, ["Bo", "Ünal"])
    hunt, challenge, rounds = night.keys
    bo, unal = people["Bo"], people["Ünal"]

    def finish(index):
        night.order("finish", stage=night.keys[index])
        night.bulletin(until=lambda bulletin: bulletin["stages"][index]["status"] == "done")

    Api(hall).join("Ünal", ticket=fetch_ticket(unal), night=hunt)
    Api(hall).join("Bo", ticket=fetch_ticket(bo), night=hunt).fetch_a_bone()
    finish(0)

    night.order("start", stage=challenge)
    for browser in (bo, unal):
        browser.get(night.entrance(browser).geturl()).raise_for_status()
    bo.post("/move", content="e2e4").raise_for_status()
    chess.set_moves(hall, chess.state(unal)["game"], chess.BEFORE_SCHOLARS_MATE)
    unal.post("/move", content="h5f7").raise_for_status()
    finish(1)

    night.order("start", stage=rounds)
    [heat] = parse_qs(night.entrance(bo).query)["room"]
    with (
        maze.room_socket(hall, heat, {"ticket": fetch_ticket(bo)}) as winner,
        maze.room_socket(hall, heat, {"ticket": fetch_ticket(unal)}) as loser,
    ):
        maze.join(winner, "Bo")
        maze.join(loser, NAMES["Ünal"])
        replay = run_out(winner, *winner.expect("serverStartsNewRound", 60))["replayUrl"]
    night.bulletin(until=lambda bulletin: bulletin["over"])
    return night, replay


def moderate(hall):
    admin = hall.admin_client()
    for model, action, name in [("player", "ban", "Cheat"), ("result", "hide", "Rude")]:
        [(pk,)] = hall.sql(f"select id from gamehall_{model} where name = ?", name)
        fields = {"action": action, "_selected_action": pk}
        assert post_form(admin, f"/admin/gamehall/{model}/", fields).status_code == 302
    imprint = post_form(admin, "/admin/chess_app/imprint/add/", {"operator": "The chess club"})
    assert imprint.status_code == 302
    return admin


def store_everything(hall):
    people = {person: hall.client() for person in NAMES}
    anna = people["Anna"]
    reviews = play_chess(hall, people)
    account = {"username": "anna", "password1": PASSWORD, "password2": PASSWORD}
    assert post_form(anna, "/accounts/signup/", account).status_code == 302
    retire_a_dog(hall, anna)
    room = maze.new_room(hall, size=3)
    replays = {
        "private": win_round(hall, room, anna, "Anna"),
        "public": win_round(hall, "", anna, "Anna"),
    }
    fetch_ticket(people["Bo"], "Bo")
    finished, replays["night"] = play_whole_night(hall, people)
    leave_chess_running(people)
    running = open_night(hall, people, ["Ünal", "Rude"])
    running.order("remove", entrant=running.bulletin()["standings"][-1]["id"])
    tokens = leave_dogs_running(hall, people, running.keys[0])
    browsers = people | {"host": running.host, "admin": moderate(hall)}
    return {
        "players": list(people),
        "cookies": {who: browser.cookies["sessionid"] for who, browser in browsers.items()},
        "reviews": reviews,
        "tokens": tokens,
        "replays": replays,
        "maze room": room,
        "nights": {"finished": finished.code, "running": running.code},
    }


if __name__ == "__main__":
    freeze("175b963", store_everything, read_everything)

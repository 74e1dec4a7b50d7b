"""Has release 1.1.0 store a term of a class and a chess club: see `freezing` for how to run it."""

import csv
import re

from chess_app.tests import driving as chess
from chess_app.tests.people import FOOLS_MATE, Tab, take_turns
from chess_app.tests.tournaments.organising import INDEX, USUAL
from dogs.tests.client import Api
from maze.tests import sockets as maze
from testkit.server import fetch_ticket, post_form
from testkit.waiting import wait_until

from .freezing import freeze, win_round
from .reading import PASSWORD, read_json
from .reading_classes import log_in, page_data, read_classes

LISTS = {
    "7b": "Ann Lee\nOtto Berg\nAnn Roth\nЮля Иванова\nMia Quast\n",
    "Schach-AG": "김 하늘\nBo Ek\n",
}
SOURCE = 'def turn(state):\n    # Grüße, 밥\n    return "{}"\n'
BLUNDERS = "e2e4 e7e5 d1h5 b8c6 h5e5 c6e5 d2d4 e5g6 c1h6 g8h6"
UPLOAD = '[White "Ödön"]\n[Black "Cy"]\n[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'


def post(browser, path, **fields):
    answer = post_form(browser, path, fields)
    assert not answer.is_error, answer.text
    return answer


def player_id(browser):
    return post(browser, "/hall/ticket").json()["player"]


def make_teacher(hall):
    admin, account = hall.admin_client(), {"password1": PASSWORD, "password2": PASSWORD}
    post(admin, "/admin/auth/user/add/", username="ms.roth", usable_password="true", **account)
    [(user_id,)] = hall.sql("select id from auth_user where username = 'ms.roth'")
    post(admin, "/admin/classes/teacher/add/", user=user_id)
    teacher = log_in(hall, "ms.roth")
    fetch_ticket(teacher, "Ms Roth")
    return admin, teacher


def import_class(hall, name):
    """Each pupil's password, by username."""
    (hall.data_dir / "list.txt").write_text(LISTS[name], encoding="utf-8")
    printed = hall.manage("import_class", name, hall.data_dir / "list.txt", "--teacher", "ms.roth")
    return {row["username"]: row["password"] for row in csv.DictReader(printed.stdout.splitlines())}


def replace_card(hall, teacher, pupil_id, username):
    """The new card's password and code. A page has the code only as a picture."""
    sheet = "s" * 32
    post(teacher, "/classes/1/cards", sheet=sheet, card=f"{pupil_id}:1")
    script = f"from gamehall.classes.cards import *; print(*card_on({sheet!r}, {username!r}))"
    return hall.manage("shell", "-v", 0, "-c", script).stdout.split()


def make_keys(ann):
    pages = {
        "own": post(ann, "/profile/keys/", action="key", holder=player_id(ann), name="Laptop"),
        "bot": post(ann, "/profile/keys/", action="bot", name="annbot"),
    }
    return {holder: re.search(r"ghk_\w+", page.text)[0] for holder, page in pages.items()}


def play(hall, key, white, black, moves, *, white_resigns=False):
    with (
        Tab(hall, key, fetch_ticket(white)) as first,
        Tab(hall, key, fetch_ticket(black)) as second,
    ):
        take_turns(first, second, moves)
        if white_resigns:
            assert first.order("resign") is None
    return key


def play_rated(hall, white, black, moves, **options):
    terms = {"to": player_id(black), "color": "w", "clock": "1800+0", "rated": "on"}
    key = post(white, "/chess/challenge/", **terms).json()["url"].split("/")[-2]
    post(black, f"/chess/challenge/{key}/accept")
    return play(hall, key, white, black, moves, **options)


def review(browser, link):
    browser.get(link).raise_for_status()
    wait_until(lambda: chess.report(browser, link)["done"], timeout_s=300)
    return link


def solve_a_puzzle(hall, browser):
    puzzle = wait_until(lambda: read_json(browser, "/chess/puzzles/next.json")["puzzle"])
    [(best,)] = hall.sql("select best from chess_puzzles_puzzle where id = ?", puzzle["id"])
    post(browser, f"/chess/puzzles/{puzzle['id']}/answer", attempts=0, move=best)


class Tournament:
    def __init__(self, organiser, query="", **fields):
        self.organiser = organiser
        self.path = post(organiser, INDEX + query, **USUAL | {"name": ""} | fields).headers[
            "location"
        ]

    def order(self, action, **fields):
        post(self.organiser, f"{self.path}organise", action=action, **fields)

    def bulletin(self):
        return page_data(self.organiser, self.path, "setup")["bulletin"]

    def start(self, number):
        """The round's boards that have two players."""
        self.order("pair", round=number, version="")
        self.order("start", version=self.bulletin()["draft"]["version"])
        return [board for board in self.bulletin()["round"]["boards"] if board["black"]]


def finish_a_tournament(teacher):
    """On real boards, with a draw, a forfeit, a half-point bye and the odd player's bye."""
    swiss = Tournament(teacher, title="Herbstturnier", swiss_rounds=2)
    swiss.order("add", names="Jörg Müller, 1400\nFay, 1300\nGus\nHal, 900\nIda\nJo")
    results = iter(["1-0", "1/2-1/2", "0-1", "+/-", "1-0"])
    for number in (1, 2):
        if number == 2:
            swiss.order("bye", entry=swiss.bulletin()["standings"][-1]["id"], round=2, wanted="on")
        for board in swiss.start(number):
            swiss.order("result", board=board["id"], result=next(results))
    return swiss.path


def leave_a_tournament_running(hall, teacher, pupils):
    """In the hall: one game of its first round is over, and the other is being played."""
    swiss = Tournament(teacher, "?class=1", venue="hall", rated="on", minutes=60)
    for pupil in pupils:
        post(pupil, f"{swiss.path}join")
    swiss.start(1)
    by_id = {player_id(pupil): pupil for pupil in pupils}
    games = hall.sql("select key, white_id, black_id from chess_app_game order by id desc limit 2")
    for (key, white, black), moves in zip(games, [FOOLS_MATE, "d2d4 d7d5"], strict=True):
        play(hall, key, by_id[white], by_id[black], moves)
    wait_until(lambda: any(board["result"] for board in swiss.bulletin()["round"]["boards"]))
    return swiss.path, games[1][0]


def write_bots(browser):
    post(browser, "/workshop/dogs/draft", source=SOURCE.format("L"), revision=0)
    post(browser, "/workshop/dogs/draft", source=SOURCE.format("R"), revision=0, lesson="street")
    post(browser, "/workshop/maze/draft", source="def turn(state):\n    pass\n", revision=0)
    for name, move in [("First try", "U"), ("Zweiter", "D")]:
        post(browser, "/workshop/dogs/versions", name=name, source=SOURCE.format(move))
    post(browser, "/workshop/dogs/pass", lesson="street", source=SOURCE.format("R"))


def run_league(hall, teacher, pupils, *, is_played):
    fields = {"title": "Bot league", "maps": "map1", "seeds_per_map": 2, "classroom": 1}
    path = post(teacher, "/workshop/leagues/?game=dogs", **fields).headers["location"]
    code = path.split("/")[-2]
    for pupil, move in zip(pupils, "RDL", strict=False):
        post(pupil, "/workshop/dogs/hand-in", code=code, source=SOURCE.format(move))
    if is_played:
        post(teacher, f"{path}host", action="start", round=1)
        scores = iter([(120, ""), (80, ""), (45, ""), (0, "error"), (10, ""), (30, "")])
        for (entry,) in hall.sql("select id from workshop_entry order by id"):
            for trial in range(2):
                points, fault = next(scores)
                score = {"entry": entry, "trial": trial, "points": points, "fault": fault}
                post(teacher, f"{path}scores", round=1, **score)
    return path


def play_night(hall, teacher, pupils):
    fields = {"title": "Friday fun", "stages": "dogs", "dogs-map": "map1", "dogs-seconds": 1800}
    path = post(teacher, "/night/?class=1", **fields).headers["location"]
    for pupil in pupils:
        post(pupil, f"{path}join")
    [(stage,)] = hall.sql("select key from gamehall_nightstage")
    post(teacher, f"{path}host", action="start", stage=stage)
    dogs = [Api(hall).join("Dog", ticket=fetch_ticket(each), night=stage) for each in pupils]
    dogs[-1].fetch_a_bone()
    post(teacher, f"{path}host", action="finish", stage=stage)
    wait_until(lambda: hall.sql("select 1 from gamehall_nightstage where status = 'done'"))
    return path


def store_everything(hall):
    guest = hall.client()
    fetch_ticket(guest, "Visitor")
    write_bots(guest)
    admin, teacher = make_teacher(hall)
    passwords = import_class(hall, "7b")
    ann_name = next(iter(passwords))
    [(ann_id,)] = hall.sql("select min(player_id) from classes_pupil")
    passwords[ann_name], card = replace_card(hall, teacher, ann_id, ann_name)
    pupils = [log_in(hall, username, password) for username, password in passwords.items()]
    ann, otto, other_ann, julia, mia = pupils
    passwords |= import_class(hall, "Schach-AG")

    games = {
        "lost": play_rated(hall, ann, otto, BLUNDERS, white_resigns=True),
        "won": play_rated(hall, julia, ann, FOOLS_MATE),
    }
    reviews = {
        "played": review(ann, f"/chess/review/{games['lost']}/"),
        "uploaded": review(ann, chess.upload(ann, UPLOAD).headers["location"]),
    }
    solve_a_puzzle(hall, ann)
    write_bots(ann)
    leagues = {
        "done": run_league(hall, teacher, [ann, otto, mia], is_played=True),
        "open": run_league(hall, teacher, [julia], is_played=False),
    }
    replays = {
        "private": win_round(hall, maze.new_room(hall, size=3), otto, "Otto"),
        "public": win_round(hall, "", ann, "Ann"),
    }
    night = play_night(hall, teacher, [ann, otto])
    running, games["running"] = leave_a_tournament_running(
        hall, teacher, [ann, otto, other_ann, julia]
    )
    post(teacher, f"/classes/1/pupils/{player_id(mia)}/", action="suspend")
    post(admin, f"/admin/gamehall/player/{player_id(otto)}/change/", name="Otti", name_locked="on")
    browsers = {"guest": guest, "admin": admin, "teacher": teacher, "Ann": ann}
    return {
        "classes": dict(hall.sql("select name, id from classes_classroom")),
        "passwords": passwords,
        "card": card,
        "keys": make_keys(ann),
        "cookies": {who: browser.cookies["sessionid"] for who, browser in browsers.items()},
        "games": games,
        "reviews": reviews,
        "tournaments": {"finished": finish_a_tournament(teacher), "running": running},
        "leagues": leagues,
        "replays": replays,
        "night": night,
    }


if __name__ == "__main__":
    freeze("3b59a4d", store_everything, read_classes)

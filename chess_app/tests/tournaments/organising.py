"""A tournament run through its routes, with Django's test client or a real hall's."""

import json
import re

from django.test import Client

INDEX = "/chess/tournaments/"
USUAL = {"title": "Club evening", "name": "Coach", "venue": "boards", "system": "swiss"}
USUAL |= {"swiss_rounds": 3, "minutes": 5, "increment": 3}


def setup_in(page):
    return json.loads(re.search(r'id="setup"[^>]*>(.*?)</script>', page, re.S)[1])


class Organised:
    def __init__(self, names="", client=None, query="", **fields):
        self.client = client or Client()
        answer = self.client.post(INDEX + query, USUAL | fields)
        assert answer.status_code == 302, answer.text
        self.url = answer["Location"]
        if names:
            self.do("add", names=names.replace(" ", "\n"))

    def order(self, action, client=None, **fields):
        return (client or self.client).post(f"{self.url}organise", {"action": action, **fields})

    def do(self, action, **fields):
        answer = self.order(action, **fields)
        assert answer.status_code < 300, answer.text

    def join(self, name, client=None):
        client = client or Client()
        client.post(f"{self.url}join", {"name": name})
        return client

    def ask(self, client, action, **fields):
        route = "bye" if action == "bye" else "take-part"
        return client.post(self.url + route, {"action": action, **fields})

    @property
    def state(self):
        return setup_in(self.client.get(self.url).text)["state"]

    @property
    def ids(self):
        return {each["name"]: each["id"] for each in self.state["standings"]}

    @property
    def cells(self):
        """Each player's rounds, by name."""
        return {each["name"]: " ".join(each["cells"]) for each in self.state["standings"]}

    def boards(self, which="round"):
        """Each board's id, by its players: `Ada-Bo`, or `Ada-` for the bye."""
        names = {entry: name for name, entry in self.ids.items()} | {None: ""}
        boards = self.state[which]["boards"]
        return {f"{names[b['white']]}-{names[b['black']]}": b["id"] for b in boards}

    def pair(self):
        state = self.state
        number = state["round"]["number"] + 1 if state["round"] else 1
        version = state["draft"]["version"] if state["draft"] else ""
        return self.order("pair", round=number, version=version)

    def start(self):
        if not self.state["draft"]:
            assert self.pair().status_code == 204
        self.do("start", version=self.state["draft"]["version"])
        return self.boards()

    def result_of(self, board):
        numbers = range(self.state["round"]["number"], 0, -1)
        rounds = (self.client.get(f"{self.url}rounds/{number}.json").json() for number in numbers)
        return next(b["result"] for each in rounds for b in each["boards"] if b["id"] == board)

    def set_result(self, board, result):
        self.do("result", board=board, result=result, seen=self.result_of(board))

    def play_round(self, result="1-0"):
        boards = self.start()
        for board in self.state["round"]["boards"]:
            if board["black"] and not board["result"]:
                self.do("result", board=board["id"], result=result)
        return boards

    def download(self, extension):
        return self.client.get(f"{self.url[:-1]}.{extension}").getvalue().decode("utf-8-sig")

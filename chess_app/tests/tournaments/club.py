"""A Keizer ladder run through its routes, and on its page."""

from playwright.sync_api import expect

from chess_app.tests.tournaments.organising import Organised


class Club(Organised):
    def __init__(self, names="", **fields):
        super().__init__(names, system="keizer", **fields)

    def pair(self, names=None):
        """Those named, or everyone."""
        state, ids = self.state, self.ids
        present = ",".join(str(ids[name]) for name in (names.split() if names else ids))
        number = state["round"]["number"] + 1 if state["round"] else 1
        version = state["draft"]["version"] if state["draft"] else ""
        return self.order("pair", round=number, version=version, present=present)

    def evening(self, names, result="1-0"):
        assert self.pair(names).status_code == 204
        return self.play_round(result)

    def late(self, name, wanted=True):
        number = self.state["round"]["number"]
        return self.order("late", round=number, entrant=self.ids[name], wanted=wanted)

    def score(self, name):
        return self.client.get(f"{self.url}scores/{self.ids[name]}.json").json()

    @property
    def ladder(self):
        return [(each["name"], each["points"]) for each in self.state["standings"]]


def pair_and_start(page, names, number):
    """On the organiser's page: ticks those who are here, pairs them and starts the round."""
    for name in names:
        page.locator("#attendance").get_by_label(name, exact=True).check()
    page.get_by_role("button", name=f"Pair round {number}").click()
    page.get_by_role("button", name=f"Start round {number}").click()
    expect(page.locator("#pairings-title")).to_have_text(f"Round {number}")


def enter_result(page, board, result):
    """Enters or corrects a board of the round that is shown. `result` is `1–0`, `½–½` or `0–1`."""
    page.get_by_role("button", name=f"Result of board {board}:").click()
    page.locator("#result-dialog").get_by_role("button", name=result).click()
    expect(page.get_by_role("button", name=f"Result of board {board}: {result}")).to_be_visible()

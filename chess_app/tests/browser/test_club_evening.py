"""A club's whole evening: a rated Swiss of three rounds, with all that goes wrong in one."""

import io
import re
import signal
from collections import Counter, defaultdict

import chess.pgn
import pytest
from playwright.sync_api import expect

from chess_app.rules.ratings.glicko import Strength
from chess_app.tests.driving import Seat
from chess_app.tests.people import FOOLS_MATE, Person
from testkit.browser import (
    BIG_SCREEN,
    DESKTOP,
    OUTAGE,
    PHONE,
    open_with_cookies,
    serious_barriers,
)
from testkit.layout import scrolls_sideways

BY_STRENGTH = ["Ada", "Bo", "Cy", "Di", "Eli", "Fay", "Gus"]
"""In each game, the earlier name mates the later."""
ON_A_PHONE, ABSENT, LATE = "Bo", "Fay", "Gus"
MATES = {"1-0": "e2e4 f7f6 d2d4 g7g5 d1h5", "0-1": FOOLS_MATE}
POINTS = {"1-0": 1, "0-1": 0, "1/2-1/2": 0.5}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


class Evening:
    """It keeps its own books, which the hall's must equal."""

    def __init__(self, hall, open_page):
        self.hall, self.open_page = hall, open_page
        self.pages = {}
        self.results = {}
        """By round, White and Black."""
        self.byes = Counter()
        self.strengths = defaultdict(Strength)
        self.coach = coach = open_page(f"{hall.lan_url}/chess/tournaments/", allow=OUTAGE)
        coach.get_by_label("Your name").fill("Coach")
        coach.locator("[name=swiss_rounds]").fill("3")
        coach.locator("[name=minutes]").fill("30")
        coach.locator("[name=rated]").check()
        coach.locator("[name=automatic]").uncheck()
        press(coach, "Open the tournament")
        expect(coach.get_by_text("You are the organiser")).to_be_visible()

    def arrive(self, name):
        client = Person(self.hall, name, has_account=True).client
        device = PHONE if name == ON_A_PHONE else DESKTOP
        page = open_with_cookies(
            self.open_page, client, self.coach.url, device=device, allow=OUTAGE
        )
        press(page, "Join")
        expect(self.coach.locator(".crosstable")).to_contain_text(name)
        self.pages[name] = page

    def start_round(self, number):
        """Each board's number, White and Black."""
        press(self.coach, f"Pair round {number}")
        press(self.coach, f"Start round {number}")
        expect(self.coach.locator("#pairings-title")).to_have_text(f"Round {number}")
        boards = []
        for row in self.coach.locator(".pairings tbody tr").all():
            board, white, _, black = row.locator("th, td").all_inner_texts()
            if black == "bye":
                self.byes[white] += 1
            else:
                boards.append((board, white, black))
        return boards

    def play(self, number, white, black, after_two_moves=lambda: None):
        result = "1-0" if BY_STRENGTH.index(white) < BY_STRENGTH.index(black) else "0-1"
        seats = [Seat(self.pages[name]) for name in (white, black)]
        for ply, uci in enumerate(MATES[result].split()):
            if ply == 2:
                after_two_moves()
            seats[ply % 2].wait_for_turn()
            seats[ply % 2].click(uci[:2], uci[2:])
        expect(seats[0].page.locator("#status")).to_contain_text("wins by checkmate")
        self.results[number, white, black] = result
        first, second = self.strengths[white], self.strengths[black]
        self.strengths[white] = first.after([(second, POINTS[result])])
        self.strengths[black] = second.after([(first, 1 - POINTS[result])])

    def enter_result(self, board, label):
        self.coach.get_by_role("button", name=f"Result of board {board}:").click()
        press(self.coach, label)

    def points(self):
        points = Counter(self.byes)
        for (_, white, black), result in self.results.items():
            points[white] += POINTS[result]
            points[black] += 1 - POINTS[result]
        return dict(points)

    def download(self, label):
        with self.coach.expect_download() as download:
            self.coach.get_by_role("link", name=label, exact=True).click()
        return download.value.path().read_text()


@pytest.mark.slow
def test_a_club_evening(start_hall, open_page):
    hall = start_hall()
    evening = Evening(hall, open_page)
    coach = evening.coach
    screen = open_page(f"{coach.url}screen/", device=BIG_SCREEN, allow=OUTAGE)
    for name in BY_STRENGTH[:-1]:
        evening.arrive(name)

    boards = evening.start_round(1)
    evening.arrive(LATE)
    for board, white, black in boards:
        if ABSENT in (white, black):
            evening.enter_result(
                board, f"{'Black' if white == ABSENT else 'White'} wins by forfeit"
            )
            evening.results[1, white, black] = "0-1" if white == ABSENT else "1-0"
        else:
            evening.play(1, white, black)

    (_, *interrupted), *others = evening.start_round(2)
    expect(screen.frame_locator("#live").locator("[data-piece]")).to_have_count(3 * 32)
    evening.play(2, *interrupted, after_two_moves=lambda: hall.restart(signal.SIGKILL))
    for _, white, black in others:
        evening.play(2, white, black)

    for _, white, black in evening.start_round(3):
        evening.play(3, white, black)
    expect(coach.locator("#podium")).to_be_visible()
    evening.enter_result(3, "½–½")
    evening.results[3, white, black] = "1/2-1/2"
    expect(coach.get_by_role("button", name="Result of board 3: ½–½")).to_be_visible()

    points = evening.points()
    assert (sum(evening.byes.values()), sum(points.values())) == (2, 11)
    shown = {
        row.locator("th").inner_text(): float(
            row.locator(".points").inner_text().replace("½", ".5")
        )
        for row in coach.locator(".crosstable tbody tr").all()
    }
    assert shown == points
    assert [*shown.values()] == sorted(points.values(), reverse=True)
    expect(screen.locator("#podium")).to_contain_text("Ada")

    lines = [line for line in evening.download("TRF").splitlines() if line.startswith("001")]
    assert {line[14:47].strip(): float(line[80:84]) for line in lines} == points
    outcomes = Counter(outcome for line in lines for outcome in line[98::10])
    assert outcomes == {"1": 7, "0": 7, "=": 2, "+": 1, "-": 1, "U": 2, "Z": 1}

    file, results, endings = io.StringIO(evening.download("PGN")), {}, Counter()
    while game := chess.pgn.read_game(file):
        tags = game.headers
        results[int(tags["Round"][0]), tags["White"], tags["Black"]] = tags["Result"]
        endings[game.end().board().is_checkmate()] += 1
    assert (results, endings) == (evening.results, {True: 8, False: 1})

    phone = evening.pages[ON_A_PHONE]
    phone.goto(coach.url)
    expect(phone.locator("#own-place")).to_contain_text(re.compile(r"Place \d of 7"))
    assert serious_barriers(phone) == serious_barriers(coach) == [] and not scrolls_sideways(phone)

    phone.goto(f"{hall.lan_url}/chess/ratings/")
    rows = [row.locator("td").all_inner_texts() for row in phone.locator("tbody tr").all()]
    assert {name: int(rating.rstrip("?")) for _, name, rating, _ in rows} == pytest.approx(
        {name: strength.rating for name, strength in evening.strengths.items()}, abs=1
    )

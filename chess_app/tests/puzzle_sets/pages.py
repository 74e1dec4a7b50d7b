"""What a coach and a pupil do on the pages of puzzle sets."""

import re

from playwright.sync_api import expect

from chess_app.tests.driving import Seat
from tests.workshop.pages import press


def set_puzzles(page, theme="A fork", count=5):
    """From the class's page to the new assignment's grid. Returns the set's key."""
    page.get_by_role("link", name="Set chess puzzles").click()
    page.get_by_label("Theme").select_option(label=theme)
    page.get_by_label("How many").fill(str(count))
    press(page, "Make the set")
    expect(page.get_by_role("link", name="Try", exact=True)).to_have_count(count)
    return give(page)


def give(page):
    """From a set's page to the grid of the first class's new assignment."""
    key = page.url.split("/")[5]
    page.get_by_role("link", name=re.compile("^Give to ")).first.click()
    press(page, "Set the assignment")
    expect(page.get_by_role("link", name="Results", exact=True)).to_be_visible()
    return key


def solutions(hall, key):
    """Each puzzle's FEN, and the solver's moves."""
    rows = hall.sql(
        "select fen, moves from chess_puzzle_sets_setpuzzle where not is_removed and puzzle_set_id "
        "= (select id from chess_puzzle_sets_puzzleset where key = ?) order by id",
        key,
    )
    return [(fen, moves.split()[::2]) for fen, moves in rows]


class Solver(Seat):
    """`Solver(page)`, on a page with a puzzle."""

    def expect(self, title):
        expect(self.page.locator("#message h2")).to_have_text(title)

    def move(self, uci):
        """Waits until the page takes a move, and then until the hall has judged it."""
        expect(self.page.locator("#board[data-open]")).to_be_visible()
        with self.page.expect_response(re.compile("/(step|answer)$")):
            self.click(uci[:2], uci[2:4])
            if uci[4:]:
                self.page.locator(f"#promotion button[value={uci[4]}]").click()

    def solve(self, moves):
        """And goes on to the next puzzle, if there is one."""
        for uci in moves:
            self.move(uci)
        self.expect(re.compile("Right!|That was the last one!"))
        if (button := self.page.locator("#next")).is_visible():
            button.click()
            self.expect(re.compile("to move"))


def open_results(grid):
    grid.get_by_role("link", name="Results", exact=True).click()


def expect_first_tries(results, name, text):
    """`text` is as "4 / 5"."""
    row = results.get_by_role("row", name=re.compile(f"^{re.escape(name)} "))
    expect(row.get_by_role("cell").first).to_have_text(text)

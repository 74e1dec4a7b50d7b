"""What a teacher does to show a board, and what a pupil then sees and does."""

import re

from playwright.sync_api import expect

from chess_app.tests.boards import Analyst


def show_to_class(page, class_name=None):
    """On a board, a study or a review. A teacher of several classes names one."""
    page.get_by_role("button", name="Show to the class").click()
    if class_name:
        page.get_by_role("dialog").get_by_role("button", name=class_name, exact=True).click()
    expect(page.get_by_text("Pupils following:")).to_be_visible()


def ask_for_a_move(page):
    page.get_by_role("button", name="Ask for a move").click()
    expect(page.get_by_role("button", name="End the question")).to_be_visible()


def expect_counts(page, **counts):
    """On the teacher's page or a follower's: `expect_counts(page, Nf3=2, d4=1)`."""
    rows = page.locator(".answer-counts > *")
    expect(rows).to_have_count(len(counts))
    for san, count in counts.items():
        row = rows.filter(has=page.get_by_text(san, exact=True))
        expect(row.locator(".share + span")).to_have_text(str(count))


def play_answer(page, san):
    page.locator("#presenter-counts button", has=page.get_by_text(san, exact=True)).click()


class Following(Analyst):
    """A pupil's page, once it has been called to the teacher's board."""

    def __init__(self, page):
        super().__init__(page)
        expect(page).to_have_url(re.compile(r"/chess/show/\d+/"))
        expect(page.locator("#board")).to_be_visible()

    def expect_headline(self, text):
        expect(self.page.locator("#headline")).to_contain_text(text)

    def answer(self, start, end):
        self.expect_headline("You have one try.")
        self.click(start, end)
        self.expect_headline("Wait for the others.")

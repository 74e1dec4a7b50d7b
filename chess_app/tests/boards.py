"""A person at the analysis board, in a browser."""

from playwright.sync_api import expect

from chess_app.tests.driving import Seat


class Analyst(Seat):
    """`Analyst(page)`, on a page that has the board."""

    def square(self, name):
        return self.page.locator(f"#board [role=gridcell][data-square={name}]")

    def tab(self, name):
        """Opens Move, Comment, Draw or Board."""
        self.page.locator("#tabs").get_by_label(name).check()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def type(self, *moves):
        self.tab("Move")
        for move in moves:
            self.page.locator("#typed").fill(move)
            self.page.keyboard.press("Enter")
        self.page.locator("#typed").blur()

    def paste(self, text):
        self.tab("Board")
        self.press("Paste FEN or PGN")
        self.page.locator("#pasted").fill(text)
        self.press("Put on the board")

    def centre(self, name):
        box = self.square(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, start, end, button="left"):
        """With the right button it draws an arrow, or on one square a circle."""
        mouse = self.page.mouse
        self.square(start).hover()
        mouse.down(button=button)
        mouse.move(*self.centre(end), steps=3)
        mouse.up(button=button)

    def expect_current(self, move):
        expect(self.page.locator("#move-list [aria-current=true]")).to_have_text(move)

"""The map editor as tests use it."""

from playwright.sync_api import expect


def begin_town(page, hall):
    """For a page that is logged in. The town has one street, from (0, 0) to (8, 0)."""
    page.goto(f"{hall.lan_url}/dogs/maps/")
    page.get_by_role("button", name="Draw a town").click()
    expect(page.locator("#saved")).to_have_text("Saved")


def on_screen(page, x, y):
    page.locator("#board").scroll_into_view_if_needed()
    return page.locator("#board svg").evaluate(
        """(svg, [x, y]) => {
            const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
            return [point.x, point.y];
        }""",
        [x, y],
    )


def stroke(page, tool, start, end=None):
    """Drags the mouse from one point of the grid to another, or clicks one."""
    page.get_by_role("radio", name=tool).check()
    page.mouse.move(*on_screen(page, *start))
    page.mouse.down()
    page.mouse.move(*on_screen(page, *(end or start)))
    page.mouse.up()


def save_town(page):
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#saved")).to_have_text("Saved")


def draw_small_town(page, hall, name):
    """Saves a street from (0, 0) to (8, 0) and down to an office at (8, 2). Gives the map's id."""
    begin_town(page, hall)
    stroke(page, "Road", (8, 0), (8, 2))
    stroke(page, "Office", (8, 2))
    stroke(page, "Building", (1, -2), (3, -1))
    page.get_by_label("Name of the town").fill(name)
    save_town(page)
    return page.url.split("/")[-2]

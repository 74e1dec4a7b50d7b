"""Plays the maze in a Chromium page. Real keys run and fire; a script stands in for the mouse."""

from playwright.sync_api import expect

from maze.rules.grid import Maze, cell_at
from maze.tests.drawings import way_out
from testkit.waiting import wait_until

_FACE_EACH_IN_TURN = """async (goals) => {
  const { session } = await import(document.querySelector('script[src*="maze/play"]').src);
  const { body } = session;
  for (const [x, z] of goals) {
    while (session.canMove && session.body === body && Math.hypot(x - body.x, z - body.z) > 1) {
      body.yaw = Math.atan2(body.x - x, body.z - z);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }
}"""


def peek(page, expression, module="play"):
    """Evaluates an expression among what the page's module exports."""
    source = f"""await import(document.querySelector('script[src*="maze/{module}"]').src)"""
    return page.evaluate(
        f"async () => {{ const {{ connection, session, world }} = {source}; return {expression}; }}"
    )


def until(page, expression, module="play"):
    return wait_until(lambda: peek(page, expression, module))


def enter(page, name=None, button="Play"):
    """A new visitor needs a name, and a known player has one."""
    if name:
        page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name=button, exact=True).click()
    expect(page.locator("#menu")).to_be_hidden()
    until(page, "session.room")


def place_of(page):
    return peek(page, "[session.body.x, session.body.z]")


def way_from_here(page):
    until(page, "session.canMove")
    rows, x, z = peek(page, "[session.grid.rows, session.body.x, session.body.z]")
    return way_out(Maze(rows), cell_at(x, z))


def walk(page, goals):
    page.keyboard.down("w")
    page.evaluate(_FACE_EACH_IN_TURN, goals)
    page.keyboard.up("w")


def walk_out(page):
    """Waits for the round to begin, and runs the shortest way to the exit."""
    walk(page, way_from_here(page))


def face(page, name):
    peek(
        page,
        f"""session.others().filter((other) => other.name === {name!r}).map(({{ x, z }}) => {{
          session.body.yaw = Math.atan2(session.body.x - x, session.body.z - z);
          session.body.pitch = 0;
        }})""",
    )


_FOLLOW_THE_ARROWS = """async () => {
  const { session, view } = await import(document.querySelector('script[src*="flags/play"]').src);
  setInterval(() => {
    const [{ body }, next] = [session, view.route[1] ?? session.destination];
    if (session.canMove && next) body.yaw = Math.atan2(body.x - next.x, body.z - next.z);
  }, 20);
}"""


def run_flags(page):
    """From now on the player of a flags page runs where the arrows lead."""
    page.evaluate(_FOLLOW_THE_ARROWS)
    page.keyboard.down("w")

from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import Lesson
from maze.workshop.maps import ALONE

LESSON = Lesson(
    id="breadcrumbs",
    title=_("Drop breadcrumbs"),
    paragraphs=[
        _(
            "This runner goes back and forth for ever, because `turn` forgets everything each time "
            "it ends. What you make outside of `turn` is remembered for the whole run."
        ),
        _(
            "`crumbs` is such a memory: a list of places. The runner already picks the cell with "
            "the fewest crumbs, but nobody drops any. `crumbs.append(...)` adds one."
        ),
    ],
    hint=_("Drop a crumb where you are: `crumbs.append([x, y])`."),
    starter="""\
crumbs = []


def turn(state):
    maze = state["maze"]
    x, y = state["me"]["cell"]

    # $wait
    if state["me"]["pos"] != [x, y] and state["time"] > 0:
        return None

    # $task

    fewest = 999
    for next_x, next_y in [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]:
        count = crumbs.count([next_x, next_y])
        if maze[next_y][next_x] != 1 and count < fewest:
            goal = [next_x, next_y]
            fewest = count
    return {"run": goal}
""",
    comments={"wait": _("Between two cells, carry on."), "task": _("Drop a crumb on this cell.")},
    map=ALONE,
    goal=_("Get out of the maze, on every seed."),
    figure="out",
    figure_name=_("Got out"),
    is_yes_or_no=True,
    target=1,
)

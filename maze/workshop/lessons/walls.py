from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import Lesson
from maze.workshop.maps import FIRST_STEPS

LESSON = Lesson(
    id="walls",
    title=_("Mind the walls"),
    paragraphs=[
        _(
            'Here you answer with a place: `{"run": [x, y]}`. This runner picks a cell beside '
            "it by chance, even if that is a wall. Press Run, and watch it get stuck."
        ),
        _(
            "The maze is a grid: a list of rows, and each row a list of cells. `maze[y][x]` is the "
            "cell in row y and column x. It is 1 if it is a wall. Run only to a cell that is not."
        ),
    ],
    hint=_("Put the `return` under `if maze[next_y][next_x] != 1:`. The row, y, comes first."),
    starter="""\
import random


def turn(state):
    maze = state["maze"]
    x, y = state["me"]["cell"]

    # $wait
    if state["me"]["pos"] != [x, y] and state["time"] > 0:
        return None

    beside = [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]
    random.shuffle(beside)
    for next_x, next_y in beside:
        # $task
        return {"run": [next_x, next_y]}
""",
    comments={
        "wait": _("Between two cells, carry on."),
        "task": _("Only if that cell is no wall:"),
    },
    map=FIRST_STEPS,
    goal=_("Visit 5 cells, on average."),
    figure="cells",
    figure_name=_("Cells visited"),
    target=5,
)

from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes
from maze.workshop.lessons.figures import GET_OUT, SECONDS_LEFT
from maze.workshop.lessons.parts import FREE_CELLS, TURN, alone

SOLUTION = (
    "crumbs = []\n\n\n"
    + TURN
    + """\
    crumbs.append([x, y])
    fewest = 999
    for cell in free_cells(maze, x, y):
        count = crumbs.count(cell)
        if count < fewest:
            goal = cell
            fewest = count
    return {"run": goal}
"""
    + FREE_CELLS
)

_TOWARDS_EXIT = """\
        exit_x, exit_y = state["exit"]
        count += (abs(exit_x - cell[0]) + abs(exit_y - cell[1])) / 100
"""

LESSON = Lesson(
    id="breadcrumbs",
    edition=2,
    week=8,
    title=_("Drop breadcrumbs"),
    paragraphs=[
        _(
            "This runner goes back and forth for ever, because it forgets where it has been. Do as "
            "Hansel and Gretel did, and drop crumbs."
        ),
        _(
            "A list above `turn` is a memory that can grow. `[]` is an empty list. `append` adds a "
            "value at its end. `count` tells how often a value is in it. This prints 2:"
        ),
        Example(
            "crumbs = []\ncrumbs.append([3, 1])\ncrumbs.append([3, 1])\nprint(crumbs.count([3, 1]))"
        ),
        _(
            "`free_cells(maze, x, y)` lists the cells beside you that are not walls. Drop a crumb "
            "on your own cell. Then run to the free cell with the fewest crumbs."
        ),
    ],
    hint=_(
        "You have looked for a smallest number before, when you fetched the nearest thing. What do "
        "you count this time?"
    ),
    more_hints=[
        _(
            "Make `crumbs = []` above `turn`. In `turn`, append `[x, y]`. Then loop over the free "
            "cells, and remember the record."
        ),
        Example(
            "count = crumbs.count(cell)\nif count < fewest:\n    goal = cell\n    fewest = count"
        ),
    ],
    starter="# $memory\n\n\n"
    + TURN
    + """\
    # $drop

    # $task
    goal = free_cells(maze, x, y)[0]
    return {"run": goal}
"""
    + FREE_CELLS,
    comments={
        "memory": _("Make the list of crumbs here."),
        "drop": _("Drop a crumb on this cell."),
        "task": _("Which free cell has the fewest crumbs?"),
    },
    map=alone(size=5, seconds=180),
    **GET_OUT.as_keywords(),
    harder=Goal(
        _(
            'Get out with 140 seconds left, on average. `state["exit"]` is the cell of the exit. '
            "If two cells have the same number of crumbs, take the one that is nearer to it. "
            "`abs(-3)` is 3."
        ),
        SECONDS_LEFT,
        140,
    ),
    notes=TeachersNotes(
        idea=_("A list that grows is a memory of everything that has happened."),
        mistakes=[
            _("Writing `crumbs.append(x, y)`, without the square brackets."),
            _(
                "Writing `crumbs = crumbs.append(cell)`. `append` changes the list, and returns "
                "nothing."
            ),
        ],
        solution=SOLUTION,
        harder_solution=SOLUTION.replace(
            "        if count <", _TOWARDS_EXIT + "        if count <"
        ),
    ),
)

from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes
from maze.workshop.lessons.figures import CELLS
from maze.workshop.lessons.parts import TURN, alone

_BESIDE = (
    "import random\n\n\n"
    + TURN
    + """\
    beside = [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]
    random.shuffle(beside)
"""
)

SOLUTION = (
    _BESIDE
    + """\
    for next_x, next_y in beside:
        if maze[next_y][next_x] != 1:
            return {"run": [next_x, next_y]}
"""
)

HARDER_SOLUTION = (
    _BESIDE
    + """\
    dx, dy = state["me"]["facing"]
    back = [x - dx, y - dy]
    for next_x, next_y in beside:
        if maze[next_y][next_x] != 1 and [next_x, next_y] != back:
            return {"run": [next_x, next_y]}
    return {"run": back}
"""
)

LESSON = Lesson(
    id="walls",
    edition=2,
    week=7,
    title=_("Mind the walls"),
    paragraphs=[
        _(
            'A new game: the maze! It is made of squares, called cells. `state["me"]["cell"]` is '
            'yours. Here you answer with a dict that says where to run: `{"run": [3, 5]}`.'
        ),
        _(
            '`state["maze"]` is a list of rows, and each row is a list of cells. 1 is a wall. '
            "`maze[y][x]` takes row y first, and then cell x in it. `!=` asks whether two values "
            "are different. This prints `free`:"
        ),
        Example('maze = [[1, 1, 1],\n        [1, 1, 0]]\nif maze[1][2] != 1:\n    print("free")'),
        _(
            "The first `if` in your code waits until the runner is in the middle of a cell. "
            "`None` is Python's word for “nothing”. As an answer it means: carry on. `import "
            "random` fetches Python's tools for chance, and `random.shuffle` mixes a list."
        ),
        _(
            "`beside` lists the four cells next to you. Go through them, and run to the first one "
            "that is not a wall."
        ),
    ],
    hint=_(
        "The runner tries one cell without looking. How can it look at all four, one after the "
        "other?"
    ),
    more_hints=[
        _(
            "`for next_x, next_y in beside:` gives you each cell's two numbers. Look that cell up "
            "in the maze before you answer."
        ),
        Example('if maze[next_y][next_x] != 1:\n    return {"run": [next_x, next_y]}'),
    ],
    starter=_BESIDE
    + """\
    # $task
    return {"run": beside[0]}
""",
    comments={"task": _("Find a cell that is not a wall, and run there.")},
    map=alone(size=4, seconds=30),
    **Goal(_("Visit 5 cells, on average."), CELLS, 5).as_keywords(),
    harder=Goal(
        _(
            "Visit 17 cells, on average. Turn back only in a dead end. After `dx, dy = "
            'state["me"]["facing"]`, the cell behind you is `[x - dx, y - dy]`.'
        ),
        CELLS,
        17,
    ),
    notes=TeachersNotes(
        idea=_(
            "Lists and dicts can hold each other: a grid is a list of lists, and the answer is a "
            "dict with a list in it."
        ),
        mistakes=[
            _("Writing `maze[x][y]`. The row comes first."),
            _("A `return` that is not under the `if`, so that only the first cell is tried."),
        ],
        solution=SOLUTION,
        harder_solution=HARDER_SOLUTION,
    ),
)

from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes
from maze.workshop.lessons.figures import OUT, SECONDS_LEFT
from maze.workshop.maps import MEDIUM

_FLOOD = """\
steps = {}


def flood(maze, start):
    steps[start] = 0
    queue = [start]
"""

_RUNNING = """

def downhill(maze, here):
    for cell in cells_beside(maze, here):
        if cell in steps and here in steps and steps[cell] < steps[here]:
            return cell
    return here


def turn(state):
    maze = state["maze"]
    if state["time"] == 0:
        flood(maze, tuple(state["exit"]))
    goal = downhill(maze, tuple(state["me"]["cell"]))
    return {"run": goal}
"""

_TOOLBOX = """\
def cells_beside(maze, cell):
    x, y = cell
    beside = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    inside = range(len(maze))
    return [(x, y) for x, y in beside if x in inside and y in inside and maze[y][x] != 1]
"""

SOLUTION = (
    _FLOOD
    + """\
    for wet in queue:
        for cell in cells_beside(maze, wet):
            if cell not in steps:
                steps[cell] = steps[wet] + 1
                queue.append(cell)
"""
    + _RUNNING
)

_CUTTING = """\
    after = downhill(maze, goal)
    goal = [(goal[0] + after[0]) / 2, (goal[1] + after[1]) / 2]
"""

LESSON = Lesson(
    id="race",
    edition=2,
    week=10,
    title=_("The shortest way"),
    paragraphs=[
        _(
            "Three house bots race you, and only the first one out scores. Imagine water poured in "
            'at `state["exit"]`. It reaches the cells beside the exit after 1 step, the cells '
            "beside those after 2, and so on."
        ),
        _(
            "`flood` should write those numbers into the dict `steps`. `steps[start] = 0` makes "
            "the first entry. The rest is finished: the runner always goes to a smaller number. A "
            "dict cannot look up a list, so `tuple` turns each cell into a fixed pair."
        ),
        _(
            "Wet cells wait in a queue. A `for` loop also gets to what you append while it runs. "
            "This prints 1, 2 and 3:"
        ),
        Example(
            "queue = [1]\n"
            "for number in queue:\n"
            "    print(number)\n"
            "    if number < 3:\n"
            "        queue.append(number + 1)"
        ),
        _(
            "For each wet cell in the queue, go through `cells_beside(maze, wet)`. A cell that is "
            "not in `steps` yet is dry. Give it a number that is one higher, and let it join the "
            "queue."
        ),
    ],
    hint=_(
        "Draw a small maze, and write 0 at the exit. Fill in the other numbers by hand. In which "
        "order do you do it?"
    ),
    more_hints=[
        _(
            "You need a loop inside a loop, and an `if` inside both. Without that `if`, the water "
            "flows back and forth for ever."
        ),
        Example("if cell not in steps:\n    steps[cell] = steps[wet] + 1\n    queue.append(cell)"),
    ],
    starter=_FLOOD + "    # $task\n" + _RUNNING,
    comments={"task": _("Let the water flow on from each cell in the queue.")},
    toolbox=_TOOLBOX,
    map=MEDIUM,
    **Goal(_("Be the first one out on 4 of the 5 seeds."), OUT, 0.8).as_keywords(),
    harder=Goal(
        _(
            "Get out with 93 seconds left, on average. Cut the corners: run at the point halfway "
            "between `goal` and the cell after it, which is `downhill(maze, goal)`."
        ),
        SECONDS_LEFT,
        93,
    ),
    notes=TeachersNotes(
        idea=_(
            "Breadth-first search: a queue visits near cells before far ones, and so finds the "
            "shortest way."
        ),
        mistakes=[
            _("Forgetting `queue.append`, so that the water stops after one step."),
            _("Not asking whether a cell is dry, so that the loop never ends."),
        ],
        solution=SOLUTION,
        harder_solution=SOLUTION.replace("    return {", _CUTTING + "    return {"),
    ),
)

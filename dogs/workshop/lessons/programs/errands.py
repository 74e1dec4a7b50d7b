from itertools import product

from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import SCORE, scoring
from dogs.workshop.lessons.towns import BONE, grid, layout, scattered, town
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

STEP_TO = """\
def step_to(here, goal):
    x, y = here
    goal_x, goal_y = goal
    if x < goal_x:
        return "R"
    if x > goal_x:
        return "L"
    if y < goal_y:
        return "D"
    if y > goal_y:
        return "U"
    return ""
"""

_TURN = """

def turn(state):
    here = state["me"]["pos"]
    goal = [8, 0]
    if len(state["me"]["bag"]) == 3:
        return step_to(here, goal)
"""

SOLUTION = (
    STEP_TO
    + _TURN
    + """\
    for thing in state["lostObjects"].values():
        goal = thing["pos"]
    return step_to(here, goal)
"""
)

HARDER_SOLUTION = (
    STEP_TO
    + """

def steps(here, goal):
    return abs(goal[0] - here[0]) + abs(goal[1] - here[1])
"""
    + _TURN
    + """\
    shortest = 999
    for thing in state["lostObjects"].values():
        if steps(here, thing["pos"]) < shortest:
            goal = thing["pos"]
            shortest = steps(here, goal)
    return step_to(here, goal)
"""
)

_CROSSINGS = list(product(range(0, 17, 2), range(2, 13, 2)))

LESSON = Lesson(
    id="errands",
    week=6,
    title=_("Make your own tool"),
    paragraphs=[
        _(
            "Tools such as `way_to` are called functions. `turn` is one too. You make a function "
            "with `def`, a name, and names for what it is given. `return` hands back its answer."
        ),
        Example(
            "def bigger(a, b):\n"
            "    if a > b:\n"
            "        return a\n"
            "    return b\n"
            "\n"
            "print(bigger(3, 8))"
        ),
        _("This prints 8. Write a function once, and use it as often as you like."),
        _(
            "Today there is no toolbox. Write `step_to(here, goal)` yourself, above `turn`. It "
            "gets two places, and returns the move that leads from the first to the second. `x, y "
            "= here` splits a place into its two numbers. Then make `turn` return your "
            'function\'s answer, in place of each `""`.'
        ),
    ],
    hint=_(
        "You did something like this when you followed Biscuit. Which four questions did you ask?"
    ),
    more_hints=[
        _(
            "`def` starts at the very left. Compare the two x, and then the two y. Return a move "
            "for each case."
        ),
        Example(
            "def step_to(here, goal):\n"
            "    x, y = here\n"
            "    goal_x, goal_y = goal\n"
            "    if x < goal_x:\n"
            '        return "R"'
        ),
    ],
    starter="""\
# $task


def turn(state):
    here = state["me"]["pos"]
    goal = [8, 0]
    if len(state["me"]["bag"]) == 3:
        # $call
        return ""

    for thing in state["lostObjects"].values():
        goal = thing["pos"]
    # $call
    return ""
""",
    comments={
        "task": _("Write your function step_to here."),
        "call": _("Ask step_to for the move from here to the goal."),
    },
    map=town(
        grid(16, 12, 2),
        [(8, 0)],
        [layout((8, 0), scattered(seed, _CROSSINGS, [BONE] * 18)) for seed in range(5)],
        seconds=30,
        theme="seaside",
    ),
    **scoring(80).as_keywords(),
    harder=Goal(
        _(
            "Score 140 points, on average. Write a second function that counts the steps between "
            "two places, and fetch the nearest thing. `abs(-3)` is 3."
        ),
        SCORE,
        140,
    ),
    notes=TeachersNotes(
        idea=_(
            "A function has a name, takes values and returns one. It is written once and used in "
            "many places."
        ),
        mistakes=[
            _("Calling `step_to(here, goal)` without `return`, so that its answer is lost."),
            _("Using a variable of `turn` inside the new function, which cannot see it."),
        ],
        solution=SOLUTION,
        harder_solution=HARDER_SOLUTION,
    ),
)

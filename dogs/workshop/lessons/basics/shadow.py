from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import AT_OFFICE, TOGETHER
from dogs.workshop.lessons.towns import grid, layout, town
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

SOLUTION = """\
def turn(state):
    x, y = state["me"]["pos"]
    goal_x, goal_y = state["others"][0]["pos"]
    gap_x = goal_x - x
    gap_y = goal_y - y
    if gap_x > 0:
        return "R"
    if gap_x < 0:
        return "L"
    if gap_y > 0:
        return "D"
    if gap_y < 0:
        return "U"
    return ""
"""

_GO_HOME = """\
    if state["time"] > 25000:
        goal_x = 8
        goal_y = 0
"""

LESSON = Lesson(
    id="shadow",
    week=3,
    title=_("Follow Biscuit"),
    paragraphs=[
        _(
            "Biscuit is a house dog: the computer steers it. It runs all over the square. Be "
            'Biscuit\'s shadow! `state["others"][0]["pos"]` is the place of that other dog.'
        ),
        _(
            "A variable is a name for a value. You make one with `=`. The name goes on the left, "
            "and you choose it yourself. It has no spaces and no quotes. `x` and `y` are variables "
            "too."
        ),
        Example("gap_x = goal_x - x"),
        _(
            "If `gap_x` is 3, Biscuit is three steps to your right. If it is -3, Biscuit is three "
            "steps to your left. Make a variable for up and down too. Then run whichever way makes "
            "a gap smaller."
        ),
    ],
    hint=_(
        "Put `print(gap_x)` below its line, and watch. What does the number do when Biscuit is on "
        "your left?"
    ),
    more_hints=[
        _(
            "You need four `if` lines, one for each way. For each gap, ask whether it is more than "
            "0, and whether it is less than 0."
        ),
        Example('gap_y = goal_y - y\nif gap_y < 0:\n    return "U"'),
    ],
    starter="""\
def turn(state):
    x, y = state["me"]["pos"]
    goal_x, goal_y = state["others"][0]["pos"]

    gap_x = goal_x - x
    if gap_x > 0:
        return "R"

    # $task

    return ""
""",
    comments={"task": _("What if Biscuit is to the left, below or above?")},
    map=town(
        grid(16, 12, 2),
        [(8, 0)],
        [layout(start, {}) for start in [(0, 12), (16, 12), (0, 0)]],
        seconds=30,
        has_new_things=True,
        dogs=2,
    ),
    **Goal(
        _("Stay close to Biscuit for 20 seconds, on average."),
        TOGETHER,
        20,
    ).as_keywords(),
    harder=Goal(
        _(
            "Also stand at the office when the 30 seconds are up. It is at x = 8, y = 0. A "
            "variable can get a new value, such as `goal_x = 8`."
        ),
        AT_OFFICE,
        1,
    ),
    notes=TeachersNotes(
        idea=_("A variable gives a name to a value that has been worked out."),
        mistakes=[
            _("Using a variable above the line that makes it."),
            _("Mixing up and down. On the screen, y grows downwards."),
        ],
        solution=SOLUTION,
        harder_solution=SOLUTION.replace("    gap_x = ", _GO_HOME + "    gap_x = "),
    ),
)

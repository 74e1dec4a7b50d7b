from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.towns import LONG_SEARCH
from gamehall.games.simulation import Lesson

LESSON = Lesson(
    id="fetch",
    title=_("Bring it back"),
    paragraphs=[
        _(
            "Things only score at the office, and your bag holds just three. Press Run: "
            "this dog fills its bag, and then it is stuck."
        ),
        _(
            '`state["me"]["bag"]` is a list of what you carry, and `len(bag)` says how many things '
            "that is. Give your dog two moods: searching, and going to the office at x = 16."
        ),
    ],
    hint=_('Above the `for`, write `if len(bag) == 3:` and, indented below it, `return "R"`.'),
    starter="""\
def turn(state):
    x, y = state["me"]["pos"]
    bag = state["me"]["bag"]

    # $task

    for thing in state["lostObjects"].values():
        thing_x, thing_y = thing["pos"]
        if thing_x < x:
            return "L"
        return "R"

    return ""
""",
    comments={"task": _("If the bag is full, run to the office.")},
    map=LONG_SEARCH,
    goal=_("Score 80 points, on average."),
    figure="score",
    figure_name=_("Points"),
    target=80,
)

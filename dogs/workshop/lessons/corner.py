from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.towns import CORNER
from gamehall.games.simulation import Lesson

LESSON = Lesson(
    id="corner",
    title=_("Round the corner"),
    paragraphs=[
        _(
            'To turn at the right moment, your dog must know where it is. `state["me"]["pos"]` '
            "tells it: two numbers, x and y. x grows as the dog runs to the right."
        ),
        _(
            "Press Run, and watch what is printed under the town. What is x at the corner? "
            "Use `if` to run down from there."
        ),
    ],
    hint=_('The corner is at x = 16. Write `if x >= 16:` and, indented below it, `return "D"`.'),
    starter="""\
def turn(state):
    x, y = state["me"]["pos"]
    x = round(x)
    print("x =", x)

    # $task

    return "R"
""",
    comments={"task": _("If the dog is at the corner, run down.")},
    map=CORNER,
    goal=_("Stand at the office when the time is up."),
    figure="atOffice",
    figure_name=_("At the office"),
    is_yes_or_no=True,
    target=1,
)

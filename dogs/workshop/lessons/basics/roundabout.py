from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import PICKED, SCORE
from dogs.workshop.lessons.towns import BONE, CROWN, layout, town
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

SOLUTION = """\
def turn(state):
    x, y = state["me"]["pos"]
    if y < 1 and x < 12:
        return "R"
    if x > 11 and y < 8:
        return "D"
    if y > 7 and x > 0:
        return "L"
    return "U"
"""

_BONES = dict.fromkeys([(8, 0), (11, 0), (12, 3), (12, 6), (9, 8), (3, 8), (0, 6), (0, 2)], BONE)

_MIDDLE = """\
    if state["time"] > 16000 and x > 5 and x < 7 and y < 8:
        return "D"
"""

LESSON = Lesson(
    id="roundabout",
    week=2,
    title=_("Round and round"),
    paragraphs=[
        _(
            "Your dog picks up what it runs over, and hands it in when it passes the office. Today "
            "its bag holds only four bones, so it must run several laps."
        ),
        _(
            "On a ring, one question is not enough. At the top the dog should run right, but only "
            "until the corner. `and` joins two questions. Both answers must be yes."
        ),
        Example('if y < 1 and x < 12:\n    return "R"'),
        _(
            "On this ring x goes from 0 to 12, and y from 0 to 8. Write a rule for each of the "
            "other three sides."
        ),
    ],
    hint=_(
        "Draw the ring on paper, and write x and y at each corner. What stays the same along one "
        "side?"
    ),
    more_hints=[
        _("Each rule has two parts: which side is the dog on, and is the next corner still ahead?"),
        Example('if x > 11 and y < 8:\n    return "D"'),
    ],
    starter="""\
def turn(state):
    x, y = state["me"]["pos"]
    if y < 1 and x < 12:
        return "R"

    # $task

    return ""
""",
    comments={"task": _("Down on the right, left at the bottom, and up on the left.")},
    map=town(
        [[(0, 0), (12, 0), (12, 8), (0, 8), (0, 0)], [(6, 0), (6, 8)]],
        [(3, 0)],
        [
            layout(start, _BONES | {(6, 4): CROWN})
            for start in [(0, 0), (12, 1), (5, 8), (0, 4), (5, 0)]
        ],
        seconds=36,
        bag=4,
        theme="snow",
    ),
    **Goal(_("Pick up all eight bones."), PICKED, 8).as_keywords(),
    harder=Goal(
        _(
            "Hand in the eight bones and the crown: 180 points. The crown lies on the middle "
            "street, at x = 6. Go down there only after 16 seconds."
        ),
        SCORE,
        180,
    ),
    notes=TeachersNotes(
        idea=_("`and` makes one condition out of two."),
        mistakes=[
            _("Writing `x > 5 and < 7`. Each side of `and` must be a whole question."),
            _("Rules that leave a gap, so that the dog stands at a corner where none fits."),
        ],
        solution=SOLUTION,
        harder_solution=SOLUTION.replace("    if y < 1", _MIDDLE + "    if y < 1"),
    ),
)

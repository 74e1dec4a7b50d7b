from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import LEAD, scoring
from dogs.workshop.lessons.teams.parts import HOME, IN_TIME, NEAREST
from dogs.workshop.lessons.toolbox import TOOLBOX
from dogs.workshop.lessons.towns import rivals_town
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

_IS_MINE = """\
def is_mine(me, thing):
    x, y = thing["pos"]
    if me["id"] % 2 == 0:
        return y < 8
    return y >= 8


"""

_CHOOSING = NEAREST.replace("if steps < shortest:", "if steps < shortest and is_mine(me, thing):")

SOLUTION = _IS_MINE + HOME + IN_TIME + _CHOOSING

LESSON = Lesson(
    id="share",
    week=11,
    opponent=1,
    title=_("Share the work"),
    paragraphs=[
        _(
            "Press Run. Your two dogs have the same code, so they have the same ideas. They run "
            "side by side, and one of them is wasted."
        ),
        _(
            "They cannot talk, and each has its own memory. But each has its own number, "
            '`me["id"]`. Your dogs are 0 and 1, or 2 and 3. So one is even, and one is odd.'
        ),
        Example("print(6 % 2)\nprint(7 % 2)"),
        _(
            "This prints 0 and 1. The sign in the middle gives what is left over after dividing. "
            "Use it to give each dog a job: one takes the top half of the town, and one the bottom "
            "half. The middle is at y = 8."
        ),
    ],
    hint=_("Two people tidy a room without talking. What must they agree on first?"),
    more_hints=[
        _(
            "`is_mine` needs two answers: one for the even dog, and one for the odd dog. Both "
            "depend on the thing's y."
        ),
        Example('x, y = thing["pos"]\nif me["id"] % 2 == 0:\n    return y < 8'),
    ],
    starter="""\
def is_mine(me, thing):
    # $task
    return True


"""
    + HOME
    + IN_TIME
    + _CHOOSING,
    comments={"task": _("Is this thing in this dog's half?")},
    toolbox=TOOLBOX,
    map=rivals_town(
        [[(0, 0), (24, 0), (24, 16), (0, 16), (0, 0)], [(12, 0), (12, 16)]],
        (0, 8),
        (12, 8),
        seconds=15,
        bagCapacity=12,
        slowdown=0,
        safeRadius=0.5,
    ),
    seeds=range(1, 21),
    **scoring(260).as_keywords(),
    harder=Goal(
        _(
            "Be 215 points ahead. A dog with nothing to fetch should wait in its half, at x = 12, "
            "and not at home. And a step takes only 200 milliseconds here, so it can stay out "
            "longer."
        ),
        LEAD,
        215,
    ),
    notes=TeachersNotes(
        idea=_("Copies of one program work together when a rule gives each its own job."),
        mistakes=[
            _('Asking `me["id"] == 0`, which fails as Moon.'),
            _("Returning an answer for only one of the two dogs."),
        ],
        solution=SOLUTION,
        harder_solution=SOLUTION.replace("250 + 500", "200 + 300").replace(
            "goal = home", 'goal = [12, me["id"] % 2 * 16]'
        ),
    ),
)

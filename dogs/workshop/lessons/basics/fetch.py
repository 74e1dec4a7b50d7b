from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import SCORE, scoring
from dogs.workshop.lessons.towns import BONE, layout, scattered, town
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

SOLUTION = """\
def turn(state):
    x, y = state["me"]["pos"]
    bag = state["me"]["bag"]
    if len(bag) == 3:
        if y > 0:
            return "U"
        return "L"
    else:
        if x < 12:
            return "R"
        return "D"
"""

_PLACES = [*((x, 0) for x in range(2, 13)), *((12, y) for y in range(1, 11))]

LESSON = Lesson(
    id="fetch",
    edition=2,
    week=4,
    title=_("Bring it back"),
    paragraphs=[
        _(
            'The game has lists too. `state["me"]["bag"]` is the list of what your dog carries. It '
            "grows with each thing, up to three. At the office it gets empty again."
        ),
        _(
            "Give your dog two moods. With a full bag it runs home, and otherwise it searches. "
            "`==` asks whether two values are the same. `else` means otherwise. An `if` can stand "
            "inside another:"
        ),
        Example(
            "if len(bag) == 0:\n"
            "    if x < 5:\n"
            '        return "R"\n'
            '    return ""\n'
            "else:\n"
            '    return "L"'
        ),
        _(
            "The office is at x = 0, y = 0. The corner is at x = 12. Each mood needs its own way "
            "round that corner."
        ),
    ],
    hint=_("Press Run, and watch the bag under the town. How can your code tell that it is full?"),
    more_hints=[
        _("The way home has two parts: up while y is more than 0, and then left."),
        Example('if len(bag) == 3:\n    if y > 0:\n        return "U"'),
    ],
    starter="""\
def turn(state):
    x, y = state["me"]["pos"]
    bag = state["me"]["bag"]

    # $task

    if x < 12:
        return "R"
    return "D"
""",
    comments={"task": _("If the bag is full, run to the office.")},
    map=town(
        [[(0, 0), (12, 0), (12, 16)]],
        [(0, 0)],
        [layout((0, 0), scattered(seed, _PLACES, [BONE] * 8)) for seed in range(5)],
        seconds=22,
    ),
    **scoring(60).as_keywords(),
    harder=Goal(
        _(
            'Bring the last two bones as well. `len(state["lostObjects"])` tells how many things '
            "still lie about. `or` joins two questions, and one yes is enough."
        ),
        SCORE,
        80,
    ),
    notes=TeachersNotes(
        idea=_("A list can change while the program runs, and its length can decide what to do."),
        mistakes=[
            _("Writing `=` in a question. One sign gives a name, and two compare."),
            _("Comparing the list itself with 3, and not its length."),
        ],
        solution=SOLUTION,
        harder_solution=SOLUTION.replace("== 3:", '== 3 or len(state["lostObjects"]) == 0:'),
    ),
)

from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import END_AT_OFFICE, SCORE
from dogs.workshop.lessons.towns import KEY, layout, town
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

SOLUTION = """\
def turn(state):
    x, y = state["me"]["pos"]
    if y >= 8:
        return "L"
    if x >= 16:
        return "D"
    return "R"
"""

_LONG_WAY = """\
    if x >= 22:
        return "D"
    if y >= 4:
        return "R"
"""

LESSON = Lesson(
    id="corner",
    edition=2,
    week=2,
    title=_("Round the corner"),
    paragraphs=[
        _(
            "Today the clock cannot help, because your dog starts somewhere else in each game. The "
            "number under the town, the seed, picks the game. Check plays several seeds."
        ),
        _(
            'So the dog must look where it is. `x, y = state["me"]["pos"]` gives its place as two '
            "numbers. x grows to the right, and y grows downwards. `print(x, y)` shows them under "
            "the town."
        ),
        _(
            "`if` asks a question. The lines that are pushed in below it only count when the "
            "answer is yes. `<` is less than, and `>` is more than. `<=` is at most, and `>=` is "
            "at least."
        ),
        Example('if x >= 5:\n    return ""'),
        _(
            "This stops the dog at x = 5. Press Run. Pause where a street goes down, and read x. "
            "A dog can run a little past a corner, so use whole numbers: if you read 3.4, write "
            "3."
        ),
        _(
            "Write your own `if` with `>=` for that corner, and one for the corner at the bottom. "
            "Think about their order: when both answers are yes, the upper one wins."
        ),
    ],
    hint=_(
        "Which number tells you that the dog is at the first corner, x or y? And at the second?"
    ),
    more_hints=[
        _(
            "The first corner is at x = 16, and the second at y = 8. Ask with `>=`, or the dog "
            "turns too late."
        ),
        _(
            "At the second corner, x is still 16. The first `return` that fits wins, so ask about "
            "y first."
        ),
    ],
    starter="""\
def turn(state):
    x, y = state["me"]["pos"]
    print(x, y)

    # $task

    return "R"
""",
    comments={"task": _("Run down at the first corner, and left at the bottom.")},
    map=town(
        [[(0, 0), (20, 0)], [(16, 0), (16, 8)], [(16, 4), (22, 4), (22, 8), (6, 8)]],
        [(6, 8)],
        [layout((x, 0), {(22, 6): KEY}) for x in (0, 9, 4, 13, 2)],
        seconds=10,
    ),
    **END_AT_OFFICE.as_keywords(),
    harder=Goal(_("Take the long way round, and bring the key to the office."), SCORE, 25),
    notes=TeachersNotes(
        idea=_(
            "`if` lets one program do the right thing in many games. The order of the questions "
            "matters."
        ),
        mistakes=[
            _("Asking about x first, so that the dog never turns left."),
            _("A missing colon, or a `return` that is not indented under its `if`."),
        ],
        solution=SOLUTION,
        harder_solution=SOLUTION.replace("    if x >= 16", _LONG_WAY + "    if x >= 16"),
    ),
)

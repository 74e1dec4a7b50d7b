from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import END_AT_OFFICE, SCORE
from dogs.workshop.lessons.towns import BONE, layout, town
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

SOLUTION = """\
def turn(state):
    if state["time"] < 2000:
        return "R"
    if state["time"] < 3000:
        return "D"
    if state["time"] < 5000:
        return "R"
    if state["time"] < 6000:
        return "U"
    return "R"
"""

LESSON = Lesson(
    id="street",
    edition=2,
    week=1,
    title=_("Run to the end of the street"),
    paragraphs=[
        _(
            "You steer a dog by writing a program: a bot. It begins with `def turn(state):`. Ten "
            "times a second, the game reads the lines below that and asks: which way?"
        ),
        _(
            'You answer with `return` and a letter in quotes. `"L"` is left, `"R"` is right, `"U"` '
            'is up and `"D"` is down. Empty quotes, `""`, mean stop.'
        ),
        Example('if state["time"] < 2000:\n    return "R"'),
        _(
            "This says: if the time is less than 2000, run to the right. 1000 is one second. The "
            "first `return` that fits is the answer. A line with `#` is only a note for you."
        ),
        _(
            "Press Run and watch. Then fill in the empty quotes, one at a time. The office is the "
            "yellow shop at the end of the street. When your dog gets there, press Check."
        ),
    ],
    hint=_("Look where the dog stops. Which way does the street go from there?"),
    more_hints=[
        _(
            "Write one capital letter between the quotes. Leave the spaces at the start of each "
            "line as they are."
        ),
        _(
            'The first empty answer becomes `return "D"`. After that the street goes right, up, '
            "and right again."
        ),
    ],
    starter="""\
def turn(state):
    if state["time"] < 2000:
        return "R"
    # $task
    if state["time"] < 3000:
        return ""
    if state["time"] < 5000:
        return ""
    if state["time"] < 6000:
        return ""
    return ""
""",
    comments={"task": _("Which way should the dog run?")},
    map=town(
        [[(0, 0), (10, 0), (10, 5), (20, 5), (20, 0), (25, 0)], [(20, 5), (20, 10)]],
        [(25, 0)],
        [layout((0, 0), {(20, 10): BONE})],
        seconds=10,
    ),
    seeds=[1],
    **END_AT_OFFICE.as_keywords(),
    harder=Goal(
        _(
            "Fetch the bone on the way, and bring it to the office. You need one more `if` with "
            "its `return`, and other times."
        ),
        SCORE,
        10,
    ),
    notes=TeachersNotes(
        idea=_(
            "A program gives a value back with `return`. Pupils only read the `if` lines today."
        ),
        mistakes=[
            _("A small letter, or a letter without its quotes."),
            _("Deleting the spaces at the start of a line. Undo brings them back."),
        ],
        solution=SOLUTION,
        harder_solution=SOLUTION.replace(
            '        return "U"',
            '        return "D"\n    if state["time"] < 8000:\n        return "U"',
        ),
    ),
)

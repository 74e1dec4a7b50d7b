from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import SCORE, scoring
from dogs.workshop.lessons.programs.errands import STEP_TO
from dogs.workshop.lessons.towns import BONE, grid, layout, town
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

_STOPS = [(2, 2), (14, 4), (4, 10), (12, 8), (6, 4), (10, 2), (16, 10), (0, 6)]
_LIST = f"stops = {[list(stop) for stop in [*_STOPS, (8, 0)]]}\n"

SOLUTION = (
    _LIST
    + """\
memory = {"stop": 0}


def turn(state):
    here = state["me"]["pos"]
    if here == stops[memory["stop"]] and memory["stop"] < len(stops) - 1:
        memory["stop"] += 1
    return step_to(here, stops[memory["stop"]])


"""
    + STEP_TO
)

_EMPTYING = """\
    if len(state["me"]["bag"]) == 6:
        return step_to(here, stops[-1])
"""

LESSON = Lesson(
    id="patrol",
    week=8,
    title=_("The post round"),
    paragraphs=[
        _(
            "Your dog still has its cold, but it has a list of stops. It should visit them in "
            "order. The last is the office. How does it know which stop is next?"
        ),
        _(
            "`turn` forgets its variables each time it ends. But a dict that you make above `turn` "
            "lasts for the whole game. That is your dog's memory:"
        ),
        Example(
            'memory = {"turns": 0}\n'
            "\n"
            "def turn(state):\n"
            '    memory["turns"] += 1\n'
            '    print(memory["turns"])'
        ),
        _(
            "This prints 1, 2, 3 and so on, because `+=` adds to what is there. Remember the "
            "number of the next stop. When the dog is there, add 1 to it. `==` can compare two "
            "places. After the last stop, stay."
        ),
    ],
    hint=_(
        "What must the dog remember from one turn to the next? At which moment does that change?"
    ),
    more_hints=[
        _(
            'Begin with `memory = {"stop": 0}` above `turn`. The goal is then '
            '`stops[memory["stop"]]`.'
        ),
        Example('if here == goal and memory["stop"] < len(stops) - 1:\n    memory["stop"] += 1'),
    ],
    starter=_LIST
    + """\
# $memory


def turn(state):
    here = state["me"]["pos"]
    goal = stops[0]
    # $task

    return step_to(here, goal)


"""
    + STEP_TO,
    comments={
        "memory": _("Make the dog's memory here."),
        "task": _("At the goal? Then go on to the next stop."),
    },
    map=town(
        grid(16, 12, 2),
        [(8, 0)],
        [
            layout(start, dict.fromkeys(_STOPS, BONE))
            for start in [(8, 0), (16, 12), (0, 0), (8, 12), (16, 0)]
        ],
        seconds=32,
        bag=6,
        hasNose=False,
    ),
    **scoring(60).as_keywords(),
    harder=Goal(
        _(
            "Bring all eight bones. The bag holds six. When it is full, run to the office, and "
            "then carry on where you left off."
        ),
        SCORE,
        80,
    ),
    notes=TeachersNotes(
        idea=_("What is made outside `turn` lasts from turn to turn. A dict needs no `global`."),
        mistakes=[
            _("Making the memory inside `turn`, where it starts afresh ten times a second."),
            _("Counting on in every turn, or past the end of the list."),
        ],
        solution=SOLUTION,
        harder_solution=SOLUTION.replace("    if here ==", _EMPTYING + "    if here =="),
    ),
)

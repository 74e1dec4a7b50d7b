from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes
from maze.workshop.lessons.figures import GET_OUT, SECONDS_LEFT
from maze.workshop.lessons.parts import FREE_CELLS, TURN, alone

_MEMORY = "seen = []\nthread = []\n\n\n"

SOLUTION = (
    _MEMORY
    + TURN
    + """\
    seen.append([x, y])
    for cell in free_cells(maze, x, y):
        if cell not in seen:
            thread.append([x, y])
            return {"run": cell}
    return {"run": thread.pop()}
"""
    + FREE_CELLS
)

HARDER_SOLUTION = (
    _MEMORY
    + """\
def next_cell(maze, here):
    seen.append(here)
    for cell in free_cells(maze, here[0], here[1]):
        if cell not in seen:
            thread.append(here)
            return cell
    return thread.pop()


"""
    + TURN
    + """\
    if state["time"] == 0:
        here = [x, y]
        while here != state["exit"]:
            here = next_cell(maze, here)
        thread.append(here)
    return {"run": thread.pop(0)}
"""
    + FREE_CELLS
)

LESSON = Lesson(
    id="thread",
    week=10,
    title=_("Ariadne's thread"),
    paragraphs=[
        _(
            "In an old Greek story, Ariadne gives a hero a thread for the maze. He always walks on "
            "to somewhere new, and unrolls it. When nothing new is left, he follows it back. So he "
            "searches everywhere, and never gets lost."
        ),
        _(
            "Your thread is a list of cells. `append` unrolls it. `pop` takes the last value off "
            "again, and gives it to you. `not in` asks whether a value is missing. This prints 7:"
        ),
        Example("thread = [4, 7]\nif 5 not in thread:\n    print(thread.pop())"),
        _(
            "Note each cell that you stand on in `seen`. If a free cell is not in `seen`, put your "
            "own cell on the thread, and run on. If there is none, run one cell back along the "
            "thread."
        ),
    ],
    hint=_(
        "Try it with a pencil on a small maze. When does the thread get longer? When does it get "
        "shorter?"
    ),
    more_hints=[
        _(
            "Going on belongs inside the loop, under an `if`. Going back belongs after the loop, "
            "because only then do you know that nothing is new."
        ),
        Example('if cell not in seen:\n    thread.append([x, y])\n    return {"run": cell}'),
    ],
    starter=_MEMORY
    + TURN
    + """\
    # $note

    for cell in free_cells(maze, x, y):
        # $on
        return {"run": cell}

    # $back
"""
    + FREE_CELLS,
    comments={
        "note": _("Note that you have seen this cell."),
        "on": _("Only if that cell is new. Unroll the thread first."),
        "back": _("Nothing new here: go back along the thread."),
    },
    map=alone(size=6, seconds=150),
    **GET_OUT.as_keywords(),
    harder=Goal(
        _(
            "Get out with 110 seconds left, on average. Do the whole search in your head, in the "
            'first turn. `while here != state["exit"]:` repeats its lines until you are there. '
            "Then run only along the thread: `thread.pop(0)` takes its first cell."
        ),
        SECONDS_LEFT,
        110,
    ),
    notes=TeachersNotes(
        idea=_(
            "Depth-first search: go on while there is something new, and go back when there is not."
        ),
        mistakes=[
            _("Putting the next cell on the thread, and not the cell that the runner leaves."),
            _("Going back inside the loop, before all the free cells have been tried."),
        ],
        solution=SOLUTION,
        harder_solution=HARDER_SOLUTION,
    ),
)

from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import Lesson
from maze.workshop.maps import MEDIUM

LESSON = Lesson(
    id="race",
    title=_("Beat the house"),
    paragraphs=[
        _(
            "Three house bots race you, and only the first one out scores. They must explore, but "
            "you have the map. Imagine water poured in at the exit: it reaches the cells beside "
            "the exit after 1 step, the cells beside those after 2, and so on."
        ),
        _(
            "`flood` writes those numbers down, and `turn` always runs to a smaller one. But the "
            "water stops after one step: a wet cell must join the `queue`, so that it can wet the "
            "cells beside it in its turn."
        ),
    ],
    hint=_(
        "Add `queue.append(cell)`, indented like the line above it. Afterwards, can you `shoot` at "
        'the `pos` of a runner in `state["others"]`?'
    ),
    starter="""\
steps = {}


def flood(state):
    start = tuple(state["exit"])
    steps[start] = 0
    queue = [start]
    for wet in queue:
        for cell in open_cells_beside(state, wet):
            if cell not in steps:
                steps[cell] = steps[wet] + 1
                # $task


def turn(state):
    if state["time"] == 0:
        flood(state)

    here = tuple(state["me"]["cell"])
    for cell in open_cells_beside(state, here):
        if steps.get(cell, 999) < steps.get(here, 999):
            return {"run": cell}


def open_cells_beside(state, cell):
    maze = state["maze"]
    x, y = cell
    found = []
    for next_x, next_y in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
        if 0 <= next_x < len(maze) and 0 <= next_y < len(maze) and maze[next_y][next_x] != 1:
            found.append((next_x, next_y))
    return found
""",
    comments={"task": _("Let the water flow on from this cell.")},
    map=MEDIUM,
    goal=_("Be the first one out on 8 of the 10 seeds."),
    figure="out",
    figure_name=_("First one out"),
    is_yes_or_no=True,
    target=0.8,
    seeds=range(1, 11),
)

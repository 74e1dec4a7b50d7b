"""What the maze's lessons have in common."""

from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import TrialMap

TURN = """\
def turn(state):
    maze = state["maze"]
    x, y = state["me"]["cell"]
    if state["me"]["pos"] != [x, y] and state["time"] > 0:
        return None

"""

FREE_CELLS = """

def free_cells(maze, x, y):
    free = []
    for next_x, next_y in [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]:
        if maze[next_y][next_x] != 1:
            free.append([next_x, next_y])
    return free
"""


def alone(*, size: int, seconds: int) -> TrialMap:
    setup = {"size": size, "durationMs": seconds * 1000, "runners": 1}
    return TrialMap("lesson", _("This lesson's maze"), setup)

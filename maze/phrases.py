"""The maze's sentences that are stored or sent, and become words only when they are shown."""

from django.utils.translation import gettext_lazy, ngettext_lazy

from gamehall.text import Wording

WON = Wording("maze.won", gettext_lazy("Won in %(seconds)s s · size %(size)s · kills: %(kills)s"))
FELL_SHORT = Wording(
    "maze.fellShort",
    gettext_lazy("Cells short of the exit: %(cells)s · size %(size)s · kills: %(kills)s"),
)
FLAGS = Wording("maze.flags", gettext_lazy("Flags"))
WINS = Wording("maze.wins", ngettext_lazy("%(count)s win", "%(count)s wins", "count"))
CELLS_FROM_EXIT = Wording(
    "maze.cellsFromExit",
    ngettext_lazy("%(count)s cell from the exit", "%(count)s cells from the exit", "count"),
)

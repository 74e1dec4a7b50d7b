"""The text that chess stores or sends. The codes and the names of the parts never change."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from chess_app.rules.levels import LEVELS
from gamehall.text import Phrase, Wording

_LEVEL = Wording("chess.level", _("Level %(number)s · %(name)s"))
LEVEL_NAMES = {n: Wording(f"chess.level.{n}", _(level.name)) for n, level in LEVELS.items()}

# A result's summary
SUMMARIES = {
    "win": Wording("chess.won", _("Won against %(level)s")),
    "draw": Wording("chess.drawn", _("Drawn against %(level)s")),
    "loss": Wording("chess.lost", _("Lost against %(level)s")),
    "unfinished": Wording("chess.unfinished", _("Played against %(level)s until the stage ended")),
}
CASUAL_SUMMARIES = {
    "win": Wording("chess.casual.won", _("Won a casual game")),
    "draw": Wording("chess.casual.drawn", _("Drew a casual game")),
    "loss": Wording("chess.casual.lost", _("Lost a casual game")),
}
RATED_SUMMARIES = {
    "win": Wording("chess.rated.won", _("Won a rated game")),
    "draw": Wording("chess.rated.drawn", _("Drew a rated game")),
    "loss": Wording("chess.rated.lost", _("Lost a rated game")),
}
ON_A_REAL_BOARD = Wording("chess.real", _("%(summary)s (on a real board)"))
PRACTICE = Wording("chess.practice", _("%(summary)s (practice)"))

# A player's mark on a game night
WON_IN = Wording(
    "chess.night.won", ngettext_lazy("won in %(moves)s move", "won in %(moves)s moves", "moves")
)
DREW = Wording("chess.night.drew", _("drew"))
LOST = Wording("chess.night.lost", _("lost"))
UNFINISHED = Wording("chess.night.unfinished", _("unfinished"))
THINKING = Wording("chess.night.thinking", _("thinking…"))
IN_PLAY = Wording("chess.night.playing", _("move %(move)s, material %(lead)s"))
EVALUATED = Wording("chess.night.evaluated", _("unfinished, evaluation %(evaluation)s"))


def level_title(number: int) -> Phrase:
    return _LEVEL(number=number, name=LEVEL_NAMES[number]())

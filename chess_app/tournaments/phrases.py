"""Text that a game night stores."""

from django.utils.translation import gettext_lazy

from gamehall.text import Wording

SCORED = Wording("chess.tournament.scored", gettext_lazy("%(points)s out of %(rounds)s"))

from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig

MOST_FROM_THE_PAGE = 100_000
"""A backup holds as many, so whoever has no terminal loses none by a restore."""


class LibraryConfig(FeatureConfig):
    default = True
    name = "chess_app.library"
    label = "chess_library"
    verbose_name = _("Chess puzzle library")
    backed_up_rows = {"ImportedPuzzle": MOST_FROM_THE_PAGE}

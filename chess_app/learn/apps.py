from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig


class LearnConfig(FeatureConfig):
    default = True
    name = "chess_app.learn"
    label = "chess_learn"
    verbose_name = _("First steps in chess")

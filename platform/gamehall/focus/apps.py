from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from gamehall.database import in_database
from gamehall.games import FeatureConfig
from gamehall.periodic import Periodic


class FocusConfig(FeatureConfig):
    default = True
    name = "gamehall.focus"
    verbose_name = _("Focus")

    async def start(self) -> None:
        from gamehall.focus.holding import holder

        await in_database(holder.load)

    def periodic(self) -> Sequence[Periodic]:
        from gamehall.focus.clock import CHECK_EVERY
        from gamehall.focus.holding import holder

        return [Periodic(holder.follow, CHECK_EVERY.total_seconds(), rests=True)]

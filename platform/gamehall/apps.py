from collections.abc import Sequence
from functools import partial
from typing import Any

from django.conf import settings
from django.core import checks
from django.utils.module_loading import autodiscover_modules

from gamehall.config.game_apps import remember_games
from gamehall.database import in_database
from gamehall.games import FeatureConfig, installed_features, installed_games
from gamehall.languages.catalogues import compile_changed
from gamehall.periodic import Periodic


@checks.register()
def check_browser_libraries(**_: Any) -> list[checks.CheckMessage]:
    if (settings.ASSETS_DIR / "static" / "vendor" / "three").is_dir():
        return []
    return [
        checks.Error(
            "The browser libraries are missing from static/vendor/.",
            hint="Run `npm ci && npm run vendor` in the checkout.",
            id="gamehall.E001",
        )
    ]


class HallConfig(FeatureConfig):
    default = True
    name = "gamehall"
    verbose_name = "Hall"

    def ready(self) -> None:
        from gamehall.pages import guest_history, language  # noqa: F401
        from gamehall.personal_data import admin_log, deletion  # noqa: F401

        for feature in installed_features():
            for name, value in feature.settings().items():
                if not hasattr(settings, name):
                    setattr(settings, name, value)
        autodiscover_modules("phrases")
        # A wheel has its own catalogues compiled, and may be installed where nothing can write.
        for folder in filter(None, [settings.DATA_DIR, settings.CHECKOUT_DIR]):
            compile_changed(folder / "locale")

    async def start(self) -> None:
        from gamehall.access.gate import gate, set_members_only
        from gamehall.identity.blocked_words import block_list
        from gamehall.operations.stopping import stop_when_told
        from gamehall.operations.stored_settings import follow_stored_settings

        stop_when_told()
        if not settings.REDIS_URL:
            with_tables = (game.name for game in installed_games() if any(game.get_models()))
            remember_games(with_tables, settings.DATA_DIR)
        if settings.MEMBERS_ONLY:
            await in_database(set_members_only, True)
        await gate.refresh()
        await follow_stored_settings()
        await in_database(block_list.load)

    def periodic(self) -> Sequence[Periodic]:
        from gamehall.access.gate import gate
        from gamehall.access.revocation import connections
        from gamehall.identity.blocked_words import block_list
        from gamehall.operations.pruning import prune
        from gamehall.operations.stored_settings import follow_stored_settings
        from gamehall.personal_data.deletion import finish_deleting_players

        return [
            Periodic(gate.refresh, every_s=2, rests=True),
            Periodic(follow_stored_settings, every_s=5, rests=True),
            Periodic(connections.sweep, every_s=5),
            Periodic(partial(in_database, block_list.load), every_s=5, rests=True),
            Periodic(finish_deleting_players, every_s=10, rests=True),
            Periodic(partial(in_database, prune), every_s=3600),
        ]

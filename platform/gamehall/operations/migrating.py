"""Brings the database up to date: only if it is the hall's to change, and after a backup."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations import Migration
from django.db.models.signals import pre_migrate

from gamehall.config.data_dir import lock_data_dir
from gamehall.database.errors import naming_database_errors
from gamehall.operations.backups.folder import back_up_before
from gamehall.operations.contents import check_contents
from gamehall.operations.locks import Lock, holding

logger = logging.getLogger(__name__)


def migrate() -> None:
    call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def prepare_database() -> None:
    """Make or migrate the database for a command that is about to use it."""
    with naming_database_errors(), holding(Lock.MIGRATING):
        contents = check_contents(connection)
    if contents.is_up_to_date:
        return
    # A cluster has no folder whose lock would tell that older nodes are running.
    if contents.is_hall and settings.REDIS_URL:
        raise CommandError(
            "The cluster's database is that of an older release. "
            "Start a node of this release first, or run `migrate`."
        )
    migrate()


@contextmanager
def guarding_migrations() -> Iterator[None]:
    """Surrounds Django's `migrate`. Of processes that come at once, one goes first."""
    with holding(Lock.MIGRATING), ExitStack() as held:

        def before(plan: Sequence[tuple[Migration, bool]], **_: Any) -> None:
            if not plan:
                return
            if not settings.REDIS_URL:
                advice = "use its release: the database cannot be migrated under it"
                held.enter_context(lock_data_dir(settings.DATA_DIR, advice))
            try:
                logger.info("Backed up before migrating: %s", back_up_before(plan[0][0]))
            except CommandError as error:
                raise CommandError(
                    f"Nothing was migrated, for want of a backup. {error}"
                ) from error

        if check_contents(connection).is_hall:
            hall = apps.get_app_config("gamehall")
            pre_migrate.connect(before, sender=hall)
            held.callback(pre_migrate.disconnect, before, sender=hall)
        yield

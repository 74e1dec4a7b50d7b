"""The backups of a running server: the daily one, and one that a superuser asks for.

Another process makes each, so it takes none of the server's threads or connections, nor its GIL.
"""

import asyncio
import logging
import os
import sys
from subprocess import DEVNULL, PIPE, Popen

from django.conf import settings
from django.utils.translation import gettext

from gamehall.database import in_database
from gamehall.operations.backups import second_folder
from gamehall.operations.backups.folder import is_daily_backup_due

logger = logging.getLogger(__name__)


class DailyBackup:
    def __init__(self) -> None:
        self._failure = ""

    async def make_if_due(self) -> None:
        is_due = await in_database(is_daily_backup_due)
        self._failure = await run_backup_command("--daily") if is_due else ""
        if self._failure:
            logger.error("Today's backup has failed. %s", self._failure)
        await in_database(second_folder.copy_newest_backup)

    def problems(self) -> list[str]:
        if settings.BACKUP_DIR is None:
            return [gettext("This cluster makes no backups. Set GAMEHALL_BACKUP_DIR on its nodes.")]
        if self._failure:
            return [gettext("Today's backup has failed. %(reason)s") % {"reason": self._failure}]
        return second_folder.problems()


async def run_backup_command(flag: str) -> str:
    """Returns why it failed, or nothing."""
    command = [sys.executable, "-P", "-m", "django", "backup", flag]
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONIOENCODING": "utf-8"}
    # The file is named for the day in the hall's time zone, which may be a stored one.
    variables["GAMEHALL_TIME_ZONE"] = settings.TIME_ZONE
    process = Popen(  # noqa: ASYNC220
        command, env=variables, stdin=DEVNULL, stdout=DEVNULL, stderr=PIPE, encoding="utf-8"
    )
    try:
        _, errors = await asyncio.to_thread(process.communicate)
    finally:
        process.kill()
    if process.returncode == 0:
        return ""
    last_line = errors.strip().rpartition("\n")[2].removeprefix("CommandError: ")
    return last_line or f"Its process ended with the code {process.returncode}."


daily_backup = DailyBackup()

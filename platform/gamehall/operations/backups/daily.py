"""A server's daily backup.

Another process makes it, so it takes none of the server's threads or connections, nor its GIL.
"""

import asyncio
import logging
import os
import sys
from subprocess import DEVNULL, PIPE, Popen

from django.conf import settings
from django.utils.translation import gettext

from gamehall.database import in_database
from gamehall.operations.backups.folder import is_daily_backup_due

logger = logging.getLogger(__name__)


class DailyBackup:
    def __init__(self) -> None:
        self._failure = ""

    async def make_if_due(self) -> None:
        self._failure = await _run_command() if await in_database(is_daily_backup_due) else ""
        if self._failure:
            logger.error("Today's backup has failed. %s", self._failure)

    def problems(self) -> list[str]:
        if settings.BACKUP_DIR is None:
            return [gettext("This cluster makes no backups. Set GAMEHALL_BACKUP_DIR on its nodes.")]
        if self._failure:
            return [gettext("Today's backup has failed. %(reason)s") % {"reason": self._failure}]
        return []


async def _run_command() -> str:
    """Returns why it failed, or nothing."""
    command = [sys.executable, "-P", "-m", "django", "backup", "--daily"]
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONIOENCODING": "utf-8"}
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

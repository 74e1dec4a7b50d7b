from typing import Any

from django.conf import settings

from gamehall.hosting.links import recovery_link, set_up_link
from gamehall.management.commands import start
from gamehall.operations.migrating import prepare_database
from gamehall.server.restarting import port_before_restart


class Command(start.Command):
    help = (
        "Print and open a link that resets a superuser's password, once and within 15 minutes. "
        "If the hall is not running, this starts it as `start` does."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.REDIS_URL:
            prepare_database()
            self.stdout.write(f"At the hall's address, open {self.first_link()}")
        else:
            super().handle(*args, **options)

    def first_link(self) -> str:
        return set_up_link() or ("" if port_before_restart() else recovery_link())

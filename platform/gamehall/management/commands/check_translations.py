from contextlib import chdir
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command

from gamehall.languages.catalogues import find_faults


class Command(BaseCommand):
    help = "Bring the checkout's .po files up to date, and list what is missing or wrong in them."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.CHECKOUT_DIR is None:
            raise CommandError("The translations are in the repository: run this in a checkout.")
        with chdir(settings.CHECKOUT_DIR):
            for domain in ("django", "djangojs"):
                call_command("makemessages", all=True, domain=domain, verbosity=0)
        faults = [
            f"{source.relative_to(settings.CHECKOUT_DIR)}: {fault}"
            for source in sorted(settings.CHECKOUT_DIR.glob("locale/*/LC_MESSAGES/*.po"))
            for fault in find_faults(source)
        ]
        if faults:
            raise CommandError("\n".join(["These need a translator:", *faults]))

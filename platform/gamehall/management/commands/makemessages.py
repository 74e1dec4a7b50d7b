from typing import Any

from django.core.management.commands import makemessages

REFUSAL_ARGUMENTS = ("Refused:2", "Unavailable:1")
NOT_OURS = ["node_modules", "vendor", "built", "tests", "testkit", "benchmarks", "docs"]


class Command(makemessages.Command):
    """Django's command, which also collects the sentences of refusals."""

    xgettext_options = [
        *makemessages.Command.xgettext_options,
        *(f"--keyword={argument}" for argument in REFUSAL_ARGUMENTS),
    ]

    def handle(self, *args: Any, **options: Any) -> None:
        options["ignore_patterns"] = [*options["ignore_patterns"], *NOT_OURS]
        super().handle(*args, **options)

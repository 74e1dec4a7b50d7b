from pathlib import Path
from typing import Any

from django.core.management.commands import makemessages

# `peer.close(code, message)` is the third.
REFUSAL_ARGUMENTS = ("Refused:2", "Unavailable:1", "close:2")
NOT_OURS = ["node_modules", "vendor", "built"]
NOT_SHOWN = ["tests", "testkit", "benchmarks", "docs", "examples", "tools"]


class Command(makemessages.Command):
    """Django's command, which also collects the sentences of refusals, and makes small diffs."""

    xgettext_options = [
        *makemessages.Command.xgettext_options,
        *(f"--keyword={argument}" for argument in REFUSAL_ARGUMENTS),
    ]
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def handle(self, *args: Any, **options: Any) -> None:
        options["ignore_patterns"] = [*options["ignore_patterns"], *NOT_OURS, *NOT_SHOWN]
        options |= {"add_location": "file", "no_wrap": True, "no_obsolete": True}
        if options["all"]:
            # Django would look for the languages in the first of `LOCALE_PATHS`, the operator's.
            options |= {"all": False, "locale": [path.name for path in Path("locale").iterdir()]}
        super().handle(*args, **options)

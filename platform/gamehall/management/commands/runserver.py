from argparse import SUPPRESS
from typing import Any

from django.core.management import CommandError, CommandParser
from django.core.management.commands.runserver import naiveip_re

from gamehall.management.commands import serve


class Command(serve.Command):
    """Has no reloader, which would end the server without letting it save its rooms."""

    help = "`serve`, with the address given in Django's way, and on port 8000."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(port=8000)
        parser.add_argument("addrport", nargs="?", help="A port, or address:port.")
        parser.add_argument("--noreload", action="store_true", help=SUPPRESS)

    def handle(self, *args: Any, **options: Any) -> None:
        if text := options["addrport"]:
            found = naiveip_re.match(text)
            if found is None:
                raise CommandError(f"{text!r} is neither a port nor address:port.")
            options["host"] = found["addr"].strip("[]") if found["addr"] else options["host"]
            options["port"] = int(found["port"])
        super().handle(*args, **options)

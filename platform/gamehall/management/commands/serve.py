from argparse import BooleanOptionalAction
from importlib import import_module
from itertools import chain
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from gamehall.access.gate import set_members_only
from gamehall.classes.models import Classroom
from gamehall.games import games
from gamehall.identity.members_only import is_members_only
from gamehall.operations.backups.daily import daily_backup
from gamehall.operations.contents import stray_tables
from gamehall.server.runtime import runtime
from gamehall.server.storage import storage
from gamehall.web.addresses import lan_urls, listen, url_of
from gamehall.web.node import this_node

OPEN_TO_STRANGERS = (
    "This hall is open, until a start with --members-only. Anyone who can reach it sees the "
    "hall names, results, ratings and games of its pupils, and can confirm their usernames."
)
SHUT_TO_STRANGERS = "This hall is for members only: people need a login, and bots a key."
STRAY_TABLE = (
    "The table {} belongs to no installed game, and players with rows in it cannot be deleted. "
    "Name its game in GAMEHALL_GAMES, or drop the table."
)


class Command(BaseCommand):
    help = "Back up and migrate the database if it is older, then serve the hall."
    # The checks load the URLs, which depend on the games' flags, so they run after those are read.
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets the LAN in.")
        parser.add_argument("--port", type=int, default=8080, help="0 takes any free port.")
        parser.add_argument("--data-dir", help="The folder of the database and the secret key.")
        parser.add_argument(
            "--server",
            choices=["daphne", "uvicorn"],
            default="daphne",
            help="uvicorn answers more requests.",
        )
        parser.add_argument(
            "--members-only",
            action=BooleanOptionalAction,
            default=settings.MEMBERS_ONLY or None,
            help="No guests and no sign-up: everything needs a login or a key. The hall "
            "remembers this, and its first class turns it on.",
        )
        for game in games():
            game.add_serve_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        if options["members_only"] is False and settings.MEMBERS_ONLY:
            raise CommandError("To open the hall, also unset GAMEHALL_MEMBERS_ONLY.")
        runtime.configure(options)
        self.check()
        storage.lock()
        with listen(options["host"], options["port"]) as listener:
            storage.open()
            if options["members_only"] is not None:
                set_members_only(options["members_only"])
            self._say_who_is_let_in()
            for problem in chain(*(game.problems() for game in games()), daily_backup.problems()):
                self.stderr.write(problem)
            for table in stray_tables(connection):
                self.stderr.write(STRAY_TABLE.format(table))
            connection.close()
            host, port = this_node.bound_to = listener.getsockname()[:2]

            def announce() -> None:
                self.stdout.write(f"Server started at {url_of(host, port)}/")
                for url in lan_urls(host, port):
                    self.stdout.write(f"On your network: {url}/")
                self.stdout.flush()

            server = import_module(f"gamehall.server.on_{options['server']}")
            server.serve(import_module("gamehall.asgi").application, listener, announce)

    def _say_who_is_let_in(self) -> None:
        """At every start, since the choice is stored, and an upgrade may have made it."""
        if is_members_only():
            self.stderr.write(SHUT_TO_STRANGERS, self.style.HTTP_INFO)
        elif Classroom.objects.exists():
            self.stderr.write(OPEN_TO_STRANGERS)

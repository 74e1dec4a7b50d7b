import socket
from argparse import BooleanOptionalAction
from importlib import import_module
from itertools import chain
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from gamehall.access.gate import set_members_only
from gamehall.classes.models import Classroom
from gamehall.config.computer import read_computer_settings
from gamehall.games import games, started_games
from gamehall.hosting.links import set_up_link
from gamehall.identity.members_only import is_members_only
from gamehall.operations.address_file import publish_address
from gamehall.operations.backups.daily import daily_backup
from gamehall.operations.backups.replacing import replacement
from gamehall.operations.contents import stray_tables
from gamehall.operations.stored_settings import apply_stored_settings
from gamehall.server.restarting import port_before_restart, restart
from gamehall.server.runtime import runtime
from gamehall.server.storage import storage
from gamehall.web.addresses import ALL_DEVICES, THIS_COMPUTER, lan_urls, listen, own_url
from gamehall.web.node import this_node

OPEN_TO_STRANGERS = (
    "This hall is open, until /hall/manage/ or --members-only shuts it. Anyone who can reach it "
    "sees the hall names, results, ratings and games of its pupils, and can confirm usernames."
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
        parser.add_argument(
            "--host", help="0.0.0.0 lets the LAN in. Without this flag, /hall/manage/ decides."
        )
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
        for game in started_games():
            game.add_serve_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        if options["members_only"] is False and settings.MEMBERS_ONLY:
            raise CommandError("To open the hall, also unset GAMEHALL_MEMBERS_ONLY.")
        runtime.configure(options)
        self.check()
        storage.lock()
        with self.listen(_host(options), port_before_restart() or options["port"]) as listener:
            port = listener.getsockname()[1]
            has_new_key = not settings.REDIS_URL and replacement.carry_out()
            if not has_new_key:
                self._serve(listener, options)
        if has_new_key or replacement.is_ordered:
            restart(port)

    def listen(self, host: str, port: int) -> socket.socket:
        return listen(host, port)

    def first_link(self) -> str:
        """The path of a one-time link for whoever has started the hall, if they need one."""
        return set_up_link()

    def report(self) -> None:
        """At every start, since who is let in is stored, and an upgrade may have changed it."""
        if is_members_only():
            self.stderr.write(SHUT_TO_STRANGERS, self.style.HTTP_INFO)
        elif Classroom.objects.exists():
            self.stderr.write(OPEN_TO_STRANGERS)
        for problem in chain(*(game.problems() for game in games()), daily_backup.problems()):
            self.stderr.write(problem)
        for table in stray_tables(connection):
            self.stderr.write(STRAY_TABLE.format(table))

    def announce(self, url: str, link: str) -> None:
        """The hall answers now. `link` is what `first_link` gave."""
        self.stdout.write(f"Server started at {url}/")
        for each in lan_urls(*this_node.bound_to) if this_node.bound_to else ():
            self.stdout.write(f"On your network: {each}/")
        if link:
            self.stdout.write(f"To set the hall up, open {url}{link}")

    def _serve(self, listener: socket.socket, options: dict[str, Any]) -> None:
        storage.open()
        apply_stored_settings()
        _obey_flags(options)
        self.report()
        url, link = own_url(*listener.getsockname()[:2]), self.first_link()
        connection.close()

        def on_ready() -> None:
            if not settings.REDIS_URL:
                publish_address(url)
            self.announce(url, link)
            self.stdout.flush()

        server = import_module(f"gamehall.server.on_{options['server']}")
        server.serve(import_module("gamehall.asgi").application, listener, on_ready)


def _host(options: dict[str, Any]) -> str:
    """Behind a proxy and in a cluster, only the flag lets others reach the node itself."""
    if options["host"] is not None:
        return str(options["host"])
    is_stored = not (settings.REDIS_URL or settings.TRUSTED_PROXIES)
    lets_in = is_stored and read_computer_settings(settings.DATA_DIR).other_devices
    return ALL_DEVICES if lets_in else THIS_COMPUTER


def _obey_flags(options: dict[str, Any]) -> None:
    if options["host"] is not None:
        this_node.flags["other_devices"] = f"--host {options['host']}"
    if (members_only := options["members_only"]) is not None:
        this_node.flags["members_only"] = "--members-only" if members_only else "--no-members-only"
        set_members_only(members_only)
